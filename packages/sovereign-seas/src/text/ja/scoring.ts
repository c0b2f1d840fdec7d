import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for control, victory points and victory. */
export const scoring: Catalogue = {
  // Control
  'event.controlJudged':
    '{areasCount, plural, =0 {欧州勢力が支配するエリアはない。} other {欧州勢力は{areas}を支配している。}}',

  // Capture
  'prompt.capture': '港湾を攻撃するか、終えてください。',
  'action.attackPort': '{leader}の指揮で{port}を攻撃する。',
  'event.portAttacked':
    '{side}は{port}を攻撃した（防御側：{defense}。攻撃側：{attack}）。{ownerId, select, destroyed {港湾は陥落し、破壊された} other {{captured, select, true {港湾は{owner}の支配下に移った} other {港湾は持ちこたえた}}}}。',
  'refusal.PORT_NOT_CAPTURABLE': '{port}は、奪取できる敵の港湾ではありません。',
  'refusal.AREA_NOT_HELD': '{port}を攻撃できるのは、その沖にいて艦2隻と指揮官を持つ戦隊だけです。',
  'refusal.ONE_ATTACK_PER_AREA': '{port}のあるエリアからは、今年すでに攻撃しています。',
  'refusal.NOT_SENIOR': '{leader}はその戦隊の先任指揮官ではありません。',
  'refusal.OTHER_PORT_FIRST': '{port}は、それを守る港湾より先には陥落しません。',
  'refusal.PORT_ENGLISH_FOR_GOOD': '{port}は永久に英国の支配下にあります。',
  'refusal.SIEGE_TOO_SHORT': '{port}は、英国がそのエリアを2年続けて保持しなければ陥落しません。',
  'roll.portDefense': '{port}の防御',
  'roll.portAttack': '{port}への攻撃',
  'modifier.port': '港湾',

  // Points
  'event.scored':
    '{side}は{reason, select, area {{area}の支配} sinking {{ship}の撃沈} loss {{ship}の喪失} prize {{ship}の捕獲} commerce {{area}での通商破壊戦} alliance {北方同盟} bid {相手の競り値} other {ハンディキャップ}}により{pointsSize}勝利ポイントを{pointsSign, select, minus {失った} other {得た}}。',

  // Permanent sinking
  'option.permanentSinking': '永久の沈没',
  'event.sinkingRolled':
    '{ship}は{permanent, select, true {この戦争の間失われる} other {プールに戻る}}（喪失判定：{roll}）。',
  'roll.wreck': '{ship}の喪失判定',

  // The northern alliance
  'option.northernAlliances': '北方同盟',
  'event.allianceRolled':
    '北方同盟は{formed, select, true {英国に対抗して結成された} other {結成されなかった}}（{roll}）。',
  'roll.northernAlliance': '北方同盟の判定',

  // Victory
  'outcome.draw': '両陣営の差は{points}ポイントで、引き分けとなった。',
  'outcome.victory': '{side}が{points}ポイント差で{level, select, major {大勝利} other {小勝利}}を収めた。',

  // Invasion
  'outcome.invasion': '欧州勢力が{year}年に{area}を支配し、英国本土に侵攻して勝利した。',

  // Automatic victory
  'option.automaticVictory': 'キャンペーンの自動的勝利',
  'outcome.automaticVictory': '{side}が{points}ポイントに達し、自動的勝利を収めた。',
};
