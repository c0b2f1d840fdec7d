import type { Catalogue } from '@age-of-sail/core';

/** The English for the return to port and repairs. */
export const port: Catalogue = {
  // Return to port
  'prompt.return': 'Choose a port for {hasShip, select, true {{ship}} other {the {squadron}}}.',
  'action.returnSquadron': 'Return the {squadron} to {port}.',
  'action.returnShip': 'Move {ship} to {port}.',
  'event.shipReturned': '{hasShip, select, true {{ship}} other {A ship of {nation}}} moves to {port}.',

  // Repair
  'prompt.repair': 'Repair a ship, or finish the year.',
  'action.repair': 'Repair {points, plural, one {# point} other {# points}} of damage to {ship}.',
  'event.repaired': '{port} repairs {points, plural, one {# point} other {# points}} of damage to {ship}.',
  'refusal.NO_DOCKYARD': '{ship} is not in a friendly port.',
  'refusal.NOT_THAT_DAMAGED': '{ship} has less damage than that.',
  'refusal.DOCKYARD_SPENT': '{ship} lies in a port that has too few repair points left.',

  // Delayed repair
  'option.delayedRepair': 'Delayed repair',
  'refusal.REPAIR_DELAYED': '{ship} has not spent the whole year in her port.',
};
