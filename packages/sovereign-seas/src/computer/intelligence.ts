// What can be guessed of a side's markers, from the public counts and from what they have shown.
import { memo, sumBy } from '@age-of-sail/core/authoring';
import { enemyOf, NATIONS, type Nation, type Side, sideOfNation } from '../model/nations.js';
import type { Sighting } from '../model/pieces.js';
import type { Components } from '../pack/components.js';
import { countersOf } from '../rules/basics/counters.js';
import { type Force, forceOf, NOTHING, PICKET, sized } from './forecast.js';
import type { Scene } from './situation.js';
import { temperOf } from './temper.js';

/** One thing that a marker may turn out to be. What chance its guesses leave is that of a decoy. */
export interface Guess {
  readonly chance: number;
  readonly force: Force;
}

/** A navy's ships in squadrons, as one force under its likely best leader. */
export interface Navy {
  readonly force: Force;
  readonly leaders: number;
}

/** What both sides know of one side's forces. */
export interface Intelligence {
  readonly navies: readonly Navy[];
  /** All its ships in squadrons. */
  readonly whole: Force;
  /** What a marker that has shown nothing may be: where little is at stake, where much is, and where all is. */
  readonly guesses: readonly (readonly Guess[])[];
}

/** The rating of a picket's leader. */
export const JUNIOR = 2;

/** Each navy's average ship in each war, under the leader who is likely to be its best. */
const usualForces = memo((components: Components) =>
  [1, 2, 3].map((war) => {
    const { ships, leaders } = countersOf(components.pack);
    const usual = (nation: Nation): Force => {
      const serving = ships[nation].filter(({ wars }) => wars.includes(war));
      const line = (serving.length > 0 ? serving : ships[nation]).map(({ id }) => ({ id, damage: 0, leader: null }));
      const ratings = leaders[nation].flatMap(({ wars, rating }) => (wars.includes(war) ? rating : []));
      return sized(forceOf(components, sideOfNation(nation), line), 0, ratings.sort((a, b) => b - a)[1] ?? JUNIOR);
    };
    return new Map(NATIONS.map((nation) => [nation, usual(nation)]));
  }),
);

/** Sums up a side. */
export function intelligenceOf({ view, components }: Scene, side: Side): Intelligence {
  const navies = view.navies
    .filter(({ nation }) => sideOfNation(nation) === side)
    .map(({ nation, ships, leaders }): Navy => {
      const usual = usualForces(components)[view.war.number - 1]?.get(nation) ?? NOTHING;
      const laidUp = view.phase === 'forces' ? 0 : sumBy(view.reserves, (it) => (it.nation === nation ? it.ships : 0));
      return { force: sized(usual, ships - laidUp, usual.rating), leaders };
    });
  const first = navies.reduce((best, { force }) => (force.ships > best.ships ? force : best), NOTHING);
  const whole = sized(
    first,
    sumBy(navies, ({ force }) => force.ships),
    first.rating,
  );
  const { picket, squadron, fleet, prize } = temperOf(view, enemyOf(side)).expects;
  const mix = (fleets: number, ships: number): Guess[] =>
    whole.ships === 0
      ? []
      : [
          { chance: picket * (1 - fleets), force: sized(first, Math.min(PICKET, whole.ships), JUNIOR) },
          { chance: squadron * (1 - fleets), force: sized(first, Math.ceil(first.ships / 5), first.rating - 0.5) },
          { chance: fleets, force: sized(first, Math.ceil(ships), first.rating) },
        ];
  const guesses = [mix(fleet, 0.6 * first.ships), mix(prize, 0.7 * first.ships), mix(0.8, 0.85 * whole.ships)];
  return { navies, whole, guesses };
}

/** What a marker may be, given what it has shown. Null if that is no more than that it has ships, or nothing. */
export function guessFrom({ components }: Scene, side: Side, { whole }: Intelligence, seen: Sighting): Force | null {
  if (seen.isExact && seen.ships.length > 0) return forceOf(components, side, seen.ships);
  if (seen.strength === 0) return null;
  const rating = seen.rating ?? Math.min(whole.rating, Math.max(1, seen.strength - PICKET));
  return sized(whole, Math.max(1, seen.strength - rating) + (seen.isExact ? 0 : PICKET), rating);
}
