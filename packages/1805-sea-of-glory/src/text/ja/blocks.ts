import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for forming, merging and losing blocks. */
export const blocks: Catalogue = {
  // Pool
  'refusal.NO_FREE_BLOCK': '未使用の艦隊ブロックが残っていません。',
  'refusal.NOT_A_FLEET': 'そのブロックは艦隊ではありません。',

  // Naming
  'prompt.naming': '海峡艦隊のブロックが未使用なら、新しい艦隊をそれにしますか？',
  'action.nameFleet': '新しい艦隊を{block}とする。',
  'refusal.NAME_FIXED': '選べる名前は、コーンウォリスが合流するための未使用の海峡艦隊だけです。',

  // Losses
  'event.shipsHit': '{side}の{ships}が被害を受けた。',
  'event.shipsLost':
    '{fate, select, sunk {沈没} captured {鹵獲} prize {戦利艦として確定} other {ゲームから除去}}：{shipsCount, plural, =0 {なし} other {{ships}}}。',
  'event.convoyLeft': '{block}は{success, select, true {航海を完遂した} other {失われた}}。',

  // Detach
  'action.pickShip': '{ship}を加える。',
  'action.pickAdmiral': '{admiral}提督を加える。',
  'refusal.NO_SHIPS': '少なくとも1隻が必要で、この活性化中に入港した艦は選べません。',
  'refusal.LAST_SHIP': '艦隊には少なくとも1隻を残さなければなりません。',
  'refusal.SENIORITY': '提督より先に艦を選んでください。先任の提督は隻数の多い側に同行します。',
  'refusal.NOT_CRIPPLED': '帰港させられるのは損害艦だけで、損壊艦と戦利艦は目の前の港湾にしか入れません。',

  // Split
  'prompt.split': '新しい艦隊の艦を選び、次にその提督を選んでください。',
  'action.split': '{block}を分割する。',
  'refusal.ALLIED_SPLIT': '連合軍の艦隊は港湾内でしか分割できません。',
  'refusal.ALREADY_SPLIT': '艦隊を分割できるのは、移動の前に1回だけです。',

  // Rendezvous
  'prompt.rendezvous': '同じ位置にいる艦隊を合流させますか？',
  'action.merge': '{block}を{into}に合流させる。',
  'refusal.NOT_TOGETHER': '合流できるのは、同じヘクスか哨戒ゾーンの同じ位置にいる艦隊だけです。',
  'refusal.CONVOY_ABSORBED': '船団は艦隊を吸収できますが、吸収されることはできません。',
  'refusal.DIFFERENT_DESTINATIONS': '目的地の異なる連合軍艦隊は合流できません。',

  // Fog
  'prompt.fog': '戦場の霧ブロックを加えますか？',
  'action.raiseFog': '戦場の霧ブロックを{count, plural, =0 {加えない} other {#個加える}}。',
  'action.decoy': '{block}の隣に戦場の霧を置き、両方を動かす。',
  'refusal.NO_FOG': 'そこにその数の戦場の霧ブロックは置けません。',

  // Homeward
  'prompt.homeward': '傷ついた艦を入港させますか？',
  'prompt.sendHome': '入港させる艦を選び、次に同行する提督を選んでください。',
  'action.sendHome': '{block}の傷ついた艦を{port}へ送る。',
  'event.shipsSent': '{port}へ回航：{ships}{admiralsCount, plural, =0 {} other {（{admirals}が同行）}}。',
  'refusal.NO_HOME_PORT': '今そこからその港湾へ艦を送ることはできません。',
  'refusal.NO_PARTY': '送る艦を選ぶ前に、ブロックと港湾を指定してください。',
  'refusal.PARTY_UNFINISHED': '別の港湾を指定する前に、今の港湾へ送る艦を選び終えてください。',
};
