import { activationOf, isActive } from '../activation/activation.js';
import { isAfloat, samePlace } from '../map/places.js';
import type { Block } from '../pieces.js';
import { type Code, refusal } from '../refusals.js';
import { type Context, decision, done, type Order } from '../types.js';
import { blockOf, blocksAt, findBlock, isConvoy, isFleet, joined } from './blocks.js';
import { editBlock, removeBlock } from './placing.js';

const areTogether = (context: Context, a: Block, b: Block): boolean =>
  a !== b &&
  isAfloat(a.place) &&
  samePlace(a.place, b.place) &&
  blocksAt(context.state, a.side, a.place).some((it) => isActive(context, it));

function hasPair(context: Context, blocks: readonly Block[]): boolean {
  return blocks.some(
    (block) =>
      isActive(context, block) && blocks.some((other) => other !== block && samePlace(other.place, block.place)),
  );
}

function whyNotMerge(context: Context, block: Block | undefined, into: Block | undefined): Code | null {
  if (!block || !into) return 'UNKNOWN_BLOCK';
  if (!isFleet(block) || !isFleet(into)) return 'NOT_A_FLEET';
  if (!areTogether(context, block, into)) return 'NOT_TOGETHER';
  if (isConvoy(block)) return 'CONVOY_ABSORBED';
  return block.bound === into.bound ? null : 'DIFFERENT_DESTINATIONS';
}

/** At the end of an activation, fleets may merge (§7.5). */
export const rendezvous = decision('rendezvous', {
  takes: ['merge', 'done'],
  // Asked by where the blocks stand, which both sides see, and not by what they are.
  ask(context) {
    const player = activationOf(context).side;
    const blocks = context.state.blocks[player];
    return hasPair(context, blocks)
      ? { player, kind: 'rendezvous', rule: '7.5', prompt: 'Merge any fleets that are together?' }
      : null;
  },
  offers(context, _frame, player) {
    const fleets = context.state.blocks[player].filter(isFleet);
    const offers: Order<'merge' | 'done'>[] = [];
    for (const block of fleets) {
      for (const into of fleets) {
        if (!whyNotMerge(context, block, into)) offers.push({ type: 'merge', player, block: block.id, into: into.id });
      }
    }
    offers.push(done(player));
    return offers;
  },
  refuse(context, _frame, action) {
    if (action.type === 'done') return null;
    const [block, into] = [action.block, action.into].map((id) => findBlock(context.state, action.player, id));
    return refusal(whyNotMerge(context, block, into));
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
