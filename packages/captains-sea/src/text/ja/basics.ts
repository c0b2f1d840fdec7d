import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for ships, dice and smoke. */
export const basics: Catalogue = {
  'action.done':
    '{question, select, assignCrew {乗組員の割り当てを終える} fire {これ以上は射撃しない} support {これ以上は支援しない} applyCard {これ以上は効果を適用しない} other {終える}}。',
  'action.pass':
    '{question, select, openBid {パスして、もう一方の陣営を受け持つ} cards {もうカードを使わない} rally {カードをプレイしない} reprieve {カードをプレイしない} freeTurn {針路を保つ} grapple {組討ちをしない} board {斬り込まない} pressAttack {白兵戦を打ち切る} bonusMove {ボーナス移動をしない} changeSail {今の装帆のままにする} disengage {組討ちを続ける} other {パスする}}。',
  'refusal.ALREADY_CHOSEN':
    '{what, select, task {その配置には既にそれだけのポイントがあり、増やすことしかできません} load {その区画には既に装填マーカーがあります} sail {既にその帆です。そのままにするならパスしてください} other {その選択は既に済んでいます}}。',
  'meaning.ALREADY_CHOSEN': 'その選択は済んでおり、取り消せません。',
  'refusal.UNKNOWN_SHIP': '{ship}は戦闘中の艦船ではありません。',
  'refusal.NOT_YOUR_SHIP': '{ship}はあなたの指揮下にありません。',
  'refusal.WRONG_SHIP':
    '今問われているのは{ship}{hasAsked, select, true {ではなく{asked}のことです} other {のことではありません}}。',
  'meaning.WRONG_SHIP': '今の質問はその艦船についてではありません。',
  'modifier.crackCrew': '優秀な乗組員',
  'modifier.greenCrew': '未熟な乗組員',
  'modifier.handyCrew': '士気高揚',
  'modifier.unfitCrew': '士気落胆',
  'event.rolled':
    '{ship}の{purpose}：{hasOnly, select, true {{only}{hasNeeds, select, true {、{successes, plural, =0 {失敗} other {成功}}} other {}}} other {出目{facesList}{sharedCount, plural, =0 {} other {（各サイに{sharedList}）}}{raised, plural, =0 {} other {（最初の#個に捨て札+1）}}{lowered, plural, =0 {} other {（{raised, plural, =0 {最初} other {次}}の{lowered}個に捨て札-1）}}。{rollsCount}個中{successes}個が{needs}以上}}。',
  'event.smokeThinned': '砲煙が{cleared, select, true {晴れた} other {薄れ、風下へ流れた}}。',
};
