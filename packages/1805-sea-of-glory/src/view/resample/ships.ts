// Deals the other side's ships to their berths: first as they were seen, and then as the scenario placed them.

import { bestOf, clamp, idsOf, sumBy } from '@age-of-sail/core/authoring';
import { findBlock, NORTH_SEA } from '../../model/blocks.js';
import type { Place, Ship } from '../../model/pieces.js';
import { samePlace } from '../../model/places.js';
import type { Force } from '../../model/scenario.js';
import { mastsOf } from '../../model/ships.js';
import { dateOf } from '../../pack/calendar.js';
import { rostersOf } from '../../pack/components.js';
import { chartOf, hexOf } from '../../pack/waters.js';
import { awaited } from '../../rules/validate.js';
import { arrivedForces, type Berth, type Claim, type Drawing, isFleetBerth } from './berths.js';

/** The share of ships at sea that a turn's weather damages, and the most that are damaged at once. */
const WEAR = 0.02;
const MOST_WORN = 0.25;
/** The share of an Ordinary that is manned in a turn, and of the damaged ships that are repaired. */
const REFIT = 0.12;

/** A ship that has yet to be dealt. */
interface Entry {
  readonly id: string;
  readonly force: Force | null;
  /** Where she is unless something else was seen. */
  home: Berth | undefined;
  /** Whether she must have left it. */
  isSpare: boolean;
}

/** The ships that the seat knows to be out of the other side's hands, or in its North Sea Fleet. */
function accountedFor(drawing: Drawing): Set<string> {
  const { state, seat } = drawing;
  const harbours = Object.entries(state.harbours).flatMap(([port, it]) => (state.holders[port] === seat ? it : []));
  return new Set([
    ...state.losses.sunk,
    ...state.losses.prizes,
    ...[...state.blocks[seat], ...harbours].flatMap(({ prizes }) => prizes),
    ...state.agenda.flatMap((frame) => (frame.kind === 'prize' ? frame.ship : [])),
    ...awaited(drawing).flatMap(({ ships, ordinary }) => [...ships, ...ordinary]),
    ...idsOf(findBlock(state, 'british', NORTH_SEA)?.ships ?? []),
  ]);
}

/** The other side's ships, as they are dealt. */
export class Navy {
  /** The berth of each force's first ship, for its admirals to follow. */
  readonly flagships = new Map<Force, Berth>();
  private entries: Entry[] = [];
  private readonly used: Set<string>;
  private readonly elapsed: number;

  constructor(
    private readonly drawing: Drawing,
    private readonly berths: readonly Berth[],
    seen: readonly Ship[],
  ) {
    const { state, random, seat } = drawing;
    this.elapsed = state.turn - 1;
    this.used = accountedFor(drawing);
    for (const { id } of seen) this.used.add(id);
    const add = (id: string, force: Force | null, home: Berth | undefined): void => {
      if (!this.used.has(id)) this.entries.push({ id, force, home, isSpare: !home });
      this.used.add(id);
    };
    const forces = arrivedForces(drawing);
    const { spied } = state.intelligence[seat];
    const { ships: roster } = rostersOf(drawing.pack)[drawing.owner];
    for (const kind of ['ships', 'ordinary'] as const) {
      for (const id of spied?.[kind].filter((it) => roster.has(it)) ?? []) {
        const force = forces.find(({ ships, ordinary }) => ships.includes(id) || ordinary.includes(id));
        add(id, force ?? null, spied ? this.berthIn(spied.place, kind === 'ordinary') : undefined);
      }
    }
    for (const force of forces) {
      const port = force.place.kind === 'port' ? force.place : null;
      const home = port ? this.berthIn(port, false) : berths.find((berth) => berth.force === force);
      for (const id of force.ships) add(id, force, home);
      for (const id of force.ordinary) {
        const isManned = state.scenario.rules.manpower && random.fraction() > (1 - REFIT) ** this.elapsed;
        add(id, force, isManned || !port ? home : (this.berthIn(port, true) ?? home));
      }
    }
    // What spies reported of a port this turn is all that it holds.
    const reported = spied?.date === dateOf(drawing) ? [...spied.ships, ...spied.ordinary] : null;
    for (const berth of berths) {
      if (spied && reported && berth.place.kind === 'port' && samePlace(berth.place, spied.place))
        berth.most = spied[berth.kind === 'ordinary' ? 'ordinary' : 'ships'].length;
    }
    for (const entry of this.entries) {
      if (spied && reported && entry.home && samePlace(entry.home.place, spied.place) && !reported.includes(entry.id))
        Object.assign(entry, { home: undefined, isSpare: true });
    }
  }

  /** How many ships are not where they began, and have not been seen anywhere else. */
  get spare(): number {
    return this.entries.filter(({ isSpare }) => isSpare).length;
  }

  /** How many are left to deal. */
  get size(): number {
    return this.entries.length;
  }

  /** Deals each claim its ships, in order. Only a fresh one takes ships from a port whose masts were counted. */
  meet(claims: readonly Claim[]): void {
    const wants = claims.map(({ berths, band }) => {
      const own = this.entries.filter(({ home }) => home && berths.includes(home));
      const drawn = band.least + this.drawing.random.below(band.most - band.least + 1);
      const want = own.length > 0 ? clamp(own.length, band.least, band.most) : drawn;
      for (const entry of own.slice(want)) entry.isSpare = true;
      return want;
    });
    for (const [index, { berths, date }] of claims.entries()) {
      let left = (wants[index] ?? 0) - sumBy(berths, mastsOf);
      for (const [nth, berth] of berths.entries()) {
        const others = berths.length - nth - 1;
        const share = others === 0 ? left : 1 + this.drawing.random.below(Math.max(1, left - others));
        left -= this.deal(berth, share, date >= dateOf(this.drawing) - 1 || isFleetBerth(berth));
      }
      // A band that is shared is full, whichever of them a further ship might join.
      if (berths.length > 1) for (const berth of berths) berth.most = mastsOf(berth);
    }
  }

