import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for damage. */
export const damage: Catalogue = {
  // Rigging
  'event.dismasted': '{ship}はマスト倒壊状態になった。',
  'modifier.riggingDamage': '索具損害',

  // Casualties
  'event.commanderWounded': '{commander}は負傷した。',
  'event.commanderLost':
    '{commander}は{fate, select, killed {戦死した} captured {捕虜になった} other {艦と運命をともにした}}。',
  'roll.wound': '{ship}の指揮官の負傷判定',
  'roll.death': '{ship}の指揮官の戦死判定',

  // Transfers
  'prompt.hoistFlag': '{commander}はどの艦船に移乗しますか？',
  'action.transferCommander': '{commander}の{ship}からの移乗を試みる。',
  'action.hoistFlag': '{commander}を{ship}へ移乗させる。',
  'event.commanderTransferred': '{commander}は{ship}に将旗を移した。',
  'refusal.CANNOT_TRANSFER':
    '移乗できるのは、傷ついた艦船や火災中の艦船にいる無傷の指揮官だけで、その艦船の行動前に1回限りです。',
  'refusal.NO_REFUGE': '艦を離れた指揮官は、受け入れられる最も近い艦船のどれかに移乗します。',
  'roll.transfer': '{ship}の指揮官の移乗判定',

  // Sinking
  'option.sinkingShiftsRate': '砲撃力の色は出目でなく沈没の基準値を変える',
  'event.sank': '{ship}は{isBattery, select, true {破壊された} other {沈没した}}。',
  'roll.sinking': '{ship}の沈没判定',
  'modifier.blackRate': '黒の砲撃力',
  'modifier.whiteRate': '白の砲撃力',
  'modifier.yellowRate': '黄の砲撃力',

  // Awash
  'option.awashShips': '冠水状態の艦船',

  // Ignition
  'event.caughtFire': '{ship}で火災が発生した。',
  'event.fireOut': '{ship}の火災は鎮火した。',
  'roll.ignition': '{ship}の出火判定',

  // Hits
  'event.hit':
    '{ship}は{cause, select, criticalHit {さらに} burstGun {砲の破裂で} fire {火災で} melee {白兵戦で} other {}}{hits}を受けた。',
  'event.damaged': '{ship}は損傷状態になった。',
  'phrase.hits':
    '{hull, plural, =0 {{rigging, plural, =0 {{marines, plural, =0 {損害なし} other {海兵隊損害#}}} other {索具損害#{marines, plural, =0 {} other {、海兵隊損害#}}}}} other {船体損害#{rigging, plural, =0 {} other {、索具損害#}}{marines, plural, =0 {} other {、海兵隊損害#}}}}',

  // Fire
  'event.burned': '{ship}の火災は{out, select, true {鎮火した} other {続いている}}（火災表で{roll}）。',
  'event.exploded': '{ship}は爆発した。',
  'roll.fire': '{ship}の火災',
  'roll.spread': '{ship}への飛び火判定',
  'roll.explosion': '{ship}の爆発判定',

  // Striking
  'option.strikeUsesCommanderAboard': '戦闘不能判定には乗艦している指揮官だけが影響する',
  'event.struck': '{ship}は旗を降ろし、戦闘不能になった。',
  'roll.strike': '{ship}の戦闘不能判定',

  // Prizes
  'event.captured': '{ship}は{side}に{retaken, select, true {奪還} other {拿捕}}された。',
};
