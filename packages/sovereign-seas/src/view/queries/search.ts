import { must, parseShape, sumOf } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { enemyOf, type Side } from '../../model/nations.js';
import { componentsOf } from '../../pack/components.js';
import { seniorRating } from '../../rules/basics/command.js';
import { SEARCH_DICE, scouting } from '../../rules/movement/search.js';
import { ownOf, questionOf, type Scope } from './scope.js';

/** The chance of a Battle marker for each of your picks, if the enemy picks the other. */
export interface SearchOdds {
  /** You pick Fight, and he picks Avoid. */
  readonly fight: number;
  /** You pick Avoid, and he picks Fight. */
  readonly avoid: number;
}

const FACES = [1, 2, 3, 4, 5, 6];
const strengthSchema = z.int().min(0);

/** The total of every way that some dice can fall. */
const totalsOf = (dice: number): number[] =>
  dice === 0 ? [0] : totalsOf(dice - 1).flatMap((total) => FACES.map((face) => total + face));

/** The chance that the side that picked Fight wins, with this lead before the dice. Ties are rolled again. */
function chanceToFind(lead: number): number {
  const avoiding = totalsOf(SEARCH_DICE.avoid);
  const margins = totalsOf(SEARCH_DICE.fight).flatMap((own) => avoiding.map((other) => lead + own - other));
  return margins.filter((margin) => margin > 0).length / margins.filter((margin) => margin !== 0).length;
}

/**
 * The exact odds of the search that you are asked about (6.5), or null if there is none. `enemyStrength` is your guess
 * at what is hidden: the enemy's senior rating plus his number of ships. A decoy of yours is removed if it is sought.
 */
export function searchOdds({ view, pack }: Scope, enemyStrength: number): SearchOdds | null {
  const components = componentsOf(pack);
  const { side, forces } = ownOf(view);
  const guess = parseShape(strengthSchema, enemyStrength, 'enemyStrength');
  if (questionOf(view) !== 'search') return null;
  const area = must(view.move?.route.at(-1));
  const { ships } = must(forces.squadrons.find((it) => it.area === area));
  const scouts = (owner: Side): number => {
    const onStation = view.markers.some((it) => it.side === owner && it.area === area && it.onStation);
    return sumOf(scouting(view.frigates[owner], area, onStation));
  };
  const lead = seniorRating(components, ships) + ships.length + scouts(side) - guess - scouts(enemyOf(side));
  return { fight: chanceToFind(lead), avoid: ships.length > 0 ? chanceToFind(-lead) : 0 };
}
