import { ofType } from '@age-of-sail/core/authoring';
import { chartOf } from '../map/places.js';
import { refusal } from '../refusals.js';
import type { State } from '../state.js';
import { type Context, done, isClosed, type Order, sealed } from '../types.js';

/** The four boxes as they stand after some picks. */
export function boxesAfter(conseil: State['conseil'], picks: readonly Order[]): (string | null)[] {
  const boxes = [...conseil];
  for (const { box, marker } of ofType(picks, 'setConseil')) boxes[box] = marker;
  return boxes;
}

/** A box is locked while a real fleet is bound for its marker (§5.13). Each may change once in a turn. */
function isOpen({ state }: Context, box: number, picks: readonly Order[]): boolean {
  const marker = state.conseil[box];
  const isLocked = marker && state.blocks.allied.some((block) => block.kind !== 'fog' && block.bound === marker);
  return !isLocked && !picks.some((pick) => pick.type === 'setConseil' && pick.box === box);
}

/** The Allies choose their four destinations in secret (§5.13, §10.2). */
export const conseil = sealed('conseil', {
  takes: ['setConseil', 'done'],
  ask: ({ state }, _frame, player, picks) =>
    player === 'allied' && state.scenario.rules.conseil && !isClosed(picks)
      ? { kind: 'conseil', rule: '5.13', prompt: 'Set the destinations of the Grand Conseil.' }
      : null,
  offers(context, _frame, player, picks) {
    const boxes = boxesAfter(context.state.conseil, picks);
    const chart = chartOf(context);
    const free = context.pack.conseil.markers.filter(({ id }) => !boxes.includes(id) && chart.find(id));
    const offers: Order<'setConseil' | 'done'>[] = [];
    for (const box of boxes.keys()) {
      if (isOpen(context, box, picks))
        for (const { id } of free) offers.push({ type: 'setConseil', player, box, marker: id });
    }
    if (!boxes.includes(null) || free.length === 0) offers.push(done(player));
    return offers;
  },
  refuse(context, _frame, action, picks) {
    if (action.type === 'done') return refusal('CONSEIL_UNFILLED');
    return refusal(isOpen(context, action.box, picks) ? 'MARKER_UNAVAILABLE' : 'CONSEIL_LOCKED');
  },
  resolve(game, _frame, picksOf) {
    game.edit().conseil = boxesAfter(game.state.conseil, picksOf('allied'));
  },
});
