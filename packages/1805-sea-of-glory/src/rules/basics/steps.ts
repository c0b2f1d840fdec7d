import { defineRule } from '@age-of-sail/core/authoring';
import type { Side } from '../../model/terms.js';
import { type Action, type Frame, type FramePlace, invariant, type State } from '../builders.js';

const parts = defineRule({
  sections: ['4.0'],
  actions: {
    /** Ends a run of picks or a step, or declines what is offered. */
    done: {},
  },
  refusals: {
    /** That has been picked already. */
    ALREADY_PICKED: {},
  },
  modifiers: {
    /** The season, in winter. */
    winter: { rule: '6.7' },
    /** The season, in spring. */
    spring: { rule: '6.7' },
    /** The season, in summer. */
    summer: { rule: '6.7' },
    /** The season, in autumn. */
    autumn: { rule: '6.7' },
  },
  messages: {
    /** A date past the end of the turn track. */
    nextYear: {},
  },
});

/** The answer that closes a run of picks. */
export const done = (player: Side): Action<'done'> => ({ type: 'done', player });

/** Whether a run of picks has been closed. */
export const isClosed = (picks: readonly Action[]): boolean => picks.at(-1)?.type === 'done';

/** The frames of a battle that schedule the rest of it, or end it. A battle has just one on the agenda. */
export const BATTLE_STEPS = [
  'gauge',
  'offerBattle',
  'day',
  'venue',
  'refereeReport',
  'signals',
  'admiralsChoice',
  'volley',
  'hits',
  'roundEnd',
  'fate',
  'reform',
  'battleEnd',
] as const;

/** The place of a frame that carries the game on, at the bottom of the agenda. */
export const AT_BOTTOM: FramePlace = { next: [] };
/** The place of a frame that is no part of an activation. */
export const OUTSIDE_ACTIVATION: FramePlace = { outside: ['standDown'] };
/** The place of a frame that is part of an activation, and not of a battle. */
export const IN_ACTIVATION: FramePlace = { within: ['standDown'], outside: BATTLE_STEPS };

/** How many frames of some kinds are on the agenda. */
export const countFrames = ({ agenda }: State, ...kinds: readonly Frame['kind'][]): number =>
  agenda.filter(({ kind }) => kinds.includes(kind)).length;

/** What every step shares: the answer that ends it, and where on the agenda it can lie. */
export const steps = parts.with(
  invariant(
    (
      {
        state: {
          agenda: [lowest],
        },
      },
      report,
    ) => {
      if (lowest && !['setUp', 'turn', 'drawChit', 'turnEnd', 'nextTurn'].includes(lowest.kind))
        report(['agenda', 0], 'must be the one frame that carries the game on');
    },
  ),
);
