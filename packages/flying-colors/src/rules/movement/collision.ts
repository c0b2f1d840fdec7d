import { defineRule, must, type Report, within } from '@age-of-sail/core/authoring';
import type { Activation } from '../../model/activation.js';
import { gapBetween } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import { activeShip, isAfloat, isClearOf, isLinked, shipOf, shipsNear } from '../../model/ships.js';
import { check } from '../basics/dice.js';
import { seamanship } from '../basics/sides.js';
import { type Game, invariant, type State, when } from '../builders.js';
import { refloat } from '../sea/grounding.js';
import { entryFor } from '../sea/map-edge.js';
import { setDown } from '../sea/placing.js';
import { linkShips } from './links.js';
import { choicesFrom } from './look-ahead.js';
import { canMove, endMove, type Mover, watersAround } from './mover.js';
import { wayOf } from './steps.js';

const parts = defineRule({
  sections: ['3.6.15', '3.6.11'],
  events: {
    /** Two ships fouled. */
    fouled: {
      ship: shipId,
      /** The ship that she ran into. */
      other: shipId,
    },
  },
  rolls: {
    /** Whether two ships that collide are fouled. */
    collision: { ship: shipId },
  },
});

/** Whether her move is cut short: by damage or the ground, or because she is on top of a ship and cannot get off. */
export function isBroughtUp({ state, ship, activation }: Mover): boolean {
  const { stage, way, crossings } = activation;
  if (stage === 'stopped' && crossings.length > 0) return true;
  if (stage !== 'sailing' && stage !== 'tacking' && stage !== 'sternway') return false;
  if (!canMove(state, ship, activation)) return true;
  if (stage !== 'sailing' || crossings.length === 0) return false;
  const waters = watersAround(state, ship, activation);
  if (isClearOf(waters.near, ship)) return false;
  const { steps, canClear } = choicesFrom(waters, wayOf(ship, way));
  return steps.length === 0 || (way.left === 0 && !canClear);
}

/** Stops her. If she is on top of a ship, for whatever cause, she is put back and rolls for a collision (3.6.11). */
export function bringUp(game: Game, { state, ship, activation }: Mover): void {
  const { lastClear, entered } = activation;
  const isOnTop = !isClearOf(watersAround(state, ship, activation, 0).near, ship);

  endMove(game);
  Object.assign(game.edit('activation'), { crossings: [], entered: null });
  if (!isOnTop) return;
  setDown(game, ship.id, lastClear, 'putBack');
  refloat(game, ship.id);
  const other = shipOf(state, must(entered));
  // 4.7: a hulk stops a ship but never fouls her.
  if (!isAfloat(other)) return;
  const table = game.pack.collision;
  const modifiers = [...seamanship(state, ship, -1), when(ship.fullSail || other.fullSail, 'fullSail', table.fullSail)];
  if (check(game, ship, { id: 'collision', rule: '3.6.15', modifiers, atLeast: table.foulsOn }))
    linkShips(game, ship.id, other.id, 'fouled');
}

/** A ship that is on top of others must be one that can be put back, and can foul the first of them. */
function checkOverlap(state: State, ship: Ship, activation: Activation, report: Report): void {
  const { stage, crossings, entered, lastClear } = activation;
  const back = { ...ship, ...lastClear };
  if ((entered === null) !== (crossings.length === 0))
    report(['entered'], 'must name a ship just while she crosses one');
  if (entered === null) return;
  if ((stage !== 'sailing' && stage !== 'tacking' && stage !== 'stopped') || isLinked(state, ship.id) || ship.anchor) {
    report(['crossings'], 'are those of a ship that is not moving');
  }
  const isSound =
    entryFor(state, [ship])(back) === 'sea' &&
    isClearOf(
      shipsNear(state, back, 0).filter(({ id }) => id !== ship.id && id !== ship.tows),
      back,
    );
  if (!isSound || gapBetween(back, shipOf(state, entered)) !== 1)
    report(['lastClear'], 'must be clear water next to the ship that she entered');
}

/** A ship whose move ends on top of another is put back, and may foul her. */
export const collision = parts.with(
  invariant(({ state }, report) => {
    const { activation } = state;
    if (activation && isAfloat(activeShip(state)))
      checkOverlap(state, activeShip(state), activation, within(report, 'activation'));
  }),
);
