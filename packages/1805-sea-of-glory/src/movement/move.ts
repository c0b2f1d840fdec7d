import { must } from '@age-of-sail/core/authoring';
import { activationOf } from '../activation/activation.js';
import { blockOf, type Mover, moverOf } from '../blocks/blocks.js';
import { editBlock, editMove, relocate } from '../blocks/placing.js';
import { atSea, chartOf, hexAt, isOff } from '../map/places.js';
import { reachGoal } from '../objectives/goals.js';
import { showRaid, whyNotInspect } from '../objectives/raids.js';
import type { Block } from '../pieces.js';
import { type Code, refusal } from '../refusals.js';
import { type Context, decision, type Game } from '../types.js';
import { goalFor, type Helm, isAt, windsOf } from './goals.js';
import { afterSailing, stepsOf, whyNotStep } from './limits.js';
import { declare } from './passage.js';
import { disembark, enterTrack } from './transit.js';

/** What the active side knows. */
export function helmOf(context: Context): Helm {
  const { state, pack } = context;
  const { side, kind } = activationOf(context);
  return { state, pack, kind, own: state.blocks[side], intelligence: state.intelligence[side] };
}

/** Works out afresh what the block's destination asks of its move. */
export function takeBearings(game: Game, handle: Pick<Block, 'side' | 'id'>): void {
  const block = blockOf(game.state, handle.side, handle.id);
  if (block.move && block.side === 'allied') editMove(game, block, { goal: goalFor(helmOf(game), block, block.move) });
}

/** Gives an Allied fleet a new destination. If it is there already, it has arrived (§10.0, §10.3). */
export function setCourse(game: Game, block: Block, destination: string, rule: string): void {
  const bound = isAt(game, block, destination) ? null : destination;
  editBlock(game, block).bound = bound;
  game.tell(block.side, { type: 'courseSet', rule, block: block.id, destination });
}

function sail(game: Game, block: Mover, id: string): void {
  const helm = helmOf(game);
  const from = hexAt(game, block.place);
  const link = must(from.links.find(({ to }) => to.id === id));
  const { to } = link;
  const { bound, move } = afterSailing(block, id, chartOf(game).cost(from, link, windsOf(helm)));
  const edited = editBlock(game, block);
  edited.bound = bound;
  edited.move = move;
  relocate(game, block, atSea(id), helm.kind === 'wind' ? '9.2' : '9.6');
  if (to.exit) {
    enterTrack(game, block, to.exit);
    return;
  }
  reachGoal(game, block.side, id, block.ships.length);
  if (to.narrows) game.next({ kind: 'watch', station: null, met: null });
  game.next({ kind: 'move' });
}

/** A bonus chit activates a block only as it is picked up, so that is when it may turn a marker (§13.5, §22.2). */
function whyNotLook(context: Context, site: string): Code | null {
  const isThere = isOff(must(moverOf(context.state)).place, site);
  return isThere && activationOf(context).kind === 'bonus' ? whyNotInspect(context, site) : 'NO_WITNESS';
}

/** A block's move, one hex or one patrol zone at a time. */
export const move = decision('move', {
  takes: ['sail', 'declare', 'halt', 'shuffle', 'inspect'],
  ask(context) {
    const block = moverOf(context.state);
    if (!block) return null;
    // With no points left in open water there is nothing to decide, as both sides can see.
    if (block.move.left === 0 && !hexAt(context, block.place).port) return null;
    return { player: block.side, kind: 'move', rule: '9.1', prompt: 'Move the block, or halt it.' };
  },
  offers(context, _frame, player) {
    const block = must(moverOf(context.state));
    const { place } = block;
    const steps = stepsOf(helmOf(context), block);
    if (place.kind !== 'zone' || whyNotLook(context, place.port)) return steps;
    return [...steps, { type: 'inspect', player, site: place.port }];
  },
  refuse(context, _frame, step) {
    if (step.type === 'inspect') return refusal(whyNotLook(context, step.site));
    return refusal(whyNotStep(helmOf(context), must(moverOf(context.state)), step));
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
});
