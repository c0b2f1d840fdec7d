// The places that hold the other side's pieces in a sample, and the kind of block that stands in each.

import type { Random } from '@age-of-sail/core';
import { idsOf, must, shuffled } from '@age-of-sail/core/authoring';
import { NORTH_SEA } from '../../model/blocks.js';
import type { Band, Intelligence, Move, Place, Ship } from '../../model/pieces.js';
import { isAfloat, samePlace, sameWaters } from '../../model/places.js';
import type { Force } from '../../model/scenario.js';
import type { BlockKind, Side } from '../../model/terms.js';
import { dateOf } from '../../pack/calendar.js';
import { isOnTrail } from '../../rules/basics/sightings.js';
import type { Context } from '../../rules/builders.js';
import { awaited } from '../../rules/validate.js';

/** A sample in the making: the true position, the seat that it is for, and the side whose secrets are drawn. */
export interface Drawing extends Context {
  readonly seat: Side;
  readonly owner: Side;
  readonly random: Random;
}

/** A block, a harbour or an Ordinary, as it is filled. */
export interface Berth {
  readonly place: Place;
  /** Null for a block whose kind is still to be drawn. */
  kind: BlockKind | 'harbour' | 'ordinary' | null;
  id: string;
  isFaceDown: boolean;
  isEngaged: boolean;
  move: Move | null;
  /** The force of the scenario that it is taken to be. */
  force: Force | null;
  /** The most masts that it can have, by what was seen of it. */
  most: number;
  readonly ships: Ship[];
  readonly prizes: string[];
  readonly admirals: string[];
}

/** The ships that were seen in some berths together, and when. */
export interface Claim {
  readonly berths: readonly Berth[];
  readonly band: Band;
  readonly date: number;
}

/** An empty berth. */
export const berthAt = (place: Place, kind: Berth['kind'] = null): Berth => ({
  place,
  kind,
  id: place.kind === 'northSea' ? NORTH_SEA : '',
  isFaceDown: false,
  isEngaged: false,
  move: null,
  force: null,
  most: Number.POSITIVE_INFINITY,
  ships: [],
  prizes: [],
  admirals: [],
});

/** Whether it is a block that holds ships. A convoy that lies in port holds none. */
export const isFleetBerth = ({ kind, place }: Berth): boolean =>
  kind === 'fleet' || (place.kind !== 'port' && (kind === 'transport' || kind === 'expedition' || kind === 'gold'));

/** The other side's forces that have entered play. */
export function arrivedForces(drawing: Drawing): Force[] {
  const later = awaited(drawing);
  return drawing.state.scenario.forces.filter((force) => force.side === drawing.owner && !later.includes(force));
}

const KINDS: readonly BlockKind[] = ['fog', 'frigate', 'fleet', 'expedition', 'transport', 'gold'];

/** The other side's wooden blocks. How many frigates and convoys are in play is no secret. */
export class Box {
  /** The frigates that are on the turn track. */
  readonly away: readonly string[];
  private readonly unused = new Map<BlockKind, string[]>();
  private readonly due = new Map<BlockKind, number>();

  constructor(drawing: Drawing) {
    const { state, pack, owner } = drawing;
    const { scenario, convoys, objectives, frigatesAway, agenda } = state;
    const kept = [...idsOf(convoys), ...awaited(drawing).map(({ block }) => block)];
    const pieces = pack.blocks.list.filter(({ id, side }) => side === owner && !kept.includes(id));
    for (const kind of KINDS) this.unused.set(kind, idsOf(pieces.filter((it) => it.kind === kind)));
    this.away = this.idsOf('frigate').splice(0, frigatesAway.length);
    const gold = objectives.find(({ id }) => id === pack.blocks.gold.objective);
    const isDeploying = agenda.some((frame) => frame.kind === 'deployment' && frame.frigates);
    const inPlay: Partial<Record<BlockKind, number>> = {
      frigate: isDeploying ? 0 : scenario.frigates.count - frigatesAway.length,
      gold: Number(scenario.gold && !gold?.napoleonTaken && !gold?.napoleonLost),
    };
    for (const kind of KINDS) {
      const ids = this.idsOf(kind);
      const isConvoy = kind === 'transport' || kind === 'expedition';
      const count = isConvoy ? scenario.convoys.filter(({ id }) => ids.includes(id)).length : inPlay[kind];
      this.due.set(kind, Math.min(ids.length, count ?? ids.length));
    }
  }

  /** How many more of a kind are in play, or may be. */
  left(kind: BlockKind): number {
    return Math.max(0, this.due.get(kind) ?? 0);
  }

  /** Makes the berth the first of these kinds that is left. Failing that, it is any block at all. */
  give(berth: Berth, ...kinds: readonly BlockKind[]): void {
    const isLeft = (kind: BlockKind): boolean => this.idsOf(kind).length > 0;
    const kind = must(kinds.find((it) => this.left(it) > 0) ?? [...kinds, ...KINDS].find(isLeft), 'A block');
    this.due.set(kind, this.left(kind) - 1);
    Object.assign(berth, { kind, id: this.idsOf(kind).shift() });
  }

