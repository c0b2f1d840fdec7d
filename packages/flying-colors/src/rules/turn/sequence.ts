import { defineRule, type Report } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { Position } from '../../model/position.js';
import { editShip } from '../basics/ships.js';
import { type Context, type Frame, invariant, procedure } from '../builders.js';
import { shuffle } from '../cards/hands.js';
import { adjustWind } from './wind.js';

const parts = defineRule({
  sections: ['3.1', '4.8.1', '5.4'],
  frames: {
    /** One turn. */
    turn: {},
  },
  events: {
    /** A turn began. */
    turnBegan: {
      /** Its number, from 1. */
      turn: z.int(),
    },
  },
});

const UNORDERED = { command: null, activated: false, marks: [] } as const;

/** The steps of a turn after the wind, in order. */
export const sequenceOfPlay = ({ options, sides }: Position): Frame[] => [
  { kind: 'commandPhase' },
  ...(options.initiativeCards
    ? ([{ kind: 'discards' }, { kind: 'cardRound' }] as const)
    : ([{ kind: 'initiative' }] as const)),
  { kind: 'meleeStart' },
  ...(['fires', 'drift', 'strikes', 'sinking'] as const).map((step) => ({ kind: 'status', step }) as const),
  ...(options.towing ? sides.map(({ id }) => ({ kind: 'towing', side: id }) as const) : []),
  { kind: 'status', step: 'markers' },
  { kind: 'breakChecks' },
  { kind: 'turnEnd' },
];

const nameOf = (frame: Frame): string =>
  frame.kind === 'status' ? frame.step : frame.kind === 'towing' ? `towing ${frame.side}` : frame.kind;

const STEPS_OF_A_TURN: ReadonlySet<Frame['kind']> = new Set([
  'turn',
  'commandPhase',
  'discards',
  'cardRound',
  'initiative',
  'meleeStart',
  'status',
  'towing',
  'breakChecks',
  'turnEnd',
]);

/** The agenda must end with all that is left of the turn, in order. */
function checkSteps({ state }: Context, report: Report): void {
  const { agenda } = state;
  const steps = agenda[0]?.kind === 'turn' ? ['turn'] : sequenceOfPlay(state).map(nameOf).reverse();
  let count = 0;
  for (const [index, frame] of agenda.entries()) {
    if (index > 0 && !STEPS_OF_A_TURN.has(frame.kind)) continue;
    if (index !== count || nameOf(frame) !== steps[count])
      report(['agenda', index], 'is not the step of the turn that belongs there');
    count++;
  }
}

/** The sequence of play. */
export const sequence = parts.with(
  procedure('turn', {
    run(game) {
      const state = game.edit();
      state.effects = [];
      for (const { id } of state.ships) Object.assign(editShip(game, id), UNORDERED);
      game.emit({ type: 'turnBegan', rule: '3.1', turn: state.turn });
      for (const { id, shuffleDue } of state.sides) if (shuffleDue) shuffle(game, id);
      if (state.turn > 1) adjustWind(game);
      game.next(...sequenceOfPlay(state));
    },
  }),
  invariant(checkSteps),
);
