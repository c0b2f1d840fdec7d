// The command determination phase (3.3).
import { idsOf, must } from '@age-of-sail/core/authoring';
import { openWindow } from '../cards/effects.js';
import { flagshipsOf } from '../fleet/commanders.js';
import { editShip, isBattery, isInAction, nearestOf, shipOf } from '../fleet/ships.js';
import { bolderSide, enemyOf, seatOf } from '../fleet/sides.js';
import { refusal } from '../refusals.js';
import { rollOff } from '../rolls.js';
import { decision, type Frame, type Game, type Move, type Position, procedure } from '../types.js';
import { formationCandidates, groupCandidates, isUnassigned } from './reach.js';

const freeFlagships = (position: Position, side: string): string[] =>
  flagshipsOf(position, side).filter((id) => isUnassigned(shipOf(position, id)));

/** Starts the phase. The side without the initiative declares first; on turn 1, the one with lower audacity (3.3.4). */
export const commandPhase = procedure('commandPhase', (game) => {
  const { state } = game;
  game.edit().phase = 'commands';
  // 5.4: a duel has no commands.
  if (!state.battle.duel) openWindow(game, 'commands');
  if (!state.battle.duel && !state.battle.special.alwaysInCommand) {
    const second = state.turn > 1 ? state.initiative : bolderSide(state);
    game.next({
      kind: 'declaration',
      side: enemyOf(state, second ?? rollOff(game, 'precedence', '3.3.4')),
      last: false,
    });
  }
  game.next({ kind: 'commandsDeclared' });
  if (!state.battle.duel) openWindow(game, 'afterCommands');
});

function finishDeclaring(game: Game, { side, last }: Frame<'declaration'>): void {
  if (!last) game.next({ kind: 'declaration', side: enemyOf(game.state, side), last: true });
}

/** One side declares one command, or that it has no more (3.3.4). */
export const declaration = decision('declaration', {
  takes: ['formCommand', 'done'],
  ask: ({ state }, { side }) =>
    freeFlagships(state, side).length > 0
      ? { player: seatOf(state, side), kind: 'formCommand', rule: '3.3.4', prompt: 'Declare a command, or finish.' }
      : null,
  offers: ({ state }, { side }, player) => [
    ...freeFlagships(state, side).flatMap((ship): Move<'formCommand'>[] => [
      { type: 'formCommand', player, ship, kind: 'formation' },
      { type: 'formCommand', player, ship, kind: 'group' },
    ]),
    { type: 'done', player },
  ],
  refuse: ({ state }, { side }, action) =>
    refusal(state, action, () =>
      'ship' in action && shipOf(state, action.ship).side !== side ? 'NOT_YOUR_SHIP' : 'NO_COMMANDER',
    ),
  answer(game, frame, action) {
    if (action.type === 'done') return finishDeclaring(game, frame);
    const flagship = editShip(game, action.ship);
    flagship.command = flagship.id;
    const formation = action.kind === 'formation';
    const ships = (formation ? formationCandidates : groupCandidates)(game.state, flagship);
    game.next(
      { kind: 'assembly', ship: flagship.id, formation, ships },
      frame.last ? frame : { ...frame, side: enemyOf(game.state, frame.side) },
    );
  },
  otherwise: finishDeclaring,
});

/** Puts a ship in the command, and returns the ships that can join it now. */
function enlist(game: Game, { ship: command, formation }: Frame<'assembly'>, id: string, open: readonly string[]) {
  const ship = editShip(game, id);
  ship.command = command;
  const rest = open.filter((other) => other !== id);
  return formation ? [...rest, ...formationCandidates(game.state, ship, rest)] : rest;
}

function closeCommand(game: Game, { ship: command, formation }: Frame<'assembly'>): void {
  game.emit({
    type: 'commandFormed',
    rule: '3.3.4',
    side: shipOf(game.state, command).side,
    command,
    kind: formation ? 'formation' : 'group',
    ships: idsOf(game.state.ships.filter((ship) => ship.command === command)),
  });
}

