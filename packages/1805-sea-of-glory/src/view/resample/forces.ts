// The other side's blocks and harbours, built from the scenario and from what the seat has seen.

import { bestOf, shuffled } from '@age-of-sail/core/authoring';
import { findBlock, NORTH_SEA } from '../../model/blocks.js';
import type { Company, Intelligence } from '../../model/pieces.js';
import { inPort } from '../../model/places.js';
import { mastsOf } from '../../model/ships.js';
import type { BlockKind } from '../../model/terms.js';
import { dateOf } from '../../pack/calendar.js';
import { admiralOf, harboursIn, rostersOf } from '../../pack/components.js';
import { chartOf, isMajor } from '../../pack/waters.js';
import { commanderOf } from '../../rules/admirals/command.js';
import { awaited } from '../../rules/validate.js';
import {
  arrivedForces,
  type Berth,
  type Box,
  berthAt,
  type Claim,
  claimsOfSightings,
  type Drawing,
  isFleetBerth,
  matchForces,
} from './berths.js';
import { fillLine, lineShown } from './line.js';
import { Navy } from './ships.js';

/** The chance that an Allied block of which nothing is known is a fleet: with ships unaccounted for, and with none. */
const [LIKELY, UNLIKELY] = [0.7, 0.15];
/** The chance that a convoy which has not been seen is out of port. */
const CONVOY_AT_SEA = 0.3;
const CONVOYS = ['transport', 'expedition', 'gold'] as const;

type Count = Intelligence['masts'][number];

const portsOf = (drawing: Drawing): string[] =>
  [...chartOf(drawing).portHexes.keys()].filter((port) => drawing.state.holders[port] === drawing.owner);

const countAt = ({ state, seat }: Drawing, port: string): Count | undefined =>
  state.intelligence[seat].masts.find((it) => it.port === port);

/** Adds each harbour and Ordinary, and lists what was last counted in them. */
function addHarbours(drawing: Drawing, berths: Berth[]): Claim[] {
  const claims: Claim[] = [];
  for (const port of portsOf(drawing)) {
    const count = countAt(drawing, port);
    for (const kind of isMajor(drawing, port) ? (['ordinary', 'harbour'] as const) : (['harbour'] as const)) {
      const berth = berthAt(inPort(port), kind);
      berths.push(berth);
      if (!count) continue;
      const band = kind === 'ordinary' ? count.ordinary : count.report.ships;
      berth.most = band.most;
      claims.push({ berths: [berth], band, date: count.date });
    }
  }
  return claims.sort((a, b) => b.date - a.date);
}

/** Draws the kind of each block that has not been seen. */
function drawUnseen(drawing: Drawing, box: Box, navy: Navy, berths: readonly Berth[]): void {
  const { random, owner } = drawing;
  const open = shuffled(
    berths.filter(({ kind }) => kind === null),
    random,
  );
  for (const [index, berth] of open.entries()) {
    const left = open.length - index;
    const chance = owner === 'british' ? 1 - box.left('frigate') / left : navy.spare > 0 ? LIKELY : UNLIKELY;
    const isFleet = navy.size > 0 && random.fraction() < Math.max(chance, navy.spare > 2 ? 1 / left : 0);
    const isCounted = (kind: (typeof CONVOYS)[number]): boolean =>
      drawing.state.intelligence[drawing.seat].masts.some(({ report }) => report[kind]);
    const isOut = (kind: (typeof CONVOYS)[number]): boolean =>
      kind !== 'gold' && berth.place.kind !== 'track' && !isCounted(kind) && random.fraction() < CONVOY_AT_SEA;
    const decoy = owner === 'british' ? 'frigate' : 'fog';
    if (isFleet) box.give(berth, ...CONVOYS.filter(isOut), 'fleet', decoy);
    else box.give(berth, decoy, 'fleet');
    if (isFleetBerth(berth)) navy.dealUnseen(berth);
  }
}

/** Puts a block that is in play, and not at sea, in port: where one was counted, or else where none was ruled out. */
function layUp(drawing: Drawing, box: Box, berths: Berth[], kind: BlockKind, isSeen: boolean): void {
  const { pack, owner, random } = drawing;
  const bases = { frigate: pack.ports.frigateYards, gold: [pack.blocks.gold.port] }[kind as string];
  const shows = (port: string): boolean | undefined => {
    const report = countAt(drawing, port)?.report;
    return (
      report && { frigate: report.frigates, transport: report.transport, expedition: report.expedition }[kind as string]
    );
  };
  const ports = portsOf(drawing).filter((port) =>
    isSeen ? shows(port) : shows(port) !== false && (bases ?? pack.manpower.convoys.ports[owner]).includes(port),
  );
  const lodge = (port: string): void => {
    const berth = berthAt(inPort(port));
    box.give(berth, kind);
    berths.push(berth);
  };
  if (isSeen) for (const port of ports) if (box.left(kind) > 0) lodge(port);
  while (!isSeen && ports.length > 0 && box.left(kind) > 0) lodge(random.pick(ports));
}

