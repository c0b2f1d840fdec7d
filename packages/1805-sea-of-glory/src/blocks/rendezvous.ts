import { activationOf, isActive } from '../activation/activation.js';
import { type Context, decision, done, type Order } from '../game.js';
import { isAfloat, samePlace } from '../map/places.js';
import type { Block } from '../pieces.js';
import { type Code, refusal } from '../refusals.js';
import { blockOf, blocksAt, findBlock, isConvoy, isFleet, joined } from './blocks.js';
import { homePortsOf, homewardOffers, whyNotSendHome } from './homeward.js';
import { editBlock, removeBlock } from './placing.js';

const areTogether = (context: Context, a: Block, b: Block): boolean =>
  a !== b &&
  isAfloat(a.place) &&
  samePlace(a.place, b.place) &&
  blocksAt(context.state, a.side, a.place).some((it) => isActive(context, it));

function whyNotMerge(context: Context, block: Block | undefined, into: Block | undefined): Code | null {
  if (!block || !into) return 'UNKNOWN_BLOCK';
  if (!isFleet(block) || !isFleet(into)) return 'NOT_A_FLEET';
  if (!areTogether(context, block, into)) return 'NOT_TOGETHER';
  if (isConvoy(block)) return 'CONVOY_ABSORBED';
  return block.bound === into.bound ? null : 'DIFFERENT_DESTINATIONS';
}

const portsFor = (context: Context, block: Block): readonly string[] =>
  block.place.kind === 'zone' && isActive(context, block) ? homePortsOf(context, block) : [];

/** The end of an activation: damaged British ships may go home (§6.9.3), and fleets may merge (§7.5). */
export const regroup = decision('regroup', {
  takes: ['merge', 'sendHome', 'done'],
  // Asked by where the blocks stand, which both sides see, and not by what they are.
  ask(context) {
    const player = activationOf(context).side;
    const blocks = context.state.blocks[player];
    const mayAct = (block: Block): boolean =>
      portsFor(context, block).length > 0 || blocks.some((other) => areTogether(context, block, other));
    return blocks.some(mayAct)
      ? { player, kind: 'regroup', rule: '7.5', prompt: 'Merge fleets, or send damaged ships home?' }
      : null;
  },
  offers(context, _frame, player) {
    const fleets = context.state.blocks[player].filter(isFleet);
    const offers: Order<'merge' | 'sendHome' | 'done'>[] = [];
    for (const block of fleets) {
      offers.push(...homewardOffers(block, portsFor(context, block)));
      for (const into of fleets) {
        if (!whyNotMerge(context, block, into)) offers.push({ type: 'merge', player, block: block.id, into: into.id });
      }
    }
    offers.push(done(player));
    return offers;
  },
  refuse(context, _frame, action) {
    if (action.type === 'done') return null;
    if (action.type === 'sendHome') return refusal(whyNotSendHome(context, action, (it) => portsFor(context, it)));
    const [block, into] = [action.block, action.into].map((id) => findBlock(context.state, action.player, id));
    return refusal(whyNotMerge(context, block, into));
  },
  answer(game, frame, action) {
    const side = action.player;
    if (action.type === 'done') return;
    if (action.type === 'sendHome') game.next({ kind: 'detach', side, block: action.block, port: action.port });
    else {
      const block = blockOf(game.state, side, action.block);
      const into = editBlock(game, { side, id: action.into });
      // The merged fleet is still active if either part was.
      Object.assign(into, joined(into, block), { move: into.move ?? block.move });
      removeBlock(game, block, '7.5');
    }
    game.next(frame);
  },
});
