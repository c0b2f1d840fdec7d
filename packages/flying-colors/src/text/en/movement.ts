import type { Catalogue } from '@age-of-sail/core';

/** The English for movement. */
export const movement: Catalogue = {
  // Waters
  'refusal.MUST_KEEP_AWAY': '{ship} is out of command, and must keep away from the enemy if she can.',

  // Steps
  'action.ahead': 'Move {ship} one hex ahead.',
  'action.wear': 'Wear {ship} to {to}.',
  'action.sideSlip': 'Slip {ship} one hex to leeward.',
  'action.backSails': "Back {ship}'s sails.",
  'action.rowAstern': 'Row {ship} one hex astern.',
  'action.rowRound':
    'Row {ship} round {hexsidesSize, plural, one {# hexside} other {# hexsides}} to {hexsidesSign, select, minus {port} other {starboard}}.',
  'refusal.NOT_ENOUGH_POINTS': '{ship} has too few movement points left for that.',
  'refusal.TOO_SOON_TO_WEAR': '{ship} must spend more movement before she wears, and may wear once in a hex.',
  'refusal.INTO_THE_WIND': '{ship} cannot wear into the wind: she must tack.',
  'refusal.CANNOT_BACK': '{ship} may back her sails once in a hex, for up to half her movement.',
  'refusal.CANNOT_SLIP': '{ship} may side slip only under sail on a reach, and into empty hexes.',
  'refusal.CANNOT_ROW': 'Only an oared ship that is free to move may row, and she must choose to before she acts.',

  // Allowance
  'event.pointsSet':
    '{ship} has {points, plural, one {# movement point} other {# movement points}}{modifiersCount, plural, =0 {} other { ({modifiersList})}}.',
  'modifier.running': 'running',
  'modifier.reaching': 'reaching',
  'modifier.beating': 'beating',
  'modifier.calm': 'calm',
  'modifier.breezy': 'breezy',
  'modifier.slippedAnchor': 'slipped anchor',
  'modifier.oars': 'oars',
  'modifier.smallShip': 'small ship',
  'modifier.cards': 'cards',

  // Mover
  'refusal.NOT_ACTIVE_SHIP': '{ship} is not the active ship: finish the present activation first.',
  'refusal.CANNOT_MOVE': '{ship} cannot move now.',

  // Look ahead
  'refusal.WOULD_COLLIDE': '{ship} could not then finish clear of other ships and the shore, and another way is open.',
  'refusal.POINTS_LEFT':
    '{ship} must finish her move first: spend every movement point, and make any turn that is owed.',

  // Links
  'action.disengage': 'Get {ship} clear of {other}.',
  'event.disengaged': '{ship} disengages from {other}.',
  'refusal.CANNOT_DISENGAGE': '{ship} may try once to get clear of a ship that held her when she was activated.',
  'roll.disengage': "{ship}'s disengagement",

  // Collision
  'event.fouled': '{ship} fouls {other}.',
  'roll.collision': "{ship}'s collision",

  // Passing
  'prompt.passAlong': 'Which side of {other} does {ship} pass?',
  'prompt.cross': 'Which end of {other} does {ship} cross?',
  'action.passAlong': 'Have {ship} pass along the {broadside} side of {other}.',
  'action.cross': 'Have {ship} cross the {end} of {other}.',
  'event.passedAlong': '{ship} passes along the {broadside} side of {other}.',
  'event.crossed': '{ship} crosses the {end} of {other}.',
  'event.masked': "A friend masks {ship}'s {broadside} broadside.",
  'refusal.NOT_PASSING': '{ship} is not passing {target} that way: she crosses an end, or passes along a side.',

  // Evasion
  'prompt.evade': 'Does {ship} try to evade {other}?',
  'action.evade': 'Try to evade with {ship}.',
  'refusal.CANNOT_EVADE': '{ship} is not the ship that may evade.',
  'roll.evasion': "{ship}'s evasion",
  'modifier.moversAudacity': "mover's audacity",

  // Grappling
  'prompt.grappleFire': 'Does {ship} fire as she grapples?',
  'action.grapple': 'Grapple {target} with {ship}.',
  'event.grappled': '{ship} grapples {other}.',
  'refusal.CANNOT_GRAPPLE':
    '{ship} may try once to grapple an adjacent enemy ship, when she could fire and overlaps none.',
  'roll.grapple': "{ship}'s grapple",
  'modifier.targetCannotMove': 'target cannot move',

  // Sternway
  'action.makeSternway': "Roll for {ship}'s sternway.",
  'action.fallOff':
    'Let {ship} {fall, select, true {fall one hex downwind} other {stay}} and {hasTurn, select, true {turn to {turn}} other {keep her heading}}.',
  'refusal.NO_STERNWAY':
    'Only a ship with masts, no movement points and nothing holding her makes sternway, as rolled.',
  'roll.sternway': "{ship}'s sternway",

  // Anchors
  'option.anchoringLimits': 'Anchoring limits',
  'action.dropAnchor': 'Bring {ship} to anchor.',
  'action.letGo': 'Anchor {ship} by the {end}, {fall, select, true {one hex downwind} other {where she is}}.',
  'action.slipAnchor': "Slip {ship}'s anchor.",
  'action.declareSwing': 'Prepare to turn {ship} at anchor.',
  'action.swing':
    'Swing {ship} {hexsidesSize, plural, one {# hexside} other {# hexsides}} to {hexsidesSign, select, minus {port} other {starboard}}.',
  'event.anchored': '{ship} anchors by the {end}.',
  'event.slippedAnchor': '{ship} slips her anchor.',
  'refusal.CANNOT_ANCHOR': '{ship} cannot work her anchor that way now.',

  // Tacking
  'action.tack': 'Tack {ship} into the wind.',
  'action.completeTack': 'Roll to bring {ship} round.',
  'event.tacked':
    '{ship} {hasPoints, select, true {comes round with {points, plural, one {# movement point} other {# movement points}}} other {is caught in irons}} (rolled {roll} on the tacking table).',
  'refusal.CANNOT_TACK': 'Only a ship that starts her move beating, under sail and with sea room, may tack.',
  'roll.tack': "{ship}'s tack",
  'modifier.damaged': 'Damaged',
  'modifier.enemyNear': 'enemy near',
  'modifier.enemyFarOff': 'enemy far off',
  'modifier.tackInSuccession': 'Tack in Succession',
  'modifier.excellenceAloft': 'Excellence Aloft',

  // Speed
  'action.takeSpeedBonus': 'Give {ship} her extra movement point.',
  'action.takeToOars': 'Put {ship} under oars.',
  'action.adjustSpeed': "Change {ship}'s speed by {by, number, ::sign-always}.",
  'refusal.NO_SPEED_CHANGE': '{ship} has no such change of speed; one must be taken before she acts.',

  // Maneuvers
  'option.maneuvers': 'Card manoeuvres',
  'action.steer': 'Steer {ship} {course}.',
  'action.changeCourse': 'Roll to steer {ship} {course}.',
  'event.courseSet': '{ship} steers {course}.',
  'refusal.CHOOSE_COURSE': '{ship} must be given a course before she moves.',
  'refusal.OFF_COURSE': 'The course that {ship} was given does not allow that turn.',
  'roll.helm': "{ship}'s change of course",
  'modifier.card': 'card',

  // Activation
  'prompt.sail': 'Give {ship} her next order.',
  'action.endActivation': "End {ship}'s activation.",
};
