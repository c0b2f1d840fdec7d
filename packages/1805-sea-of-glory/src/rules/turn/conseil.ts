import { defineRule, ofType, wholeSchema } from '@age-of-sail/core/authoring';
import { destinationSchema } from '../../model/terms.js';
import { chartOf } from '../../pack/waters.js';
import { done, isClosed, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { type Action, type Context, type State, sealed } from '../builders.js';

const parts = defineRule({
  sections: ['5.13', '10.2'],
  frames: {
    /** The Allies choose their four destinations in secret (5.13, 10.2). */
    conseil: {},
  },
  decisions: {
    /** Which destinations are in the Grand Conseil this turn. Set each box that changes, then `done`. */
    conseil: {},
  },
  actions: {
    /** Puts a marker in a Grand Conseil box. */
    setConseil: {
      /** The box: 0 to 3 for A to D. */
      box: wholeSchema(0, 3),
      /** The destination. */
      marker: destinationSchema,
    },
  },
  refusals: {
    /** That box cannot change: a fleet is bound for it, or it has just been set. */
    CONSEIL_LOCKED: {},
    /** There is no such destination marker free. */
    MARKER_UNAVAILABLE: { rule: '10.2' },
    /** Fill all four Grand Conseil boxes first. */
    CONSEIL_UNFILLED: {},
  },
});

/** The four boxes as they stand after some picks. */
export function boxesAfter(conseil: State['conseil'], picks: readonly Action[]): (string | null)[] {
  const boxes = [...conseil];
  for (const { box, marker } of ofType(picks, 'setConseil')) boxes[box] = marker;
  return boxes;
}

/** A box is locked while a real fleet is bound for its marker (5.13). Each may change once in a turn. */
function isOpen({ state }: Context, box: number, picks: readonly Action[]): boolean {
  const marker = state.conseil[box];
  const isLocked = marker && state.blocks.allied.some((block) => block.kind !== 'fog' && block.bound === marker);
  return !isLocked && !picks.some((pick) => pick.type === 'setConseil' && pick.box === box);
}

/** The Grand Conseil holds the four destinations that Allied fleets may sail for. */
export const conseil = parts.with(
  sealed('conseil', {
    asks: ['conseil'],
    takes: ['setConseil', 'done'],
    place: { ...OUTSIDE_ACTIVATION, before: ['drawChit'], once: true },
    ask: ({ state }, _frame, player, picks) =>
      player === 'allied' && state.scenario.rules.conseil && !isClosed(picks) ? { kind: 'conseil' } : null,
    offers(context, _frame, player, picks) {
      const boxes = boxesAfter(context.state.conseil, picks);
      const chart = chartOf(context);
      const free = context.pack.conseil.markers.filter(({ id }) => !boxes.includes(id) && chart.find(id));
      const offers: Action<'setConseil' | 'done'>[] = [];
      for (const box of boxes.keys()) {
        if (isOpen(context, box, picks))
          for (const { id } of free) offers.push({ type: 'setConseil', player, box, marker: id });
      }
      if (!boxes.includes(null) || free.length === 0) offers.push(done(player));
      return offers;
    },
    refuse(context, _frame, action, picks) {
      if (action.type === 'done') return 'CONSEIL_UNFILLED';
      return isOpen(context, action.box, picks) ? 'MARKER_UNAVAILABLE' : 'CONSEIL_LOCKED';
    },
    resolve(game, _frame, picksOf) {
      game.edit().conseil = boxesAfter(game.state.conseil, picksOf('allied'));
    },
  }),
);
