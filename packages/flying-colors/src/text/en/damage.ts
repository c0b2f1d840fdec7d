import type { Catalogue } from '@age-of-sail/core';

/** The English for damage. */
export const damage: Catalogue = {
  // Rigging
  'event.dismasted': '{ship} is dismasted.',
  'modifier.riggingDamage': 'rigging damage',

  // Casualties
  'event.commanderWounded': '{commander} is wounded.',
  'event.commanderLost':
    '{commander} {fate, select, killed {is killed} captured {is taken prisoner} other {is lost with his ship}}.',
  'roll.wound': "{ship}'s commander's chance of a wound",
  'roll.death': "{ship}'s commander's chance of death",

  // Transfers
  'prompt.hoistFlag': 'Which ship does {commander} go to?',
  'action.transferCommander': 'Try to move {commander} out of {ship}.',
  'action.hoistFlag': 'Send {commander} to {ship}.',
  'event.commanderTransferred': '{commander} shifts his flag to {ship}.',
  'refusal.CANNOT_TRANSFER':
    'Only an unwounded commander of a crippled or burning ship may leave, once, before she acts.',
  'refusal.NO_REFUGE': 'The commander who has lost his ship goes to one of the nearest that can take him.',
  'roll.transfer': "{ship}'s commander's transfer",

  // Sinking
  'option.sinkingShiftsRate': 'A colour changes the sinking number, not the die',
  'event.sank': '{ship} {isBattery, select, true {is destroyed} other {sinks}}.',
  'roll.sinking': "{ship}'s sinking check",
  'modifier.blackRate': 'black rate',
  'modifier.whiteRate': 'white rate',
  'modifier.yellowRate': 'yellow rate',

  // Awash
  'option.awashShips': 'Awash ships',

  // Ignition
  'event.caughtFire': '{ship} catches fire.',
  'event.fireOut': 'The fire in {ship} is put out.',
  'roll.ignition': "{ship}'s chance of fire",

  // Hits
  'event.hit':
    '{ship} takes {hits}{cause, select, criticalHit { more} burstGun { from a burst gun} fire { from the fire} melee { in the melee} other {}}.',
  'event.damaged': '{ship} is now Damaged.',
  'phrase.hits':
    '{hull, plural, =0 {{rigging, plural, =0 {{marines, plural, =0 {no hits} one {# marine hit} other {# marine hits}}} other {# rigging {marines, plural, =0 {{rigging, plural, one {hit} other {hits}}} other {and # marine hits}}}}} other {# hull{rigging, plural, =0 { {marines, plural, =0 {{hull, plural, one {hit} other {hits}}} other {and # marine hits}}} other {{marines, plural, =0 { and {rigging} rigging} other {, {rigging} rigging and # marine}} hits}}}}',

  // Fire
  'event.burned':
    'The fire in {ship} {out, select, true {is put out} other {burns on}} (rolled {roll} on the fire table).',
  'event.exploded': '{ship} blows up.',
  'roll.fire': 'the fire in {ship}',
  'roll.spread': "{ship}'s chance of catching the fire",
  'roll.explosion': "{ship}'s chance of blowing up",

  // Striking
  'option.strikeUsesCommanderAboard': 'Only a commander aboard steadies a ship',
  'event.struck': '{ship} strikes her colours.',
  'roll.strike': "{ship}'s strike check",

  // Prizes
  'event.captured': '{ship} is {retaken, select, true {retaken} other {taken}} by the {side}.',
};
