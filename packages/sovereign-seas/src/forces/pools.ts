// A pool is never stored: it is the war's counters that are nowhere else.
import { memo } from '@age-of-sail/core/authoring';
import { NATIONS, type Nation, sideOfNation } from '../nations.js';
import type { Pack } from '../pack/schema.js';
import type { Play, Position } from '../types.js';
import { leadersInPlay, shipsInPlay } from './command.js';
import type { Forces } from './schema.js';

const byNation = <T extends { readonly nation: Nation }>(list: readonly T[]) =>
  Object.fromEntries(NATIONS.map((nation) => [nation, list.filter((it) => it.nation === nation)])) as Record<
    Nation,
    T[]
  >;

/** A pack's counters, by nation. */
export const countersOf = memo((pack: Pack) => ({
  ships: byNation(pack.ships.list),
  leaders: byNation(pack.leaders.list),
}));

/** The ids of the ships and leaders that a side has in play. */
export const inPlay = memo((forces: Forces) => ({
  ships: new Set(shipsInPlay(forces).map(({ id }) => id)),
  leaders: new Set(leadersInPlay(forces)),
}));

/** A nation's ships, of any war, that are not in play and not lost. */
export function unusedShips({ state, pack }: Position, nation: Nation): Pack['ships']['list'] {
  const { ships } = inPlay(state.forces[sideOfNation(nation)]);
  return countersOf(pack).ships[nation].filter(
    ({ id }) => !ships.has(id) && !state.lost.includes(id) && !state.losses.some(({ ship }) => ship === id),
  );
}

/** Whether a counter is marked for the war. The Russians come by the year, whichever war's counters are used (11.O). */
const servesIn = (war: number, { nation, wars }: { nation: Nation; wars: readonly number[] }): boolean =>
  nation === 'russia' ? wars.length > 0 : wars.includes(war);

/** A nation's pool of ships (3.6). */
export const shipPool = (position: Position, nation: Nation): string[] =>
  unusedShips(position, nation)
    .filter((ship) => servesIn(position.state.war.number, ship))
    .map(({ id }) => id);

/** A nation's pool of leaders (3.6). */
export function leaderPool({ state, pack }: Position, nation: Nation): string[] {
  const { leaders } = inPlay(state.forces[sideOfNation(nation)]);
  const isAway = (id: string) =>
    state.dead.includes(id) || state.purged.includes(id) || state.absent.some(({ leader }) => leader === id);
  return countersOf(pack)
    .leaders[nation].filter(
      (it) =>
        (servesIn(state.war.number, it) || state.veterans.includes(it.id)) && !leaders.has(it.id) && !isAway(it.id),
    )
    .map(({ id }) => id);
}

/** Draws counters at random. What the pool cannot supply is lost (10.0). */
export function drawFrom(game: Play, pool: readonly string[], wanted: number, rule: string, label: string): string[] {
  const left = [...pool];
  const drawn: string[] = [];
  while (drawn.length < wanted && left.length > 0) {
    const counter = game.draw({ label, rule }, left.slice());
    left.splice(left.indexOf(counter), 1);
    drawn.push(counter);
  }
  return drawn;
}
