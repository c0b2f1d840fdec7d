import { defineRule, wholeSchema } from '@age-of-sail/core/authoring';
import { blockWith, copyOfMove, findBlock, newBlock } from '../../model/blocks.js';
import { blockId } from '../../model/ids.js';
import type { Block } from '../../model/pieces.js';
import { isAfloat } from '../../model/places.js';
import { hexOf } from '../../pack/waters.js';
import { isBonusFree } from '../basics/active-blocks.js';
import { addBlock, editMove, shareWatches } from '../basics/placing.js';
import { IN_ACTIVATION } from '../basics/steps.js';
import { type Cause, type Context, decision, type Game } from '../builders.js';
import { unusedBlocks } from './pool.js';

const parts = defineRule({
  sections: ['7.8'],
  frames: {
    /**
     * Fog on an unseen sortie or on entering a track. It is asked even with none left, which the British cannot know.
     */
    fog: {
      /** How many may be added. */
      most: wholeSchema(1, 2),
      /** The block beside which they stand. */
      block: blockId,
    },
  },
  decisions: {
    /** How many Fog of War blocks join a sortie or a crossing. */
    fog: {},
  },
  actions: {
    /** Adds Fog of War blocks to a sortie or a crossing. */
    raiseFog: {
      /** How many. */
      count: wholeSchema(0, 2),
    },
    /** Gives the bonus move to a block and to a new Fog of War block beside it. */
    decoy: {
      rule: '9.6',
      /** The block beside which the fog is raised. */
      block: blockId,
    },
  },
  refusals: {
    /** That many Fog of War blocks cannot be placed there. */
    NO_FOG: {},
  },
});

/** Stands a new Fog of War block beside another and in the same attitude, and returns its id (7.8). */
export function addFog(game: Game, beside: Block, id: string): string {
  const status = beside.place.kind === 'track' ? 'done' : 'waiting';
  const move = beside.move && Object.assign(copyOfMove(beside.move), { status, goal: null });
  const bound = beside.bound === 'closest' ? 'closest' : null;
  addBlock(game, blockWith(newBlock(id, 'allied', 'fog', beside.place), { bound, move }), '7.8');
  shareWatches(game, beside.id, id);
  return id;
}

/** Whether a bonus move may raise fog beside the block: not with a British block in the hex (9.6). */
function mayDecoy(context: Context, block: Block): boolean {
  const hex = hexOf(context, block.place);
  const isWatched = context.state.blocks.british.some(
    (it) => it.place.kind !== 'port' && hexOf(context, it.place) === hex,
  );
  return block.side === 'allied' && !isWatched && unusedBlocks(context, 'allied', 'fog').length > 0;
}

/** Why a bonus move may not go to this block and a new Fog of War block (9.6). */
export const whyNotDecoy = (context: Context, block: Block): Cause | null =>
  isBonusFree(context) && isAfloat(block.place) && mayDecoy(context, block) ? null : 'NO_FOG';

/** Fog of War blocks are Allied dummies. */
export const fog = parts.with(
  decision('fog', {
    asks: ['fog'],
    takes: ['raiseFog'],
    place: IN_ACTIVATION,
    ask: ({ state }, frame) => (findBlock(state, 'allied', frame.block) ? { player: 'allied', kind: 'fog' } : null),
    offers: (context, { most }, player) =>
      Array.from({ length: Math.min(most, unusedBlocks(context, player, 'fog').length) + 1 }, (_, count) => ({
        type: 'raiseFog',
        player,
        count,
      })),
    refuse: () => 'NO_FOG',
    answer(game, frame, { count, player }) {
      const block = findBlock(game.state, player, frame.block);
      if (!block || count === 0) return;
      const raised = unusedBlocks(game, player, 'fog').slice(0, count);
      for (const id of raised) addFog(game, block, id);
      if (block.place.kind === 'track') {
        for (const id of raised) game.next({ kind: 'heading', side: player, block: id });
      } else if (block.move?.status === 'moving') {
        // The fleet is set down among the fog, or the first block to move on would be known for the real one.
        editMove(game, block, { status: 'waiting' });
      }
    },
  }),
);
