import { type Context, decision, done, type Frame, type Order } from '../game.js';
import { chartOf, zoneOf } from '../map/places.js';
import { portOf } from '../pack/lookup.js';
import type { Block } from '../pieces.js';
import { type Code, refusal } from '../refusals.js';
import { findBlock } from './blocks.js';
import { hasAnyToSend } from './detach.js';

/** The ports to which a British block may send damaged ships from where it stands (§6.9.3). */
export function homePortsOf(context: Context, { side, place }: Block): readonly string[] {
  if (side !== 'british' || place.kind !== 'zone') return [];
  return portOf(context.pack, place.port).homePorts.filter(
    (port) => context.state.holders[port] === side && chartOf(context).find(port),
  );
}

/** The offers to send a block's crippled ships to some ports. */
export const homewardOffers = (block: Block, ports: readonly string[]): Order<'sendHome'>[] =>
  ports
    .filter((port) => hasAnyToSend(block, port))
    .map((port) => ({ type: 'sendHome', player: block.side, block: block.id, port }));

/** Why a block's ships cannot be sent to a port, given those that are open to it. */
export function whyNotSendHome(
  { state }: Context,
  action: Order<'sendHome'>,
  portsOf: (block: Block) => readonly string[],
): Code {
  const block = findBlock(state, action.player, action.block);
  if (!block) return 'UNKNOWN_BLOCK';
  return portsOf(block).includes(action.port) ? 'NOT_CRIPPLED' : 'NO_HOME_PORT';
}

/** After weather, any block in the zones that it struck; after a battle off a port, those that fought (§20.5). */
function portsFor(context: Context, { side, zones, port }: Frame<'homeward'>, block: Block): readonly string[] {
  const { battle, holders } = context.state;
  if (port === null) return zones.includes(zoneOf(context, block.place) ?? '') ? homePortsOf(context, block) : [];
  if (block.place.kind !== 'zone' || !battle?.lines[side].blocks.includes(block.id)) return [];
  return holders[port] === side ? [port] : homePortsOf(context, block);
}

/** The chance to send crippled ships into port. It is given whether or not there are any. */
export const homeward = decision('homeward', {
  takes: ['sendHome', 'done'],
  ask: (context, frame) =>
    context.state.blocks[frame.side].some((block) => portsFor(context, frame, block).length > 0)
      ? {
          player: frame.side,
          kind: 'homeward',
          rule: frame.port ? '20.5' : '6.9.3',
          prompt: 'Send crippled ships into port?',
        }
      : null,
  offers: (context, frame, player) => [
    ...context.state.blocks[player].flatMap((block) => homewardOffers(block, portsFor(context, frame, block))),
    done(player),
  ],
  refuse: (context, frame, action) =>
    action.type === 'sendHome' ? refusal(whyNotSendHome(context, action, (it) => portsFor(context, frame, it))) : null,
  answer(game, frame, action) {
    if (action.type === 'sendHome') {
      game.next({ kind: 'detach', side: frame.side, block: action.block, port: action.port }, frame);
    }
  },
});
