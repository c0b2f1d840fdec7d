// The British admiral lists what wants doing, and gives each task to the fleet that is best placed for it.

import { bestOf } from '@age-of-sail/core/authoring';
import { isFleet } from '../model/blocks.js';
import type { Block, Place } from '../model/pieces.js';
import { atSea, inPort, isAfloat, isOff, offPort } from '../model/places.js';
import { isSound } from '../model/ships.js';
import { todayOf } from '../pack/calendar.js';
import { harboursIn, orderOf, siteOf } from '../pack/components.js';
import { chartOf, hexAt, hexOf } from '../pack/waters.js';
import { mayQuitBlockade } from '../rules/blockade/duty.js';
import { refugeFrom } from './allied-plans.js';
import { type Situation, shipsInPort, shipsSeenAt, voyage } from './appraisal.js';

interface Task {
  readonly place: Place;
  readonly value: number;
  /** The ships that it still wants, and the fewest that are any use. */
  wanted: number;
  readonly fewest: number;
  readonly needsAdmiral?: boolean;
}

/** The voyage at which a task is worth half of one close by. */
const FAR = 10;
/** The distance within which a contact can be reached with points to spare for a search. */
const CLOSE = 3;
/** The fewest ships worth sending out of a port. */
const SQUADRON = 4;
/** The ships kept back to escort an Expedition. */
export const ESCORT = 1;

/** Inshore sees most, but doubles the damage of winter storms, which is worth it only off a port with provisions. */
function stationOff(situation: Situation, port: string): Place {
  const isQuiet =
    todayOf(situation).season === 'winter' && !situation.state.provisions.some((chit) => chit.port === port);
  return offPort(port, isQuiet ? 'loose' : 'inshore');
}

const enemyPorts = (situation: Situation): string[] =>
  Object.values(chartOf(situation).portsIn).flatMap((ports) =>
    ports.filter((port) => situation.state.holders[port] === 'allied'),
  );

/** The sites that a raid could still harm. */
const openSites = (situation: Situation): string[] =>
  situation.state.sites
    .filter(
      ({ id, marker, invaded }) =>
        siteOf(situation.pack, id).raid && marker !== 'shown' && !invaded && chartOf(situation).find(id),
    )
    .map(({ id }) => id);

const guardPost = (situation: Situation, site: string): Place =>
  site in situation.state.holders ? offPort(site, 'inshore') : atSea(site);

/** A stern chase seldom finds anything. Unless a fleet is close to a contact, it waits at the site nearest to it. */
function ambush(situation: Situation, contact: Place): Place {
  const hex = hexAt(situation, contact);
  const away = (place: Place): number => voyage(situation, hexAt(situation, place), hex);
  const isClose = situation.state.blocks.some(
    (block) => block.kind === 'fleet' && isAfloat(block.place) && away(block.place) <= CLOSE,
  );
  const posts = openSites(situation).map((site) => guardPost(situation, site));
  return (isClose ? undefined : bestOf(posts, (post) => -away(post), -2 * FAR)) ?? contact;
}

function hunts(situation: Situation): Task[] {
  return situation.state.contacts.flatMap(({ place }): Task[] => {
    const seen = shipsSeenAt(situation, place);
    const ships = seen ?? 6;
    const task = { value: seen === undefined ? 12 : 26 + ships, wanted: ships + 4, fewest: ships * 0.5 };
    if (seen === 0) return [];
    if (place.kind === 'zone') return [{ ...task, value: task.value * 1.5, place: offPort(place.port, 'inshore') }];
    if (place.kind !== 'track') return [{ ...task, place: ambush(situation, place) }];
    const landfall = place.track === 'toWestIndies' ? situation.pack.tracks.toWestIndies.landfalls[1] : undefined;
    return landfall && situation.state.holders[landfall] ? [{ ...task, place: offPort(landfall, 'inshore') }] : [];
  });
}

function errands({ state, pack }: Situation): Task[] {
  return state.orders.flatMap(({ id }): Task[] => {
    const task = id ? orderOf(pack, id).task : undefined;
    if (task?.kind === 'escort') return [{ place: atSea(task.hex), value: 30, wanted: 1, fewest: task.ships }];
    if (task?.kind !== 'barbary') return [];
    return [
      { place: offPort(pack.objectives.algiers.port, 'loose'), value: 40, wanted: 1, fewest: 1, needsAdmiral: true },
    ];
  });
}

function tasksOf(situation: Situation): Task[] {
  const blockades = enemyPorts(situation).flatMap((port): Task[] => {
    const ships = shipsInPort(situation, port);
    const isExpected = situation.state.contacts.some(
      ({ place }) => place.kind === 'track' && place.track === 'toEurope',
    );
    const value = 2 * ships + (isExpected ? 4 : 0);
    return ships > SQUADRON
      ? [{ place: stationOff(situation, port), value, wanted: ships + 1, fewest: ships * 0.4 }]
      : [];
  });
  const guards = openSites(situation).map((site): Task => {
    const isShared =
      situation.pack.sites.list.filter(({ area }) => area === siteOf(situation.pack, site).area).length > 1;
    // The North Sea has a fleet of its own, and is best barred at its narrows.
    if (!(site in situation.state.holders))
      return { place: atSea(situation.pack.sites.channel.hex), value: 9, wanted: 6, fewest: 1 };
    return { place: stationOff(situation, site), value: isShared ? 14 : 18, wanted: 10, fewest: 1 };
  });
  return [...hunts(situation), ...errands(situation), ...blockades, ...guards];
}

