import { defineRule, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { blockOf, NORTH_SEA, newMove } from '../../model/blocks.js';
import { blockId } from '../../model/ids.js';
import { destinationSchema } from '../../model/terms.js';
import { componentsOf } from '../../pack/components.js';
import { activationOf } from '../basics/active-blocks.js';
import { editBlock, editMove, forgetRaid } from '../basics/placing.js';
import { countFrames, IN_ACTIVATION } from '../basics/steps.js';
import { countMasts } from '../blockade/masts.js';
import { addFog } from '../blocks/fog.js';
import { unusedBlocks } from '../blocks/pool.js';
import { type Action, actionExtras, decision, type Game, invariant } from '../builders.js';
import { setCourse, updateGoal } from '../movement/destinations.js';
import { showRaid } from '../objectives/raid-markers.js';
import { type Choice, choicesOf, whyNotChoose } from './choices.js';

const parts = defineRule({
  sections: ['9.2', '9.6'],
  frames: {
    /** A side moves its blocks one after another. It is always asked, since the enemy cannot see into its ports. */
    impulse: {},
  },
  decisions: {
    /** What a side moves next on a wind chit. */
    windMove: {},
    /** Which block takes a bonus move. */
    bonusMove: { rule: '9.6' },
  },
  actions: {
    /** Picks up a block to move. */
    activate: {
      rule: '9.1',
      /** The block. */
      block: blockId,
      /** A new destination, or null. For fog, `closest` lays it face down and `none` stands it up. */
      course: destinationSchema.nullable(),
      /** What its sentence needs besides. */
      extra: {
        /** Whether the block is Fog of War. */
        isFog: z.boolean(),
      },
    },
  },
});

/** Gives the bonus move to some blocks, if it is a bonus move and has not been given yet. */
function choose(game: Game, ids: readonly string[]): void {
  const { kind, chosen, side } = activationOf(game);
  if (kind !== 'bonus' || chosen.length > 0) return;
  game.edit('activation').chosen = ids;
  for (const id of ids) countMasts(game, blockOf(game.state, side, id));
}

function pickUp(game: Game, { player, block: id, course }: Action<'activate'>): void {
  const block = blockOf(game.state, player, id);
  choose(game, [id]);
  if (block.move) editMove(game, block, { status: 'moving', stepped: false });
  else {
    if (course && block.kind === 'fog') editBlock(game, block).bound = course === 'closest' ? course : null;
    else if (course) setCourse(game, block, course, '10.3');
    editBlock(game, block).move = newMove(activationOf(game).allowance);
    updateGoal(game, block);
    forgetRaid(game, block);
    // A bonus move activates a fleet only now (6.9.3).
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

/** A side moves its blocks, one after another. */
export const impulse = parts.with(
  decision('impulse', {
    asks: ['windMove', 'bonusMove'],
    takes: ['activate', 'split', 'decoy', 'sortie', 'transfer', 'patrol', 'inspect', 'done'],
    place: { ...IN_ACTIVATION, before: ['searches', 'rendezvous'] },
    validate({ state: { activation } }, _frame, report) {
      if (activation?.kind !== 'wind' && activation?.kind !== 'bonus') report([], 'needs a wind or bonus chit');
    },
    ask(context) {
      const { side: player, kind } = activationOf(context);
      return kind === 'wind' ? { player, kind: 'windMove' } : { player, kind: 'bonusMove' };
    },
    offers: choicesOf,
    refuse: (context, _frame, choice) => whyNotChoose(context, choice),
    answer(game, frame, choice) {
      if (choice.type === 'done') return;
      start(game, choice);
      game.next(frame);
    },
  }),
  actionExtras('activate', ({ block }, _view, pack) => ({
    isFog: componentsOf(pack).blocks.get(block)?.kind === 'fog',
  })),
  invariant(({ state }, report) => {
    if (countFrames(state, 'impulse', 'landings') > 1 || countFrames(state, 'muster', 'split') > 1)
      report(['agenda'], 'must move or form one block at a time');
  }),
);
