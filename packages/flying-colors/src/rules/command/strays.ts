import { defineRule, must, wholeSchema } from '@age-of-sail/core/authoring';
import { shipId, shipIds } from '../../model/ids.js';
import type { Position } from '../../model/position.js';
import { nearestOf, shipOf } from '../../model/ships.js';
import { seatOf } from '../../model/sides.js';
import { editShip, refusal } from '../basics/ships.js';
import { decision, type Frame, type Game } from '../builders.js';
import { IN_COMMAND_PHASE } from './declaring.js';

const parts = defineRule({
  sections: ['3.3.3'],
  frames: {
    /** On turn 1 every ship joins the nearest command, and her owner settles a tie (3.3.3). */
    strays: {
      ships: shipIds,
      /** The ships that were in a command before any stray joined. */
      members: shipIds,
      next: wholeSchema(0, 9999),
    },
  },
  decisions: {
    /** Which of the equally near commands a stray ship joins. */
    joinCommand: { ship: shipId },
  },
  actions: {
    /** On turn 1, puts a stray ship in one of the nearest commands. */
    joinCommand: {
      ship: shipId,
      /** The ship that leads the command. */
      command: shipId,
    },
  },
  events: {
    /** A stray ship joined the nearest command on turn 1. */
    joinedCommand: {
      ship: shipId,
      /** The ship that leads the command. */
      command: shipId,
    },
  },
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

/** On turn 1 every ship is in command. */
export const strays = parts.with(
  decision('strays', {
    asks: ['joinCommand'],
    takes: ['joinCommand'],
    place: IN_COMMAND_PHASE,
    validate(_context, { ships, next }, report) {
      if (next >= ships.length) report([], 'is past the end of its ships');
    },
    ask({ state }, frame) {
      if (nearestCommands(state, frame).length < 2) return null;
      const { side, id } = shipOf(state, must(frame.ships[frame.next]));
      return { player: seatOf(state, side), kind: 'joinCommand', params: { ship: id } };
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
  }),
);
