// Crippled ships go straight into port (§6.9.3, §20.5). It is all one secret run, or the pause would show the damage.
import { idsOf, must } from '@age-of-sail/core/authoring';
import { isActive } from '../activation/activation.js';
import { chartOf, isOff, zoneOf } from '../map/places.js';
import { portOf } from '../pack/lookup.js';
import type { Block } from '../pieces.js';
import { type Code, refusal } from '../refusals.js';
import { type Action, type Context, done, type Frame, type Game, type Order, sealed } from '../types.js';
import { blockOf } from './blocks.js';
import { detachmentOffers, divide, hasAnyToSend, whyNotDetach } from './detach.js';
import { berth } from './harbours.js';
import { editBlock, removeBlock } from './placing.js';

type Homeward = Frame<'homeward'>;

/** The ships and admirals that go from one block to one port. */
interface Party {
  readonly block: string;
  readonly port: string;
  readonly picks: Order[];
}

/** The parties of a run. Each starts with `sendHome` and is closed by `done`, and a further `done` ends the run. */
export function partiesOf(picks: readonly Action[]): { closed: Party[]; open: Party | null; isOver: boolean } {
  const closed: Party[] = [];
  let open: Party | null = null;
  for (const pick of picks) {
    if (pick.type === 'sendHome') open = { block: pick.block, port: pick.port, picks: [] };
    else if (!open) return { closed, open, isOver: true };
    else if (pick.type === 'pickShip' || pick.type === 'pickAdmiral') open.picks.push(pick);
    else {
      closed.push(open);
      open = null;
    }
  }
  return { closed, open, isOver: false };
}

/** Whether the block has just fought, or else has just been activated, or else has just met the weather. */
function hasOccasion(context: Context, { zones }: Homeward, block: Block): boolean {
  const { battle, activation } = context.state;
  if (battle) return battle.lines[block.side].blocks.includes(block.id);
  return activation ? isActive(context, block) : zones.includes(zoneOf(context, block.place) ?? '');
}

/** After a battle, a friendly port alongside (§20.5); otherwise the British home ports of that patrol zone (§6.9.3). */
function portsFor(context: Context, frame: Homeward, block: Block): readonly string[] {
  const { side, place } = block;
  const { battle, holders } = context.state;
  if (place.kind !== 'zone' || !hasOccasion(context, frame, block)) return [];
  if (battle && holders[place.port] === side) return [place.port];
  const homePorts = side === 'british' ? portOf(context.pack, place.port).homePorts : [];
  return homePorts.filter((port) => holders[port] === side && chartOf(context).find(port));
}

/** A side's blocks as they will be once some parties have gone. */
function blocksAfter(context: Context, { side }: Homeward, parties: readonly Party[]): readonly Block[] {
  return parties.reduce(
    (blocks, party) =>
      blocks.map((it) => (it.id === party.block ? { ...it, ...divide(context, it, party.picks)[1] } : it)),
    context.state.blocks[side],
  );
}

const detachmentOf = (blocks: readonly Block[], party: Party) => ({
  ...party,
  block: must(blocks.find(({ id }) => id === party.block)),
});

function whyNot(context: Context, frame: Homeward, picks: readonly Order[], pick: Order): Code | null {
  const { closed, open } = partiesOf(picks);
  const blocks = blocksAfter(context, frame, closed);
  if (pick.type !== 'sendHome') return open ? whyNotDetach(context, detachmentOf(blocks, open), pick) : 'NO_PARTY';
  if (open) return 'PARTY_UNFINISHED';
  const block = blocks.find(({ id }) => id === pick.block);
  if (!block) return 'UNKNOWN_BLOCK';
  return portsFor(context, frame, block).includes(pick.port) ? 'NOT_CRIPPLED' : 'NO_HOME_PORT';
}

function send(game: Game, block: Block, { port, picks }: Party): void {
  const { side, place } = block;
  const [going, staying] = divide(game, block, picks);
  Object.assign(editBlock(game, block), staying);
  const rule = isOff(place, port) ? '20.5' : '6.9.3';
  const ships = [...idsOf(going.ships), ...going.prizes];
  game.tell(side, { type: 'shipsSent', rule, port, ships, admirals: going.admirals });
  berth(game, port, going);
  if (staying.ships.length === 0) removeBlock(game, block, '7.1');
}

/** The chance to send crippled ships into port. It is given whether or not there are any. */
export const homeward = sealed('homeward', {
  takes: ['sendHome', 'pickShip', 'pickAdmiral', 'done'],
  ask(context, frame, player, picks) {
    if (player !== frame.side) return null;
    const { open, isOver } = partiesOf(picks);
    if (isOver || !context.state.blocks[player].some((it) => portsFor(context, frame, it).length > 0)) return null;
    const rule = context.state.battle ? '20.5' : '6.9.3';
    return open
      ? { kind: 'sendHome', rule, prompt: 'Pick the ships that go into port, and then any admirals.' }
      : { kind: 'homeward', rule, prompt: 'Send crippled ships into port?' };
  },
  offers(context, frame, player, picks) {
    const { closed, open } = partiesOf(picks);
    const blocks = blocksAfter(context, frame, closed);
    if (open) return detachmentOffers(context, detachmentOf(blocks, open));
    const offers: Order<'sendHome' | 'done'>[] = [];
    for (const block of blocks) {
      for (const port of portsFor(context, frame, block)) {
        if (hasAnyToSend(block, port)) offers.push({ type: 'sendHome', player, block: block.id, port });
      }
    }
    offers.push(done(player));
    return offers;
  },
  refuse: (context, frame, pick, picks) => refusal(whyNot(context, frame, picks, pick)),
  resolve(game, { side }, picksOf) {
    for (const party of partiesOf(picksOf(side)).closed) send(game, blockOf(game.state, side, party.block), party);
  },
});