  /** Makes it a fleet, or with no such block left a convoy. */
  giveFleet(berth: Berth): void {
    if (berth.kind === null) this.give(berth, 'fleet', 'expedition', 'transport', 'gold');
  }

  /** Gives a fleet the block that its force began in. */
  rename(berths: readonly Berth[], berth: Berth, id: string): void {
    const unused = this.idsOf('fleet');
    const holder = berths.find((it) => it.id === id);
    if (holder) holder.id = berth.id;
    else if (unused.includes(id)) unused[unused.indexOf(id)] = berth.id;
    else return;
    berth.id = id;
  }

  private idsOf(kind: BlockKind): string[] {
    return must(this.unused.get(kind));
  }
}

function claimOf(drawing: Drawing, box: Box, berths: Berth[], sighting: Intelligence['sightings'][number]): Claim[] {
  const { report, date, place, trail } = sighting;
  const onTrail = berths.filter((berth) => isOnTrail(sighting, berth.place));
  const open = shuffled(
    onTrail.filter(({ kind }) => kind === null),
    drawing.random,
  );
  const has = (kind: BlockKind): number => onTrail.filter((berth) => berth.kind === kind).length;
  const fleets = onTrail.filter((berth) => isFleetBerth(berth) && berth.most === Number.POSITIVE_INFINITY);
  const raise = (kind: BlockKind): void => {
    const berth = box.left(kind) > 0 ? open.pop() : undefined;
    if (berth) box.give(berth, kind);
    if (berth && isFleetBerth(berth)) fleets.push(berth);
  };
  const hasShips = report.ships.most > 0;
  for (const kind of ['transport', 'expedition', 'gold'] as const) {
    if (!report[kind] || has(kind) > 0) continue;
    const escort = fleets.find((berth) => berth.kind === 'fleet' && !berth.force);
    if (escort && open.length <= Number(report.frigates) && box.left(kind) > 0) box.give(escort, kind);
    else raise(kind);
  }
  const isInBattle = onTrail.some(({ isEngaged }) => isEngaged);
  if (hasShips && fleets.length === 0 && !isInBattle) raise('fleet');
  for (let count = (report.frigateCount ?? Number(report.frigates)) - has('frigate'); count > 0; count--)
    raise('frigate');
  // A search leaves no fog, so the rest of what it saw, and has not moved since, is fleets.
  const isUnchanged = date === dateOf(drawing) && trail.every((it) => samePlace(it, place));
  const filler = report.frigateCount !== null && hasShips ? 'fleet' : drawing.owner === 'allied' ? 'fog' : null;
  if (isUnchanged) for (const _ of [...open]) raise(filler ?? (report.frigates ? 'frigate' : 'fleet'));
  if (!hasShips || fleets.length === 0) return [];
  for (const berth of fleets) berth.most = report.ships.most;
  return [{ berths: fleets, band: report.ships, date }];
}

/** Gives the blocks on each sighting's trail the kinds that were seen, the newest first, and lists the ships seen. */
export const claimsOfSightings = (drawing: Drawing, box: Box, berths: Berth[]): Claim[] =>
  drawing.state.intelligence[drawing.seat].sightings
    .toReversed()
    .flatMap((sighting) => (sighting.trail.length > 0 ? claimOf(drawing, box, berths, sighting) : []));

function couldBe(drawing: Drawing, { place: start, turn }: Force, { place }: Berth): boolean {
  const age = dateOf(drawing) - (turn ?? drawing.state.scenario.firstTurn);
  if (start.kind === 'zone') return sameWaters({ ...start, station: 'loose' }, place);
  if (start.kind !== 'track') return isAfloat(place) && samePlace(start, place);
  return place.kind === 'track' && place.track === start.track && [0, 1].includes(place.box - start.box - age);
}

/** Takes a block that stands where one of these forces began to be that force. */
export function matchForces(drawing: Drawing, box: Box, berths: Berth[], forces: readonly Force[]): void {
  for (const force of forces) {
    if (!force.block || berths.some((berth) => berth.force === force)) continue;
    const there = berths.filter((berth) => !berth.force && couldBe(drawing, force, berth));
    const open = there.filter(({ kind }) => kind === null && box.left('fleet') > 0);
    // Until its owner has chosen its station, a fleet is on Loose Blockade.
    const station = force.place.kind === 'zone' ? (force.place.station ?? 'loose') : null;
    const isDeploying = drawing.state.agenda.some(({ kind }) => kind === 'deployment');
    const berth =
      (isDeploying ? open.find(({ place }) => place.kind === 'zone' && place.station === station) : undefined) ??
      there.find(({ kind }) => kind === 'fleet') ??
      shuffled(open, drawing.random)[0];
    if (!berth) continue;
    box.giveFleet(berth);
    box.rename(berths, berth, force.block);
    berth.force = force;
  }
}
