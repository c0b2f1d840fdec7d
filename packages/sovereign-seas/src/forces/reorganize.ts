import { type FrameOf, memo } from '@age-of-sail/core/authoring';
import { standing } from '../movement/ports.js';
import { SIDES } from '../nations.js';
import { type Fault, refuse } from '../refusals.js';
import { isPeace, isSetUp, sideOf } from '../table.js';
import { type Play, type Player, type Position, type SovereignSeas, sealed } from '../types.js';
import {
  berthOf,
  type Formed,
  freeMarkers,
  type Hull,
  type Muster,
  type MusterPick,
  musterOf,
  nextUnplaced,
} from './muster.js';
import {
  berthFaults,
  closeFault,
  joinersOf,
  keepFault,
  leaderFaults,
  placeFaults,
  shipFaults,
} from './muster-rules.js';
import { dutiesOf } from './neutral-ports.js';
import { inPlay } from './pools.js';
import type { Forces, ReserveShip, Squadron } from './schema.js';

type Frame = FrameOf<SovereignSeas, 'reorganize'>;

/** What the last step of a side's reorganization worked out, so that the next need not begin again. */
interface Kept {
  picks: readonly MusterPick[];
  muster: Muster | undefined;
  /** Most ships are offered again after each pick, and core need not freeze the same object twice. */
  readonly offersToAdd: Map<Hull, MusterPick>;
}

const keptFor = memo((_forces: Forces): Kept => ({ picks: [], muster: undefined, offersToAdd: new Map() }));

function musterFor({ state, pack }: Position, frame: Frame, player: Player, picks: readonly MusterPick[]): Muster {
  const side = sideOf(state, player);
  const forces = state.forces[side];
  const { lenient = false } = frame;
  const kept = keptFor(forces);
  const goesOn = kept.muster?.lenient === lenient && kept.picks.every((pick, place) => pick === picks[place]);
  kept.muster = goesOn
    ? musterOf(pack, state, side, forces, picks.slice(kept.picks.length), lenient, kept.muster)
    : musterOf(pack, state, side, forces, picks, lenient);
  kept.picks = picks.slice();
  return kept.muster;
}

const needsPort = ({ setUp }: Muster, { port }: Formed): boolean => port === null && !setUp;

function offersToPlace(muster: Muster, { id: squadron }: Formed, player: Player): MusterPick[] {
  const placeFault = placeFaults(muster, muster.box.marker(squadron).nation);
  const offers: MusterPick[] = [];
  for (const { id: port } of muster.box.pack.ports.list)
    if (!placeFault(port)) offers.push({ type: 'placeSquadron', player, squadron, port });
  return offers;
}

function offersToFill(muster: Muster, open: Formed, player: Player): MusterPick[] {
  const joiners = joinersOf(muster, open);
  const made = keptFor(muster.forces).offersToAdd;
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
  if (!next && dutiesOf(muster).length === 0) offers.push({ type: 'done', player });
  if (next) {
    const berthFault = berthFaults(muster, next);
    for (const { id: port } of muster.box.pack.ports.list)
      if (!berthFault(port)) offers.push({ type: 'berthShip', player, ship: next.id, port });
  }
  return offers;
}

function faultWhileOpen(muster: Muster, open: Formed, pick: MusterPick): Fault | null {
  if (pick.type === 'placeSquadron') {
    if (pick.squadron !== open.id) return 'SQUADRON_OPEN';
    return open.port === null ? placeFaults(muster, muster.box.marker(open.id).nation)(pick.port) : 'ALREADY_CHOSEN';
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

function faultBetween(muster: Muster, pick: MusterPick): Fault | null {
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

function carryOut(game: Play, muster: Muster): void {
  const { box, side } = muster;
  const rank = ({ port }: Formed) => box.pack.ports.list.findIndex(({ id }) => id === port);
  // Markers are numbered by port, so that a number says nothing that the map does not.
  const squadrons = muster.formed
    .toSorted((a, b) => rank(a) - rank(b))
    .map(
      ({ id, port, ships }, index): Squadron => ({
        id,
        token: port === null ? 0 : index + 1,
        port,
        area: null,
        ships,
        moved: false,
        onStation: false,
        voyages: 0,
      }),
    );
  const reserve = [...muster.ships, ...muster.berthed]
    .filter(({ port }) => port !== null)
    .map(({ id, damage, port }): ReserveShip => ({ id, damage, leader: null, port }));
  const berths = [...reserve, ...squadrons.flatMap(({ ships, port }) => ships.map(({ id }) => ({ id, port })))];
  const shifted =
    muster.peace && game.state.options.delayedRepair
      ? berths.filter(({ id, port }) => (berthOf(muster, id) ?? port) !== port)
      : [];
  game.edit('forces')[side] = {
    squadrons,
    reserve,
    ashore: muster.leaders,
    // In the year of peace this is where they end the year, not where they begin it.
    beganNeutral: berths
      .filter(({ port }) => port !== null && !muster.peace && standing(game.state, port, side) === 'neutral')
      .map(({ id }) => id),
    sailed: shifted.map(({ id }) => id),
    extras: muster.forces.extras,
  };
}

/** Both sides form their squadrons and decoys in secret (5.3, 6.61). */
export const reorganize = sealed('reorganize', {
  takes: [
    'formSquadron',
    'placeSquadron',
    'keepSquadron',
    'addShip',
    'assignLeader',
    'closeSquadron',
    'berthShip',
    'done',
  ],
  ask({ state }, _frame, _player, picks) {
    const last = picks.at(-1)?.type;
    if (last === 'done') return null;
    if (last === 'formSquadron' && !isSetUp(state))
      return { kind: 'reorganize', rule: '5.3', prompt: 'Choose the port in which the squadron forms.' };
    const prompt =
      last === undefined || last === 'closeSquadron' || last === 'berthShip'
        ? 'Form a squadron or a decoy, berth a ship in reserve, or finish.'
        : 'Add ships in order of battle, put a leader aboard the last one, or close the squadron.';
    return { kind: 'reorganize', rule: '5.3', prompt };
  },
  offers(position, frame, player, picks) {
    const muster = musterFor(position, frame, player, picks);
    const { open } = muster;
    if (!open) return offersToOpen(muster, player);
    return needsPort(muster, open) ? offersToPlace(muster, open, player) : offersToFill(muster, open, player);
  },
  refuse(position, frame, action, picks) {
    const muster = musterFor(position, frame, action.player, picks);
    return refuse(position, action, (pick) =>
      muster.open ? faultWhileOpen(muster, muster.open, pick) : faultBetween(muster, pick),
    );
  },
  resolve(game, frame, picksOf) {
    for (const side of SIDES) {
      const player = game.state.seats[side];
      carryOut(game, musterFor(game, frame, player, picksOf(player)));
    }
    game.emit({ type: 'reorganized', rule: '5.3' });
    if (isSetUp(game.state)) game.next({ kind: 'placeSquadron', side: 'europe' });
    else beginOperations(game);
  },
});

/** Ends the Forces Phase. In the year of peace nothing sails, and repairs follow at once (10.3.2). */
export function beginOperations(game: Play): void {
  const peace = isPeace(game.state);
  game.edit().phase = peace ? 'repairs' : 'frigates';
  game.next(peace ? { kind: 'repair' } : { kind: 'frigates', side: 'england', alone: false });
}
