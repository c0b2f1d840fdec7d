import { must } from '@age-of-sail/core/authoring';
import { activationOf } from '../activation/activation.js';
import { refusal } from '../refusals.js';
import { isClosed, sealed } from '../types.js';
import { blockOf, newBlock } from './blocks.js';
import { detachmentOffers, divide, pickedAdmirals, whyNotDetach } from './detach.js';
import { nameFleet, nameOffers, pickedName } from './naming.js';
import { addBlock, editBlock, shareWatches } from './placing.js';

/** A fleet divides in two, by a secret run of picks (§7.6). */
export const split = sealed('split', {
  takes: ['pickShip', 'pickAdmiral', 'nameFleet', 'done'],
  ask: (_context, { side }, player, picks) =>
    player === side && !isClosed(picks)
      ? { kind: 'split', rule: '7.6', prompt: 'Pick the ships of the new fleet, and then its admirals.' }
      : null,
  offers: (context, { side, block }, player, picks) => [
    ...detachmentOffers(context, { block: blockOf(context.state, side, block), port: null, picks }),
    ...nameOffers(context, player, pickedAdmirals(picks), picks),
  ],
  refuse: (context, { side, block }, pick, picks) =>
    refusal(
      pick.type === 'nameFleet'
        ? 'NAME_FIXED'
        : whyNotDetach(context, { block: blockOf(context.state, side, block), port: null, picks }, pick),
    ),
  resolve(game, { side, block: parent }, picksOf) {
    const block = blockOf(game.state, side, parent);
    const [going, staying] = divide(game, block, picksOf(side));
    const id = must(nameFleet(game, side, going.admirals, pickedName(picksOf(side))));
    Object.assign(editBlock(game, block), staying);
    // The new fleet has its parent's destination, and has come as far.
    addBlock(game, { ...newBlock(id, side, 'fleet', block.place, going), bound: block.bound, move: block.move }, '7.6');
    shareWatches(game, parent, id);
    if (game.state.scenario.rules.splittingLimits)
      game.edit('activation').split = [...new Set([...activationOf(game).split, parent, id])];
  },
});
