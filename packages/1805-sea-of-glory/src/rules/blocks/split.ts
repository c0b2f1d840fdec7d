import { defineRule, must } from '@age-of-sail/core/authoring';
import { blockOf, blockWith, findBlock, isFleet, newBlock } from '../../model/blocks.js';
import { blockId } from '../../model/ids.js';
import type { Block } from '../../model/pieces.js';
import { sideSchema } from '../../model/terms.js';
import { activationOf, isWithinReach } from '../basics/active-blocks.js';
import { addBlock, editBlock, shareWatches } from '../basics/placing.js';
import { IN_ACTIVATION, isClosed } from '../basics/steps.js';
import { type Cause, type Context, sealed } from '../builders.js';
import { detachmentOffers, divide, pickedAdmirals, whyNotDetach } from './detach.js';
import { nameFleet, nameOffers, pickedName } from './naming.js';
import { hasUnusedFleet } from './pool.js';

const parts = defineRule({
  sections: ['7.6'],
  frames: {
    /** A fleet divides in two, by a secret run of picks (7.6). */
    split: {
      /** The side. */
      side: sideSchema,
      /** The fleet that divides. */
      block: blockId,
    },
  },
  decisions: {
    /** Which ships and admirals form the new fleet. */
    split: {},
  },
  actions: {
    /** Starts to divide a fleet. */
    split: {
      /** The fleet. */
      block: blockId,
    },
  },
  refusals: {
    /** Allied fleets divide only in port. */
    ALLIED_SPLIT: {},
    /** A fleet may be divided once, before it moves. */
    ALREADY_SPLIT: {},
  },
});

/** Why a block may not divide now. */
export function whyNotSplit(context: Context, block: Block): Cause | null {
  const { kind, split } = activationOf(context);
  const { splittingLimits } = context.state.scenario.rules;
  if (kind !== 'wind' && splittingLimits) return 'BONUS_LIMIT';
  if (!isFleet(block)) return 'NOT_A_FLEET';
  if (block.side === 'allied' && splittingLimits) return 'ALLIED_SPLIT';
  if (!isWithinReach(context, block)) return 'NOT_ACTIVATED';
  // Even with no limits on splitting, a bonus chit moves only one block (9.6, 24.2).
  if (splittingLimits ? block.move || split.includes(block.id) : kind === 'bonus' && block.move?.status === 'waiting')
    return 'ALREADY_SPLIT';
  if (block.ships.length < 2) return 'LAST_SHIP';
  return hasUnusedFleet(context, block.side) ? null : 'NO_FREE_BLOCK';
}

/** A fleet divides in two. */
export const split = parts.with(
  sealed('split', {
    asks: ['split'],
    takes: ['pickShip', 'pickAdmiral', 'nameFleet', 'done'],
    place: { ...IN_ACTIVATION, before: ['impulse'], onTop: true },
    validate(context, { side, block }, report) {
      const fleet = findBlock(context.state, side, block);
      if (side !== context.state.activation?.side || !fleet || whyNotSplit(context, fleet))
        report([], 'is not allowed for that block now');
    },
    ask: (_context, { side }, player, picks) => (player === side && !isClosed(picks) ? { kind: 'split' } : null),
    offers: (context, { side, block }, player, picks) => [
      ...detachmentOffers(context, { block: blockOf(context.state, side, block), port: null, picks }),
      ...nameOffers(context, player, pickedAdmirals(picks), picks),
    ],
    refuse: (context, { side, block }, pick, picks) =>
      pick.type === 'nameFleet'
        ? 'NAME_FIXED'
        : whyNotDetach(context, { block: blockOf(context.state, side, block), port: null, picks }, pick),
    resolve(game, { side, block: parent }, picksOf) {
      const block = blockOf(game.state, side, parent);
      const [going, staying] = divide(game, block, picksOf(side));
      const id = must(nameFleet(game, side, going.admirals, pickedName(picksOf(side))));
      Object.assign(editBlock(game, block), staying);
      // The new fleet has its parent's destination, and has come as far.
      addBlock(
        game,
        blockWith(newBlock(id, side, 'fleet', block.place, going), { bound: block.bound, move: block.move }),
        '7.6',
      );
      shareWatches(game, parent, id);
      if (game.state.scenario.rules.splittingLimits)
        game.edit('activation').split = [...new Set([...activationOf(game).split, parent, id])];
    },
  }),
);
