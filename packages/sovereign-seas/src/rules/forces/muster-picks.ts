import { defineRule, memo } from '@age-of-sail/core/authoring';
import { portId, ratedLeaderId, ratedShipId, shipId, squadronId } from '../../model/ids.js';
import type { Player } from '../../model/nations.js';
import { type Forces, inPlay } from '../../model/pieces.js';
import type { Cause } from '../builders.js';
import { type Formed, freeMarkers, type Hull, type Muster, type MusterPick, nextUnplaced } from './muster.js';
import {
  berthFaults,
  closeFault,
  joinersOf,
  keepFault,
  leaderFaults,
  placeFaults,
  shipFaults,
} from './muster-limits.js';
import { strandedIn } from './neutral-ports.js';

const parts = defineRule({
  sections: ['5.3', '5.1', '6.4'],
  actions: {
    /** Opens an empty squadron. Its port is picked next or, at set-up, later. */
    formSquadron: {
      /** The marker that it takes. */
      squadron: squadronId,
    },
    /** Opens one of last year's squadrons with the ships and leaders that it has left. */
    keepSquadron: {
      /** The marker of the squadron that is kept. */
      squadron: squadronId,
    },
    /** Puts a marker in a port: the one just opened or, at set-up, any that waits. */
    placeSquadron: {
      rule: '3.7',
      /** The marker that is placed. */
      squadron: squadronId,
      /** The port in which it starts the year. */
      port: portId,
    },
    /** Puts a ship at the end of the open squadron's line. */
    addShip: {
      /** The ship that joins the line. */
      ship: ratedShipId,
    },
    /** Puts a leader aboard the last ship of the open squadron. */
    assignLeader: {
      rule: '6.4',
      /** The leader who goes aboard. */
      leader: ratedLeaderId,
      /** His ship, which must be the last that was added. */
      ship: shipId,
    },
    /** Closes the open squadron. With no ships it is a decoy. */
    closeSquadron: {},
    /** Puts the next ship that has no place in a port's reserve. */
    berthShip: {
      rule: '5.1',
      /** The next ship that has no place. */
      ship: ratedShipId,
      /** The port whose reserve she joins. */
      port: portId,
    },
  },
  refusals: {
    /** The open squadron must be closed first. */
    SQUADRON_OPEN: {},
    /** No squadron is open. */
    NO_SQUADRON_OPEN: {},
    /** The open squadron must be given its port first. */
    PORT_NEEDED: {},
    /** A ship still needs a squadron or a port. */
    SHIPS_UNPLACED: { rule: '5.1' },
  },
});

/** Most ships are offered again after each pick, and core need not freeze the same object twice. */
const offersToAdd = memo((_forces: Forces) => new Map<Hull, MusterPick>());

const needsPort = ({ setUp }: Muster, { port }: Formed): boolean => port === null && !setUp;

function offersToPlace(muster: Muster, { id: squadron }: Formed, player: Player): MusterPick[] {
  const placeFault = placeFaults(muster, muster.components.marker(squadron).nation);
  const offers: MusterPick[] = [];
  for (const { id: port } of muster.components.pack.ports.list)
    if (!placeFault(port)) offers.push({ type: 'placeSquadron', player, squadron, port });
  return offers;
}

function offersToFill(muster: Muster, open: Formed, player: Player): MusterPick[] {
  const joiners = joinersOf(muster, open);
  const made = offersToAdd(muster.forces);
  const offers: MusterPick[] = [];
  for (const hull of joiners) {
    let offer = made.get(hull);
    if (offer?.player !== player) {
      offer = { type: 'addShip', player, ship: hull.id };
      made.set(hull, offer);
    }
    offers.push(offer);
  }
  const last = open.ships.at(-1);
  if (last) {
    const leaderFault = leaderFaults(muster, open, joiners);
    for (const leader of muster.leaders)
      if (!leaderFault(leader)) offers.push({ type: 'assignLeader', player, leader, ship: last.id });
  }
  if (!closeFault(muster, open, joiners)) offers.push({ type: 'closeSquadron', player });
  return offers;
}

