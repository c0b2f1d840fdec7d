// §8.0, §13.0, §14.0 The activation cycle.
import { idsOf } from '@age-of-sail/core/authoring';
import { canFire } from './gunnery/declare.js';
import { isLoadDue } from './gunnery/reloading.js';
import { moveShips } from './maneuver/move.js';
import { passRakes } from './maneuver/stacking.js';
import { inAction, type Ship } from './ship.js';
import { captainOf, editShip, initiativeLast, initiativeShipsFirst } from './sides.js';
import { IMPULSES } from './terms.js';
import type { Game } from './types.js';
import { procedure } from './types.js';

/** Ships in irons try to get out, and all select their first maneuvers. */
export function beginCycle(game: Game): void {
  for (const { id, irons } of initiativeShipsFirst(game.state)) if (irons) game.next({ kind: 'leaveIrons', ship: id });
  game.next({ kind: 'plot' }, { kind: 'impulse', after: 0 });
}

/** §13.0 The next impulse that holds an Activate marker or a load marker. */
function nextLive(ships: readonly Ship[], after: number): number | null {
  for (let impulse = after + 1; impulse <= IMPULSES; impulse++) {
    if (ships.some((ship) => ship.activations.includes(impulse) || isLoadDue(ship, impulse))) return impulse;
  }
  return null;
}

/** §9.0 Spends an activation on a ship's maneuver, and reveals the maneuver if that completes it. */
function activate(game: Game, { id, activations, plot }: Ship, impulse: number): boolean {
  const ship = editShip(game, id);
  ship.activations = activations.filter((later) => later > impulse);
  if (!plot?.maneuver || plot.cost === null) return false;
  // That a point does not complete it says something of what it is.
  game.readSecret(captainOf(game.state, id));
  const paid = Math.min(plot.cost, plot.paid + 1);
  ship.plot = { maneuver: plot.maneuver, cost: plot.cost, paid };
  if (paid < plot.cost) return false;
  game.emit({ type: 'maneuverShown', rule: '9.0', ship: id, maneuver: plot.maneuver, reveals: true });
  return true;
}

/** §8.0 steps 1 and 2 of the next live impulse: maneuver and reload. §14.0 Another follows it. */
export const impulseFrame = procedure('impulse', (game, { after }) => {
  const ships = game.state.ships.filter(inAction);
  const impulse = nextLive(ships, after);
  game.edit().impulse = impulse;
  if (impulse === null) return;
  game.emit({ type: 'impulseBegan', rule: '8.0', impulse });
  const moving = ships.filter((ship) => ship.activations.includes(impulse) && activate(game, ship, impulse));
  moveShips(game, idsOf(moving));
  if (moving.length > 0) game.next({ kind: 'plot' });
  if (ships.some((ship) => isLoadDue(ship, impulse))) game.next({ kind: 'reload' });
  game.next({ kind: 'engage' }, { kind: 'impulse', after: impulse });
});

/** §8.0 steps 3 and 4: fire, and then grappling. */
export const engage = procedure('engage', (game) => {
  passRakes(game);
  const armed = initiativeLast(game.state).filter((side) => canFire(game, side));
  for (const side of armed) game.next({ kind: 'declareFire', side });
  if (armed.length > 0) game.next({ kind: 'openFire' });
  for (const { id, closeAction } of initiativeShipsFirst(game.state)) {
    if (closeAction) game.next({ kind: 'grapple', ship: id });
  }
});
