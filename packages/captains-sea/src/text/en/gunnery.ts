import type { Catalogue } from '@age-of-sail/core';

/** The English for gunnery. */
export const gunnery: Catalogue = {
  'prompt.fire': 'Declare your fire.',
  'action.fire': "{ship}: fire the {guns} at {target}'s {aim, select, high {rigging} other {hull}}.",
  'event.fireDeclared': '{ship} will fire her {guns} {aim} at {target}.',
  'refusal.BAD_TARGET':
    '{hasTarget, select, true {{target} is not an enemy in action} other {Name an ungrappled enemy in her square if there are several, and otherwise none}}.',
  'meaning.BAD_TARGET': 'The target is not an enemy that she can attack.',
  'refusal.OUT_OF_ARC': '{ship} cannot fire at {target}: those guns do not bear.',
  'refusal.CROSSED': '{ship} cannot fire at {target}: only the raking ship may fire.',
  'refusal.OUT_OF_RANGE': '{ship} cannot fire at {target}: the range is over 24.',
  'refusal.NOT_LOADED': '{ship} cannot fire at {target}: those guns are not loaded.',
  'refusal.NOT_MANNED': '{ship} cannot fire at {target}: a section has no crew at an undamaged gun.',
  'refusal.NO_GUNS': '{ship} cannot fire at {target}: those guns would roll no dice.',
  'refusal.ALREADY_FIRING': '{ship} cannot fire at {target}: those guns have their orders already.',
  'action.fireChaser': '{ship}: fire the {end} chasers at {target}.',
  'event.chaserDeclared': '{ship} will fire her {end} chasers at {target}.',
  'roll.chaser': "{ship}'s {end} chasers",
  'modifier.longGuns': 'long guns',
  'modifier.carronades': 'carronades',
  'modifier.pointBlank': 'carronades at point blank',
  'modifier.range': 'range',
  'modifier.smoke': 'smoke',
  'modifier.fireAboard': 'fire aboard',
  'prompt.oddDie': 'Against which section do you roll the odd defense die?',
  'action.placeOddDie': 'Roll the odd defense die against her {section}.',
  'event.fired':
    "{ship}'s {guns} {hasRake, select, true {rakes {target}'s {rake}} other {fires at {target}}}, aiming {aim} with {shot} shot at range {range}: {dice, plural, one {# die} other {# dice}}{hasFirepower, select, true { ({firepowerList})} other {}} against {against, plural, =0 {none} other {# ({defenseList})}}.",
  'event.smokeLaid': "{ship}'s guns lay {value, plural, one {# point} other {# points}} of smoke.",
  'refusal.NOT_ATTACKING': 'Name one of the two sections that are firing.',
  'event.rerolled':
    "{forHull, select, true {{ship}'s hull rerolls defense dice} other {{ship} rerolls dice}} of {facesList}.",
  'roll.attack': "{ship}'s attack",
  'roll.defense': "{ship}'s defense",
  'roll.defenseReroll': "{ship}'s defense rerolls",
  'modifier.chainShot': 'chain shot',
  'modifier.doubleShot': 'double shot',
  'modifier.longRange': 'long range',
  'event.attackResolved':
    "{netHits, plural, =0 {{ship}'s fire does {target} no harm} other {{ship} scores {netHits, plural, one {# hit} other {# hits}} on {target}: {rigging} rigging, {hull} hull and {crew} crew}}.",
  'event.moraleEffect':
    'The odd die, {roll}, calls for {dice, plural, =0 {no morale check} one {a morale check of # die} other {a morale check of # dice}} aboard {ship}.',
  'roll.damage': "{ship}'s damage",
  'modifier.firingToLeeward': 'firing to leeward',
  'modifier.firingToWindward': 'firing to windward',
  'modifier.handyHigh': 'handy crew aiming high',
  'modifier.handyLow': 'handy crew aiming low',
  'modifier.fairHigh': 'fair crew aiming high',
  'modifier.fairLow': 'fair crew aiming low',
  'roll.doubleShot': "{ship}'s double shot check",
  'prompt.load': 'Choose the next shot for each empty section.',
  'action.load': '{ship}: load the {section} with {shot} shot.',
  'event.loadChosen':
    '{ship} {hasDue, select, true {is loading} other {has loaded}} her {section}{hasShot, select, true { with {shot} shot} other {}}{hasDue, select, true {, due in impulse {due}} other {}}.',
  'event.loadShown':
    "{ship}'s {section} {hasDue, select, true {needs until impulse {due} for} other {is loaded with}} {shot} shot.",
  'event.loadMissed': "{ship}'s {section} has no crew, and must start loading again.",
  'event.chaserLoaded': "{ship}'s {end} chasers are loaded.",
};
