import { hexKey } from '@age-of-sail/core';
import { defineRule, idsOf } from '@age-of-sail/core/authoring';
import { hexesOf, shifted } from '../../model/hull.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { bodyOf, isBattery, isDismasted, isLinked, isOnMap, partnersOf, towMatesOf } from '../../model/ships.js';
import type { Game } from '../builders.js';
import { entryFor } from '../sea/map-edge.js';
import { moveShip } from '../sea/placing.js';

const parts = defineRule({
  sections: ['3.6.8', '3.6.17'],
});

/** Whether she has no power of her own, and so goes with the wind unless something holds her. */
export const isAdrift = (position: Position, ship: Ship): boolean =>
  isOnMap(ship) &&
  !isBattery(ship) &&
  (ship.status === 'awash' ||
    isLinked(position, ship.id) ||
    (ship.towedBy === null && (ship.struck || (isDismasted(ship) && !ship.marks.includes('rowed')))));

const isMoored = (ship: Ship): boolean => ship.anchor !== null || ship.aground || isBattery(ship);

/** The groups of ships that drift as one. */
function driftingBodies(position: Position): Ship[][] {
  const seen = new Set<string>();
  const bodies: Ship[][] = [];
  for (const first of position.ships) {
    if (seen.has(first.id) || !isAdrift(position, first)) continue;
    const body = bodyOf(first, (ship) => [...partnersOf(position, ship.id), ...towMatesOf(position, ship)]);
    for (const { id } of body) seen.add(id);
    if (!body.some(isMoored)) bodies.push(body);
  }
  return bodies;
}

/** Moves a body one hex downwind, unless a ship or the land is in the way. */
function driftBody(game: Game, body: readonly Ship[], filled: Map<number, string>): boolean {
  const ids = idsOf(body);
  const moves = body.map((ship) => ({ ship, to: shifted(ship, game.state.windTowards) }));
  const hulls = moves.map(({ to }) => to);
  const isBlocked = hulls.flatMap(hexesOf).some((hex) => {
    const holder = filled.get(hexKey(hex));
    return holder !== undefined && !ids.includes(holder);
  });
  const entryOf = (ship: Ship) => entryFor(game.state, [ship, ...body]);
  if (isBlocked || body.some((ship) => entryOf(ship)(...hulls) === 'barred')) return false;
  const entries = moves.map(({ ship, to }) => entryOf(ship)(...(game.state.options.endOfTheWorld ? hulls : [to])));
  for (const hex of body.flatMap(hexesOf)) filled.delete(hexKey(hex));
  moves.forEach(({ ship, to }, index) => {
    if (ship.towedBy) return;
    moveShip(game, ship.id, to, 'drift', entries[index] ?? 'sea');
    if (entries[index] === 'sea') for (const hex of hexesOf(to)) filled.set(hexKey(hex), ship.id);
  });
  return true;
}

/** Drifts every ship that is adrift; in a calm, only on even turns. Those to leeward make room for the rest. */
export function driftShips(game: Game): void {
  const { state } = game;
  let waiting = state.battle.weather === 'calm' && state.turn % 2 === 1 ? [] : driftingBodies(state);
  if (waiting.length === 0) return;
  const filled = new Map(
    state.ships.filter(isOnMap).flatMap((ship) => hexesOf(ship).map((hex) => [hexKey(hex), ship.id])),
  );
  for (let before = 0; before !== waiting.length; ) {
    before = waiting.length;
    waiting = waiting.filter((body) => !driftBody(game, body, filled));
  }
}

/** Ships with no power of their own go with the wind. */
export const drift = parts.with();
