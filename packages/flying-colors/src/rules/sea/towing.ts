import type { Hex } from '@age-of-sail/core';
import { defineRule, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { stepFrom, turnBy } from '../../model/compass.js';
import { shipId, sideId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isAfloat, isClearOf, isLinked, shipOf, shipsNear } from '../../model/ships.js';
import { seatOf } from '../../model/sides.js';
import { editShip, refusal } from '../basics/ships.js';
import { type Action, decision, type Game } from '../builders.js';
import { refloat } from './grounding.js';
import { entryFor } from './map-edge.js';
import { moveShip } from './placing.js';

const parts = defineRule({
  sections: ['4.4'],
  options: {
    /** Tows can be cast off. A scenario that has a tow switches it on. */
    towing: { rule: '4.4' },
  },
  frames: {
    /** In the status phase, a side may cast off its towed ships. */
    towing: { side: sideId },
  },
  decisions: {
    /** Whether and where a towed ship is cast off. */
    castOff: {
      /** The tow, if her tug is sinking. */
      ship: shipId.optional(),
    },
  },
  actions: {
    /** Casts off a towed ship: astern or, if there is no room there, on a quarter. */
    castOff: {
      ship: shipId,
      /** Where she is left. */
      berth: z.enum(['astern', 'port', 'starboard']),
    },
  },
  refusals: {
    /** The ship is not the side's tow, or that berth is not free. */
    CANNOT_CAST_OFF: { ship: shipId },
  },
});

/** Where a towed ship is left. */
export type Berth = Action<'castOff'>['berth'];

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
  moveShip(game, id, { bow, heading: towed.heading }, 'castOff', 'sea');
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

/** A ship may start with a gun-brig or a gunboat in tow, and cast her off. */
export const towing = parts.with(
  decision('towing', {
    asks: ['castOff'],
    takes: ['castOff', 'done'],
    ask: ({ state }, { side }) =>
      towsOf(state, side).length > 0 ? { player: seatOf(state, side), kind: 'castOff' } : null,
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
  }),
);
