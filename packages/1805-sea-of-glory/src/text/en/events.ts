import type { Catalogue } from '@age-of-sail/core';

/** The English for random and Admiralty events. */
export const events: Catalogue = {
  // Rockets
  'prompt.rockets': "Choose a port for Congreve's rockets, if one is in range.",
  'action.bombard': 'Fire the rockets into {port}.',
  'refusal.NOT_INSHORE': 'The rockets need a British fleet Inshore at an Allied European port.',
  'refusal.MUST_BOMBARD': 'The rockets must be fired while a port is in range.',
  'roll.rockets': "Congreve's rockets",
  'roll.burntShip': 'a ship that the rockets wreck',

  // Random events
  'event.happened':
    'The event{hasRoll, select, true { for a roll of {roll}} other {}} is {happening}{applies, select, true {} other {, with no effect}}.',
  'event.branchRolled':
    'A roll of {roll} brings {branch, select, newOrders {New Orders from the Emperor (1 to 3)} intrigues {Bonaparte Intrigues (4 to 6)} frenchSpies {French spies (1 to 3)} other {British spies (4 to 6)}}.',
  'roll.randomEvent': 'the random event',
  'roll.eventBranch': 'the course of the event',

  // Spies
  'prompt.spies': 'Choose what your spies report on.',
  'action.spy': 'Spy on {place}.',
  'action.spyRaid': 'Learn the truth of the raid on {site}.',
  'action.spyProvisions': 'Learn the provisions of {port}.',
  'event.spied':
    '{sideId, select, british {British} other {Allied}} spies report on {place}{hasShips, select, true {: {shipsCount, plural, =0 {no ships} other {{ships}}}} other {}}{ordinaryCount, plural, =0 {} other {, and In Ordinary {ordinary}}}.',
  'refusal.NOTHING_TO_SPY': 'Your spies have nothing to report on there.',
  'roll.spiedBlock': 'the block that is spied on',
};
