import type { Catalogue } from '@age-of-sail/core';

/** The English for the turn and the end of the game. */
export const turn: Catalogue = {
  // Wind
  'event.windChecked':
    'The wind {shifted, select, true {shifts from direction {from}, and blows towards direction {towards}} other {holds}} (rolled {roll} for a change{hasShiftRoll, select, true {; then {shiftRoll} on the table} other {}}).',
  'roll.wind': 'the wind',
  'roll.windChange': 'the wind change',

  // Ending
  'outcome.escaped': 'The {side} win: {ship} has escaped.',
  'outcome.broken':
    'The {side} win a substantial victory: the {loser} fleet {leaderless, select, true {has lost its last commander, and breaks} other {has broken}}.',

  // Sequence
  'event.turnBegan': 'Turn {turn} begins.',
};
