import { defineRule } from '@age-of-sail/core/authoring';
import { type Nation, type Side, sideOfNation } from '../../model/nations.js';
import { inPlay, leadersAboard, shipsInPlay } from '../../model/pieces.js';
import type { Pack } from '../../pack/schema.js';
import { countersOf } from '../basics/counters.js';
import { changeShips } from '../basics/squadrons.js';
import type { Context, Game, RollLabel } from '../builders.js';

const parts = defineRule({ sections: ['3.6', '3.41', '10.0'] });

/** A nation's ships, of any war, that are not in play and not lost. */
export function unusedShips({ state, pack }: Context, nation: Nation): Pack['ships']['list'] {
  const { ships } = inPlay(state.forces[sideOfNation(nation)]);
  return countersOf(pack).ships[nation].filter(
    ({ id }) => !ships.has(id) && !state.lost.includes(id) && !state.losses.some(({ ship }) => ship === id),
  );
}

/** Whether a counter is marked for the war. The Russians come by the year, whichever war's counters are used (11.O). */
export const servesIn = (war: number, { nation, wars }: { nation: Nation; wars: readonly number[] }): boolean =>
  nation === 'russia' ? wars.length > 0 : wars.includes(war);

/** A nation's pool of ships (3.6). */
export const shipPool = (context: Context, nation: Nation): string[] =>
  unusedShips(context, nation)
    .filter((ship) => servesIn(context.state.war.number, ship))
    .map(({ id }) => id);

/** A nation's pool of leaders (3.6). */
export function leaderPool({ state, pack }: Context, nation: Nation): string[] {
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
export function drawFrom(game: Game, label: RollLabel, pool: readonly string[], wanted: number): string[] {
  const left = [...pool];
  const drawn: string[] = [];
  while (drawn.length < wanted && left.length > 0) {
    const counter = game.draw(label, left.slice());
    left.splice(left.indexOf(counter), 1);
    drawn.push(counter);
  }
  return drawn;
}

/** Returns ships and leaders to their pools. A leader whose ship goes without him stays ashore. */
export function returnToPools(game: Game, side: Side, ships: readonly string[], leaders: readonly string[]): void {
  if (ships.length + leaders.length === 0) return;
  const before = game.state.forces[side];
  const beached = leadersAboard(shipsInPlay(before).filter(({ id }) => ships.includes(id)));
  changeShips(game, side, (ship) => {
    if (ships.includes(ship.id)) return null;
    return ship.leader !== null && leaders.includes(ship.leader) ? { ...ship, leader: null } : ship;
  });
  game.edit('forces', side).ashore = [...before.ashore, ...beached].filter((id) => !leaders.includes(id));
}

/** A nation's pool is never stored: it is the war's counters that are nowhere else. */
export const pools = parts.with();
