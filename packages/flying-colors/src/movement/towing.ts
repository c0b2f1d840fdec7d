// Casting off a tow (4.4).
import { type Hex, must } from '@age-of-sail/core';
import { editShip, isAfloat, isLinked, shipOf, shipsNear } from '../fleet/ships.js';
import { seatOf } from '../fleet/sides.js';
import { refusal } from '../refusals.js';
import { stepFrom, turnBy } from '../sea/compass.js';
import { decision, type Game, type Position, type Ship } from '../types.js';
import { place } from './place.js';
import { entryFor, isClearOf } from './waters.js';

/** Where a towed ship goes when she is cast off: dead astern or, failing that, on either quarter. */
export function berthAstern(position: Position, towed: Ship): Hex | undefined {
  const near = shipsNear(position, towed, 1);
  const entry = entryFor(position, [towed]);
  return [3, 2, 4]
    .map((hexsides) => ({ ...towed, bow: stepFrom(towed.bow, turnBy(towed.heading, hexsides)) }))
    .find((hull) => entry(hull) === 'sea' && isClearOf(near, hull))?.bow;
}

/** Ends a tow, and leaves the towed ship in a hex. */
export function release(game: Game, id: string, bow: Hex): void {
  const towed = editShip(game, id);
  const tug = editShip(game, must(towed.towedBy));
  tug.tows = null;
  towed.towedBy = null;
  for (const ship of [tug, towed]) ship.marks = [...ship.marks, 'castOff'];
  place(game, id, { bow, heading: towed.heading }, 'castOff');
}

const towsOf = (position: Position, side: string): Ship[] =>
  position.ships.filter(
    (ship) =>
      ship.towedBy &&
      ship.side === side &&
      isAfloat(ship) &&
      !isLinked(position, ship.id) &&
      berthAstern(position, ship),
  );

/** In the status phase, a side may cast off its towed ships. */
export const towing = decision('towing', {
  takes: ['castOff', 'done'],
  ask: ({ state }, { side }) =>
    towsOf(state, side).length > 0
      ? { player: seatOf(state, side), kind: 'castOff', rule: '4.4', prompt: 'Cast off a towed ship, or finish.' }
      : null,
  offers: ({ state }, { side }, player) => [
    ...towsOf(state, side).map(({ id }) => ({ type: 'castOff', player, ship: id }) as const),
    { type: 'done', player },
  ],
  refuse: ({ state }, _frame, action) => refusal(state, action, () => null),
  answer(game, frame, action) {
    if (action.type === 'done') return;
    release(game, action.ship, must(berthAstern(game.state, shipOf(game.state, action.ship))));
    game.next(frame);
  },
});
