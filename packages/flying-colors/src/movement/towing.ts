// Casting off a tow (4.4).
import type { Hex } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { editShip, isAfloat, isLinked, shipOf, shipsNear } from '../fleet/ships.js';
import { seatOf } from '../fleet/sides.js';
import { refusal } from '../refusals.js';
import { stepFrom, turnBy } from '../sea/compass.js';
import { decision, type Game, type Move, type Position, type Ship } from '../types.js';
import { refloat, sail } from './place.js';
import { entryFor, isClearOf } from './waters.js';

/** Where a towed ship is left. */
export type Berth = Move<'castOff'>['berth'];

/** Where each berth lies, in hexsides clockwise from her heading. */
const BEARINGS: Readonly<Record<Berth, number>> = { astern: 3, starboard: 2, port: 4 };

/** The hex of a berth. */
export const hexOfBerth = ({ bow, heading }: Ship, berth: Berth): Hex =>
  stepFrom(bow, turnBy(heading, BEARINGS[berth]));

/** Where a towed ship can be left: dead astern or, failing that, on either quarter. Nowhere, while she is linked. */
export function berthsOf(position: Position, towed: Ship): Berth[] {
  if (isLinked(position, towed.id)) return [];
  const near = shipsNear(position, towed, 1);
  const entry = entryFor(position, [towed]);
  const isFree = (berth: Berth): boolean => {
    const hull = { ...towed, bow: hexOfBerth(towed, berth) };
    return entry(hull) === 'sea' && isClearOf(near, hull);
  };
  return isFree('astern') ? ['astern'] : (['starboard', 'port'] as const).filter(isFree);
}

/** Ends a tow, and leaves the towed ship in a hex. */
export function release(game: Game, id: string, bow: Hex): void {
  const towed = editShip(game, id);
  const tug = editShip(game, must(towed.towedBy));
  tug.tows = null;
  towed.towedBy = null;
  for (const ship of [tug, towed]) ship.marks = [...new Set([...ship.marks, 'castOff' as const])];
  sail(game, id, { bow, heading: towed.heading }, 'castOff', 'sea');
  refloat(game, id);
}

/** The towed ships that a side may cast off. After a capture the two ends of a tow differ, and either may. */
const towsOf = (position: Position, side: string): Ship[] =>
  position.ships.filter(
    (ship) =>
      ship.towedBy &&
      (ship.side === side || shipOf(position, ship.towedBy).side === side) &&
      isAfloat(ship) &&
      berthsOf(position, ship).length > 0,
  );

/** In the status phase, a side may cast off its towed ships. */
export const towing = decision('towing', {
  takes: ['castOff', 'done'],
  ask: ({ state }, { side }) =>
    towsOf(state, side).length > 0
      ? { player: seatOf(state, side), kind: 'castOff', rule: '4.4', prompt: 'Cast off a towed ship, or finish.' }
      : null,
  offers: ({ state }, { side }, player) => [
    ...towsOf(state, side).flatMap((towed) =>
      berthsOf(state, towed).map((berth) => ({ type: 'castOff', player, ship: towed.id, berth }) as const),
    ),
    { type: 'done', player },
  ],
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CANNOT_CAST_OFF'),
  answer(game, frame, action) {
    if (action.type === 'done') return;
    release(game, action.ship, hexOfBerth(shipOf(game.state, action.ship), action.berth));
    game.next(frame);
  },
});
