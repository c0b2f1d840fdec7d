import { defineRule } from '@age-of-sail/core/authoring';
import { blockOf, findBlock, isConvoy, isFleet, joined } from '../../model/blocks.js';
import { blockId } from '../../model/ids.js';
import type { Block } from '../../model/pieces.js';
import { isAfloat, samePlace } from '../../model/places.js';
import { activationOf } from '../basics/active-blocks.js';
import { editBlock, removeBlock } from '../basics/placing.js';
import { done, IN_ACTIVATION } from '../basics/steps.js';
import { type Action, type Cause, decision } from '../builders.js';

const parts = defineRule({
  sections: ['7.5'],
  frames: {
    /** At the end of an activation, any of the side's fleets that are together may merge, active or not (7.5). */
    rendezvous: {},
  },
  decisions: {
    /** Which fleets merge as the activation ends. */
    rendezvous: {},
  },
  actions: {
    /** Merges one fleet into another. */
    merge: {
      /** The fleet that leaves the map. */
      block: blockId,
      /** The fleet that takes its ships. */
      into: blockId,
    },
  },
  refusals: {
    /** Fleets merge only in the same hex, or the same position of a patrol zone. */
    NOT_TOGETHER: {},
    /** A convoy may absorb a fleet, but cannot be absorbed. */
    CONVOY_ABSORBED: {},
    /** Allied fleets with different destinations cannot merge. */
    DIFFERENT_DESTINATIONS: {},
  },
});

const areTogether = (a: Block, b: Block): boolean => a !== b && isAfloat(a.place) && samePlace(a.place, b.place);

function areAnyTogether(blocks: readonly Block[]): boolean {
  for (let one = 1; one < blocks.length; one++)
    for (let other = 0; other < one; other++)
      if (areTogether(blocks[one] as Block, blocks[other] as Block)) return true;
  return false;
}

function whyNotMerge(block: Block | undefined, into: Block | undefined): Cause | null {
  if (!block || !into) return 'UNKNOWN_BLOCK';
  if (!isFleet(block) || !isFleet(into)) return 'NOT_A_FLEET';
  if (!areTogether(block, into)) return 'NOT_TOGETHER';
  if (isConvoy(block)) return 'CONVOY_ABSORBED';
  return block.bound === into.bound ? null : 'DIFFERENT_DESTINATIONS';
}

/** Fleets that are together merge. */
export const rendezvous = parts.with(
  decision('rendezvous', {
    asks: ['rendezvous'],
    takes: ['merge', 'done'],
    place: IN_ACTIVATION,
    // Asked by where the blocks stand, which both sides see, and not by what they are.
    ask(context) {
      const player = activationOf(context).side;
      return areAnyTogether(context.state.blocks[player]) ? { player, kind: 'rendezvous' } : null;
    },
    offers(context, _frame, player) {
      const fleets = context.state.blocks[player].filter(isFleet);
      const offers: Action<'merge' | 'done'>[] = [];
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
      return whyNotMerge(block, into);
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
  }),
);