  /** Deals a fleet that nobody has seen: the spare ships of one force, or else a whole port that was not watched. */
  dealUnseen(berth: Berth): void {
    const spare = this.entries.filter(({ isSpare }) => isSpare);
    const open = spare.length > 0 ? spare : this.entries.filter(({ home }) => home?.kind === 'harbour');
    const { force } = open.length > 0 ? this.drawing.random.pick(open) : { force: null };
    for (const entry of open) if (entry.force === force) this.put(entry, berth);
  }

  /** Deals all the rest: to their homes if there is room, and otherwise to the nearest berth that has any. */
  dealRest(): void {
    const hasRoom = (berth: Berth): boolean => mastsOf(berth) < berth.most;
    const holders = this.berths.filter((it) => (isFleetBerth(it) || it.kind === 'harbour') && it.id !== NORTH_SEA);
    for (const berth of holders) if (berth.kind !== 'harbour' && berth.ships.length === 0) this.dealHome(berth);
    for (const entry of this.entries) if (entry.home && hasRoom(entry.home)) this.put(entry, entry.home);
    const lot = new Map(holders.map((berth) => [berth, this.drawing.random.below(20) - 20 * Number(!berth.isEngaged)]));
    for (const entry of this.entries) {
      const worth = (it: Berth): number => -(lot.get(it) ?? 0) - this.distance(entry, it.place);
      // With no room anywhere she is one of those that leave play unseen (22.3.2, 24.2).
      const berth = bestOf(holders.filter(hasRoom), worth);
      if (berth) this.put(entry, berth);
    }
  }

  /** Deals a berth some ships whatever else was seen, and from the rest of the pack if the scenario has too few. */
  insist(berth: Berth, count: number, condition?: Ship['condition']): void {
    const first = berth.ships.length;
    let left = count - this.deal(berth, count, true);
    for (const id of left > 0 ? rostersOf(this.drawing.pack)[this.drawing.owner].ships : []) {
      if (left === 0 || this.used.has(id)) continue;
      this.used.add(id);
      berth.ships.push({ id, condition: 'sound' });
      left--;
    }
    if (condition) berth.ships.push(...berth.ships.splice(first).map(({ id }) => ({ id, condition })));
  }

  /** Deals some ships by name, damaged, if they are still to be had. */
  dealDamaged(berth: Berth, ids: readonly string[]): void {
    for (const entry of this.entries) if (ids.includes(entry.id)) this.put(entry, berth, 'damaged');
  }

  private dealHome(berth: Berth): void {
    if (!this.entries.some(({ home }) => home === berth)) this.insist(berth, 1);
    const giver = berth.ships.length === 0 && this.size === 0 && bestOf(this.berths, (it) => it.ships.length, 1);
    if (giver) berth.ships.push(...giver.ships.splice(-1));
    else if (berth.ships.length === 0) this.deal(berth, 1, true);
  }

  private berthIn(place: Place, isOrdinary: boolean): Berth | undefined {
    const holds = (it: Berth): boolean =>
      isOrdinary ? it.kind === 'ordinary' : it.kind === 'harbour' || isFleetBerth(it);
    return this.berths.findLast((berth) => samePlace(berth.place, place) && holds(berth));
  }

  private distance({ force, home }: Entry, place: Place): number {
    const start = home?.place ?? force?.place;
    const to = hexOf(this.drawing, place);
    const from =
      start &&
      (start.kind === 'sea' || 'port' in start) &&
      chartOf(this.drawing).find('port' in start ? start.port : start.hex);
    return from && to ? Math.min(99, chartOf(this.drawing).distance(to, from)) : 10;
  }

  private deal(berth: Berth, count: number, mayRob: boolean): number {
    if (count <= 0) return 0;
    const costOf = (entry: Entry): number => {
      const { home, isSpare } = entry;
      if (home === berth) return 0;
      const loss = isSpare ? 100 : home?.most === Number.POSITIVE_INFINITY ? 200 : 300;
      return loss + this.distance(entry, berth.place);
    };
    const chosen = this.entries
      .map((entry) => ({ entry, cost: costOf(entry) }))
      .filter(({ cost }) => mayRob || cost < 200)
      .sort((a, b) => a.cost - b.cost)
      .slice(0, count);
    for (const { entry } of chosen) this.put(entry, berth);
    return chosen.length;
  }

  private put(entry: Entry, berth: Berth, condition?: Ship['condition']): void {
    const { id, force } = entry;
    const wear = berth.place.kind === 'port' ? 0 : Math.min(MOST_WORN, WEAR * this.elapsed);
    const isDamaged =
      this.drawing.random.fraction() < (force?.damaged.includes(id) ? (1 - REFIT) ** this.elapsed : wear);
    this.entries = this.entries.filter((it) => it !== entry);
    berth.ships.push({ id, condition: condition ?? (isDamaged ? 'damaged' : 'sound') });
    if (force && !this.flagships.has(force) && berth.kind !== 'ordinary') this.flagships.set(force, berth);
  }
}