function offersToOpen(muster: Muster, player: Player): MusterPick[] {
  const offers: MusterPick[] = [];
  for (const { id: squadron } of freeMarkers(muster)) {
    if (!keepFault(muster, squadron)) offers.push({ type: 'keepSquadron', player, squadron });
    offers.push({ type: 'formSquadron', player, squadron });
  }
  const next = nextUnplaced(muster);
  if (!next && strandedIn(muster).length === 0) offers.push({ type: 'done', player });
  if (next) {
    const berthFault = berthFaults(muster, next);
    for (const { id: port } of muster.components.pack.ports.list)
      if (!berthFault(port)) offers.push({ type: 'berthShip', player, ship: next.id, port });
  }
  return offers;
}

/** Every pick that may come next. */
export function nextPicks(muster: Muster, player: Player): MusterPick[] {
  const { open } = muster;
  if (!open) return offersToOpen(muster, player);
  return needsPort(muster, open) ? offersToPlace(muster, open, player) : offersToFill(muster, open, player);
}

function faultWhileOpen(muster: Muster, open: Formed, pick: MusterPick): Cause | null {
  if (pick.type === 'placeSquadron') {
    if (pick.squadron !== open.id) return 'SQUADRON_OPEN';
    return open.port === null
      ? placeFaults(muster, muster.components.marker(open.id).nation)(pick.port)
      : 'ALREADY_CHOSEN';
  }
  if (needsPort(muster, open)) return 'PORT_NEEDED';
  const all = inPlay(muster.forces);
  if (pick.type === 'closeSquadron') return closeFault(muster, open, joinersOf(muster, open));
  if (pick.type === 'addShip') {
    const hull = muster.ships.find(({ id }) => id === pick.ship);
    if (hull) return shipFaults(muster, open)(hull);
    return all.ships.has(pick.ship) ? 'ALREADY_CHOSEN' : 'UNKNOWN_SHIP';
  }
  if (pick.type !== 'assignLeader') return 'SQUADRON_OPEN';
  if (!muster.leaders.includes(pick.leader)) return all.leaders.has(pick.leader) ? 'ALREADY_CHOSEN' : 'UNKNOWN_LEADER';
  if (open.ships.at(-1)?.id !== pick.ship) return 'NOT_LAST_SHIP';
  return leaderFaults(muster, open, joinersOf(muster, open))(pick.leader);
}

function faultBetween(muster: Muster, pick: MusterPick): Cause | null {
  if (pick.type === 'done') return nextUnplaced(muster) ? 'SHIPS_UNPLACED' : 'NEUTRAL_SHIPS_IDLE';
  if (pick.type === 'berthShip') {
    const next = nextUnplaced(muster);
    if (next?.id === pick.ship) return berthFaults(muster, next)(pick.port);
    const hull = muster.ships.find(({ id }) => id === pick.ship);
    if (!hull) return inPlay(muster.forces).ships.has(pick.ship) ? 'ALREADY_CHOSEN' : 'UNKNOWN_SHIP';
    if (hull.nation === 'russia') return 'RUSSIANS_NEED_LEADER';
    return hull.port !== null && !muster.peace ? 'SHIP_ELSEWHERE' : 'OUT_OF_ORDER';
  }
  if (pick.type !== 'formSquadron' && pick.type !== 'keepSquadron') return 'NO_SQUADRON_OPEN';
  const marker = freeMarkers(muster).find(({ id }) => id === pick.squadron);
  if (!marker) return muster.formed.some(({ id }) => id === pick.squadron) ? 'ALREADY_CHOSEN' : 'UNKNOWN_SQUADRON';
  return pick.type === 'keepSquadron' ? keepFault(muster, marker.id) : null;
}

/** Why a pick may not come next. */
export const pickFault = (muster: Muster, pick: MusterPick): Cause | null =>
  muster.open ? faultWhileOpen(muster, muster.open, pick) : faultBetween(muster, pick);

/** The order of a reorganization: a squadron is opened, placed, filled and closed, and the ships left are berthed. */
export const musterPicks = parts.with();
