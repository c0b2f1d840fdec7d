// Initiative, and the alternation of commands and lone ships (3.4, 3.5).
import { endEffects, openWindow } from '../cards/effects.js';
import { admiralOf, admiralQuality, commandersAboard } from '../fleet/commanders.js';
import { editShip, isAfloat, isBattery, shipOf } from '../fleet/ships.js';
import { audacityOf, bolderSide, enemyOf, seatOf } from '../fleet/sides.js';
import type { CardEffects } from '../pack/pieces.js';
import { type Code, refusal } from '../refusals.js';
import { plus, rollOff } from '../rolls.js';
import { decision, type Game, type Move, type Position, procedure, type Ship } from '../types.js';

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
): Move<'activateCommand' | 'activateShip'>[] {
  const commands = new Set<string>();
  const lone: Move<'activateShip'>[] = [];
  for (const ship of position.ships) {
    if (ship.side !== side || !awaitsActivation(position, ship)) continue;
    if (ship.command === null) lone.push({ type: 'activateShip', player, ship: ship.id });
    else commands.add(ship.command);
  }
  return [...[...commands].map((command) => ({ type: 'activateCommand', player, command }) as const), ...lone];
}

/** Why a side may not activate a ship, or the command that she leads. */
export function activationBar(position: Position, side: string, action: Move): Code {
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
  action: Move<'activateCommand' | 'activateShip' | 'useOutOfCommandOption'>,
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

/** Gives a side the initiative. */
export function takeInitiative(game: Game, side: string, rule: string): void {
  game.edit().initiative = side;
  game.emit({ type: 'initiativeTaken', rule, side });
}

/** The initiative roll (3.4). */
export const initiative = procedure('initiative', (game) => {
  const { state } = game;
  game.edit().phase = 'activations';
  // 6.1.1: the fleet that enters has the first initiative.
  const side =
    (state.turn === 1 ? state.initiative : null) ??
    rollOff(game, 'initiative', '3.4', {
      onTie: bolderSide(state),
      modifiers: ({ id }) => [
        admiralOf(state, id)
          ? plus("admiral's quality", admiralQuality(state, id))
          : plus('audacity', audacityOf(state, id)),
      ],
    });
  takeInitiative(game, side, '3.4');
  game.next({ kind: 'activationChoice', side, mayPass: true });
});

/** One side activates a command or a lone ship, or passes (3.5, 3.5.2). */
export const activationChoice = decision('activationChoice', {
  takes: ['activateCommand', 'activateShip', 'pass'],
  ask: ({ state }, { side }) =>
    hasUnitsLeft(state, side)
      ? { player: seatOf(state, side), kind: 'activate', rule: '3.5', prompt: 'Activate a command or a lone ship.' }
      : null,
  offers: ({ state }, { side, mayPass }, player) => [
    ...unitOffers(state, side, player),
    ...(mayPass && hasUnitsLeft(state, enemyOf(state, side)) ? [{ type: 'pass', player } as const] : []),
  ],
  refuse: ({ state }, { side }, action) => refusal(state, action, () => activationBar(state, side, action)),
  answer(game, { side }, action) {
    if (action.type === 'pass') game.emit({ type: 'passed', rule: '3.5', side });
    else giveOrders(game, side, action);
    game.next({ kind: 'activationChoice', side: enemyOf(game.state, side), mayPass: action.type === 'activateShip' });
  },
  otherwise(game, frame) {
    const side = enemyOf(game.state, frame.side);
    if (hasUnitsLeft(game.state, side)) game.next({ kind: 'activationChoice', side, mayPass: false });
  },
});

const waitingIn = (position: Position, command: string): Ship[] =>
  position.ships.filter((ship) => ship.command === command && awaitsActivation(position, ship));

/** The ships of the active command act in any order. Batteries may stop early, and act later (4.6). */
export const commandActivation = decision('commandActivation', {
  takes: ['activateShip', 'done'],
  ask({ state }, { command, begun }) {
    const [first, second] = waitingIn(state, command);
    if (!first || !(second || (begun && isBattery(first)))) return null;
    return {
      player: seatOf(state, first.side),
      kind: 'nextShip',
      rule: '3.5',
      prompt: 'Activate a ship of the command.',
    };
  },
  offers: ({ state }, { command, begun }, player) => [
    ...waitingIn(state, command).map(({ id }) => ({ type: 'activateShip', player, ship: id }) as const),
    ...(begun && isBattery(shipOf(state, command)) ? [{ type: 'done', player } as const] : []),
  ],
  refuse: ({ state }, _frame, action) =>
    refusal(state, action, () =>
      action.type === 'done' ? 'COMMAND_UNFINISHED' : activationBar(state, state.orders?.side ?? '', action),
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
});

/** Ends the activation of a command or a lone ship. */
export const ordersEnd = procedure('ordersEnd', (game) => {
  game.edit().orders = null;
  endEffects(game, 'command');
});
