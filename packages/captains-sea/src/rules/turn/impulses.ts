import { defineRule, idsOf, type Report, wholeSchema } from '@age-of-sail/core/authoring';
import { captainOf, initiativeLast, initiativeShipsFirst } from '../../model/look-ups.js';
import { inAction, isGrappled, type Ship } from '../../model/ship.js';
import { IMPULSES, impulseSchema, maneuverSchema, shipId } from '../../model/terms.js';
import { editShip } from '../basics/command.js';
import { grapplingSteps } from '../boarding/grapple.js';
import { type Game, invariant, procedure, type State } from '../builders.js';
import { cardSteps } from '../cards/moments.js';
import { canFire } from '../gunnery/declare.js';
import { isLoadDue } from '../gunnery/reloading.js';
import { moveShips } from '../maneuver/move.js';
import { passRakes } from '../maneuver/stacking.js';
import { awaits, inPhase, shipInvariant } from '../places.js';

const parts = defineRule({
  sections: ['8.0', '13.0', '14.0', '1.4'],
  frames: { impulse: { after: wholeSchema(0, IMPULSES) }, engage: {} },
  events: {
    /** An impulse with a marker in it began. */
    impulseBegan: { impulse: impulseSchema },
    /** A maneuver was paid for, and revealed. */
    maneuverShown: { rule: '9.0', ship: shipId, maneuver: maneuverSchema },
  },
});

/** Ships in irons try to get out, and all select their first maneuvers. */
export function beginCycle(game: Game): void {
  for (const { id, irons } of initiativeShipsFirst(game.state)) if (irons) game.next({ kind: 'leaveIrons', ship: id });
  game.next({ kind: 'plot' }, { kind: 'impulse', after: 0 });
}

/** The next impulse that holds an Activate marker or a load marker (13.0). */
function nextLive(ships: readonly Ship[], after: number): number | null {
  let next = IMPULSES + 1;
  const meet = (impulse: number | null): void => {
    if (impulse !== null && impulse > after && impulse < next) next = impulse;
  };
  for (const { activations, loads, chasersDue } of ships) {
    for (const impulse of activations) meet(impulse);
    meet(loads.portFore.due);
    meet(loads.portAft.due);
    meet(loads.starboardFore.due);
    meet(loads.starboardAft.due);
    meet(chasersDue.bow);
    meet(chasersDue.stern);
  }
  return next > IMPULSES ? null : next;
}

/** Spends an activation on a ship's maneuver, and reveals the maneuver if that completes it (9.0). */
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

function checkImpulse({ agenda: [, cycle], impulse, ships }: State, report: Report): void {
  if (cycle?.kind !== 'impulse') {
    if (impulse !== null) report(['impulse'], 'must be null outside the activation cycle');
  } else if (cycle.after !== (impulse ?? 0) && !(cycle.after === IMPULSES && ships.some(isGrappled))) {
    report(['agenda', 1, 'after'], 'is not the present impulse');
  }
}

/** The activation cycle. */
export const impulses = parts.with(
  // Steps 1 and 2 of the next live impulse: maneuver and reload. Another follows it (14.0).
  procedure('impulse', {
    place: inPhase('impulses', 'phase'),
    run(game, { after }) {
      const ships = game.state.ships.filter(inAction);
      const impulse = nextLive(ships, after);
      game.edit().impulse = impulse;
      if (impulse === null) return;
      game.emit({ type: 'impulseBegan', rule: '8.0', impulse });
      const moving = ships.filter((ship) => ship.activations.includes(impulse) && activate(game, ship, impulse));
      moveShips(game, idsOf(moving));
      if (moving.length > 0) game.next({ kind: 'plot' });
      if (ships.some((ship) => isLoadDue(ship, impulse))) game.next({ kind: 'reload' });
      for (const step of cardSteps(game, 'impulse')) game.next(step);
      game.next({ kind: 'engage' }, { kind: 'impulse', after: impulse });
    },
  }),
  // Steps 3 and 4: fire, and then grappling.
  procedure('engage', {
    place: inPhase('impulses', 'impulse'),
    run(game) {
      passRakes(game);
      const armed = initiativeLast(game.state).filter((side) => canFire(game, side));
      for (const side of armed) game.next({ kind: 'declareFire', side });
      if (armed.length > 0) game.next({ kind: 'openFire' });
      if (game.state.ships.some(({ closeAction }) => closeAction)) game.next(...grapplingSteps(game.state));
    },
  }),
  invariant(({ state }, report) => {
    if (!state.outcome) checkImpulse(state, report);
  }),
  shipInvariant((state, { activations }, report) => {
    if (awaits(state, 'impulse') && activations.some((it) => it <= (state.impulse ?? 0)))
      report(['activations'], 'has an impulse that has been played');
  }),
);