/** The owner picks the ships of one command. */
export const assembly = decision('assembly', {
  takes: ['addToCommand', 'addAllToCommand', 'done'],
  ask({ state }, { ship, ships }) {
    const { side, name } = shipOf(state, ship);
    const prompt = `Add ships to the command led from ${name}.`;
    return ships.length > 0 ? { player: seatOf(state, side), kind: 'addToCommand', rule: '3.3.3', prompt } : null;
  },
  offers: (_context, { ships }, player) => [
    { type: 'addAllToCommand', player },
    ...ships.map((ship) => ({ type: 'addToCommand', player, ship }) as const),
    { type: 'done', player },
  ],
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CANNOT_JOIN'),
  answer(game, frame, action) {
    if (action.type === 'addToCommand')
      return game.next({ ...frame, ships: enlist(game, frame, action.ship, frame.ships) });
    let open = action.type === 'addAllToCommand' ? frame.ships : [];
    while (open[0]) open = enlist(game, frame, open[0], open);
    closeCommand(game, frame);
  },
  otherwise: closeCommand,
});

/** Gives a command to those that need not be declared. */
export const commandsDeclared = procedure('commandsDeclared', (game) => {
  const { battle, sides, turn, options } = game.state;
  for (const { id: side } of sides) {
    const own = game.state.ships.filter((ship) => ship.side === side && isInAction(ship));
    // 3.3.4: a ship with a commander is always in command.
    const alone =
      battle.duel || battle.special.alwaysInCommand ? idsOf(own.filter(isUnassigned)) : freeFlagships(game.state, side);
    for (const id of alone) editShip(game, id).command = id;
    // 4.6: batteries are always in command, and may act together or apart.
    const batteries = idsOf(own.filter(isBattery));
    for (const id of batteries) editShip(game, id).command = must(batteries[0]);
  }
  const strays = turn === 1 && !options.initiativeCards ? idsOf(game.state.ships.filter(isUnassigned)) : [];
  if (strays.length === 0) return;
  const members = idsOf(game.state.ships.filter((ship) => ship.command !== null && !isBattery(ship)));
  game.next({ kind: 'strays', ships: strays, members, next: 0 });
});

function nearestCommands(position: Position, { ships, members, next }: Frame<'strays'>): string[] {
  const stray = shipOf(position, must(ships[next]));
  const friends = members.map((id) => shipOf(position, id)).filter(({ side }) => side === stray.side);
  return [...new Set(nearestOf(stray, friends).flatMap(({ command }) => command ?? []))];
}

function join(game: Game, frame: Frame<'strays'>, command: string | undefined): void {
  const ship = must(frame.ships[frame.next]);
  if (command) {
    editShip(game, ship).command = command;
    game.emit({ type: 'joinedCommand', rule: '3.3.3', ship, command });
  }
  if (frame.next + 1 < frame.ships.length) game.next({ ...frame, next: frame.next + 1 });
}

/** On turn 1 every ship joins the nearest command, and her owner settles a tie (3.3.3). */
export const strays = decision('strays', {
  takes: ['joinCommand'],
  ask({ state }, frame) {
    if (nearestCommands(state, frame).length < 2) return null;
    const { side, name } = shipOf(state, must(frame.ships[frame.next]));
    return {
      player: seatOf(state, side),
      kind: 'joinCommand',
      rule: '3.3.3',
      prompt: `Which command does ${name} join?`,
    };
  },
  offers: ({ state }, frame, player) =>
    nearestCommands(state, frame).map((command) => ({
      type: 'joinCommand',
      player,
      ship: must(frame.ships[frame.next]),
      command,
    })),
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CANNOT_JOIN'),
  answer: (game, frame, { command }) => join(game, frame, command),
  otherwise: (game, frame) => join(game, frame, nearestCommands(game.state, frame)[0]),
});
