import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { stepped } from '../../model/grid.js';
import { captainOf, playerOf, shipOf } from '../../model/look-ups.js';
import { inAction, isUnderWay } from '../../model/ship.js';
import { type Battery, batterySchema, MAX_SHIPS_A_SIDE, shipId, squareSchema } from '../../model/terms.js';
import { isOnMap } from '../../pack/look-ups.js';
import { partCompany } from '../basics/close-action.js';
import { editShip, refuseOtherShip } from '../basics/command.js';
import { type Context, decision, type Game, procedure } from '../builders.js';
import { awaits, awaitsFor, inPhase, MOVES, shipInvariant } from '../places.js';
import { onPoints } from '../victory/score.js';
import { checkFreeToTurn, tack, turnShip } from './irons.js';
import { recentre, shiftToFit } from './map-edge.js';
import { freeTurns } from './panel.js';
import { settleArrival, settleTurn } from './stacking.js';

const parts = defineRule({
  sections: ['9.0', '9.1.1', '9.1.2', '9.1.3', '1.3'],
  frames: {
    moveOrder: {
      ships: z
        .array(shipId)
        .min(2)
        .max(2 * MAX_SHIPS_A_SIDE),
    },
    move: { ship: shipId },
    freeTurn: { ship: shipId },
  },
  decisions: {
    /** Which of several ships moves next. */
    moveOrder: {},
    /** Whether a ship takes the free turn after her Advance. */
    freeTurn: { rule: '9.1.1', ship: shipId },
  },
  actions: {
    /** Names the ship that moves next. */
    moveFirst: { ship: shipId },
    /** Takes the free turn after an Advance, or chooses the tack on leaving irons. */
    turn: {
      rule: '9.1.1',
      ship: shipId,
      /** The way that she turns. */
      to: batterySchema,
    },
  },
  events: {
    /** A ship entered a square. */
    moved: {
      rule: '9.1.1',
      ship: shipId,
      /** The square that she entered. */
      to: squareSchema,
      /** The square that she left, after any shift of the map. An event that 0.1.0 stored has none. */
      from: squareSchema.optional(),
    },
    /** In a game played with 0.1.0, a ship could not enter a square that held two. */
    heldBack: { rule: '21.0', ship: shipId },
  },
  refusals: {
    /** That turn does not lead to a better wind position. */
    NO_FREE_TURN: { rule: '9.1.1' },
  },
});

/** Moves a ship one square ahead, and says whether she got there. */
function sailOn(game: Game, id: string, rule: string): boolean {
  const ship = shipOf(game.state, id);
  let to = stepped(ship, ship.heading);
  if (!isOnMap(game.pack.map, to)) {
    const others = game.state.ships.filter((other) => other !== ship && inAction(other));
    const by = shiftToFit(game.pack.map, [to, ...others]);
    if (!by) {
      game.end(onPoints(game, 'offTheMap', [id], '9.3'));
      return false;
    }
    recentre(game, by);
    to = { x: to.x + by.x, y: to.y + by.y };
  }
  const { x, y } = shipOf(game.state, id);
  partCompany(game, id);
  const moved = editShip(game, id);
  moved.x = to.x;
  moved.y = to.y;
  moved.noWear = moved.noBackSail = false;
  game.emit({ type: 'moved', rule, ship: id, to, from: { x, y } });
  return true;
}

function wear(game: Game, id: string, way: Battery): void {
  turnShip(game, id, way, '9.1.2');
  editShip(game, id).noWear = true;
  settleTurn(game, id);
}

/** Schedules the moves of some ships. Of several, the initiative player says which goes first (8.0). */
export function moveShips(game: Game, ships: readonly string[]): void {
  if (ships.length > 1) game.next({ kind: 'moveOrder', ships });
  else for (const ship of ships) game.next({ kind: 'move', ship });
}

const turnsOpen = ({ state, pack }: Context, id: string): readonly Battery[] =>
  freeTurns(pack.panel, shipOf(state, id).heading, state.wind);

/** A maneuver that has been paid for is carried out. */
export const move = parts.with(
  // Carries out a ship's completed maneuver or, her bonus move, which never turns (16.0).
  procedure('move', {
    place: { phases: ['impulses', 'bonusMove'], next: [...MOVES, 'bonusMove'] },
    run(game, { ship: id }) {
      const ship = shipOf(game.state, id);
      if (!isUnderWay(ship) || ship.irons) return;
      if (game.state.phase === 'bonusMove') {
        if (sailOn(game, id, '16.0')) settleArrival(game, id, ship.heading);
        return;
      }
      const maneuver = ship.plot?.maneuver;
      const moving = editShip(game, id);
      moving.plot = null;
      moving.noBackSail = maneuver === 'backSail';
      if (maneuver === 'wearPort') wear(game, id, 'port');
      else if (maneuver === 'wearStarboard') wear(game, id, 'starboard');
      else if (maneuver === 'tack') tack(game, id);
      else if (maneuver === 'advance' && sailOn(game, id, '9.1.1')) game.next({ kind: 'freeTurn', ship: id });
    },
  }),
  // The choice of the next ship to move (8.0).
  decision('moveOrder', {
    asks: ['moveOrder'],
    takes: ['moveFirst'],
    place: { phases: ['impulses', 'bonusMove'], next: ['plot', 'bonusMove'] },
    ask: ({ state }) => ({ player: playerOf(state, state.initiative.side), kind: 'moveOrder' }),
    offers: (_context, { ships }, player) => ships.map((ship) => ({ type: 'moveFirst', player, ship })),
    refuse: () => ({ code: 'WRONG_SHIP', rule: '9.0' }),
    answer(game, { ships }, { ship }) {
      game.next({ kind: 'move', ship });
      moveShips(
        game,
        ships.filter((other) => other !== ship),
      );
    },
  }),
  // After an Advance she may turn to a better wind position, before her place in a square is settled (9.1.1, 9.2.3).
  decision('freeTurn', {
    asks: ['freeTurn'],
    takes: ['turn', 'pass'],
    place: inPhase('impulses', ...MOVES),
    validate: checkFreeToTurn,
    ask: (context, { ship }) =>
      turnsOpen(context, ship).length === 0
        ? null
        : { player: captainOf(context.state, ship), kind: 'freeTurn', params: { ship } },
    offers: (context, { ship }, player) => [
      { type: 'pass', player },
      ...turnsOpen(context, ship).map((to) => ({ type: 'turn', player, ship, to }) as const),
    ],
    refuse: (_context, { ship }, action) => refuseOtherShip(ship, action, '9.1.1') ?? 'NO_FREE_TURN',
    answer(game, { ship }, action) {
      const course = shipOf(game.state, ship).heading;
      if (action.type === 'turn') {
        turnShip(game, ship, action.to, '9.1.1');
        editShip(game, ship).noWear = true;
      }
      settleArrival(game, ship, course);
    },
    otherwise: (game, { ship }) => settleArrival(game, ship, shipOf(game.state, ship).heading),
  }),
  shipInvariant((state, { id, plot }, report) => {
    if (
      awaits(state, 'impulse') &&
      (plot !== null && plot.paid === plot.cost) !== awaitsFor(state, id, 'move', 'moveOrder')
    ) {
      report(['plot'], 'must be paid for just when she is about to carry it out');
    }
  }),
);
