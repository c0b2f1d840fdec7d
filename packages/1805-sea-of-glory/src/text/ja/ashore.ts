import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for raids and invasions. */
export const ashore: Catalogue = {
  // Forced sortie
  'prompt.escort': '{block}とともに脱出する艦と提督を選んでください。',
  'prompt.disperse': '別の艦隊として脱出する艦と提督がいれば選んでください。',
  'refusal.NO_ESCORT': '船団には少なくとも1隻の護衛が必要です。',

  // Levy
  'prompt.levy': 'インドへ送る艦を選んでください。残り{owed}隻です。',
  'event.levyRolled': 'イギリスは、ダイスの合計と同じ数の艦をインドへ送らなければならない（{roll}）。',
  'refusal.NOT_FOR_INDIA': 'ヨーロッパ水域（北海を除く）にいる、兵員の揃った無傷の艦を送ってください。',
  'roll.levy': 'インドへ送る隻数',

  // Conquest
  'event.portTaken': '{side}が{port}を支配下に置いた。',

  // Barbary
  'action.negotiate': '{admiral}をアルジェとの交渉に送る。',
  'refusal.NO_MISSION': 'それにはバーバリー海岸への使節のイベントと、アルジェ沖の哨点にいる部隊が必要です。',
  'roll.negotiation': '{admiral}のアルジェとの交渉',

  // Shore attack
  'modifier.command': '指揮能力',
  'phrase.attack': '火力{firepower}の結果は{points}、防御力は{defence}',

  // Raids
  'action.raid': '{block}で襲撃する。',
  'event.raidRolled':
    '{site}への襲撃{hasSuccess, select, true {は{success, select, true {成功} other {失敗}}した} other {が行われた}}（{roll}{hasAttack, select, true {。{attack}} other {}}）。',
  'roll.raid': '{site}への襲撃',

  // Invasions
  'action.invade': '{block}で上陸侵攻する。',
  'event.invasionRolled':
    '{side}による{site}への上陸侵攻は{success, select, true {成功} other {失敗}}した（{roll}{hasAttack, select, true {。{attack}} other {}}）。',
  'refusal.NOT_A_CONVOY': '上陸侵攻できるのは輸送船団か遠征軍だけです。',
  'roll.invasion': '{site}への上陸侵攻',

  // Channel
  'action.cross': '海峡横断を試みる。',
  'event.crossingRolled':
    '海峡横断は{success, select, true {成功} other {失敗}}した（{roll}{hasAttack, select, true {。{attack}} other {}}）。',
  'event.bargesChanged':
    '侵攻用の艀は{barges, select, channel {海峡へ出た} destroyed {破壊された} other {放棄された}}。',
  'refusal.CANNOT_CROSS': '横断には、ブーローニュ沖の連合軍艦隊と、まだ待機している艀が必要です。',
  'roll.crossing': '海峡横断',
  'outcome.landing': '大陸軍がイングランドに上陸した。',

  // Attempts
  'prompt.raids': '陸への試みを行うか、終了してください。',
  'refusal.NOT_A_SITE': 'そのブロックは、まだ攻撃できる地点に位置していません。',
  'refusal.ALREADY_TRIED': '襲撃、上陸侵攻、交渉、横断は、それぞれ1ターンに1回だけ試みられます。',
  'refusal.BARRED_NATION': 'このパックでは、その海軍の艦はその地点を攻撃できません。',
};
