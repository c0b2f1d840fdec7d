import { defineRule, must, nearestFrame } from '@age-of-sail/core/authoring';
import type { Blow } from '../../model/shots.js';
import { type Context, type Frame, type FramePlace, type Game, invariant, procedure } from '../builders.js';

const parts = defineRule({
  sections: ['3.7.9'],
  frames: {
    /** Marks the hits of both halves of a simultaneous exchange. */
    exchange: {},
  },
});

/** Where a step of a shot lies on the agenda. */
export const placeOfShot = (_context: Context, { together }: { readonly together: boolean }): FramePlace => ({
  before: together ? ['activation', 'exchange'] : ['activation'],
});

/** Has a shot's hits marked: next or, in an exchange, with those of the other half. */
export function landHits(game: Game, { together }: Frame<'shot'>, blow: Blow): void {
  if (together) game.edit('activation', 'held').push(blow);
  else game.next({ kind: 'blow', blow });
}

/** Fire between linked ships is simultaneous: the hits of each wait for the other. */
export const exchange = parts.with(
  procedure('exchange', {
    place: { before: ['activation'] },
    run(game) {
      const { held } = must(game.state.activation);
      game.edit('activation').held = [];
      for (const blow of held) game.next({ kind: 'blow', blow });
    },
  }),
  invariant(({ state }, report) => {
    if (state.activation?.held.length && !state.outcome && !nearestFrame(state, 'exchange'))
      report(['activation', 'held'], 'are never marked');
  }),
);
