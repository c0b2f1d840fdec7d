import { defineRule } from '@age-of-sail/core/authoring';
import { leaderId, portId, shipId, squadronId } from '../../model/ids.js';
import type { Nation } from '../../model/nations.js';
import { hasRussians } from '../basics/russian-waters.js';
import type { Cause } from '../builders.js';
import { canSpareLeader, provisionOf, russianBerths } from './home-ports.js';
import {
  berthOf,
  type Formed,
  type Hull,
  isFriendly,
  isFull,
  isNeutral,
  keptSquadron,
  type Muster,
  mayCommand,
} from './muster.js';
import { keepStrands, leavesStranded, overloads, wastesLeader, wastesMarker } from './neutral-ports.js';

const parts = defineRule({
  sections: ['5.3', '5.1', '6.4', '6.61', '3.7', '11.O'],
  refusals: {
    /** None of last year's ships is left in that squadron. */
    NOTHING_TO_KEEP: { squadron: squadronId },
    /** A ship cannot change port in a reorganization. */
    SHIP_ELSEWHERE: { ship: shipId },
    /** The port is not controlled by the counter's nation. */
    NOT_NATIONAL_PORT: { rule: '5.1', port: portId },
    /** The squadron has no tie to the counter's nation. */
    WRONG_NATION: { rule: '5.1', leader: leaderId.optional(), ship: shipId.optional() },
    /** A leader boards only the ship that was added last. */
    NOT_LAST_SHIP: { rule: '6.4' },
    /** A ship carries one leader at most. */
    SHIP_HAS_LEADER: { rule: '7.4', ship: shipId },
    /** A marker starts abroad only with a ship of its nation that lies there. */
    FOREIGN_PORT: { rule: '6.61', port: portId },
    /** At set-up, squadrons are placed only when all have been formed. */
    PLACED_LATER: { rule: '3.7' },
    /** At set-up, a squadron with ships needs a leader. */
    SQUADRON_NEEDS_LEADER: { rule: '3.7' },
    /** A Russian leader has no Russian ship with him. */
    LEADER_NEEDS_SHIP: { rule: '11.O' },
    /** Russian ships have no Russian leader with them. */
    RUSSIANS_NEED_LEADER: { rule: '11.O' },
  },
});

const hasRussianLeader = ({ components }: Muster, { ships }: Formed): boolean =>
  ships.some(({ leader }) => leader !== null && components.leader(leader).nation === 'russia');

const lacksRussianLeader = (muster: Muster, open: Formed): boolean =>
  muster.side === 'england' &&
  open.ships.some(({ id }) => muster.components.ship(id).nation === 'russia') &&
  !hasRussianLeader(muster, open);

/** Whether a ship lets a nation's marker start in a port that is not its own: she is its own, and lies there (6.61). */
const allowsForeignPort = (
  muster: Muster,
  nation: Nation,
  port: string,
  hull: Pick<Hull, 'nation' | 'port'>,
): boolean =>
  (hull.nation === nation || muster.lenient) && (muster.peace ? isFriendly(muster, port) : hull.port === port);

function isAbroadAlone(muster: Muster, { id, port, ships }: Formed): boolean {
  const { components } = muster;
  const { nation } = components.marker(id);
  if (port === null || muster.politics.ports[port] === nation) return false;
  return !ships.some(({ id }) =>
    allowsForeignPort(muster, nation, port, { nation: components.ship(id).nation, port: berthOf(muster, id) }),
  );
}

/** Why a nation's marker may not start in each port. Allies join a nation's squadrons in its own ports (6.61, 9.1). */
export function placeFaults(muster: Muster, nation: Nation): (port: string) => Cause | null {
  if (muster.setUp) return () => 'PLACED_LATER';
  const wastes = wastesMarker(muster, nation);
  const lying = muster.ships.filter(
    (hull) =>
      muster.peace ||
      (hull.port !== null &&
        muster.politics.ports[hull.port] !== nation &&
        allowsForeignPort(muster, nation, hull.port, hull)),
  );
  return (port) => {
    if (muster.politics.ports[port] !== nation) {
      if (!lying.some((hull) => allowsForeignPort(muster, nation, port, hull))) return 'FOREIGN_PORT';
      if (isFull(muster, port)) return 'PORT_FULL';
    }
    return wastes(port) ? 'NEUTRAL_SHIPS_IDLE' : null;
  };
}

