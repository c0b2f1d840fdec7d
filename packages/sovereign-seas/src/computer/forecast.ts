// A rough forecast of a battle, from averages.

import { sumBy } from '@age-of-sail/core/authoring';
import type { Side } from '../model/nations.js';
import { leadersAboard, type Ship } from '../model/pieces.js';
import type { Components } from '../pack/components.js';
import { attackOf, isJointCommand } from '../rules/combat/strength.js';
import { shipValue } from '../rules/scoring/sinkings.js';

/** A line as so many average ships. */
export interface Force {
  readonly ships: number;
  readonly dice: number;
  readonly defense: number;
  /** What each one sunk does to the margin of victory points. */
  readonly worth: number;
}

/** The averages of a known line. */
export function forceOf(components: Components, side: Side, line: readonly Ship[]): Force {
  const mean = (value: (ship: Ship) => number) => sumBy(line, value) / Math.max(1, line.length);
  const inspired = Math.min(
    1,
    sumBy(leadersAboard(line), (id) => components.leader(id).rating) / Math.max(1, line.length),
  );
  return {
    ships: line.length,
    dice:
      mean((ship) => attackOf(components, ship)) +
      inspired -
      (side === 'europe' && isJointCommand(components, line) ? 1 : 0),
    defense: mean(({ id, damage }) => components.ship(id).defense - damage),
    worth: side === 'england' ? 1 : mean(({ id }) => shipValue(components.ship(id))),
  };
}

const ROUNDS = 5;
const BROKEN = 0.4;

/** How many of a line are put out of the fight, and how many sunk, in one round. */
function volley(firing: Force, guns: number, target: Force, afloat: number): { out: number; sunk: number } {
  const engaged = Math.min(guns, afloat);
  const dice = (firing.dice * guns) / engaged;
  // The tenth allows for two light hits adding up.
  const fatal = Math.min(1, Math.max(0, 1 - target.defense / 6) + 0.1);
  return { out: engaged * (1 - (2 / 3) ** dice), sunk: engaged * (1 - (1 - fatal / 6) ** dice) };
}

/** The points that a battle should gain or cost in ships, and the chance of keeping the sea. */
export function forecast(mine: Force, theirs: Force): { points: number; chance: number } {
  let [ours, others, points] = [mine.ships, theirs.ships, 0];
  for (let round = 0; round < ROUNDS && ours > BROKEN && others > BROKEN; round++) {
    const dealt = volley(mine, ours, theirs, others);
    const taken = volley(theirs, others, mine, ours);
    points += dealt.sunk * theirs.worth - taken.sunk * mine.worth;
    [ours, others] = [ours - taken.out, others - dealt.out];
  }
  return { points, chance: chanceOfBeating(ours - others - 0.5, 1) };
}

/** The chance that a lead survives luck of about this spread. */
export const chanceOfBeating = (lead: number, spread: number): number => 1 / (1 + Math.exp((-1.7 * lead) / spread));
