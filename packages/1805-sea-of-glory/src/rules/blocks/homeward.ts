import { defineRule, idsOf, must } from '@age-of-sail/core/authoring';
import { blockOf, blockWith } from '../../model/blocks.js';
import { admiralIds, blockId, portId, shipIds, zoneIds } from '../../model/ids.js';
import { type Block, placeSchema } from '../../model/pieces.js';
import { isOff } from '../../model/places.js';
import { sideSchema } from '../../model/terms.js';
import { portOf } from '../../pack/components.js';
import { chartOf, zoneOf } from '../../pack/waters.js';
import { isActive } from '../basics/active-blocks.js';
import { editBlock, removeBlock } from '../basics/placing.js';
import { done } from '../basics/steps.js';
import { type Action, type Cause, type Context, type Frame, type Game, sealed, type Types } from '../builders.js';
import { detachmentOffers, divide, hasAnyToSend, whyNotDetach } from './detach.js';
import { bringIntoHarbour } from './harbours.js';

const parts = defineRule({
  sections: ['6.9.3', '20.5'],
  frames: {
    /** The chance to send crippled ships into port. It is given whether or not there are any. */
    homeward: {
      /** The side. */
      side: sideSchema,
      /** The weather zones that were struck, if weather is the occasion. */
      zones: zoneIds,
    },
  },
  decisions: {
    /**
     * Whether crippled ships go into port, and from which block. It comes after weather and battle (20.5), and as a
     * British fleet is activated, before it moves. `done` ends the secret run.
     */
    homeward: {},
    /** Which ships and admirals go into the port. `done` closes the party, and `homeward` is asked again. */
    sendHome: {},
  },
  actions: {
    /** Starts to send crippled ships from a patrol zone to a port. */
    sendHome: {
      /** The fleet that they leave. */
      block: blockId,
      /** Where they go. */
      port: portId,
    },
  },
  events: {
    /** Ships went straight to a port. */
    shipsSent: {
      /** Where they went. */
      port: portId,
      /** Where they were. An event that 0.1.0 stored has none. */
      from: placeSchema.optional(),
      /** The ships and prizes. */
      ships: shipIds,
      /** The admirals who went with them. */
      admirals: admiralIds,
    },
  },
  refusals: {
    /** Ships cannot be sent from there to that port now. */
    NO_HOME_PORT: {},
    /** Name a block and a port before you pick who goes there. */
    NO_PARTY: {},
    /** Finish picking who goes to one port before you name another. */
    PARTY_UNFINISHED: {},
  },
});

type Homeward = Frame<'homeward'>;

/** The ships and admirals that go from one block to one port. */
interface Party {
  readonly block: string;
  readonly port: string;
  readonly picks: Action[];
}

/** The parties of a run. Each starts with `sendHome` and is closed by `done`, and a further `done` ends the run. */
export function partiesOf(picks: readonly Types['Action'][]): { closed: Party[]; open: Party | null; isOver: boolean } {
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

/** After a battle, a friendly port alongside (20.5); otherwise the British home ports of that patrol zone (6.9.3). */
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
      blocks.map((it) => (it.id === party.block ? blockWith(it, divide(context, it, party.picks)[1]) : it)),
    context.state.blocks[side],
  );
}

const detachmentOf = (blocks: readonly Block[], party: Party) => ({
  ...party,
  block: must(blocks.find(({ id }) => id === party.block)),
});

function whyNot(context: Context, frame: Homeward, picks: readonly Action[], pick: Action): Cause | null {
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
  game.tell(side, { type: 'shipsSent', rule, port, from: place, ships, admirals: going.admirals });
  bringIntoHarbour(game, port, going);
  if (staying.ships.length === 0) removeBlock(game, block, '7.1');
}

/** Crippled ships go straight into port. It is all one secret run, or the pause would show the damage. */
export const homeward = parts.with(
  sealed('homeward', {
    asks: ['sendHome', 'homeward'],
    takes: ['sendHome', 'pickShip', 'pickAdmiral', 'done'],
    ask(context, frame, player, picks) {
      if (player !== frame.side) return null;
      const { open, isOver } = partiesOf(picks);
      if (isOver || !context.state.blocks[player].some((it) => portsFor(context, frame, it).length > 0)) return null;
      const rule = context.state.battle ? '20.5' : '6.9.3';
      return open ? { kind: 'sendHome', rule } : { kind: 'homeward', rule };
    },
    offers(context, frame, player, picks) {
      const { closed, open } = partiesOf(picks);
      const blocks = blocksAfter(context, frame, closed);
      if (open) return detachmentOffers(context, detachmentOf(blocks, open));
      const offers: Action<'sendHome' | 'done'>[] = [];
      for (const block of blocks) {
        for (const port of portsFor(context, frame, block)) {
          if (hasAnyToSend(block, port)) offers.push({ type: 'sendHome', player, block: block.id, port });
        }
      }
      offers.push(done(player));
      return offers;
    },
    refuse: (context, frame, pick, picks) => whyNot(context, frame, picks, pick),
    resolve(game, { side }, picksOf) {
      for (const party of partiesOf(picksOf(side)).closed) send(game, blockOf(game.state, side, party.block), party);
    },
  }),
);
