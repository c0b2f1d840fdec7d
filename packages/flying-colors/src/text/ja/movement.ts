import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for movement. */
export const movement: Catalogue = {
  // Waters
  'refusal.MUST_KEEP_AWAY': '{ship}は指揮範囲外のため、可能な限り敵から離れていなければなりません。',

  // Steps
  'action.ahead': '{ship}を1ヘクス前進させる。',
  'action.wear': '{ship}を{to}へ下手回しさせる。',
  'action.sideSlip': '{ship}を風下へ1ヘクス横滑りさせる。',
  'action.backSails': '{ship}に裏帆を打たせる。',
  'action.rowAstern': '{ship}を漕いで1ヘクス下げる。',
  'action.rowRound':
    '{ship}を漕いで{hexsidesSign, select, minus {左舷} other {右舷}}へ{hexsidesSize}ヘクスサイド回頭させる。',
  'refusal.NOT_ENOUGH_POINTS': '{ship}の残り移動力では足りません。',
  'refusal.TOO_SOON_TO_WEAR':
    '{ship}は下手回しの前にもっと移動力を使う必要があります。下手回しは1ヘクスにつき1回です。',
  'refusal.INTO_THE_WIND': '{ship}は下手回しで真上りにはなれません。上手回しをしてください。',
  'refusal.CANNOT_BACK': '{ship}が裏帆を打てるのは1ヘクスにつき1回、移動力の半分までです。',
  'refusal.CANNOT_SLIP': '{ship}が横滑りできるのは、追風で帆走中に、空いたヘクスへ入るときだけです。',
  'refusal.CANNOT_ROW': '漕げるのは自由に動ける漕船だけで、行動の前に宣言しなければなりません。',

  // Allowance
  'event.pointsSet': '{ship}の移動力は{points}{modifiersCount, plural, =0 {} other {（{modifiersList}）}}。',
  'modifier.running': '順風',
  'modifier.reaching': '追風',
  'modifier.beating': '間切り',
  'modifier.calm': '凪',
  'modifier.breezy': '強風',
  'modifier.slippedAnchor': '捨錨',
  'modifier.oars': '漕走',
  'modifier.smallShip': '小型艦',
  'modifier.cards': 'カード',

  // Mover
  'refusal.NOT_ACTIVE_SHIP': '{ship}は活性化中の艦船ではありません。先に今の活性化を終えてください。',
  'refusal.CANNOT_MOVE': '{ship}は今は移動できません。',

  // Look ahead
  'refusal.WOULD_COLLIDE': 'それでは{ship}が他の艦船や岸を避けて移動を終えられません。ほかに道があります。',
  'refusal.POINTS_LEFT': '{ship}は先に移動を終える必要があります。移動力を使い切り、義務の変針を済ませてください。',

  // Links
  'action.disengage': '{ship}を{other}から離脱させる。',
  'event.disengaged': '{ship}は{other}から離脱した。',
  'refusal.CANNOT_DISENGAGE': '{ship}が離脱を試みられるのは、活性化の時点で絡んでいた艦船に対して1回だけです。',
  'roll.disengage': '{ship}の離脱判定',

  // Collision
  'event.fouled': '{ship}は{other}と衝突状態になった。',
  'roll.collision': '{ship}の衝突判定',

  // Passing
  'prompt.passAlong': '{ship}は{other}のどちらの舷側を通過しますか？',
  'prompt.cross': '{ship}は{other}の艦首と艦尾のどちらを横切りますか？',
  'action.passAlong': '{ship}に{other}の{broadside}側を通過させる。',
  'action.cross': '{ship}に{other}の{end}を横切らせる。',
  'event.passedAlong': '{ship}は{other}の{broadside}側を通過する。',
  'event.crossed': '{ship}は{other}の{end}を横切る。',
  'event.masked': '{ship}の{broadside}は味方に遮蔽された。',
  'refusal.NOT_PASSING':
    '{ship}は{target}をそのようには通過していません。艦首尾を横切るか、舷側を通過するかのどちらかです。',

  // Evasion
  'prompt.evade': '{ship}は{other}に対して回避を試みますか？',
  'action.evade': '{ship}で回避を試みる。',
  'refusal.CANNOT_EVADE': '{ship}は今回避できる艦船ではありません。',
  'roll.evasion': '{ship}の回避判定',
  'modifier.moversAudacity': '移動側の戦意',

  // Grappling
  'prompt.grappleFire': '{ship}は接舷しながら砲撃しますか？',
  'action.grapple': '{ship}で{target}に接舷する。',
  'event.grappled': '{ship}は{other}に接舷した。',
  'refusal.CANNOT_GRAPPLE':
    '{ship}が接舷を試みられるのは、砲撃できる時点で、どの艦船とも重ならず、隣接する敵に対して1回だけです。',
  'roll.grapple': '{ship}の接舷判定',
  'modifier.targetCannotMove': '目標が移動不能',

  // Sternway
  'action.makeSternway': '{ship}の後進を判定する。',
  'action.fallOff':
    '{ship}を{fall, select, true {風下へ1ヘクス下げ} other {その場に留め}}、{hasTurn, select, true {{turn}へ回頭させる} other {向きは変えない}}。',
  'refusal.NO_STERNWAY':
    '後進できるのは、マストがあり、移動力がなく、何にも拘束されていない艦船だけで、判定の結果に従います。',
  'roll.sternway': '{ship}の後進判定',

  // Anchors
  'option.anchoringLimits': '錨泊の制限',
  'action.dropAnchor': '{ship}に投錨させる。',
  'action.letGo': '{ship}を{fall, select, true {1ヘクス風下で} other {その場で}}、{end}の錨で錨泊させる。',
  'action.slipAnchor': '{ship}に捨錨させる。',
  'action.declareSwing': '{ship}の投錨旋回を宣言する。',
  'action.swing':
    '{ship}を{hexsidesSign, select, minus {左舷} other {右舷}}へ{hexsidesSize}ヘクスサイド投錨旋回させる。',
  'event.anchored': '{ship}は{end}の錨で錨泊した。',
  'event.slippedAnchor': '{ship}は捨錨した。',
  'refusal.CANNOT_ANCHOR': '{ship}は今、そのように錨を扱うことはできません。',

  // Tacking
  'action.tack': '{ship}に上手回しを始めさせる。',
  'action.completeTack': '{ship}の上手回しを判定する。',
  'event.tacked':
    '{ship}は{hasPoints, select, true {回り切り、移動力{points}を得た} other {真上りで止まった}}（上手回し表で{roll}）。',
  'refusal.CANNOT_TACK': '上手回しができるのは、間切りで帆走を始め、回る余地のある艦船だけです。',
  'roll.tack': '{ship}の上手回し',
  'modifier.damaged': '損傷状態',
  'modifier.enemyNear': '敵が近い',
  'modifier.enemyFarOff': '敵が遠い',
  'modifier.tackInSuccession': '上手回し成功',
  'modifier.excellenceAloft': '見事な操帆',

  // Speed
  'action.takeSpeedBonus': '{ship}に速度ボーナスを与える。',
  'action.takeToOars': '{ship}を漕走させる。',
  'action.adjustSpeed': '{ship}の速度を{by, number, ::sign-always}する。',
  'refusal.NO_SPEED_CHANGE': '{ship}にその速度変更はできません。速度の変更は行動の前に行います。',

  // Maneuvers
  'option.maneuvers': 'カードによる機動',
  'action.steer': '{ship}の針路を{course}にとる。',
  'action.changeCourse': '{ship}の針路を{course}に変える判定をする。',
  'event.courseSet': '{ship}は針路を{course}にとった。',
  'refusal.CHOOSE_COURSE': '{ship}は移動の前に針路を決めなければなりません。',
  'refusal.OFF_COURSE': '{ship}に与えられた針路では、その変針はできません。',
  'roll.helm': '{ship}の変針判定',
  'modifier.card': 'カードの修正',

  // Activation
  'prompt.sail': '{ship}に次の命令を与えてください。',
  'action.endActivation': '{ship}の活性化を終える。',
};
