// What may be picked in a reorganization. Every pick that is allowed can be carried through to the end.
import { hasRoom } from '../movement/ports.js';
import { type Nation, sideOfNation } from '../nations.js';
import type { SquadronMarker } from '../pack/schema.js';
import type { Fault } from '../refusals.js';
import { provisionOf } from '../set-up/home-ports.js';
import { berthOf, type Formed, type Hull, isFriendly, type Muster, mayCommand } from './muster.js';

/** Whether a port has all the squadrons that it can take (6.21). */
export const isFull = ({ box, formed }: Muster, port: string): boolean => !hasRoom(formed, box.port(port));

const hasRussianLeader = ({ box }: Muster, { ships }: Formed): boolean =>
  ships.some(({ leader }) => leader !== null && box.leader(leader).nation === 'russia');

const lacksRussianLeader = (muster: Muster, open: Formed): boolean =>
  muster.side === 'england' &&
  open.ships.some(({ id }) => muster.box.ship(id).nation === 'russia') &&
  !hasRussianLeader(muster, open);

/** The markers that the side has not used yet. */
export const freeMarkers = ({ box, politics, side, formed }: Muster): SquadronMarker[] =>
  box.pack.squadrons.list.filter(
    ({ id, nation }) =>
      sideOfNation(nation) === side && politics.active.includes(nation) && !formed.some((it) => it.id === id),
  );

/** Why a nation's marker may not start in each port. Abroad, it must take up a ship that lies there (6.61, 9.1). */
export function placeFaults(muster: Muster, nation: Nation): (port: string) => Fault | null {
  if (muster.setUp) return () => 'PLACED_LATER';
  const berths = new Set<string | null>();
  for (const { port } of muster.ships) berths.add(port);
  return (port) => {
    if (muster.politics.ports[port] === nation) return null;
    const hasShips = muster.peace ? berths.size > 0 && isFriendly(muster, port) : berths.has(port);
    if (!hasShips) return 'FOREIGN_PORT';
    return isFull(muster, port) ? 'PORT_FULL' : null;
  };
}

/** Why one of last year's squadrons may not be opened as it stands. */
export function keepFault(muster: Muster, id: string): Fault | null {
  const old = muster.forces.squadrons.find((it) => it.id === id);
  if (!old?.port || !old.ships.some((ship) => muster.ships.some((hull) => hull.id === ship.id)))
    return 'NOTHING_TO_KEEP';
  if (muster.peace && !isFriendly(muster, old.port)) return 'NOT_NATIONAL_PORT';
  return isFull(muster, old.port) ? 'PORT_FULL' : null;
}

function setUpShipFault(muster: Muster, open: Formed, nation: Nation): Fault | null {
  const { owed, ships, leaders, hasBerth } = provisionOf(muster, nation);
  if (open.ships.length > 0) return ships > owed ? null : 'HOME_PORT_EMPTY';
  if (leaders === 0) return 'SQUADRON_NEEDS_LEADER';
  return hasBerth ? null : 'PORT_FULL';
}

function russianShipFault(muster: Muster, open: Formed, port: string): Fault | null {
  const { box } = muster;
  if (!box.area(box.port(port).area).european) return 'RUSSIANS_CONFINED';
  const led = hasRussianLeader(muster, open) || muster.leaders.some((id) => box.leader(id).nation === 'russia');
  return led ? null : 'RUSSIANS_NEED_LEADER';
}

/** For the open squadron, why each ship may not join it (5.1, 5.3). */
export function shipFaults(muster: Muster, open: Formed): (hull: Hull) => Fault | null {
  const { nation } = muster.box.marker(open.id);
  const { port } = open;
  if (port === null) {
    const fault = setUpShipFault(muster, open, nation);
    return (hull) => (hull.nation === nation ? fault : 'WRONG_NATION');
  }
  if (open.ships.length === 0 && isFull(muster, port)) return () => 'PORT_FULL';
  const friendly = isFriendly(muster, port);
  const owner = muster.politics.ports[port];
  return (hull) => {
    if (hull.port !== null) return hull.port === port || muster.peace ? null : 'SHIP_ELSEWHERE';
    if (!friendly) return 'NOT_NATIONAL_PORT';
    if (hull.nation === 'russia') return russianShipFault(muster, open, port);
    return hull.nation === nation || hull.nation === owner || muster.peace ? null : 'WRONG_NATION';
  };
}

/** For the open squadron and the ships that could still join it, why each leader may not board its last ship (6.4). */
export function leaderFaults(muster: Muster, open: Formed, joiners: readonly Hull[]): (leader: string) => Fault | null {
  const { box } = muster;
  const last = open.ships.at(-1);
  if (!last) return () => 'NOT_LAST_SHIP';
  if (last.leader !== null) return () => 'SHIP_HAS_LEADER';
  if (muster.setUp && open.ships.some(({ leader }) => leader !== null)) {
    const { leaders, owed } = provisionOf(muster, box.marker(open.id).nation);
    if (leaders <= owed) return () => 'HOME_PORT_EMPTY';
  }
  const lastChanceForRussian = joiners.length === 0 && lacksRussianLeader(muster, open);
  return (leader) => {
    const { nation } = box.leader(leader);
    if (lastChanceForRussian && nation !== 'russia') return 'RUSSIANS_NEED_LEADER';
    return mayCommand(box, leader, open) || joiners.some((hull) => hull.nation === nation) ? null : 'WRONG_NATION';
  };
}

/** Why the open squadron may not be closed as it is. */
export function closeFault(muster: Muster, open: Formed): Fault | null {
  const { box } = muster;
  const { nation } = box.marker(open.id);
  const isAbroad = open.port !== null && muster.politics.ports[open.port] !== nation;
  if (isAbroad && !open.ships.some(({ id }) => muster.peace || berthOf(muster, id) === open.port))
    return 'FOREIGN_PORT';
  if (open.ships.length === 0) {
    if (!muster.setUp) return null;
    const { markers, owed } = provisionOf(muster, nation);
    return markers < owed ? 'HOME_PORT_EMPTY' : null;
  }
  if (muster.setUp && open.ships.every(({ leader }) => leader === null)) return 'SQUADRON_NEEDS_LEADER';
  if (open.ships.some(({ leader }) => leader !== null && !mayCommand(box, leader, open))) return 'LEADER_NEEDS_SHIP';
  return lacksRussianLeader(muster, open) ? 'RUSSIANS_NEED_LEADER' : null;
}

/** For a ship that needs a port, why she may not go to each port's reserve (5.1, 10.3.2). */
export function berthFaults(muster: Muster, hull: Hull): (port: string) => Fault | null {
  const spare = muster.setUp ? provisionOf(muster, hull.nation) : null;
  if (spare && spare.ships <= spare.owed) return () => 'HOME_PORT_EMPTY';
  return (port) =>
    muster.politics.ports[port] === hull.nation || (muster.peace && isFriendly(muster, port))
      ? null
      : 'NOT_NATIONAL_PORT';
}
