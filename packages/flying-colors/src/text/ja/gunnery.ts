import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for gunnery. */
export const gunnery: Catalogue = {
  // Arcs
  'refusal.OUT_OF_ARC': '{target}は{ship}の{guns}の射界外です。',

  // Line of sight
  'refusal.NO_LINE_OF_SIGHT': '{ship}から{target}への視線は、すべて他の艦船に遮られています。',

  // Batteries
  'option.batteries': '沿岸砲台と浮き砲台',
  'modifier.battery': '砲台',

  // Bearings
  'refusal.OUT_OF_RANGE': '{target}は{ship}の射程外です。',
  'refusal.BOUND_TO_PARTNER': '衝突中や接舷中の艦船の間では、その艦船どうしだけが互いを砲撃できます。',

  // Chase guns
  'option.chaseGuns': '追撃砲',
  'roll.chaser': '{ship}の追撃砲',

  // Targets
  'refusal.MUST_MOVE_FIRST':
    '{ship}が砲撃できるのは、移動力を使った後か、上手回しや後進の途中です。帆の変更や離脱の後はできません。',
  'refusal.GUNS_SILENT': '{ship}は拿捕された艦船か、その砲がもう使えません。',
  'refusal.ALREADY_FIRED': '{ship}の{guns}はこのターンすでに砲撃済です。',
  'refusal.NOT_A_TARGET': '{target}は今砲撃できる敵ではありません。',
  'refusal.UNPROVOKED': '{ship}は、小型艦船から損害を受けるまで、その艦船を砲撃できません。',

  // Defensive fire
  'prompt.defensiveFire': '1隻で{ship}に防御砲撃を行うか、パスしてください。',
  'action.fire': '{ship}の{guns}で{target}を砲撃する。',
  'event.shotDeclared': '{ship}は{guns}を{target}に向けた。',

  // Fire at movers
  'option.fireAtMovingShips': '移動中の艦船への防御砲撃',
  'prompt.fireAtMover': '移動中の{ship}を砲撃するか、パスしてください。',

  // Raking
  'roll.rake': '{ship}の縦射判定',
  'modifier.range': '射程',
  'modifier.fromAstern': '艦尾から',
  'modifier.toRuleTheWave': '海原を統べよ！',

  // Aiming
  'prompt.aim': '{target}に対する{ship}の砲撃の目標箇所を決めてください。',
  'action.shoot': '{target}の{aim}を狙{rake, select, true {い、縦射を試みる} other {う}}。',
  'action.holdFire': '{ship}の砲撃を取りやめる。',
  'event.heldFire': '{ship}は砲撃を取りやめた。',
  'refusal.CANNOT_AIM': '宣言した砲撃は、そのようには狙えないか、縦射ができません。',
  'refusal.COMMITTED':
    '{ship}は、防御砲撃、同時砲撃、この位置で一度取りやめて応射のなかった砲撃を取りやめることはできません。',

  // Carronades
  'event.unknownNation':
    '国籍「{nationId}」はルールにもパックにもない。その艦船は国別の修正もカロネード砲もなしで戦う。',
  'modifier.carronades': 'カロネード砲',

  // Firepower
  'option.firstBroadside': '初回斉射のボーナス',
  'modifier.partialBroadside': '部分射界',
  'modifier.hullDamage': '船体損害',
  'modifier.tacking': '上手回し中',
  'modifier.turningAtAnchor': '投錨旋回',
  'modifier.dismasted': 'マスト倒壊',
  'modifier.onFire': '火災',
  'modifier.fireWhenReady': '砲撃準備完了',
  'modifier.heavilyArmed': '重武装',
  'modifier.lightlyArmed': '軽武装',
  'modifier.pointBlank': '直射',
  'modifier.firstBroadside': '初回斉射',
  'modifier.closeRangeFire': '零距離砲撃',
  'modifier.poorVisibility': '視界不良',
  'modifier.heavySea': '荒海',

  // Hit roll
  'modifier.anchored': '錨泊中',
  'modifier.outsideTheArc': '射界外',
  'modifier.alongTheKeel': '縦射線上',
  'modifier.britishGunnery': 'イギリスの砲術',
  'modifier.frenchGunnery': 'フランスの砲術',
  'modifier.toWindward': '風上へ',
  'modifier.toLeeward': '風下へ',
  'modifier.targetUnderFullSail': '目標が総帆状態',
  'modifier.fireOnTheRoll': 'うねりの頂点で撃て',
  'modifier.chainShot': '鎖弾',
  'modifier.masterGunner': '掌砲長',
  'modifier.limit': '上限5による調整',

  // Hit tables
  'option.excessAsSecondRoll': '超過損害をもう一方の表で判定する',

  // Mishaps
  'event.accident':
    '{ship}で砲撃事故が起き、{result, select, weakened {砲撃が弱まった} oneBroadside {その舷側は撃てなくなった} other {両舷とも撃てなくなった}}（{roll}。7か8で片舷、9で両舷が沈黙）。',
  'roll.fog': '霧の中での{ship}の目標',
  'roll.accident': '{ship}の砲撃事故',
  'roll.smoke': '{ship}の砲煙越しの照準',
  'modifier.gunneryAccident': '砲撃事故',
  'modifier.denseSmoke': '砲煙',

  // Broadside
  'event.fired':
    '{ship}は{isPointBlank, select, true {直射で} other {射程{range}で}}、{guns}により{target}{hasRake, select, false {の{aim}を{defensive, select, true {防御} other {}}砲撃した} other {を{defensive, select, true {防御砲撃で} other {}}{rake}縦射した}}。{hasFirepower, select, true {{hasFirepowerTotal, select, true {火力{firepowerTotal}（{firepowerShiftsCount, plural, =0 {} other {{firepowerShifts}のシフトで}}砲撃力{firepowerRow}の基準火力{firepowerBase}{firepowerModifiersCount, plural, =0 {} other {、{firepowerModifiersList}}}）、} other {{firepowerShiftsCount, plural, =0 {} other {{firepowerShifts}のシフトで}}火力はなく、}}} other {}}{hasRoll, select, true {{roll}：{hits}} other {効果なし}}。',
  'roll.broadside': '{ship}の舷側砲撃',
  'modifier.fireAsSheBears': '各個砲撃',
};
