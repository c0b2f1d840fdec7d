// Passing through and along other ships (3.6.12 to 3.6.14), and masked broadsides (3.7.1).
import { must } from '@age-of-sail/core/authoring';
import { activeShip, editShip, isAfloat, isBattery, marked, shipOf } from '../fleet/ships.js';
import { seatOf } from '../fleet/sides.js';
import { refusal } from '../refusals.js';
import { BROADSIDES, type Broadside, opposite, sideTowards, turnBy } from '../sea/compass.js';
import { covers, gapBetween, isLarge, type Pose, rakeLineTouched } from '../sea/hull.js';
import { type Activation, decision, type Game, type Position, procedure, type Ship } from '../types.js';
import type { Motion } from './place.js';

/** Where the mover counts as being on a ship that she overlaps. */
export type Crossing = Activation['crossings'][number];

/** The mover's crossing of a ship, if she overlaps her. */
export const crossingOf = (position: Position, other: string): Crossing | undefined =>
  position.activation?.crossings.find(({ ship }) => ship === other);

/** The mover's broadside that faces a ship that she overlaps. */
export function facingBroadside(mover: Ship, other: Ship, { along, broadside, end }: Crossing): Broadside {
  if (along) return mover.heading === other.heading ? opposite(broadside) : broadside;
  // Across her bow, the rest of her lies astern; across her stern, ahead.
  return must(sideTowards(mover.heading, turnBy(other.heading, end === 'bow' ? 3 : 0)));
}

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

/** The mover, or an enemy that has evaded, names the side that is passed or the end that is crossed. */
export const passage = decision('passage', {
  takes: ['passAlong', 'cross'],
  ask({ state }, { ship, evaded }) {
    const [mover, other, crossing] = [activeShip(state), shipOf(state, ship), crossingOf(state, ship)];
    if (!crossing) return null;
    const player = seatOf(state, (evaded ? other : mover).side);
    return crossing.along
      ? { player, kind: 'passAlong', rule: '3.6.14', prompt: `Which side of ${other.name} does ${mover.name} pass?` }
      : { player, kind: 'cross', rule: '3.6.13', prompt: `Which end of ${other.name} does ${mover.name} cross?` };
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
});

function mask(game: Game, id: string, broadside: Broadside): void {
  if (shipOf(game.state, id).fired[broadside]) return;
  const ship = editShip(game, id);
  ship.fired = marked(ship.fired, broadside);
  game.emit({ type: 'masked', rule: '3.7.1', ship: id, broadside });
}

/** Records the passage. Between friends it costs each the broadside that faces the other (3.7.1). */
export const passageSettled = procedure('passageSettled', (game, frame) => {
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
});
