// The choices of a set-up or a reinforcement. All are made in one secret run, or the frigates would be known.
import { ofType } from '@age-of-sail/core/authoring';
import { findBlock, newBlock, unusedBlocks } from '../blocks/blocks.js';
import { editBlock, putBlock, shift } from '../blocks/placing.js';
import { atSea, chartOf, hexOf, inPort, offPort } from '../map/places.js';
import type { Place } from '../pieces.js';
import { refusal } from '../refusals.js';
import { type Side, sides } from '../terms.js';
import { type Context, type Frame, type Order, sealed } from '../types.js';

type Deployment = Frame<'deployment'>;
type Pick = Order<'station' | 'steer' | 'chooseWaters' | 'post'>;

/** The choices for the next fleet that has any: its station, or its landfall (§3.0, §24.1.1). */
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

/** Fleets take their stations, and then each frigate is placed: first her waters, to keep the choice small. */
export const deployment = sealed('deployment', {
  takes: ['station', 'steer', 'chooseWaters', 'post'],
  ask(context, frame, player, picks) {
    const [first] = fleetOffers(context, frame, player, picks);
    if (first?.type === 'steer')
      return { kind: 'landfall', rule: '24.1.1', prompt: 'Choose where the fleet will make its landfall.' };
    if (first) return { kind: 'station', rule: '3.0', prompt: 'Set the fleet Inshore or on Loose Blockade.' };
    if (!nextFrigate(context, frame, player, picks)) return null;
    return picks.at(-1)?.type === 'chooseWaters'
      ? { kind: 'frigatePost', rule: '3.0', prompt: 'Place the frigate.' }
      : { kind: 'frigateWaters', rule: '3.0', prompt: 'Choose the waters in which the next frigate starts.' };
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
    if (action.type === 'steer') return refusal('BAD_LANDFALL');
    if (action.type === 'post') return refusal('BAD_POST');
    if (action.type === 'station') return refusal('BAD_STATION');
    const isClosed = chartOf(context).zones.has(action.zone) && !openWaters(context, picks).includes(action.zone);
    return refusal(isClosed ? 'MEDITERRANEAN_FULL' : 'BAD_POST');
  },
  resolve(game, _frame, picksOf) {
    for (const pick of sides.flatMap(picksOf)) {
      if (pick.type === 'chooseWaters') continue;
      const handle = { side: pick.player, id: pick.block };
      const place = findBlock(game.state, handle.side, handle.id)?.place;
      if (pick.type === 'post') putBlock(game, newBlock(pick.block, pick.player, 'frigate', pick.place));
      else if (pick.type === 'steer') editBlock(game, handle).bound = pick.destination;
      else if (place?.kind === 'zone') shift(game, handle, offPort(place.port, pick.station));
    }
  },
});
