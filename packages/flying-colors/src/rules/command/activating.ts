import { defineRule, nearestFrame, type Report } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { Done } from '../../model/activation.js';
import type { CardEffects } from '../../model/cards.js';
import { commandersAboard } from '../../model/commanders.js';
import { shipId, sideId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isAfloat, isBattery, shipOf } from '../../model/ships.js';
import { enemyOf, seatOf } from '../../model/sides.js';
import { endEffects, openWindow } from '../basics/card-moments.js';
import { editShip, refusal } from '../basics/ships.js';
import {
  type Action,
  type Code,
  type Context,
  decision,
  type Frame,
  type Game,
  invariant,
  procedure,
} from '../builders.js';

const parts = defineRule({
  sections: ['3.5', '3.5.2'],
  frames: {
    /** One side activates a command or a lone ship, or passes (3.5, 3.5.2). */
    activationChoice: { side: sideId, mayPass: z.boolean() },
    /** The ships of the active command act in any order. Batteries may stop early, and act later (4.6). */
    commandActivation: {
      /** The ship that leads it. */
      command: shipId,
      begun: z.boolean(),
    },
    /** Ends the activation of a command or a lone ship. */
    ordersEnd: {},
  },
  decisions: {
    /** Which command or lone ship acts next. */
    activate: {},
    /** Which ship of the active command acts next. Among batteries, `done` keeps the others for later. */
    nextShip: {},
  },
  actions: {
    /** Activates a command, named by the ship that leads it. */
    activateCommand: {
      /** The ship that leads the command. */
      command: shipId,
    },
    /** Activates a ship of the active command, or one that is out of command. */
    activateShip: { ship: shipId },
  },
  events: {
    /** A side let the other activate. */
    passed: { side: sideId },
    /** A command was activated. */
    commandActivated: {
      side: sideId,
      /** The ship that leads the command. */
      command: shipId,
    },
  },
  refusals: {
    /** A ship acts once in a turn. */
    ALREADY_ACTIVATED: { ship: shipId },
    /** The ship is not of the active command, or does not lead one. */
    WRONG_COMMAND: { ship: shipId },
    /** The side must activate something. */
    CANNOT_PASS: { rule: '3.5.2' },
    /** Only batteries may leave some of their command for later. */
    COMMAND_UNFINISHED: {},
  },
});

/** Reports a step of a ship's activation that nobody has ordered. */
export function checkUnderOrders({ state }: Context, _frame: Frame, report: Report): void {
  if (!state.orders) report([], 'is under no orders');
}

/** The checks on a frame that leads to the next ship's activation. */
export const BETWEEN_SHIPS = {
  place: { before: ['ordersEnd'], outside: ['activation'], once: true },
  validate: checkUnderOrders,
} as const;

/** Whether she has yet to act. A struck ship acts only to send away a commander. */
export const awaitsActivation = (position: Position, ship: Ship): boolean =>
  !ship.activated &&
  isAfloat(ship) &&
  (!ship.struck || commandersAboard(position, ship.id).some(({ wounded }) => !wounded));

/** Whether a side has anything left to activate. */
export const hasUnitsLeft = (position: Position, side: string): boolean =>
  position.ships.some((ship) => ship.side === side && awaitsActivation(position, ship));

/** A side's commands and lone ships that have yet to act. */
export function unitOffers(
  position: Position,
  side: string,
  player: string,
): Action<'activateCommand' | 'activateShip'>[] {
  const commands = new Set<string>();
  const lone: Action<'activateShip'>[] = [];
  for (const ship of position.ships) {
    if (ship.side !== side || !awaitsActivation(position, ship)) continue;
    if (ship.command === null) lone.push({ type: 'activateShip', player, ship: ship.id });
    else commands.add(ship.command);
  }
  return [...[...commands].map((command) => ({ type: 'activateCommand', player, command }) as const), ...lone];
}

/** Why a side may not activate a ship, or the command that she leads. */
export function activationFault(position: Position, side: string, action: Action): Code {
  const id = 'command' in action ? action.command : 'ship' in action ? action.ship : null;
  if (id === null) return 'CANNOT_PASS';
  const ship = shipOf(position, id);
  if (ship.side !== side) return 'NOT_YOUR_SHIP';
  if (ship.activated) return 'ALREADY_ACTIVATED';
  return awaitsActivation(position, ship) ? 'WRONG_COMMAND' : 'OUT_OF_ACTION';
}

