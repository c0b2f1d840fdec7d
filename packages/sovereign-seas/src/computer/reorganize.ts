// Each nation forms its battle fleets first, then small squadrons for as many areas as it has leaders, then decoys.

import { bestOf } from '@age-of-sail/core/authoring';
import { NATIONS, type Nation } from '../model/nations.js';
import { leadersAboard } from '../model/pieces.js';
import { standing } from '../model/politics.js';
import { isCommanded, SPAN_OF_COMMAND } from '../rules/basics/command.js';
import type { Action } from '../rules/builders.js';
import { type Formed, freeMarkers, isFull, type Muster } from '../rules/forces/muster.js';
import { musterFrom } from '../view/queries/reorganization.js';
import { baseValue, quality } from './dockyard.js';
import { offered, type Situation } from './situation.js';

/** Two ships are the fewest that hold an area (8.1). */
const PICKET = 2;
const FLEETS: Readonly<Record<Nation, number>> = { england: 2, france: 1, spain: 1, netherlands: 0, russia: 1 };
const MOST_PICKETS = 6;
/** The first of two fleets takes this share of the ships that the pickets leave. */
const MAIN_FLEET = 0.8;

const markerNation = (nation: Nation): Nation => (nation === 'russia' ? 'england' : nation);
const navyOf = ({ components }: Muster, { ships: [first] }: Formed): Nation | undefined =>
  first && components.ship(first.id).nation;
const leadersOf = ({ components, leaders }: Muster, nation: Nation): string[] =>
  leaders.filter((id) => components.leader(id).nation === nation);

/** How many ships of a nation a squadron in this port could have. */
function supply(muster: Muster, nation: Nation, port: string | null): { lying: number; all: number } {
  const ships = muster.ships.filter((hull) => hull.nation === nation);
  if (port === null || muster.peace) return { lying: 0, all: ships.length };
  const lying = ships.filter((hull) => hull.port === port).length;
  const { components, politics, side } = muster;
  const takesNew =
    standing(politics, port, side) === 'friendly' &&
    (nation !== 'russia' || components.area(components.port(port).area).european);
  return { lying, all: lying + (takesNew ? ships.filter((hull) => hull.port === null).length : 0) };
}

function targetSize(muster: Muster, open: Formed, nation: Nation): number {
  const ships = muster.ships.filter((hull) => hull.nation === nation).length + open.ships.length;
  const markers = freeMarkers(muster).filter((marker) => marker.nation === markerNation(nation)).length + 1;
  const squadrons = Math.min(markers, leadersOf(muster, nation).length + leadersAboard(open.ships).length);
  const fleets = FLEETS[nation] - muster.formed.filter((it) => it !== open && navyOf(muster, it) === nation).length;
  const pickets = Math.max(0, Math.min(MOST_PICKETS, squadrons - fleets));
  if (fleets <= 0) return Math.min(SPAN_OF_COMMAND, Math.max(PICKET, Math.floor(ships / Math.max(1, squadrons))));
  // Only a fleet that outnumbers the enemy's by some seven ships can bring it to battle (6.5), so the first is large.
  const share = Math.ceil((ships - PICKET * pickets) * (fleets > 1 ? MAIN_FLEET : 1));
  const commanders = leadersAboard(open.ships).length + Math.min(1, leadersOf(muster, nation).length);
  return Math.min(Math.min(fleets, commanders) * SPAN_OF_COMMAND, Math.max(PICKET, share));
}

/** The navy that an empty squadron is for, if any can fill it. Russians go first, as few ports suit them. */
const navyFor = (muster: Muster, marker: string, port: string | null): Nation | undefined =>
  NATIONS.findLast(
    (nation) =>
      markerNation(nation) === muster.components.marker(marker).nation &&
      leadersOf(muster, nation).length > 0 &&
      supply(muster, nation, port).all >= PICKET,
  );

function fill(situation: Situation, muster: Muster, open: Formed): Action | undefined {
  const { components } = situation;
  const nation = navyOf(muster, open) ?? navyFor(muster, open.id, open.port);
  const [close] = offered(situation, 'closeSquadron');
  const admirals = offered(situation, 'assignLeader');
  if (!isCommanded(open.ships) && admirals.length > 0) {
    // The best leader commands, and the worst will do for his second (6.4).
    const sign = leadersAboard(open.ships).length === 0 ? 1 : -1;
    return bestOf(
      admirals,
      ({ leader }) => sign * components.leader(leader).rating + (components.leader(leader).nation === nation ? 100 : 0),
    );
  }
  if (close && (!nation || open.ships.length >= targetSize(muster, open, nation))) return close;
  const adds = offered(situation, 'addShip');
  const hulls = muster.ships.filter(
    (hull) => (hull.nation === nation || !close) && adds.some(({ ship }) => ship === hull.id),
  );
  // Ships that lie here go first, because new ones can serve anywhere.
  const chosen = bestOf(hulls, (hull) => quality(components, hull) + (hull.port === null ? 0 : 100));
  return adds.find(({ ship }) => ship === chosen?.id) ?? close;
}

/** How much a marker is wanted in a port for a real squadron; minus infinity if none could be formed there. */
function siteValue(situation: Situation, muster: Muster, marker: string, port: string): number {
  const nation = navyFor(muster, marker, port);
  if (!nation) return Number.NEGATIVE_INFINITY;
  const { lying } = supply(muster, nation, port);
  const isAbroad = muster.politics.ports[port] !== markerNation(nation);
  if (isFull(muster, port) || (isAbroad && lying === 0 && !muster.peace)) return Number.NEGATIVE_INFINITY;
  return (nation === 'russia' ? 1000 : 0) + 3 * lying + baseValue(situation, port);
}

function place(situation: Situation, muster: Muster, { id }: Formed): Action | undefined {
  const places = offered(situation, 'placeSquadron');
  const own = places.filter(({ port }) => muster.politics.ports[port] === muster.components.marker(id).nation);
  return (
    bestOf(places, ({ port }) => siteValue(situation, muster, id, port)) ??
    bestOf(own, ({ port }) => baseValue(situation, port) + 3 * situation.random.fraction())
  );
}

/** The next pick of a reorganization. Every marker is used, as a decoy if there is nothing left to put in it. */
export function reorganize(situation: Situation): Action | undefined {
  const muster = musterFrom(situation.view, situation.components.pack);
  const { open } = muster;
  if (open) return open.port === null && !muster.setUp ? place(situation, muster, open) : fill(situation, muster, open);
  return (
    offered(situation, 'formSquadron')[0] ??
    bestOf(offered(situation, 'berthShip'), ({ port }) => baseValue(situation, port))
  );
}
