// The Allied admiral weighs each objective by its points, his chance of taking it and the voyage there.

import { bestOf } from '@age-of-sail/core/authoring';
import { isFleet } from '../model/blocks.js';
import type { Block, Company, Place } from '../model/pieces.js';
import { atSea, inPort, isAfloat, offPort } from '../model/places.js';
import { isSound } from '../model/ships.js';
import type { BlockKind } from '../model/terms.js';
import type { SeaHex } from '../pack/chart.js';
import { componentsOf, countOfNation, firepowerOf, siteOf } from '../pack/components.js';
import { chartOf, hexAt, hexOf } from '../pack/waters.js';
import { commanderOf } from '../rules/admirals/command.js';
import { isArmyWaiting } from '../rules/ashore/channel.js';
import { attackChance, type Situation, voyage } from './appraisal.js';

/** A fleet, or the ships in a port that could make one. */
export interface Squadron extends Pick<Company, 'ships' | 'admirals'> {
  readonly id: string;
  readonly kind: BlockKind;
  readonly place: Place;
}

/** What a Pitt objective is taken to be worth, since the Allies cannot look. */
const PITT = 8;
/** The voyage at which an objective is worth half of one close by. */
const FAR = 40;
/** The firepower below which the Channel crossing is hopeless. */
const ARMADA = 110;

function siteValue({ state, pack }: Situation, id: string, invades: boolean): number {
  const { area } = siteOf(pack, id);
  const objective = state.objectives.find((it) => it.id === area);
  if (!objective) return PITT;
  const sites = state.sites.filter((it) => siteOf(pack, it.id).area === area);
  const raids = sites.filter(({ raided }) => raided).length;
  const directive = state.directives.held === area ? 6 : 0;
  const first = raids === 0 ? (objective.napoleon ?? 0) + PITT : 0;
  if (sites.length > 1) return raids >= pack.objectives.raidsForPitt ? 0 : first + PITT + directive;
  return first + directive + (invades ? PITT : 0);
}

function attackValue(situation: Situation, squadron: Squadron, id: string): number {
  const { state, pack } = situation;
  const site = state.sites.find((it) => it.id === id);
  if (!site || site.invaded) return 0;
  const { raid, invader, barred, defence } = siteOf(pack, id);
  const invades = squadron.kind === 'transport' && invader === 'allied';
  if (!(invades || (raid && !site.raided)) || barred.some((nation) => countOfNation(pack, squadron.ships, nation) > 0))
    return 0;
  const { command } = commanderOf(pack, 'allied', squadron);
  const chance = attackChance(
    situation,
    firepowerOf(pack, squadron.ships),
    componentsOf(pack).ports.has(id) ? 3 : 2,
    command,
    defence,
  );
  return chance < 0.15 ? 0 : siteValue(situation, id, invades) * (1 - (1 - chance) ** 2);
}

function pointsAt(situation: Situation, squadron: Squadron, id: string): number {
  const { state, pack } = situation;
  const { gold } = pack.blocks;
  if (squadron.kind === 'gold') return gold.destinations.includes(id) ? PITT : 0;
  if (id === pack.sites.channel.hex)
    return isArmyWaiting(situation) && firepowerOf(pack, squadron.ships) >= ARMADA ? 40 : 0;
  if (id !== gold.port) return attackValue(situation, squadron, id);
  const isWaiting = state.blocks.some(({ kind, place }) => kind === 'gold' && place.kind === 'port');
  const points = state.objectives.find((it) => it.id === gold.objective)?.napoleon ?? 0;
  return isWaiting && countOfNation(pack, squadron.ships, 'spanish') >= gold.escort ? points : 0;
}

const isAtOrBoundFor = ({ bound, place }: Block, id: string): boolean =>
  bound ? bound === id : (place.kind === 'zone' && place.port === id) || (place.kind === 'sea' && place.hex === id);

/** How much a destination is worth to a squadron. One that another fleet has in hand is worth little. */
export function prospect(situation: Situation, squadron: Squadron, id: string): number {
  const from = hexOf(situation, squadron.place);
  const to = chartOf(situation).find(id);
  if (!from || !to || (squadron.kind === 'transport' && from.map !== to.map)) return 0;
  const value = pointsAt(situation, squadron, id);
  if (value === 0) return 0;
  const isTaken = situation.state.blocks.some(
    (it) => it.id !== squadron.id && isFleet(it) && isAtOrBoundFor(it, id) && pointsAt(situation, it, id) * 2 > value,
  );
  return ((isTaken ? 0.2 : 1) * value * FAR) / (FAR + voyage(situation, from, to));
}

