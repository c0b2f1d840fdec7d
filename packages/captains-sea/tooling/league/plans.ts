// Ways of playing that a person could state in a line.
import {
  allHands,
  beyond,
  bid,
  board,
  carry,
  fire,
  type Habit,
  lieTo,
  load,
  man,
  manTheGuns,
  reachAway,
  spendCards,
  steerAt,
  steerAway,
  strainWith,
  together,
  whenAhead,
  within,
} from './habits.js';

const NEVER = Number.POSITIVE_INFINITY;
const aloft = man({ sailing: 1, riggingRepair: 2 });
const chain = together(load('chain'), fire('high', 24));

/** Each plan's title and habits. */
export const PLANS = {
  rush: ['Mans no broadside, steers at her and boards', together(carry('medium'), allHands, steerAt, board)],
  ambush: ['Fights, and within 8 sends all hands to board', within(8, together(allHands, steerAt, board))],
  lateAmbush: ['Fights, and within 3 sends all hands to board', within(3, together(allHands, steerAt, board))],
  run: ['Sails away', together(carry('medium'), steerAway, strainWith(NEVER))],
  runHard: ['Sails away, straining and repairing', together(carry('medium'), steerAway, aloft, strainWith(8))],
  reach: ['Runs on a broad reach, firing chain', together(carry('medium'), reachAway, aloft, chain)],
  hitAndRun: ['Fights until ahead, then sails away', whenAhead(together(steerAway, aloft, strainWith(8)))],
  snipe: [
    'Fires chain until ahead, then runs on a broad reach',
    together(chain, whenAhead(together(reachAway, aloft))),
  ],
  bait: ['Runs without straining, and lets her strain', together(reachAway, aloft, strainWith(NEVER))],
  gunsThenBoard: ['Steers at her, firing, and boards at every chance', together(steerAt, board)],
  loiter: [
    'Runs, but waits out of range until her straining puts it ahead',
    together(whenAhead(together(reachAway, strainWith(1))), beyond(26, lieTo)),
  ],
  bidHigh: ['Bids 4 for the American', bid(0, 4)],
  bidRunner: ['Bids 4 for the other side', bid(1, 4)],
  turtle: ['Lies to under fighting sail', together(carry('fighting'), lieTo)],
  chain: ['Fires only chain, at any range', chain],
  ram: ['Steers at her, and fires double shot within 3', together(steerAt, manTheGuns, load('double'), fire('low', 3))],
  noGuard: ['Mans the guns first, and spends every card on them', together(manTheGuns, spendCards)],
} as const satisfies Record<string, readonly [title: string, habit: Habit]>;
