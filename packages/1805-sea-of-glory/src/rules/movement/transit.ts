import { defineRule, idsOf, must, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { blockOf, blocksAt, findBlock, moverOf, newMove } from '../../model/blocks.js';
import { blockId } from '../../model/ids.js';
import type { Block, Place } from '../../model/pieces.js';
import { atSea, byPlace } from '../../model/places.js';
import {
  CANADA,
  destinationSchema,
  enemyOf,
  SIDES,
  type Side,
  sideSchema,
  type TrackId,
  trackSchema,
} from '../../model/terms.js';
import { chartOf } from '../../pack/waters.js';
import { beginActivation } from '../basics/active-blocks.js';
import { editBlock, editMove, liftBlock, moveUnannounced, relocate } from '../basics/placing.js';
import { IN_ACTIVATION, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { releaseEscort, retireConvoy } from '../blocks/losses.js';
import { type Context, decision, type Game, procedure, sealed } from '../builders.js';
import { reachGoal } from '../objectives/goals.js';
import { meetOrder } from '../objectives/orders.js';
import { followsConseil, mayMakeFor, updateGoal } from './destinations.js';

const parts = defineRule({
  sections: ['12.0', '5.5', '12.1', '12.3', '12.4', '12.5', '12.6'],
  frames: {
    /** Where a block will come off its track (12.3). A fleet with no choice is asked too, as fog would be. */
    heading: {
      /** The side. */
      side: sideSchema,
      /** The block that has entered a track. */
      block: blockId,
    },
    /** Every block on the tracks advances one box, and then each side's arrive in turn (5.5, 12.4). */
    crossings: {},
    /** Finds which of a side's blocks leave the tracks this turn (12.5). */
    arrivals: {
      /** The side. */
      side: sideSchema,
    },
    /** The owner lands his blocks in the order that he likes (5.5). */
    landings: {
      /** The side. */
      side: sideSchema,
    },
    /** Puts the block in the hex of its destination, unless it was lost or turned aside in the strait. */
    landfall: {
      /** Where the block was bound as it left the track. */
      destination: destinationSchema,
    },
  },
  decisions: {
    /** Where a block on a track will come off it. */
    landfall: { rule: '12.3' },
    /** Which block comes off the tracks next. */
    landing: { rule: '12.5' },
  },
  actions: {
    /** Brings a block off a transit track. */
    land: {
      rule: '12.5',
      /** The block. */
      block: blockId,
    },
  },
  events: {
    /** Every block on the transit tracks moved on. */
    tracksAdvanced: { rule: '5.5' },
    /** A block rolled to arrive early. */
    arrivalRolled: {
      rule: '12.5',
      /** Whose block it is. */
      side: sideSchema,
      /** Its track. */
      track: trackSchema,
      /** The dice, with their modifiers. */
      roll: rollSchema,
      /** Whether it arrives. */
      success: z.boolean(),
    },
  },
  refusals: {
    /** That block is not arriving this turn. */
    NOT_ARRIVING: { rule: '12.5' },
    /** That block cannot make its landfall there. */
    BAD_LANDFALL: { rule: '12.3' },
  },
  rolls: {
    /** A block's roll to leave its track early. */
    arrival: {
      rule: '12.5',
      /** Whose block it is. */
      side: sideSchema,
    },
  },
});

type Crossing = Block & { readonly place: Extract<Place, { kind: 'track' }> };

const isCrossing = (block: Block): block is Crossing => block.place.kind === 'track';

/** Puts a block in its side's entry box, which ends its move (12.1). */
export function enterTrack(game: Game, { side, id }: Pick<Block, 'side' | 'id'>, track: TrackId): void {
  editMove(game, { side, id }, { status: 'done', goal: null });
  relocate(game, { side, id }, { kind: 'track', track, box: game.pack.tracks[track].entry[side] }, '12.1');
  game.next({ kind: 'heading', side, block: id });
  if (side === 'allied') game.next({ kind: 'fog', most: 1, block: id });
}

function landfallsOf(context: Context, block: Crossing): readonly string[] {
  const { tracks, conseil } = context.pack;
  const track = tracks[block.place.track];
  if (block.side === 'british') return block.kind === 'expedition' ? track.expeditionLandfalls : track.landfalls;
  if (block.bound && followsConseil(context, block)) return [block.bound];
  const map = block.place.track === 'toEurope' ? 'europe' : 'westIndies';
  const open = conseil.markers.filter(({ id, starred }) => !starred && chartOf(context).find(id)?.map === map);
  const allowed = open.filter(({ id }) => mayMakeFor(context, block.kind, id));
  // A pack may have no marker for any of the Gold's ports.
  return idsOf(allowed.length > 0 ? allowed : open);
}

function isLanding(game: Game, { side, place: { track, box } }: Crossing): boolean {
  const { boxes } = game.pack.tracks[track];
  const needed = boxes[box - 1]?.landsOn;
  if (box === boxes.length) return true;
  if (!needed) return false;
  const roll = game.roll({ die: 'd6', id: 'arrival', params: { side }, atLeast: needed });
  game.emit({ type: 'arrivalRolled', rule: '12.5', side, track, roll, success: succeeds(roll) });
  return succeeds(roll);
}

/** An Expedition that has crossed has done its work, and goes back to Start (12.3). */
function landTroops(game: Game, id: string, landfall: string): string | undefined {
  const block = blockOf(game.state, 'british', id);
  meetOrder(game, landfall);
  if (block.place.kind !== 'port') return releaseEscort(game, block, true, '12.3');
  retireConvoy(game, block, true, '12.3');
  liftBlock(game, block);
  return undefined;
}

/** Lands the troops of an Expedition that has come to rest at the port for which it crossed (12.3). */
export function disembark(game: Game, { id, kind }: Block, port: string): void {
  if (kind === 'expedition' && game.pack.tracks.toWestIndies.expeditionLandfalls.includes(port))
    landTroops(game, id, port);
}

const arriving = ({ state }: Context, side: Side): Block[] =>
  state.blocks[side].filter((block) => isCrossing(block) && block.move?.status === 'waiting');

/** The Atlantic transit tracks. */
export const transit = parts.with(
  sealed('heading', {
    asks: ['landfall'],
    takes: ['steer'],
    ask({ state }, { side, block }, player, picks) {
      const isDue = player === side && picks.length === 0 && findBlock(state, side, block)?.place.kind === 'track';
      return isDue ? { kind: 'landfall' } : null;
    },
    offers(context, frame, player) {
      const block = blockOf(context.state, player, frame.block);
      const landfalls = isCrossing(block) ? landfallsOf(context, block) : [];
      return landfalls.map((destination) => ({ type: 'steer', player, block: block.id, destination }));
    },
    refuse: () => 'BAD_LANDFALL',
    resolve(game, { side }, picksOf) {
      for (const { block, destination } of picksOf(side)) {
        editBlock(game, { side, id: block }).bound = destination;
        game.tell(side, { type: 'courseSet', rule: '12.3', block, destination: must(destination) });
      }
    },
  }),
  procedure('crossings', {
    place: { ...OUTSIDE_ACTIVATION, before: ['housekeeping'], once: true },
    run(game) {
      const crossing = SIDES.flatMap((side) => game.state.blocks[side].filter(isCrossing));
      if (crossing.length === 0) return;
      // The foremost go first, so that no block seems to join another on its way.
      for (const block of crossing.sort((a, b) => b.place.box - a.place.box || byPlace(a, b))) {
        const last = game.pack.tracks[block.place.track].boxes.length;
        moveUnannounced(game, block, {
          kind: 'track',
          track: block.place.track,
          box: Math.min(last, block.place.box + 1),
        });
      }
      game.emit({ type: 'tracksAdvanced', rule: '5.5' });
      const { initiative } = game.state;
      game.next({ kind: 'arrivals', side: initiative }, { kind: 'arrivals', side: enemyOf(initiative) });
    },
  }),
  procedure('arrivals', {
    place: { ...OUTSIDE_ACTIVATION, before: ['housekeeping'] },
    run(game, { side }) {
      const landing = game.state.blocks[side]
        .filter(isCrossing)
        .sort(byPlace)
        .filter((block) => isLanding(game, block));
      if (landing.length === 0) return;
      beginActivation(game, { side, kind: 'arrival', area: null, allowance: 0 });
      for (const block of landing) editBlock(game, block).move = newMove(0, { status: 'waiting', stationary: false });
      game.next({ kind: 'landings', side }, { kind: 'searches' }, { kind: 'standDown' });
    },
  }),
  decision('landings', {
    asks: ['landing'],
    takes: ['land'],
    place: { ...IN_ACTIVATION, before: ['searches'] },
    validate({ state: { activation } }, { side }, report) {
      if (activation?.kind !== 'arrival' || activation.side !== side) report([], 'needs an arrival of that side');
    },
    ask: (context, { side }) => (arriving(context, side).length > 0 ? { player: side, kind: 'landing' } : null),
    offers: (context, { side }, player) =>
      arriving(context, side).map(({ id }) => ({ type: 'land', player, block: id })),
    refuse: () => 'NOT_ARRIVING',
    answer(game, frame, action) {
      const { side } = frame;
      const block = blockOf(game.state, side, action.block);
      const destination = must(block.bound);
      editMove(game, block, { status: 'moving' });
      if (destination === CANADA) {
        // The escort of an Expedition that a hurricane scattered on the way comes home too.
        const escort = block.kind === 'expedition' ? landTroops(game, block.id, CANADA) : block.id;
        if (escort) enterTrack(game, { side, id: escort }, 'toEurope');
      } else {
        const strait = atSea(game.pack.chart.strait.hex);
        const passesStrait = chartOf(game).find(destination)?.area === 'mediterranean';
        if (passesStrait && blocksAt(game.state, enemyOf(side), strait).length > 0) {
          relocate(game, block, strait, '12.5');
          game.next({ kind: 'watch', station: null, met: null });
        }
        game.next({ kind: 'landfall', destination });
      }
      game.next(frame);
    },
  }),
  procedure('landfall', {
    place: { ...IN_ACTIVATION, before: ['landings'] },
    validate(context, { destination }, report) {
      if (chartOf(context).find(destination)?.exit !== null) report([], 'names no landfall');
    },
    run(game, { destination }) {
      const block = moverOf(game.state);
      if (!block) return;
      const hex = chartOf(game).find(destination);
      if (!hex || block.bound !== destination) {
        editMove(game, block, { status: 'done' });
        return;
      }
      relocate(game, block, atSea(hex.id), '12.5');
      if (hex.id === destination) reachGoal(game, block.side, hex.id, block.ships.length);
      if (hex.narrows) game.next({ kind: 'watch', station: null, met: null });
      if (hex.id === destination) editBlock(game, block).bound = null;
      updateGoal(game, block);
      game.next({ kind: 'move' });
    },
  }),
);
