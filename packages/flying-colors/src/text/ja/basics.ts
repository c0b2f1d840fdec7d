import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for what every chapter shares. */
export const basics: Catalogue = {
  // Ships
  'refusal.UNKNOWN_SHIP': '{ship}はこの戦闘に参加していません。',
  'refusal.NOT_YOUR_SHIP': '{ship}はあなたの指揮する艦船ではありません。',
  'refusal.OUT_OF_ACTION': '{ship}は戦闘不能か、すでに戦場にいません。',
  'message.namesake': '{name}（{nation}）',

  // Sides
  'modifier.audacity': '戦意',
  'modifier.commandQuality': '指揮能力',
  'modifier.admiralsQuality': '提督の指揮能力',

  // Dice
  'event.checked':
    '{ship}{check, select, command {は指揮判定に{happens, select, true {成功} other {失敗}}した} helm {は変針に{happens, select, true {成功} other {失敗}}した} sternway {は{happens, select, true {風下へ流される} other {その場に留まれる}}} evasion {は回避に{happens, select, true {成功} other {失敗}}した} collision {は{happens, select, true {他の艦船に衝突した} other {衝突を免れた}}} grapple {は接舷に{happens, select, true {成功} other {失敗}}した} disengage {は離脱に{happens, select, true {成功} other {失敗}}した} grounding {は{happens, select, true {海底に触れた} other {浅海を無事に抜けた}}} rake {は縦射の好機を{happens, select, true {とらえた} other {逃した}}} ignition {に火は{happens, select, true {ついた} other {つかなかった}}} spread {{happens, select, true {に飛び火した} other {は飛び火を免れた}}} explosion {の火薬庫{happens, select, true {に引火した} other {は無事だった}}} strike {は{happens, select, true {戦闘不能判定に失敗した} other {戦い続ける}}} sinking {は{happens, select, true {浸水が止まらない} other {沈没を免れた}}} wound {の指揮官は{happens, select, true {被弾した} other {無事だった}}} death {の指揮官は{happens, select, true {致命傷を負った} other {一命を取り留めた}}} transfer {の指揮官は移乗に{happens, select, true {成功} other {失敗}}した} criticalHit {は致命的損傷を{happens, select, true {受けた} other {免れた}}} other {は砲煙の中で目標を{happens, select, true {見失った} other {とらえた}}}}（{roll}{hasRollId, select, true {{check, select, sternway {で流される} collision {で衝突} grounding {で座礁} ignition {で出火} spread {で飛び火} explosion {で爆発} strike {で戦闘不能} sinking {で沈没} wound {で負傷} death {で戦死} smoke {で見失う} other {}}} other {}}）。',
  'event.rolledOff':
    '{purpose, select, initiative {イニシアチブ} precedence {先後} audacity {戦意} attacker {攻撃側} other {入札}}を決めるロール：{rolls}。{hasWinner, select, true {{winner}の勝ち} other {同点のため振り直す}}。',
  'phrase.sideRoll':
    '{side}は{rollTotal}{rollModifiersCount, plural, =0 {} other {（出目{rollDiceSum}、{rollModifiersList}）}}',
  'roll.precedence': '{side}の先後判定',

  // Declining
  'action.pass':
    '{question, select, activate {パスして、相手に活性化を譲る} defensiveFire {防御砲撃をしない} fireAtMover {撃たずに見送る} grappleFire {砲撃せずに接舷する} evade {回避を試みない} boardAcross {これ以上は斬り込まない} playCard {カードを使わない} bid {入札から降りる} other {パスする}}。',
  'action.done':
    '{question, select, openingSail {残りの艦船は通常帆で始める} formCommand {戦隊の宣言を終える} addToCommand {この戦隊を確定する} nextShip {残りの砲台は後に回す} board {これ以上は斬り込み隊を出さない} castOff {曳航を続ける} discard {残りの手札を残して補充する} other {終える}}。',

  // Card moments
  'modifier.initiativeCard': 'イニシアチブカード',
};