/** Where an Expedition is wanted, or its landfall if that is on no chart. */
export function expeditionTask({ state, pack }: Situation, expedition: string): string | undefined {
  const wanted = state.orders.flatMap(({ id }) => {
    const task = id ? orderOf(pack, id).task : undefined;
    if (task?.kind === 'crossing') return task.landfall;
    return task?.kind === 'garrison' || task?.kind === 'alliance' ? task.port : [];
  });
  return wanted[state.blocks.filter(({ kind }) => kind === 'expedition').findIndex(({ id }) => id === expedition)];
}

/** The ships of a port that may sail as a fleet: all that are undamaged, less an escort for each Expedition. */
export function spareShips({ state, pack }: Situation, port: string): number {
  const isBase = pack.manpower.convoys.ports.british[0] === port && state.scenario.convoys.length > 0;
  return (state.harbours[port]?.ships.filter(isSound).length ?? 0) - (isBase ? 2 * ESCORT : 0);
}

/** Where each fleet, and the ships of each port, are wanted: by the block's id, or by `port` and the port's. */
export function dispositions(situation: Situation): Map<string, Place> {
  const { state } = situation;
  const tasks = tasksOf(situation);
  const targets = new Map<string, Place>();
  const free = harboursIn(situation.pack, state.harbours)
    .map(([port, { admirals }]) => ({
      key: `port ${port}`,
      place: inPort(port),
      ships: spareShips(situation, port),
      admirals,
    }))
    .filter(({ ships, place }) => ships >= SQUADRON && hexOf(situation, place));
  for (const block of state.blocks) {
    const { id, kind, place, ships, admirals } = block;
    if (kind !== 'fleet' || !(isAfloat(place) || place.kind === 'port')) continue;
    const sound = ships.filter(isSound).length;
    const duty =
      place.kind === 'zone' && !mayQuitBlockade(situation, state.intelligence, state.blocks, block) ? place.port : null;
    const blockade = tasks.findLast((task) => isOff(task.place, duty));
    if (blockade) blockade.wanted -= sound;
    if (duty) targets.set(id, stationOff(situation, duty));
    else if (sound * 2 < ships.length) targets.set(id, refugeFrom(situation, hexAt(situation, place), true) ?? place);
    else free.push({ key: id, place, ships: sound, admirals });
  }
  const bids = free.flatMap((fleet) =>
    tasks
      .filter((task) => fleet.ships >= task.fewest && !(task.needsAdmiral && fleet.admirals.length === 0))
      .map((task) => ({
        fleet,
        task,
        worth:
          (task.value * FAR) / (FAR + voyage(situation, hexAt(situation, fleet.place), hexAt(situation, task.place))),
      })),
  );
  for (const { fleet, task } of bids.sort((a, b) => b.worth - a.worth)) {
    if (targets.has(fleet.key) || task.wanted <= 0) continue;
    targets.set(fleet.key, task.place);
    task.wanted -= fleet.ships;
  }
  return targets;
}

/** One frigate shadows each contact, and the others watch the ports that no fleet does. */
function frigateTarget(situation: Situation, frigate: Block): Place {
  const { state } = situation;
  const unwatched = enemyPorts(situation).filter(
    (port) => !state.blocks.some((it) => isFleet(it) && isOff(it.place, port)),
  );
  const posts = [
    ...state.contacts.flatMap(({ place }) =>
      place.kind === 'zone' ? offPort(place.port, 'inshore') : isAfloat(place) ? place : [],
    ),
    ...unwatched.map((port) => offPort(port, 'inshore')),
    ...state.sites.flatMap(({ id, marker }) =>
      marker === 'hidden' && id in state.holders ? offPort(id, 'loose') : [],
    ),
  ];
  const bids = state.blocks
    .filter(({ kind, place }) => kind === 'frigate' && hexOf(situation, place))
    .flatMap((block) =>
      posts.map((post) => ({
        block,
        post,
        far: voyage(situation, hexAt(situation, block.place), hexAt(situation, post)),
      })),
    );
  const busy = new Set<Block | Place>();
  for (const { block, post, far } of bids.sort((a, b) => a.far - b.far)) {
    if (busy.has(block) || busy.has(post) || far > 3 * FAR) continue;
    if (block === frigate) return post;
    busy.add(block).add(post);
  }
  return frigate.place;
}

function expeditionTarget(situation: Situation, block: Block): Place | undefined {
  const task = expeditionTask(situation, block.id);
  if (!task) return refugeFrom(situation, hexAt(situation, block.place), true);
  const port =
    task in situation.state.holders
      ? task
      : bestOf(
          situation.pack.tracks.toWestIndies.expeditionLandfalls,
          (id) => Number(id in situation.state.holders),
          0,
        );
  return port ? offPort(port, 'inshore') : undefined;
}

/** Where a British block is wanted. */
export function britishTarget(situation: Situation, block: Block, targets: () => Map<string, Place>): Place {
  if (block.kind === 'frigate') return frigateTarget(situation, block);
  return (block.kind === 'expedition' ? expeditionTarget(situation, block) : targets().get(block.id)) ?? block.place;
}