/** Why one of last year's squadrons may not be opened as it stands. */
export function keepFault(muster: Muster, id: string): Cause | null {
  const kept = keptSquadron(muster, id);
  if (!kept.port || kept.ships.length === 0) return 'NOTHING_TO_KEEP';
  if (muster.peace && !isFriendly(muster, kept.port)) return 'NOT_NATIONAL_PORT';
  if (isAbroadAlone(muster, kept)) return 'FOREIGN_PORT';
  if (isFull(muster, kept.port)) return 'PORT_FULL';
  const wastes = wastesMarker(muster, muster.components.marker(id).nation);
  return wastes(kept.port) || keepStrands(muster, kept) ? 'NEUTRAL_SHIPS_IDLE' : null;
}

function setUpShipFault(muster: Muster, open: Formed, nation: Nation): Cause | null {
  const { owed, ships, leaders, berths } = provisionOf(muster, nation);
  if (open.ships.length > 0) return ships > owed ? null : 'HOME_PORT_EMPTY';
  const isLent = () => muster.leaders.some((id) => canSpareLeader(muster, muster.components.leader(id).nation));
  if (leaders === 0 && (muster.side === 'england' || !isLent())) return 'SQUADRON_NEEDS_LEADER';
  return berths > 0 ? null : 'PORT_FULL';
}

/** A squadron that takes Russians at set-up needs a port in their waters, and no longer serves for any other. */
function russianSetUpFault(muster: Muster, open: Formed, { id, damage }: Hull): Cause | null {
  const { components } = muster;
  const joined = { ...open, ships: [...open.ships, { id, damage, leader: null }] };
  const formed = muster.formed.with(-1, joined);
  if (formed.filter(({ ships }) => hasRussians(components, ships)).length > russianBerths(components, muster.politics))
    return 'RUSSIANS_CONFINED';
  const { owed, ships, leaders, markers, berths } = provisionOf({ ...muster, formed, open: joined }, 'england');
  if (berths < owed) return 'PORT_FULL';
  return Math.min(ships, leaders, markers) < owed ? 'HOME_PORT_EMPTY' : null;
}

function russianShipFault(muster: Muster, open: Formed, hull: Hull): Cause | null {
  const { components } = muster;
  if (open.port !== null && !muster.lenient && !components.area(components.port(open.port).area).european)
    return 'RUSSIANS_CONFINED';
  const led = hasRussianLeader(muster, open) || muster.leaders.some((id) => components.leader(id).nation === 'russia');
  if (!led) return 'RUSSIANS_NEED_LEADER';
  return open.port === null ? russianSetUpFault(muster, open, hull) : null;
}

/** What the open squadron must still be given for its marker's and its leaders' sake. */
function lackOf(muster: Muster, open: Formed): Cause | null {
  if (isAbroadAlone(muster, open)) return 'FOREIGN_PORT';
  if (open.ships.some(({ leader }) => leader !== null && !mayCommand(muster.components, leader, open.ships)))
    return 'LEADER_NEEDS_SHIP';
  return lacksRussianLeader(muster, open) ? 'RUSSIANS_NEED_LEADER' : null;
}

/** For the open squadron, why each ship may not join it (5.1, 5.3). */
export function shipFaults(muster: Muster, open: Formed): (hull: Hull) => Cause | null {
  const { nation } = muster.components.marker(open.id);
  const { port } = open;
  if (port === null) {
    const fault = setUpShipFault(muster, open, nation);
    return (hull) => {
      if (hull.nation === 'russia') return russianShipFault(muster, open, hull);
      return hull.nation === nation ? fault : 'WRONG_NATION';
    };
  }
  if (open.ships.length === 0 && isFull(muster, port)) return () => 'PORT_FULL';
  const owner = isFriendly(muster, port) ? muster.politics.ports[port] : null;
  const faultOf = (hull: Hull): Cause | null => {
    if (hull.port !== null) return hull.port === port || muster.peace ? null : 'SHIP_ELSEWHERE';
    if (hull.nation === 'russia') return russianShipFault(muster, open, hull);
    return hull.nation === nation || hull.nation === owner || muster.peace ? null : 'WRONG_NATION';
  };
  if (!isNeutral(muster, port)) return faultOf;
  const isTooMany = overloads(muster, open);
  const lack = lackOf(muster, open);
  // Whatever else holds, the squadron can have what it needs in order to be closed.
  const isNeeded = (hull: Hull) => lack === 'FOREIGN_PORT' && allowsForeignPort(muster, nation, port, hull);
  return (hull) => faultOf(hull) ?? (isTooMany(hull) && !isNeeded(hull) ? 'NEUTRAL_SHIPS_IDLE' : null);
}

