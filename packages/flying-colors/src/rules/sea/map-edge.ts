import { defineRule, idsOf } from '@age-of-sail/core/authoring';
import { type Extent, extentOf, seaRoom, slackOn, terrainAt } from '../../model/chart.js';
import { type Hull, hexesOf, sternOf } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isOnMap, shipOf } from '../../model/ships.js';
import { isMeeker, sideOf } from '../../model/sides.js';
import { editShip } from '../basics/ships.js';
import type { Game } from '../builders.js';
import { noteLoss } from '../victory/break-checks.js';

const parts = defineRule({
  sections: ['4.1', '3.9.1'],
  options: {
    /**
     * The map slides to keep every ship on it. Only the side with lower audacity may leave, by going so far that they
     * no longer fit.
     */
    endOfTheWorld: { rule: '4.1' },
  },
  events: {
    /** A ship left the battle. */
    leftMap: { rule: '3.9.1', ship: shipId },
  },
  refusals: {
    /** The step would end on land, or beyond an edge that her side may not cross. */
    NO_SEA_ROOM: { ship: shipId },
  },
});

/** Whether a position is on open sea, off the map, or not to be entered at all. */
export type Entry = 'sea' | 'off' | 'barred';

/** A map that slides under the ships (4.1) stops just short of the last hex that a state can name. */
const FARTHEST = 9990;

function extentWithout(position: Position, moving: readonly Ship[]): Extent {
  const ids = idsOf(moving);
  const others = position.ships.filter(({ id, towedBy }) => !ids.includes(id) && !ids.includes(towedBy ?? ''));
  return extentOf(others.filter(isOnMap).flatMap(hexesOf));
}

/** Judges new positions for ships that move together, the first of which decides whether they may leave (4.1). */
export function entryFor(position: Position, moving: readonly [Ship, ...Ship[]]): (...hulls: Hull[]) => Entry {
  const { chart, duel } = position.battle;
  const { side } = moving[0];
  let others: Extent | undefined;
  return (...hulls) => {
    let room = Number.POSITIVE_INFINITY;
    for (const hull of hulls) {
      const stern = sternOf(hull);
      if (terrainAt(chart, hull.bow) === 'land' || terrainAt(chart, stern) === 'land') return 'barred';
      room = Math.min(room, seaRoom(chart, hull.bow), seaRoom(chart, stern));
    }
    if (!position.options.endOfTheWorld) return room < 0 ? 'off' : 'sea';
    if (hulls.some(({ bow }) => Math.max(Math.abs(bow.q), Math.abs(bow.r)) > FARTHEST)) return 'barred';
    others ??= extentWithout(position, moving);
    if (slackOn(chart, extentOf(hulls.flatMap(hexesOf), others)) >= 0) return 'sea';
    return isMeeker(position, side) || (duel === 'chase' && !sideOf(position, side).attacker) ? 'off' : 'barred';
  };
}

/** Takes a ship out of play, and frees whatever held her. */
export function takeOff(game: Game, id: string, status: 'awash' | 'sunk' | 'left'): void {
  const ship = editShip(game, id);
  if (ship.towedBy) editShip(game, ship.towedBy).tows = null;
  Object.assign(ship, { status, command: null, towedBy: null, anchor: null, onFire: false, fullSail: false });
  game.edit().links = game.state.links.filter(({ ships }) => !ships.includes(id));
}

/** Takes a ship off the map, with her tow. A chased ship that gets away wins at once (5.2.2). */
export function leaveMap(game: Game, id: string): void {
  const ship = shipOf(game.state, id);
  if (ship.tows) leaveMap(game, ship.tows);
  // A hulk that drifts off is simply gone.
  const isHulk = ship.status === 'awash';
  takeOff(game, id, isHulk ? 'sunk' : 'left');
  if (isHulk) return;
  game.emit({ type: 'leftMap', rule: game.state.options.endOfTheWorld ? '4.1' : '3.9.1', ship: id });
  noteLoss(game, ship, false);
  if (game.state.battle.duel === 'chase' && !sideOf(game.state, ship.side).attacker) game.next({ kind: 'suddenEnd' });
}

/** A ship that crosses the map's edge leaves the battle, unless the map slides under her. */
export const mapEdge = parts.with();
