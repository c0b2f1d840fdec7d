import { activationOf } from '../activation/activation.js';
import { isAfloat, samePlace } from '../map/places.js';
import type { Block } from '../pieces.js';
import { type Code, refusal } from '../refusals.js';
import { decision, done, type Order } from '../types.js';
import { blockOf, findBlock, isConvoy, isFleet, joined } from './blocks.js';
import { editBlock, removeBlock } from './placing.js';

const areTogether = (a: Block, b: Block): boolean => a !== b && isAfloat(a.place) && samePlace(a.place, b.place);

function whyNotMerge(block: Block | undefined, into: Block | undefined): Code | null {
  if (!block || !into) return 'UNKNOWN_BLOCK';
  if (!isFleet(block) || !isFleet(into)) return 'NOT_A_FLEET';
  if (!areTogether(block, into)) return 'NOT_TOGETHER';
  if (isConvoy(block)) return 'CONVOY_ABSORBED';
  return block.bound === into.bound ? null : 'DIFFERENT_DESTINATIONS';
}

/** At the end of an activation, any of the side's fleets that are together may merge, active or not (§7.5). */
export const rendezvous = decision('rendezvous', {
  takes: ['merge', 'done'],
  // Asked by where the blocks stand, which both sides see, and not by what they are.
  ask(context) {
    const player = activationOf(context).side;
    const blocks = context.state.blocks[player];
    return blocks.some((block) => blocks.some((other) => areTogether(block, other)))
      ? { player, kind: 'rendezvous', rule: '7.5', prompt: 'Merge any fleets that are together?' }
      : null;
  },
  offers(context, _frame, player) {
    const fleets = context.state.blocks[player].filter(isFleet);
    const offers: Order<'merge' | 'done'>[] = [];
    for (const block of fleets) {
      for (const into of fleets) {
        if (!whyNotMerge(block, into)) offers.push({ type: 'merge', player, block: block.id, into: into.id });
      }
    }
    offers.push(done(player));
    return offers;
  },
  refuse(context, _frame, action) {
    if (action.type === 'done') return null;
    const [block, into] = [action.block, action.into].map((id) => findBlock(context.state, action.player, id));
    return refusal(whyNotMerge(block, into));
  },
  answer(game, frame, action) {
    if (action.type === 'done') return;
    const block = blockOf(game.state, action.player, action.block);
    const into = editBlock(game, { side: action.player, id: action.into });
    // The merged fleet is still active if either part was.
    Object.assign(into, joined(into, block), { move: into.move ?? block.move });
    removeBlock(game, block, '7.5');
    game.next(frame);
  },
});