/** The ships that could join the open squadron next. */
export function joinersOf(muster: Muster, open: Formed): Hull[] {
  const shipFault = shipFaults(muster, open);
  return muster.ships.filter((hull) => !shipFault(hull));
}

/** For the open squadron and the ships that could still join it, why each leader may not board its last ship (6.4). */
export function leaderFaults(muster: Muster, open: Formed, joiners: readonly Hull[]): (leader: string) => Cause | null {
  const { components } = muster;
  const last = open.ships.at(-1);
  if (!last) return () => 'NOT_LAST_SHIP';
  if (last.leader !== null) return () => 'SHIP_HAS_LEADER';
  const isExtra =
    muster.setUp && (hasRussians(components, open.ships) || open.ships.some(({ leader }) => leader !== null));
  // At set-up a squadron has a claim on one leader of its own nation. Any other must be to spare (3.7).
  const canSpare: Partial<Record<Nation, boolean>> = {};
  const isWithheld = (nation: Nation) => {
    if (!muster.setUp || (!isExtra && nation === components.marker(open.id).nation)) return false;
    canSpare[nation] ??= canSpareLeader(muster, nation);
    return !canSpare[nation];
  };
  // In a neutral port a leader who boards may be the last that the line has room for.
  const mayGrow = joiners.length > 0 && !(open.port !== null && isNeutral(muster, open.port));
  const lastChanceForRussian = !mayGrow && lacksRussianLeader(muster, open);
  const isWasted = wastesLeader(muster, open);
  return (leader) => {
    const { nation } = components.leader(leader);
    if (nation === 'russia') {
      const isJoined = mayGrow && joiners.some((hull) => hull.nation === nation);
      return isJoined || mayCommand(components, leader, open.ships) ? null : 'WRONG_NATION';
    }
    if (isWithheld(nation)) return 'HOME_PORT_EMPTY';
    if (lastChanceForRussian) return 'RUSSIANS_NEED_LEADER';
    return isWasted ? 'NEUTRAL_SHIPS_IDLE' : null;
  };
}

/** For the open squadron and the ships that could still join it, why it may not be closed as it is. */
export function closeFault(muster: Muster, open: Formed, joiners: readonly Hull[]): Cause | null {
  if (muster.setUp && open.ships.length === 0) {
    const { markers, owed } = provisionOf(muster, muster.components.marker(open.id).nation);
    return markers < owed ? 'HOME_PORT_EMPTY' : null;
  }
  if (muster.setUp && open.ships.every(({ leader }) => leader === null)) return 'SQUADRON_NEEDS_LEADER';
  return lackOf(muster, open) ?? (leavesStranded(muster, open, joiners) ? 'NEUTRAL_SHIPS_IDLE' : null);
}

/** For a ship that needs a port, why she may not go to each port's reserve (5.1, 6.22, 10.3.2). */
export function berthFaults(muster: Muster, hull: Hull): (port: string) => Cause | null {
  const spare = muster.setUp ? provisionOf(muster, hull.nation) : null;
  if (spare && spare.ships <= spare.owed) return () => 'HOME_PORT_EMPTY';
  return (port) => {
    if (muster.politics.ports[port] === hull.nation || (muster.peace && isFriendly(muster, port))) return null;
    if (!muster.peace || !isNeutral(muster, port)) return 'NOT_NATIONAL_PORT';
    return hull.port !== null && isNeutral(muster, hull.port) ? 'NEUTRAL_PORT_AGAIN' : null;
  };
}

/** What may be picked in a reorganization. Every pick that is allowed can be carried through to the end. */
export const musterLimits = parts.with();
