import type { Catalogue } from '@age-of-sail/core';

/** The English for forming, merging and losing blocks. */
export const blocks: Catalogue = {
  // Pool
  'refusal.NO_FREE_BLOCK': 'No unused fleet block is left.',
  'refusal.NOT_A_FLEET': 'That block is not a fleet.',

  // Naming
  'prompt.naming': 'Make the new fleet the Channel Fleet, if that block is unused?',
  'action.nameFleet': 'Name the new fleet {block}.',
  'refusal.NAME_FIXED': 'The only name to choose is that of an unused Channel Fleet, for Cornwallis to join.',

  // Losses
  'event.shipsHit': 'The {side} take hits on {ships}.',
  'event.shipsLost':
    '{fate, select, sunk {Sunk} captured {Captured} prize {Condemned as prizes} other {Removed from play}}: {shipsCount, plural, =0 {no ships} other {{ships}}}.',
  'event.convoyLeft': 'The voyage of {block} {success, select, true {is complete} other {ends in its loss}}.',

  // Detach
  'action.pickShip': 'Add {ship}.',
  'action.pickAdmiral': 'Add Admiral {admiral}.',
  'refusal.NO_SHIPS': 'At least one ship must go, and none that came into port in this activation.',
  'refusal.LAST_SHIP': 'The fleet must keep at least one ship.',
  'refusal.SENIORITY': 'Pick ships before admirals. The senior admiral goes with the larger part.',
  'refusal.NOT_CRIPPLED': 'Only damaged ships may be sent home, and wrecks and prizes only into the port alongside.',

  // Split
  'prompt.split': 'Pick the ships of the new fleet, and then its admirals.',
  'action.split': 'Divide {block}.',
  'refusal.ALLIED_SPLIT': 'Allied fleets divide only in port.',
  'refusal.ALREADY_SPLIT': 'A fleet may be divided once, before it moves.',

  // Rendezvous
  'prompt.rendezvous': 'Merge any fleets that are together?',
  'action.merge': 'Merge {block} into {into}.',
  'refusal.NOT_TOGETHER': 'Fleets merge only in the same hex, or the same position of a patrol zone.',
  'refusal.CONVOY_ABSORBED': 'A convoy may absorb a fleet, but cannot be absorbed.',
  'refusal.DIFFERENT_DESTINATIONS': 'Allied fleets with different destinations cannot merge.',

  // Fog
  'prompt.fog': 'Add Fog of War blocks?',
  'action.raiseFog': 'Add {count, plural, =0 {no fog} one {# Fog of War block} other {# Fog of War blocks}}.',
  'action.decoy': 'Raise fog beside {block}, and move both.',
  'refusal.NO_FOG': 'That many Fog of War blocks cannot be placed there.',

  // Homeward
  'prompt.homeward': 'Send crippled ships into port?',
  'prompt.sendHome': 'Pick the ships that go into port, and then any admirals.',
  'action.sendHome': 'Send crippled ships of {block} to {port}.',
  'event.shipsSent': 'Sent to {port}: {ships}{admiralsCount, plural, =0 {} other {, with {admirals}}}.',
  'refusal.NO_HOME_PORT': 'Ships cannot be sent from there to that port now.',
  'refusal.NO_PARTY': 'Name a block and a port before you pick who goes there.',
  'refusal.PARTY_UNFINISHED': 'Finish picking who goes to one port before you name another.',
};
