import type { Catalogue } from '@age-of-sail/core';

/** The English for gunnery. */
export const gunnery: Catalogue = {
  // Arcs
  'refusal.OUT_OF_ARC': "{target} is outside the arc of {ship}'s {guns}.",

  // Line of sight
  'refusal.NO_LINE_OF_SIGHT': 'Other ships block every line from {ship} to {target}.',

  // Batteries
  'option.batteries': 'Shore and floating batteries',
  'modifier.battery': 'battery',

  // Bearings
  'refusal.OUT_OF_RANGE': '{target} is out of range of {ship}.',
  'refusal.BOUND_TO_PARTNER': 'Between fouled or grappled ships, only those ships fire, and only at each other.',

  // Chase guns
  'option.chaseGuns': 'Chase guns',
  'roll.chaser': "{ship}'s chase gun",

  // Targets
  'refusal.MUST_MOVE_FIRST':
    '{ship} fires after a movement point, or in a tack or sternway, and not after changing sail or disengaging.',
  'refusal.GUNS_SILENT': '{ship} is a prize, or has no such guns left to fire.',
  'refusal.ALREADY_FIRED': '{ship} has already fired her {guns} this turn.',
  'refusal.NOT_A_TARGET': '{target} is not an enemy that may be fired at now.',
  'refusal.UNPROVOKED': '{ship} may not fire at a small ship until that ship has damaged her.',

  // Defensive fire
  'prompt.defensiveFire': 'Answer with defensive fire at {ship} from one ship, or pass.',
  'action.fire': "Fire {ship}'s {guns} at {target}.",
  'event.shotDeclared': '{ship} trains her {guns} on {target}.',

  // Fire at movers
  'option.fireAtMovingShips': 'Defensive fire at moving ships',
  'prompt.fireAtMover': 'Fire a ship at {ship} as she moves, or pass.',

  // Raking
  'roll.rake': "{ship}'s rake",
  'modifier.range': 'range',
  'modifier.fromAstern': 'from astern',
  'modifier.toRuleTheWave': 'To Rule the Wave',

  // Aiming
  'prompt.aim': "Aim {ship}'s shot at {target}.",
  'action.shoot': "Aim at {target}'s {aim}{rake, select, true {, and try to rake her} other {}}.",
  'action.holdFire': "Call off {ship}'s shot.",
  'event.heldFire': '{ship} holds her fire.',
  'refusal.CANNOT_AIM': 'The declared shot cannot be aimed that way, or cannot rake.',
  'refusal.COMMITTED':
    '{ship} cannot call off an answer, a simultaneous shot, or an unanswered one that she has already called off here.',

  // Carronades
  'event.unknownNation':
    'Neither the rules nor the pack know the nation "{nationId}": its ships fight with no national modifier or national carronades.',
  'modifier.carronades': 'carronades',

  // Firepower
  'option.firstBroadside': 'First-broadside bonus',
  'modifier.partialBroadside': 'partial broadside',
  'modifier.hullDamage': 'hull damage',
  'modifier.tacking': 'tacking',
  'modifier.turningAtAnchor': 'turning at anchor',
  'modifier.dismasted': 'dismasted',
  'modifier.onFire': 'on fire',
  'modifier.fireWhenReady': 'Fire When Ready',
  'modifier.heavilyArmed': 'heavily armed',
  'modifier.lightlyArmed': 'lightly armed',
  'modifier.pointBlank': 'point-blank',
  'modifier.firstBroadside': 'first broadside',
  'modifier.closeRangeFire': 'Close Range Fire',
  'modifier.poorVisibility': 'poor visibility',
  'modifier.heavySea': 'heavy sea',

  // Hit roll
  'modifier.anchored': 'anchored',
  'modifier.outsideTheArc': 'outside the arc',
  'modifier.alongTheKeel': 'along the keel',
  'modifier.britishGunnery': 'British gunnery',
  'modifier.frenchGunnery': 'French gunnery',
  'modifier.toWindward': 'to windward',
  'modifier.toLeeward': 'to leeward',
  'modifier.targetUnderFullSail': 'target under full sail',
  'modifier.fireOnTheRoll': 'Fire on the Roll',
  'modifier.chainShot': 'chain shot',
  'modifier.masterGunner': 'Master Gunner',
  'modifier.limit': 'limit of +5',

  // Hit tables
  'option.excessAsSecondRoll': 'Excess damage is a roll on the other table',

  // Mishaps
  'event.accident':
    'An accident in {ship} {result, select, weakened {weakens her shot} oneBroadside {silences that broadside} other {silences both broadsides}} (rolled {roll}: 7 or 8 silences one broadside, and 9 both).',
  'roll.fog': "{ship}'s target in the fog",
  'roll.accident': "{ship}'s gunnery accident",
  'roll.smoke': "{ship}'s aim through the smoke",
  'modifier.gunneryAccident': 'Gunnery Accident',
  'modifier.denseSmoke': 'Dense Smoke',

  // Broadside
  'event.fired':
    "{ship} {hasRake, select, false {fires her {guns} at {target}'s {aim}} other {rakes {target} from {rakeId, select, bow {ahead} other {astern}} with her {guns}}}{defensive, select, true { in defence} other {}}, {isPointBlank, select, true {point-blank} other {at {range, plural, one {# hex} other {# hexes}}}}{hasFirepower, select, true {, with {hasFirepowerTotal, select, true {firepower {firepowerTotal} ({firepowerBase} on row {firepowerRow}{firepowerShiftsCount, plural, =0 {} other { after shifts of {firepowerShifts}}}{firepowerModifiersCount, plural, =0 {} other {{firepowerShiftsCount, plural, =0 {,} other {; then}} {firepowerModifiersList}}})} other {no firepower{firepowerShiftsCount, plural, =0 {} other { after shifts of {firepowerShifts}}}}}} other {}}{hasRoll, select, true {, and rolls {roll}: {hits}} other {: no effect}}.",
  'roll.broadside': "{ship}'s broadside",
  'modifier.fireAsSheBears': 'Fire As She Bears',
};