/** The squadron's best destination anywhere, whether or not the Conseil holds its marker. */
export function ambitionOf(situation: Situation, squadron: Squadron): string | undefined {
  const { state, pack } = situation;
  const from = hexOf(situation, squadron.place);
  const all: readonly { readonly id: string }[] = state.scenario.rules.conseil
    ? pack.conseil.markers.filter(({ id, starred }) => !starred || chartOf(situation).find(id)?.map === from?.map)
    : state.sites;
  return bestOf(all, ({ id }) => prospect(situation, squadron, id), 0)?.id;
}

/** The undamaged ships of a port, with any convoy that they could escort. */
export function squadronIn({ state, pack }: Situation, port: string): Squadron {
  const harbour = state.harbours[port];
  const ships = harbour?.ships.filter(isSound) ?? [];
  const hasEscort = countOfNation(pack, ships, 'spanish') >= pack.blocks.gold.escort;
  const convoy = state.blocks.find(
    ({ kind, place }) => place.kind === 'port' && place.port === port && (kind !== 'gold' || hasEscort),
  );
  return {
    id: convoy?.id ?? '',
    kind: convoy?.kind ?? 'fleet',
    place: inPort(port),
    ships,
    admirals: harbour?.admirals ?? [],
  };
}

/** The nearest port that the seat holds. */
export function refugeFrom(situation: Situation, from: SeaHex, needsYard: boolean): Place | undefined {
  const ports = situation.pack.ports.list.filter(
    ({ id, major }) =>
      situation.state.holders[id] === situation.side && (major || !needsYard) && chartOf(situation).find(id),
  );
  const nearest = bestOf(ports, ({ hex }) => -voyage(situation, from, chartOf(situation).at(hex)));
  return nearest && inPort(nearest.id);
}

function placeFor({ state, pack }: Situation, id: string): Place {
  if (!componentsOf(pack).ports.has(id)) return atSea(id);
  return state.holders[id] === 'allied' ? inPort(id) : offPort(id, 'inshore');
}

/** Fog makes for an objective that no fleet has in hand, to draw the British there. Its name picks which. */
export function feintOf(situation: Situation, fog: Block): string | undefined {
  const { state, pack } = situation;
  const here = hexOf(situation, fog.place);
  const open = state.sites.filter(
    ({ id, marker, invaded }) =>
      siteOf(pack, id).raid &&
      marker !== 'shown' &&
      !invaded &&
      !state.blocks.some((it) => isFleet(it) && isAtOrBoundFor(it, id)),
  );
  const near = open.filter(({ id }) => {
    const area = chartOf(situation).find(id)?.area;
    return !here || area === here.area || (here.area === 'atlantic' && area === 'westIndies');
  });
  return near[pack.blocks.list.findIndex(({ id }) => id === fog.id) % near.length]?.id;
}

/** The strongest fleet on the chart. */
export const flagshipOf = ({ state, pack }: Situation): Block | undefined =>
  bestOf(state.blocks, ({ ships, place }) => (isAfloat(place) ? firepowerOf(pack, ships) : 0), 0);

/** Where an Allied block is wanted. */
export function alliedTarget(situation: Situation, block: Block): Place {
  const { place, bound } = block;
  if (block.kind === 'fog') {
    const feint = feintOf(situation, block);
    return feint ? placeFor(situation, feint) : place;
  }
  const here = hexAt(situation, place);
  if (bound && bound !== 'closest') return placeFor(situation, bound);
  const goal = block.move?.goal?.hexes.includes(here.id) ? here.port : null;
  if (goal) return placeFor(situation, goal);
  const isHome = place.kind === 'zone' && situation.state.holders[place.port] === 'allied';
  if (situation.state.scenario.rules.conseil && !bound)
    return place.kind === 'zone' && (isHome || prospect(situation, block, place.port) > 0)
      ? placeFor(situation, place.port)
      : place;
  const leader = bound ? block : (flagshipOf(situation) ?? block);
  const ambition = bound ? undefined : (ambitionOf(situation, block) ?? ambitionOf(situation, leader));
  if (ambition) return placeFor(situation, ambition);
  // With no Conseil to part them, fleets that are too weak alone gather on the strongest.
  const isAlone = !situation.state.blocks.some((it) => it !== block && isFleet(it) && isAfloat(it.place));
  return (bound || isAlone ? refugeFrom(situation, here, false) : leader.place) ?? place;
}