/** Each admiral who is in play sails with his force's first ship, unless he was seen to command a battle. */
function placeAdmirals(drawing: Drawing, navy: Navy, berths: readonly Berth[], shown: Company): void {
  const { state, pack, owner } = drawing;
  const { flag, battle, scenario } = state;
  const forces = arrivedForces(drawing);
  const commander = battle?.lines[owner].commander.admiral ?? null;
  const absent = [
    ...flag.reserve,
    ...(flag.recovery === null ? [] : [pack.events.illness.recovers]),
    ...awaited(drawing).flatMap(({ admirals }) => admirals),
    ...berths.flatMap(({ admirals }) => admirals),
  ];
  const line = berths.find(({ isEngaged, id }) => isEngaged && id !== NORTH_SEA);
  const harbour = berths.find(({ kind }) => kind === 'harbour');
  const seen = [...shown.admirals, ...(commander && !flag.gone.includes(commander) ? [commander] : [])];
  for (const id of new Set([...seen, ...forces.flatMap(({ admirals }) => admirals), ...scenario.reserve])) {
    if (absent.includes(id) || !rostersOf(pack)[owner].admirals.has(id)) continue;
    if (flag.gone.includes(id) && !seen.includes(id)) continue;
    const force =
      forces.find(({ admirals }) => admirals.includes(id)) ??
      forces.find(({ admirals }) => admirals.some((it) => admiralOf(pack, it).replacement === id));
    const berth = seen.includes(id) ? line : force && navy.flagships.get(force);
    const isOutOfPlace =
      berth?.isEngaged &&
      !seen.includes(id) &&
      (state.agenda.at(-1)?.kind === 'refereeReport' ||
        commanderOf(pack, owner, { ships: berth.ships, admirals: [...berth.admirals, id] }).admiral !== commander);
    (isOutOfPlace ? harbour : (berth ?? harbour))?.admirals.push(id);
  }
}

/** The seat knows which of its ships were taken and are still in tow, but not where (20.1). */
function placePrizes(drawing: Drawing, berths: readonly Berth[], shown: Company): void {
  const { state, pack, owner, random } = drawing;
  const harbours = harboursIn(pack, state.harbours).flatMap(([port, it]) => (state.holders[port] === owner ? it : []));
  const holders = berths.filter(({ kind, place, id }, index) =>
    place.kind === 'port' && kind === 'harbour'
      ? !isMajor(drawing, place.port)
      : id !== NORTH_SEA && berths[index]?.ships.length && kind !== 'ordinary',
  );
  for (const id of [...state.blocks[owner], ...harbours].flatMap(({ prizes }) => prizes).sort()) {
    const worth = (it: Berth): number =>
      4 * Number(mastsOf(it) < it.most) + 2 * Number(!it.isEngaged) + Number(it.kind !== 'harbour') + random.fraction();
    if (!shown.prizes.includes(id)) bestOf(holders, worth)?.prizes.push(id);
  }
}

/** Fills the other side's blocks, which are given, and adds its North Sea Fleet and all that it has in port. */
export function fillForces(drawing: Drawing, box: Box, berths: Berth[]): void {
  const { state, owner } = drawing;
  const forces = arrivedForces(drawing);
  const sightings = claimsOfSightings(drawing, box, berths);
  matchForces(drawing, box, berths, forces);
  const northSea = findBlock(state, owner, NORTH_SEA);
  if (northSea) {
    const isEngaged = state.battle?.lines[owner].blocks.includes(NORTH_SEA) ?? false;
    const { ships, admirals } = northSea;
    berths.push({
      ...berthAt(northSea.place, 'fleet'),
      isEngaged,
      most: 0,
      ships: [...ships],
      admirals: [...admirals],
    });
  }
  const counts = addHarbours(drawing, berths);
  for (const kind of ['frigate', ...CONVOYS] as const) layUp(drawing, box, berths, kind, true);
  const shown = lineShown(drawing);
  const navy = new Navy(drawing, berths, shown.ships);
  fillLine(drawing, navy, berths, shown);
  const isFresh = ({ date }: Claim): boolean => date === dateOf(drawing);
  const unfought = sightings.filter((claim) => !claim.berths.some(({ isEngaged }) => isEngaged));
  navy.meet([
    ...unfought.filter(isFresh),
    ...counts.filter(isFresh),
    ...[...unfought, ...counts].filter((it) => !isFresh(it)),
  ]);
  drawUnseen(drawing, box, navy, berths);
  navy.dealRest();
  for (const kind of ['frigate', ...CONVOYS] as const) layUp(drawing, box, berths, kind, false);
  placeAdmirals(drawing, navy, berths, shown);
  placePrizes(drawing, berths, shown);
}
