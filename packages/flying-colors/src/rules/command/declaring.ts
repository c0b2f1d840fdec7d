import { defineRule, idsOf, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { flagshipsOf } from '../../model/commanders.js';
import { shipId, shipIds, sideId } from '../../model/ids.js';
import type { Position } from '../../model/position.js';
import { isBattery, isInAction, shipOf } from '../../model/ships.js';
import { bolderSide, enemyOf, seatOf } from '../../model/sides.js';
import { openWindow } from '../basics/card-moments.js';
import { rollOff } from '../basics/dice.js';
import { editShip, refusal } from '../basics/ships.js';
import { type Action, decision, type Frame, type FramePlace, type Game, procedure } from '../builders.js';
import { formationCandidates, groupCandidates, isUnassigned } from './reach.js';

const kindSchema = z.enum(['group', 'formation']);

const parts = defineRule({
  sections: ['3.3.4', '3.3'],
  frames: {
    /** Starts the phase. The side without the initiative declares first; on turn 1, the one with lower audacity (3.3.4). */
    commandPhase: {},
    /** One side declares one command, or that it has no more (3.3.4). */
    declaration: {
      side: sideId,
      /** Whether the other side has finished. */
      last: z.boolean(),
    },
    /** The owner picks the ships of one command. */
    assembly: {
      ship: shipId,
      formation: z.boolean(),
      /** The ships that can join now. */
      ships: shipIds,
    },
    /** Gives a command to those that need not be declared. */
    commandsDeclared: {},
  },
  decisions: {
    /** Which command a side declares next, if any. */
    formCommand: {},
    /** Which ship joins the command that is being formed, if any. */
    addToCommand: { rule: '3.3.3', ship: shipId },
  },
  actions: {
    /** Starts a group or a formation led from a ship. */
    formCommand: {
      rule: '3.3.3',
      ship: shipId,
      /** A group lies within his range, and a formation is a line on one heading. */
      kind: kindSchema,
    },
    /** Adds one ship to the command being formed. */
    addToCommand: { ship: shipId },
    /** Adds every ship that can join, and closes the command. */
    addAllToCommand: {},
  },
  events: {
    /** A command was declared. */
    commandFormed: {
      side: sideId,
      /** The ship that leads the command. */
      command: shipId,
      /** Whether it is a group or a formation (3.3.3). */
      kind: kindSchema,
      /** Its ships, the leader included. */
      ships: shipIds,
    },
  },
  refusals: {
    /** Only a ship with a commander, and in no command yet, can lead one. */
    NO_COMMANDER: { rule: '3.3.3', ship: shipId },
  },
});

/** Where a step of the command phase lies on the agenda. */
export const IN_COMMAND_PHASE: FramePlace = {
  within: ['initiative', 'discards'],
  outside: ['commandPhase'],
  once: true,
};
const WHILE_DECLARING: FramePlace = { ...IN_COMMAND_PHASE, before: ['commandsDeclared'] };

const freeFlagships = (position: Position, side: string): string[] =>
  flagshipsOf(position, side).filter((id) => isUnassigned(shipOf(position, id)));

function finishDeclaring(game: Game, { side, last }: Frame<'declaration'>): void {
  if (!last) game.next({ kind: 'declaration', side: enemyOf(game.state, side), last: true });
}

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

/** The command determination phase: the sides take turns to declare their commands. */
export const declaring = parts.with(
  procedure('commandPhase', {
    run(game) {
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
    },
  }),
  decision('declaration', {
    asks: ['formCommand'],
    takes: ['formCommand', 'done'],
    place: WHILE_DECLARING,
    ask: ({ state }, { side }) =>
      freeFlagships(state, side).length > 0 ? { player: seatOf(state, side), kind: 'formCommand' } : null,
    offers: ({ state }, { side }, player) => [
      ...freeFlagships(state, side).flatMap((ship): Action<'formCommand'>[] => [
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
  }),
  decision('assembly', {
    asks: ['addToCommand'],
    takes: ['addToCommand', 'addAllToCommand', 'done'],
    place: WHILE_DECLARING,
    ask({ state }, { ship, ships }) {
      const { side } = shipOf(state, ship);
      return ships.length > 0 ? { player: seatOf(state, side), kind: 'addToCommand', params: { ship } } : null;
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
  }),
  procedure('commandsDeclared', {
    place: IN_COMMAND_PHASE,
    run(game) {
      const { battle, sides, turn, options } = game.state;
      for (const { id: side } of sides) {
        const own = game.state.ships.filter((ship) => ship.side === side && isInAction(ship));
        // 3.3.4: a ship with a commander is always in command.
        const alone =
          battle.duel || battle.special.alwaysInCommand
            ? idsOf(own.filter(isUnassigned))
            : freeFlagships(game.state, side);
        for (const id of alone) editShip(game, id).command = id;
        // 4.6: batteries are always in command, and may act together or apart.
        const batteries = idsOf(own.filter(isBattery));
        for (const id of batteries) editShip(game, id).command = must(batteries[0]);
      }
      const strays = turn === 1 && !options.initiativeCards ? idsOf(game.state.ships.filter(isUnassigned)) : [];
      if (strays.length === 0) return;
      const members = idsOf(game.state.ships.filter((ship) => ship.command !== null && !isBattery(ship)));
      game.next({ kind: 'strays', ships: strays, members, next: 0 });
    },
  }),
);
