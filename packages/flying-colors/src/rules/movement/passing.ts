import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { Crossing, Motion } from '../../model/activation.js';
import { BROADSIDES, type Broadside, broadsideSchema, endSchema, sideTowards, turnBy } from '../../model/compass.js';
import { crossingOf, facingBroadside } from '../../model/crossings.js';
import { covers, gapBetween, isLarge, type Pose, rakeLineTouched } from '../../model/hull.js';
import { shipId, targetId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import { activeShip, isAfloat, isBattery, marked, shipOf } from '../../model/ships.js';
import { seatOf } from '../../model/sides.js';
import { editShip, refusal } from '../basics/ships.js';
import { decision, type Game, procedure } from '../builders.js';

const parts = defineRule({
  sections: ['3.6.12', '3.6.13', '3.6.14', '3.7.1'],
  frames: {
    /** The mover, or an enemy that has evaded, names the side that is passed or the end that is crossed. */
    passage: { ship: shipId, evaded: z.boolean() },
    /** Records the passage. Between friends it costs each the broadside that faces the other (3.7.1). */
    passageSettled: { ship: shipId },
  },
  decisions: {
    /** Which side of a ship the mover passes. */
    passAlong: { rule: '3.6.14', ship: shipId, other: shipId },
    /** Which end of a small ship the mover crosses. */
    cross: { rule: '3.6.13', ship: shipId, other: shipId },
  },
  actions: {
    /** Names the side of the other ship that the mover passes. */
    passAlong: {
      rule: '3.6.14',
      ship: shipId,
      /** The ship that she passes. */
      other: shipId,
      /** The side of that ship. */
      broadside: broadsideSchema,
    },
    /** Names the end of a small ship that the mover crosses. */
    cross: {
      rule: '3.6.13',
      ship: shipId,
      /** The ship that she crosses. */
      other: shipId,
      /** The end of that ship. */
      end: endSchema,
    },
  },
  events: {
    /** The mover passes one side of another ship. */
    passedAlong: {
      rule: '3.6.14',
      ship: shipId,
      /** The ship that she passes. */
      other: shipId,
      /** The side of that ship. */
      broadside: broadsideSchema,
    },
    /** The mover crosses one end of another ship. */
    crossed: {
      ship: shipId,
      /** The ship that she crosses. */
      other: shipId,
      /** The end of that ship. */
      end: endSchema,
    },
    /** A friend blocked a broadside for this turn. */
    masked: {
      rule: '3.7.1',
      ship: shipId,
      /** The broadside that now counts as fired. */
      broadside: broadsideSchema,
    },
  },
  refusals: {
    /** That is not the passage in question. */
    NOT_PASSING: { rule: '3.6.13', ship: shipId, target: targetId },
  },
});

function crossingFor(mover: Ship, other: Ship, before: Crossing | undefined, motion: Motion): Crossing {
  const along = sideTowards(other.heading, mover.heading) === null;
  // She is on the side that her other end, or her wake, lies on.
  const isBowIn = covers(other, mover.bow) && motion !== 'rowAstern';
  const from = sideTowards(other.heading, turnBy(mover.heading, isBowIn ? 3 : 0));
  const end = isLarge(other) ? (covers(mover, other.bow) ? 'bow' : 'stern') : (before?.end ?? 'bow');
  return { ship: other.id, along, broadside: before?.broadside ?? from ?? 'port', end };
}

/** Brings the mover's record of the ships that she overlaps up to date after a step. */
export function noteCrossings(game: Game, from: Pose, near: readonly Ship[], motion: Motion): void {
  const mover = activeShip(game.state);
  const activation = game.edit('activation');
  const crossings: Crossing[] = [];
  for (const other of near) {
    if (gapBetween(mover, other) > 0) continue;
    const before = crossingOf(game.state, other.id);
    const crossing = crossingFor(mover, other, before, motion);
    crossings.push(crossing);
    if (before?.along === crossing.along || !isAfloat(other) || isBattery(other)) continue;
    if (crossing.along || !isLarge(other)) game.next({ kind: 'passage', ship: other.id, evaded: false });
    game.next({ kind: 'passageSettled', ship: other.id });
  }
  const clear = crossings.length === 0 ? mover : activation.entered === null ? from : null;
  if (clear) activation.lastClear = { bow: clear.bow, heading: clear.heading };
  activation.crossings = crossings;
  activation.entered = crossings[0] ? (activation.entered ?? crossings[0].ship) : null;
  // 3.7.7 step 6: she may rake a ship again once she has wholly left its rake line.
  if (activation.raked.length > 0) {
    activation.raked = activation.raked.filter((id) => rakeLineTouched(shipOf(game.state, id), mover) !== null);
  }
}

function mask(game: Game, id: string, broadside: Broadside): void {
  if (shipOf(game.state, id).fired[broadside]) return;
  const ship = editShip(game, id);
  ship.fired = marked(ship.fired, broadside);
  game.emit({ type: 'masked', rule: '3.7.1', ship: id, broadside });
}

/** A ship may pass through or along another. Between friends, that masks a broadside of each. */
export const passing = parts.with(
  decision('passage', {
    asks: ['passAlong', 'cross'],
    takes: ['passAlong', 'cross'],
    place: { before: ['activation'] },
    ask({ state }, { ship, evaded }) {
      const [mover, other, crossing] = [activeShip(state), shipOf(state, ship), crossingOf(state, ship)];
      if (!crossing) return null;
      const player = seatOf(state, (evaded ? other : mover).side);
      return crossing.along
        ? { player, kind: 'passAlong', params: { ship: mover.id, other: other.id } }
        : { player, kind: 'cross', params: { ship: mover.id, other: other.id } };
    },
    offers({ state }, { ship: other }, player) {
      const ship = activeShip(state).id;
      return crossingOf(state, other)?.along
        ? BROADSIDES.map((broadside) => ({ type: 'passAlong', player, ship, other, broadside }))
        : (['bow', 'stern'] as const).map((end) => ({ type: 'cross', player, ship, other, end }));
    },
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'NOT_PASSING'),
    answer(game, { ship, evaded }, action) {
      const choice = action.type === 'cross' ? { end: action.end } : { broadside: action.broadside };
      const activation = game.edit('activation');
      activation.crossings = activation.crossings.map((it) => (it.ship === ship ? { ...it, ...choice } : it));
      if (!evaded) game.next({ kind: 'evasion', ship, against: 'passage' });
    },
  }),
  procedure('passageSettled', {
    place: { before: ['activation'] },
    run(game, frame) {
      const [mover, other] = [activeShip(game.state), shipOf(game.state, frame.ship)];
      const crossing = crossingOf(game.state, other.id);
      if (!crossing) return;
      const { broadside, end } = crossing;
      const ships = { ship: mover.id, other: other.id };
      if (crossing.along) game.emit({ type: 'passedAlong', rule: '3.6.14', ...ships, broadside });
      else game.emit({ type: 'crossed', rule: isLarge(other) ? '3.6.12' : '3.6.13', ...ships, end });
      if (other.side !== mover.side || other.struck) return;
      mask(game, mover.id, facingBroadside(mover, other, crossing));
      mask(game, other.id, broadside);
    },
  }),
);
