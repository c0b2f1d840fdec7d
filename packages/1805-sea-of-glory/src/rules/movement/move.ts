import { defineRule, must } from '@age-of-sail/core/authoring';
import { type Mover, moverOf } from '../../model/blocks.js';
import { atSea, isOff } from '../../model/places.js';
import { hexSchema } from '../../model/terms.js';
import { chartOf, hexAt, hexOf } from '../../pack/waters.js';
import { activationOf } from '../basics/active-blocks.js';
import { editBlock, editMove, relocate } from '../basics/placing.js';
import { countFrames, IN_ACTIVATION } from '../basics/steps.js';
import { type Cause, type Context, decision, type Game, invariant } from '../builders.js';
import { reachGoal } from '../objectives/goals.js';
import { showRaid, whyNotInspect } from '../objectives/raid-markers.js';
import { moveContextOf, windsOf } from './destinations.js';
import { declare } from './passage.js';
import { afterSailing, stepsOf, whyNotStep } from './steps.js';
import { disembark, enterTrack } from './transit.js';

const parts = defineRule({
  sections: ['9.1', '9.2', '9.6'],
  frames: {
    /** A block's move, one hex or one patrol zone at a time. */
    move: {},
  },
  decisions: {
    /** The next step of the block that is moving. */
    move: {},
  },
  actions: {
    /** Moves the block into a neighbouring hex. */
    sail: {
      rule: '9.2',
      /** The hex. */
      hex: hexSchema,
    },
    /** Ends the block's move. */
    halt: { rule: '9.2' },
    /** Sets the block down among others, to move any of them on. */
    shuffle: { rule: '7.4' },
  },
});

function sail(game: Game, block: Mover, id: string): void {
  const moving = moveContextOf(game);
  const from = hexAt(game, block.place);
  const link = must(from.links.find(({ to }) => to.id === id));
  const { to } = link;
  const { bound, move } = afterSailing(block, id, chartOf(game).cost(from, link, windsOf(moving)));
  const edited = editBlock(game, block);
  edited.bound = bound;
  edited.move = move;
  relocate(game, block, atSea(id), moving.kind === 'wind' ? '9.2' : '9.6');
  if (to.exit) {
    enterTrack(game, block, to.exit);
    return;
  }
  reachGoal(game, block.side, id, block.ships.length);
  if (to.narrows) game.next({ kind: 'watch', station: null, met: null });
  game.next({ kind: 'move' });
}

/** A bonus chit activates a block only as it is picked up, so that is when it may turn a marker (13.5, 22.2). */
function whyNotLook(context: Context, site: string): Cause | null {
  const isThere = isOff(must(moverOf(context.state)).place, site);
  return isThere && activationOf(context).kind === 'bonus' ? whyNotInspect(context, site) : 'NO_WITNESS';
}

/** A block moves. */
export const move = parts.with(
  decision('move', {
    asks: ['move'],
    takes: ['sail', 'declare', 'halt', 'shuffle', 'inspect'],
    place: IN_ACTIVATION,
    ask(context) {
      const block = moverOf(context.state);
      if (!block) return null;
      // With no points left in open water there is nothing to decide, as both sides can see.
      if (block.move.left === 0 && !hexAt(context, block.place).port) return null;
      return { player: block.side, kind: 'move' };
    },
    offers(context, _frame, player) {
      const block = must(moverOf(context.state));
      const { place } = block;
      const steps = stepsOf(moveContextOf(context), block);
      if (place.kind !== 'zone' || whyNotLook(context, place.port)) return steps;
      return [...steps, { type: 'inspect', player, site: place.port }];
    },
    refuse(context, _frame, step) {
      if (step.type === 'inspect') return whyNotLook(context, step.site);
      return whyNotStep(moveContextOf(context), must(moverOf(context.state)), step);
    },
    answer(game, frame, step) {
      const block = must(moverOf(game.state));
      if (step.type === 'sail') sail(game, block, step.hex);
      else if (step.type === 'declare') declare(game, block, step.to);
      else if (step.type === 'inspect') {
        showRaid(game, step.site, '22.2');
        game.next(frame);
      } else {
        editMove(game, block, { status: step.type === 'halt' ? 'done' : 'waiting' });
        if (block.place.kind === 'zone') disembark(game, block, block.place.port);
      }
    },
    otherwise(game) {
      const block = moverOf(game.state);
      if (block) editMove(game, block, { status: 'done' });
    },
  }),
  invariant((context, report) => {
    const { state } = context;
    const mover = moverOf(state);
    if (!mover || state.outcome) return;
    if (countFrames(state, 'move', 'passage', 'landfall') === 0)
      report(['agenda'], 'has no frame for the block that is moving');
    if (countFrames(state, 'muster', 'split') > 0) report(['agenda'], 'forms a fleet while a block is moving');
    if (!hexOf(context, mover.place) && countFrames(state, 'landfall') === 0)
      report(['agenda'], 'moves a block that is on no chart');
  }),
);
