import { defineRule, quoted, type Report, within } from '@age-of-sail/core/authoring';
import { along, type Pose, pointsApart, stepped, turned } from '../../model/grid.js';
import { enemiesInSquare, shipOf } from '../../model/look-ups.js';
import {
  type CloseAction,
  closeActionsOf,
  closeActionWith,
  inAction,
  isGrappled,
  type Ship,
} from '../../model/ship.js';
import { type Battery, otherBattery } from '../../model/terms.js';
import { type Game, invariant, type State } from '../builders.js';
import { editShip } from './command.js';

const parts = defineRule({ sections: ['9.2'] });

/** The three ways in which two ships can lie in one square (9.2). */
export type Relation = 'parallel' | 'crossing' | 'angle';

/** How two ships lie, by their headings (9.2). */
export function relationOf(one: Pose, other: Pose): Relation {
  const apart = pointsApart(one.heading, other.heading);
  if (apart === 2) return 'crossing';
  return apart % 4 === 0 ? 'parallel' : 'angle';
}

/** How a ship lies against an enemy in her square. */
export type Berth = Omit<CloseAction, 'enemy'>;

/** The battery with which a ship faces another, when she lies on that ship's given side (9.2.1, 9.2.3). */
export function facingBattery(mover: Pose, stationary: Pose, side: Battery): Battery {
  const towardStationary = turned(stationary.heading, side === 'starboard' ? -2 : 2);
  return along(turned(mover.heading, 2), mover, stepped(mover, towardStationary)) > 0 ? 'starboard' : 'port';
}

/** The initiative player's rake in a crossing: of the stern if his ship moved, and otherwise of the bow (9.2.2). */
export function crossingRake(raker: Pose, raked: Pose, rakerMoved: boolean): Berth {
  const towardHerHeading = raked.heading === turned(raker.heading, 2) ? 'starboard' : 'port';
  return rakerMoved
    ? { battery: towardHerHeading, rake: 'stern' }
    : { battery: otherBattery(towardHerHeading), rake: 'bow' };
}

function setCloseActions(game: Game, id: string, [closeAction, ...alsoClose]: readonly CloseAction[]): void {
  Object.assign(editShip(game, id), { closeAction: closeAction ?? null, alsoClose });
}

/** Records how a ship lies against one enemy in her square. */
export function setBerth(game: Game, id: string, enemy: string, berth: Berth): void {
  const known = closeActionsOf(shipOf(game.state, id));
  const place = known.findIndex((it) => it.enemy === enemy);
  setCloseActions(game, id, known.toSpliced(place < 0 ? known.length : place, 1, { enemy, ...berth }));
}

/** Puts one enemy first among those in a ship's square, since the first is the one that she grapples. */
export function closeWith(game: Game, id: string, enemy: string): void {
  const known = closeActionsOf(shipOf(game.state, id));
  setCloseActions(
    game,
    id,
    known.toSorted((one, other) => Number(other.enemy === enemy) - Number(one.enemy === enemy)),
  );
}

/** Ends the close actions of a ship that is leaving her square, or the game. */
export function partCompany(game: Game, id: string): void {
  const ship = shipOf(game.state, id);
  if (!ship.closeAction) return;
  for (const { enemy } of closeActionsOf(ship)) {
    setCloseActions(
      game,
      enemy,
      closeActionsOf(shipOf(game.state, enemy)).filter((it) => it.enemy !== id),
    );
  }
  setCloseActions(game, id, []);
}

/** Whether a ship has just entered a square or turned in it, and how she lies against an enemy is still open (9.2). */
function isSettling({ agenda }: State, ship: Ship, enemy: Ship): boolean {
  const isOne = (id: string): boolean => id === ship.id || id === enemy.id;
  return agenda.some(
    (frame) =>
      (frame.kind === 'freeTurn' && isOne(frame.ship)) ||
      (frame.kind === 'passingSide' && isOne(frame.ship) && isOne(frame.enemy)) ||
      (frame.kind === 'roll' && frame.roll === 'tack' && frame.throws.some((it) => isOne(it.ship))),
  );
}

/** In a crossing one ship rakes and the other has no guns bearing (9.2). Otherwise each has a battery. */
function liesAsHeaded(ship: Ship, enemy: Ship): boolean {
  const [own, hers] = [closeActionWith(ship, enemy.id), closeActionWith(enemy, ship.id)];
  if (!own || !hers) return false;
  if (relationOf(ship, enemy) !== 'crossing') return own.battery !== null && own.rake === null;
  return (own.battery === null) === (own.rake === null) && (own.rake === null) !== (hers.rake === null);
}

function checkCompany(state: State, ship: Ship, report: Report): void {
  const enemies = inAction(ship) ? enemiesInSquare(state, ship) : [];
  const listed = closeActionsOf(ship).map(({ enemy }) => enemy);
  const isMutual = (id: string): boolean => enemies.some((enemy) => enemy.id === id && closeActionWith(enemy, ship.id));
  if (!listed.every(isMutual)) report(['closeAction', 'enemy'], 'is not an enemy in her square that names her too');
  if (new Set(listed).size < listed.length || (listed.length > 0 && !ship.closeAction)) {
    report(['alsoClose'], 'must list only the further enemies in her square');
  }
  for (const enemy of enemies) {
    if (state.outcome || isSettling(state, ship, enemy) || liesAsHeaded(ship, enemy)) continue;
    report(['closeAction'], `does not say how she lies against ${quoted(enemy.id)}, in her square`);
  }
  if (!isGrappled(ship)) return;
  const holding = enemies.find(({ id }) => id === ship.closeAction?.enemy);
  if (!holding || !isGrappled(holding) || holding.closeAction?.enemy !== ship.id)
    report(['grapple'], 'needs a grappled enemy alongside');
  if (ship.plot) report(['plot'], 'must be null while she is grappled');
}

/** Enemies in one square lie parallel, across each other or at an angle, and each pair is settled by itself. */
export const closeAction = parts.with(
  invariant(({ state }, report) => {
    for (const [index, ship] of state.ships.entries()) checkCompany(state, ship, within(report, 'ships', index));
  }),
);
