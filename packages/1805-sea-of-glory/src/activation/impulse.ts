import { must } from '@age-of-sail/core/authoring';
import { countMasts } from '../blockade/masts.js';
import { blockOf, NORTH_SEA, unusedBlocks } from '../blocks/blocks.js';
import { addFog } from '../blocks/fog.js';
import { editBlock, editMove, forgetRaid } from '../blocks/placing.js';
import { newMove } from '../movement/goals.js';
import { setCourse, takeBearings } from '../movement/move.js';
import { showRaid } from '../objectives/raids.js';
import { refusal } from '../refusals.js';
import { decision, type Game, type Order } from '../types.js';
import { activationOf } from './activation.js';
import { type Choice, choicesOf, whyNotChoose } from './choices.js';

/** Gives the bonus move to some blocks, if it is a bonus move and has not been given yet. */
function choose(game: Game, ids: readonly string[]): void {
  const { kind, chosen, side } = activationOf(game);
  if (kind !== 'bonus' || chosen.length > 0) return;
  game.edit('activation').chosen = ids;
  for (const id of ids) countMasts(game, blockOf(game.state, side, id));
}

function pickUp(game: Game, { player, block: id, course }: Order<'activate'>): void {
  const block = blockOf(game.state, player, id);
  choose(game, [id]);
  if (block.move) editMove(game, block, { status: 'moving', stepped: false });
  else {
    if (course && block.kind === 'fog') editBlock(game, block).bound = course === 'closest' ? course : null;
    else if (course) setCourse(game, block, course, '10.3');
    editBlock(game, block).move = newMove(activationOf(game).allowance);
    takeBearings(game, block);
    forgetRaid(game, block);
    // §6.9.3: a bonus move activates a fleet only now.
    if (player === 'british' && activationOf(game).kind === 'bonus')
      game.next({ kind: 'homeward', side: player, zones: [] });
  }
  game.next({ kind: 'move' });
}

function start(game: Game, choice: Exclude<Choice, { type: 'done' }>): void {
  const side = choice.player;
  switch (choice.type) {
    case 'activate':
      pickUp(game, choice);
      break;
    case 'split':
      game.next({ kind: 'split', side, block: choice.block });
      break;
    case 'sortie':
      game.next({ kind: 'muster', side, port: choice.port, block: choice.block, transfer: false });
      break;
    case 'transfer':
      game.next({ kind: 'muster', side, port: choice.port, block: null, transfer: true });
      break;
    case 'decoy': {
      const fog = must(unusedBlocks(game, side, 'fog')[0]);
      choose(game, [choice.block, addFog(game, blockOf(game.state, side, choice.block), fog)]);
      break;
    }
    case 'patrol':
      choose(game, [NORTH_SEA]);
      game.edit('activation').patrol = choice.hex;
      break;
    case 'inspect':
      showRaid(game, choice.site, '22.2');
      break;
  }
}

/** A side moves its blocks one after another. It is always asked, since the enemy cannot see into its ports. */
export const impulse = decision('impulse', {
  takes: ['activate', 'split', 'decoy', 'sortie', 'transfer', 'patrol', 'inspect', 'done'],
  ask(context) {
    const { side: player, kind } = activationOf(context);
    return kind === 'wind'
      ? { player, kind: 'windMove', rule: '9.2', prompt: 'Choose a block to move or a port to sortie from, or finish.' }
      : { player, kind: 'bonusMove', rule: '9.6', prompt: 'Choose a block for the bonus move, or finish.' };
  },
  offers: choicesOf,
  refuse: (context, _frame, choice) => refusal(whyNotChoose(context, choice)),
  answer(game, frame, choice) {
    if (choice.type === 'done') return;
    start(game, choice);
    game.next(frame);
  },
});
