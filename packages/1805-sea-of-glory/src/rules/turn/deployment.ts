import { defineRule, ofType } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { findBlock, newBlock } from '../../model/blocks.js';
import { blockId, zoneId } from '../../model/ids.js';
import { type Place, placeSchema } from '../../model/pieces.js';
import { atSea, inPort, offPort } from '../../model/places.js';
import { ids, SIDES, type Side } from '../../model/terms.js';
import { chartOf, hexOf } from '../../pack/waters.js';
import { editBlock, moveUnannounced, putBlock } from '../basics/placing.js';
import { OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { unusedBlocks } from '../blocks/pool.js';
import { type Action, type Context, type Frame, sealed } from '../builders.js';

const parts = defineRule({
  sections: ['3.0', '24.1.1'],
  frames: {
    /** Fleets take their stations, and then each frigate is placed: first her waters, to keep the choice small. */
    deployment: {
      /** The scenario's forces that have just entered play. */
      forces: ids(200),
      /** Whether the frigates are placed too. */
      frigates: z.boolean(),
    },
  },
  decisions: {
    /** Whether a blockading fleet starts Inshore or on Loose Blockade. */
    station: {},
    /** In which weather zone the next frigate starts. */
    frigateWaters: {},
    /** Where in that zone she starts. */
    frigatePost: {},
  },
  actions: {
    /** Sets a fleet Inshore or on Loose Blockade. */
    station: {
      /** The fleet. */
      block: blockId,
      /** Its position in the patrol zone. */
      station: z.enum(['inshore', 'loose']),
    },
    /** Names the weather zone in which the next frigate starts. */
    chooseWaters: {
      /** The weather zone. */
      zone: zoneId,
    },
    /** Places a frigate at set-up or on its return. */
    post: {
      /** The frigate. */
      block: blockId,
      /** Where she goes. */
      place: placeSchema,
    },
  },
  refusals: {
    /** Only the next blockading fleet takes a station, Inshore or on Loose Blockade. */
    BAD_STATION: {},
    /** A frigate starts in a British port, on station or at sea, in the waters that you named. */
    BAD_POST: {},
    /** No more frigates may start in the Mediterranean. */
    MEDITERRANEAN_FULL: {},
  },
});

type Deployment = Frame<'deployment'>;
type Pick = Action<'station' | 'steer' | 'chooseWaters' | 'post'>;

/** The choices for the next fleet that has any: its station, or its landfall (3.0, 24.1.1). */
function fleetOffers({ state }: Context, frame: Deployment, player: Side, picks: readonly Pick[]): Pick[] {
  for (const { id, side, block, place } of state.scenario.forces) {
    if (side !== player || !block || !frame.forces.includes(id) || !findBlock(state, side, block)) continue;
    if (picks.some((pick) => 'block' in pick && pick.block === block)) continue;
    if (place.kind === 'track')
      return place.landfalls.map((destination) => ({ type: 'steer', player, block, destination }));
    if (place.kind === 'zone' && !place.station) {
      return (['inshore', 'loose'] as const).map((station) => ({ type: 'station', player, block, station }));
    }
  }
  return [];
}

function nextFrigate(context: Context, frame: Deployment, player: Side, picks: readonly Pick[]): string | undefined {
  if (!frame.frigates || player !== 'british') return undefined;
  const frigates = unusedBlocks(context, player, 'frigate').slice(0, context.state.scenario.frigates.count);
  return frigates[ofType(picks, 'post').length];
}

/** The weather zones in which the next frigate may start: only so many may be in the Mediterranean. */
function openWaters(context: Context, picks: readonly Pick[]): string[] {
  const inside = ofType(picks, 'post').filter(({ place }) => hexOf(context, place)?.area === 'mediterranean');
  const isFull = inside.length >= context.state.scenario.frigates.mediterranean;
  return context.pack.chart.zones
    .filter(({ id, area }) => chartOf(context).zones.has(id) && !(isFull && area === 'mediterranean'))
    .map(({ id }) => id);
}

/** Any British port, any patrol zone on station, or any sea hex that does not lead to a track. */
function postsIn(context: Context, zone: string): Place[] {
  const places: Place[] = [];
  for (const { id, port, exit, zone: own } of chartOf(context).hexes.values()) {
    if (own !== zone || exit) continue;
    places.push(atSea(id));
    if (port) places.push(offPort(port, 'loose'), offPort(port, 'inshore'));
    if (port && context.state.holders[port] === 'british') places.push(inPort(port));
  }
  return places;
}

/** The choices of a set-up or a reinforcement. All are made in one secret run, or the frigates would be known. */
export const deployment = parts.with(
  sealed('deployment', {
    asks: ['landfall', 'station', 'frigatePost', 'frigateWaters'],
    takes: ['station', 'steer', 'chooseWaters', 'post'],
    place: { ...OUTSIDE_ACTIVATION, once: true },
    validate({ state }, { frigates }, report) {
      const isAnyInPlay = state.frigatesAway.length > 0 || state.blocks.british.some(({ kind }) => kind === 'frigate');
      if (frigates && isAnyInPlay) report([], 'places frigates that are in play already');
    },
    ask(context, frame, player, picks) {
      const [first] = fleetOffers(context, frame, player, picks);
      if (first?.type === 'steer') return { kind: 'landfall', rule: '24.1.1' };
      if (first) return { kind: 'station' };
      if (!nextFrigate(context, frame, player, picks)) return null;
      return picks.at(-1)?.type === 'chooseWaters' ? { kind: 'frigatePost' } : { kind: 'frigateWaters' };
    },
    offers(context, frame, player, picks) {
      const fleet = fleetOffers(context, frame, player, picks);
      const block = nextFrigate(context, frame, player, picks);
      const last = picks.at(-1);
      if (fleet.length > 0 || !block) return fleet;
      if (last?.type === 'chooseWaters')
        return postsIn(context, last.zone).map((place) => ({ type: 'post', player, block, place }));
      return openWaters(context, picks).map((zone) => ({ type: 'chooseWaters', player, zone }));
    },
    refuse(context, _frame, action, picks) {
      if (action.type === 'steer') return 'BAD_LANDFALL';
      if (action.type === 'post') return 'BAD_POST';
      if (action.type === 'station') return 'BAD_STATION';
      const isClosed = chartOf(context).zones.has(action.zone) && !openWaters(context, picks).includes(action.zone);
      return isClosed ? 'MEDITERRANEAN_FULL' : 'BAD_POST';
    },
    resolve(game, _frame, picksOf) {
      for (const pick of SIDES.flatMap(picksOf)) {
        if (pick.type === 'chooseWaters') continue;
        const handle = { side: pick.player, id: pick.block };
        const place = findBlock(game.state, handle.side, handle.id)?.place;
        if (pick.type === 'post') putBlock(game, newBlock(pick.block, pick.player, 'frigate', pick.place));
        else if (pick.type === 'steer') editBlock(game, handle).bound = pick.destination;
        else if (place?.kind === 'zone') moveUnannounced(game, handle, offPort(place.port, pick.station));
      }
    },
  }),
);
