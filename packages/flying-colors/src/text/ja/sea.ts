import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for the map, sail and tows. */
export const sea: Catalogue = {
  // Map edge
  'option.endOfTheWorld': '世界の果て',
  'event.leftMap': '{ship}は戦場を去った。',
  'refusal.NO_SEA_ROOM': 'それでは{ship}が陸に乗り上げるか、出ることの許されない盤外へ出てしまいます。',

  // Grounding
  'option.grounding': '座礁',
  'event.ranAground': '{ship}は座礁した。',
  'event.refloated': '{ship}は深い海面に戻り、座礁を解かれた。',
  'roll.grounding': '{ship}の座礁判定',
  'modifier.rate': '砲撃力',
  'modifier.shallows': '浅瀬',
  'modifier.shoal': '砂州',

  // Placing
  'event.moved':
    '{ship}は{hasFrom, select, true {{motion, select, ahead {{fromBow}から{bow}へ前進した} wear {{bow}で方位{fromHeading}から下手回しをした} sideSlip {{fromBow}から{bow}へ横滑りした} backSails {{bow}で裏帆を打った} rowAstern {{fromBow}から{bow}へ漕いで下がった} rowRound {{bow}で方位{fromHeading}から漕いで回頭した} tack {舳先を{fromBow}から{bow}へ回した} sternway {{fromBow}からの後進を{bow}で終えた} swing {方位{fromHeading}から投錨旋回し、舳先を{bow}に置いた} drift {{fromBow}から{bow}へ漂流した} putBack {{fromBow}から{bow}へ戻された} other {{fromBow}から{bow}へ切り離された}}} other {{bow}に{motion, select, deploy {配置された} other {いる}}}}（方位{heading}）。',
  'phrase.hex': '({q}, {r})',

  // Towing
  'option.towing': '曳航',
  'prompt.castOff':
    '{hasShip, select, true {曳航している艦船が沈みます。{ship}をどこに切り離しますか？} other {曳航中の艦船を切り離すか、終えてください。}}',
  'action.castOff': '{ship}を{berth, select, astern {真後ろ} port {左舷後方} other {右舷後方}}に切り離す。',
  'refusal.CANNOT_CAST_OFF': '{ship}はあなたが曳航している艦船でないか、そこに空きがありません。',

  // Full sail
  'action.setFullSail': '{ship}を総帆状態にする。',
  'action.takeInSail': '{ship}の総帆状態を解く。',
  'event.sailChanged': '{ship}は{full, select, true {総帆状態} other {通常帆}}になった。',
  'refusal.CANNOT_CHANGE_SAIL': '{ship}が帆を変えられるのは移動後の1回だけで、総帆には健全な船体と索具が必要です。',
  'modifier.fullSail': '総帆',
};
