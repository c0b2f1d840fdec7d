import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for the set-up and the turn. */
export const turn: Catalogue = {
  // Any time
  'action.removeFog': '{block}を取り除く。',
  'action.scuttle': '戦利艦{ship}を自沈させる。',
  'action.claim': '「{order}」の達成を宣言する。',
  'refusal.NOT_FOG': '取り除けるのは戦場の霧ブロックだけです。',
  'refusal.NOT_A_PRIZE': 'そのような戦利艦を持っていないか、今は戦闘中です。',
  'refusal.ORDER_UNMET': '達成済みのそのような海軍本部イベントがないか、今は戦闘中です。',

  // Conseil
  'prompt.conseil': '海軍最高評議会の目的地を決めてください。',
  'action.setConseil': '{marker}をボックス{box, plural, =0 {Ａ} =1 {Ｂ} =2 {Ｃ} other {Ｄ}}に置く。',
  'refusal.CONSEIL_LOCKED': 'そのボックスは、そこへ向かう艦隊がいるか、今決めたばかりなので変更できません。',
  'refusal.MARKER_UNAVAILABLE': 'そのような目的地マーカーは空いていません。',
  'refusal.CONSEIL_UNFILLED': '先に海軍最高評議会の4つのボックスをすべて埋めてください。',

  // Reinforcements
  'prompt.frigateReturn': 'フリゲートが戻る港湾を選んでください。',
  'event.frigateReturned': 'フリゲート1隻が{hasPort, select, true {{port}} other {港湾}}に戻った。',
  'event.reinforced':
    '{side}に増援が加わった：{admirals}{admiralsCount, plural, =0 {} other {{shipsCount, plural, =0 {} other {、}}}}{ships}。',
  'refusal.NOT_A_YARD': 'フリゲートは本国の工廠のいずれかに戻ります。',

  // Deployment
  'prompt.station': '艦隊を沿岸か緩封鎖に配置してください。',
  'prompt.frigateWaters': '次のフリゲートを配置する水域を選んでください。',
  'prompt.frigatePost': 'フリゲートを配置してください。',
  'action.station': '{block}を{station, select, inshore {沿岸} other {緩封鎖}}に配置する。',
  'action.chooseWaters': '次のフリゲートを{zone}に配置する。',
  'action.post': '{block}を{place}に置く。',
  'refusal.BAD_STATION': '配置できるのは次の封鎖艦隊だけで、沿岸か緩封鎖に置きます。',
  'refusal.BAD_POST': 'フリゲートは、指定した水域のイギリス港湾、哨点、または海上に配置します。',
  'refusal.MEDITERRANEAN_FULL': '地中海にはこれ以上フリゲートを配置できません。',

  // Administration
  'event.turnBegan': '{date}が始まった。',
};