function startShip(game: Game, ship: string): void {
  editShip(game, ship).activated = true;
  openWindow(game, 'ship', [ship]);
  game.next({ kind: 'activationStart', ship });
}

/** Activates a command or a lone ship, under a card's effects if there are any. */
export function giveOrders(
  game: Game,
  side: string,
  action: Action<'activateCommand' | 'activateShip' | 'useOutOfCommandOption'>,
  card: CardEffects | null = null,
): void {
  game.edit().orders = { side, card, outOfCommandOption: action.type === 'useOutOfCommandOption', eventsOn: [] };
  if (action.type === 'activateCommand') {
    game.emit({ type: 'commandActivated', rule: '3.5', side, command: action.command });
    openWindow(game, 'command', [], action.command);
    game.next({ kind: 'commandActivation', command: action.command, begun: false });
  } else {
    openWindow(game, 'command');
    startShip(game, action.ship);
  }
  game.next({ kind: 'ordersEnd' });
}

const waitingIn = (position: Position, command: string): Ship[] =>
  position.ships.filter((ship) => ship.command === command && awaitsActivation(position, ship));

/** Notes what the active ship has done. */
export function noteDone(game: Game, ...doneSoFar: Done[]): void {
  const activation = game.edit('activation');
  activation.doneSoFar = activation.doneSoFar.concat(doneSoFar.filter((done) => !activation.doneSoFar.includes(done)));
}

/** The sides take turns to activate a command or a lone ship. */
export const activating = parts.with(
  decision('activationChoice', {
    asks: ['activate'],
    takes: ['activateCommand', 'activateShip', 'pass'],
    place: { before: ['meleeStart'], outside: ['initiative', 'activation'], once: true },
    validate({ state }, _frame, report) {
      if (state.options.initiativeCards) report([], 'has no place in a game with initiative cards');
    },
    ask: ({ state }, { side }) =>
      hasUnitsLeft(state, side) ? { player: seatOf(state, side), kind: 'activate' } : null,
    offers: ({ state }, { side, mayPass }, player) => [
      ...unitOffers(state, side, player),
      ...(mayPass && hasUnitsLeft(state, enemyOf(state, side)) ? [{ type: 'pass', player } as const] : []),
    ],
    refuse: ({ state }, { side }, action) => refusal(state, action, () => activationFault(state, side, action)),
    answer(game, { side }, action) {
      if (action.type === 'pass') game.emit({ type: 'passed', rule: '3.5', side });
      else giveOrders(game, side, action);
      game.next({ kind: 'activationChoice', side: enemyOf(game.state, side), mayPass: action.type === 'activateShip' });
    },
    otherwise(game, frame) {
      const side = enemyOf(game.state, frame.side);
      if (hasUnitsLeft(game.state, side)) game.next({ kind: 'activationChoice', side, mayPass: false });
    },
  }),
  decision('commandActivation', {
    asks: ['nextShip'],
    takes: ['activateShip', 'done'],
    ...BETWEEN_SHIPS,
    ask({ state }, { command, begun }) {
      const [first, second] = waitingIn(state, command);
      if (!first || !(second || (begun && isBattery(first)))) return null;
      return { player: seatOf(state, first.side), kind: 'nextShip' };
    },
    offers: ({ state }, { command, begun }, player) => [
      ...waitingIn(state, command).map(({ id }) => ({ type: 'activateShip', player, ship: id }) as const),
      ...(begun && isBattery(shipOf(state, command)) ? [{ type: 'done', player } as const] : []),
    ],
    refuse: ({ state }, _frame, action) =>
      refusal(state, action, () =>
        action.type === 'done' ? 'COMMAND_UNFINISHED' : activationFault(state, state.orders?.side ?? '', action),
      ),
    answer(game, frame, action) {
      if (action.type === 'done') return;
      startShip(game, action.ship);
      game.next({ ...frame, begun: true });
    },
    otherwise(game, { command }) {
      const [last] = waitingIn(game.state, command);
      if (last) startShip(game, last.id);
    },
  }),
  procedure('ordersEnd', {
    place: ({ state }) =>
      state.options.initiativeCards
        ? { before: ['cardRound'], outside: ['discards', 'activation'], once: true }
        : { before: ['activationChoice'], outside: ['activation'], once: true },
    run(game) {
      game.edit().orders = null;
      endEffects(game, 'command');
    },
  }),
  invariant(({ state }, report) => {
    if (state.orders && !state.outcome && !nearestFrame(state, 'ordersEnd')) report(['orders'], 'are never ended');
  }),
);
