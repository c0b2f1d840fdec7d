import { hexOf } from '../map/places.js';
import type { Block } from '../pieces.js';
import { refusal } from '../refusals.js';
import { type Context, decision, type Game } from '../types.js';
import { copyOfMove, findBlock, newBlock, unusedBlocks } from './blocks.js';
import { addBlock, editMove, shareWatches } from './placing.js';

/** Stands a new Fog of War block beside another and in the same attitude, and returns its id (§7.8). */
export function addFog(game: Game, beside: Block, id: string): string {
  const status = beside.place.kind === 'track' ? 'done' : 'waiting';
  const move = beside.move && Object.assign(copyOfMove(beside.move), { status, goal: null });
  const bound = beside.bound === 'closest' ? 'closest' : null;
  addBlock(game, { ...newBlock(id, 'allied', 'fog', beside.place), bound, move }, '7.8');
  shareWatches(game, beside.id, id);
  return id;
}

/** Whether a bonus move may raise fog beside the block: not with a British block in the hex (§9.6). */
export function mayDecoy(context: Context, block: Block): boolean {
  const hex = hexOf(context, block.place);
  const isWatched = context.state.blocks.british.some(
    (it) => it.place.kind !== 'port' && hexOf(context, it.place) === hex,
  );
  return block.side === 'allied' && !isWatched && unusedBlocks(context, 'allied', 'fog').length > 0;
}

/** Fog on an unseen sortie or on entering a track. It is asked even with none left, which the British cannot know. */
export const fog = decision('fog', {
  takes: ['raiseFog'],
  ask: ({ state }, frame) =>
    findBlock(state, 'allied', frame.block)
      ? { player: 'allied', kind: 'fog', rule: '7.8', prompt: 'Add Fog of War blocks?' }
      : null,
  offers: (context, { most }, player) =>
    Array.from({ length: Math.min(most, unusedBlocks(context, player, 'fog').length) + 1 }, (_, count) => ({
      type: 'raiseFog',
      player,
      count,
    })),
  refuse: () => refusal('NO_FOG'),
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
});
