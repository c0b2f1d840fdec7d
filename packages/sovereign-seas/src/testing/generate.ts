// Random layouts: the moment, the year, the options and the markers. The forces are in generate-forces.ts.
import { idsOf, must } from '@age-of-sail/core/authoring';
import { type Draw, isRefereeMoment } from '@age-of-sail/core/testing';
import { engine } from '../game.js';
import { bySide, type Owner, SIDES } from '../model/nations.js';
import { standing } from '../model/politics.js';
import { nationsAtWar, type War } from '../model/war.js';
import { componentsOf } from '../pack/components.js';
import { openingOwner, warsIn } from '../pack/scenarios/look-ups.js';
import type { Pack, Port } from '../pack/schema.js';
import type { Options } from '../rules/index.js';
import { frigateAllowance } from '../rules/movement/frigates.js';
import { targetFault } from '../rules/scoring/capture.js';
import { isSpainEarly } from '../rules/turn/spanish-entry.js';
import { lastYearForPeace, yearsOf } from './calendar.js';
import type { Scene } from './dealer.js';
import { generateForces } from './generate-forces.js';
import { MOMENTS } from './moments.js';
import type { Layout, Moment } from './schema.js';

/** How often each moment comes. Those of contact come most, and those that draw whole navies least. */
const WEIGHTS: Readonly<Record<Moment, number>> = {
  bid: 1,
  chooseSide: 1,
  newWar: 0.3,
  newYear: 3,
  demobilize: 2,
  draw: 0.3,
  prize: 2,
  reorganize: 4,
  placeSquadron: 2,
  frigates: 2,
  orders: 10,
  move: 10,
  search: 10,
  station: 2,
  wear: 3,
  combine: 2,
  endOfMovement: 2,
  chooseBattle: 3,
  weatherGauge: 3,
  engage: 14,
  venue: 0.5,
  agreeToSettle: 0.5,
  reportShip: 1,
  reportAdmiral: 0.5,
  reportFleet: 0.5,
  gunfire: 5,
  leaderDie: 4,
  retreat: 4,
  reform: 4,
  control: 2,
  capture: 6,
  score: 2,
  return: 3,
  repair: 5,
};

const NEEDED: Readonly<Partial<Record<Moment, Options>>> = {
  bid: { bidding: true },
  chooseSide: { bidding: true },
  prize: { boarding: true },
  station: { onStation: true },
  wear: { longVoyages: true },
  combine: { longVoyages: true },
};

const USUAL_MOST_SHIPS = 14;
/** Enough for two lines that each need a second leader (6.4). */
const LARGEST_MOST_SHIPS = 40;

function optionsFor(draw: Draw, at: Moment, isCampaign: boolean): Options {
  const share = draw.pick([0, 0.3, 0.3, 0.8]);
  const chosen = engine.optionalRules.filter(
    ({ id }) => draw.chance(share) && (isCampaign || id !== 'automaticVictory'),
  );
  return {
    ...Object.fromEntries(chosen.map(({ id }) => [id, true])),
    ...NEEDED[at],
    ...(isRefereeMoment(at) && { battlesElsewhere: true }),
  };
}

function yearFor(draw: Draw, at: Moment, wars: readonly War[], fixed: Layout): number {
  const years = yearsOf(wars).slice(0, fixed.turnLimit);
  if (fixed.year ?? fixed.turn) return fixed.year ?? must(years[must(fixed.turn) - 1]);
  const { phase, setUp } = MOMENTS[at];
  const firsts = wars.map(({ firstYear }) => firstYear).filter((year) => years.includes(year));
  if (setUp) return phase === 'bidding' ? must(years[0]) : draw.pick(firsts);
  const fitting = phase === 'forces' && years.length > 1 ? years.filter((year) => !firsts.includes(year)) : years;
  return must(fitting[draw.edgy(0, fitting.length - 1)]);
}

/** Up to two ports that have changed hands. */
function portsFor(draw: Draw, { pack, war, active }: Pick<Scene, 'pack' | 'war' | 'active'>): Record<string, Owner> {
  const contested = pack.ports.list.filter(
    (port) => port.kind === 'changeable' && active.some((it) => it === openingOwner(war, port)),
  );
  const ownerOf = (port: Port): Owner => {
    if (openingOwner(war, port) === 'england') return port.englishForGood ? 'england' : 'france';
    return port.razedOnCapture ? 'destroyed' : 'england';
  };
  return Object.fromEntries(draw.some(contested, draw.between(1, 2)).map((port) => [port.id, ownerOf(port)]));
}

/** The moment's area: mostly off a port, and one that suits the moment if it asks about ports. */
function areaFor(draw: Draw, scene: Pick<Scene, 'at' | 'pack' | 'side' | 'active' | 'ports'>): string {
  const { at, pack, side } = scene;
  const isFriendly = ({ id }: Port) => standing(scene, id, side) === 'friendly';
  const suits = (port: Port): boolean => {
    if (at === 'capture') return !targetFault(scene, side, port);
    return at === 'retreat' ? componentsOf(pack).portsOn(port.area).filter(isFriendly).length > 1 : true;
  };
  const shores = pack.ports.list.filter(suits);
  return shores.length > 0 && draw.chance(0.9) ? draw.pick(shores).area : draw.pick(pack.areas.list).id;
}

/** What the years have brought: points, the peace and the alliance. */
function historyFor(draw: Draw, { at, war, year, options }: Scene): Layout {
  const { phase, setUp } = MOMENTS[at];
  if (setUp) return {};
  const opened = at === 'newYear' ? year - 1 : year;
  const lastPeace = Math.min(
    phase === 'forces' || at === 'repair' ? opened : year - 1,
    war.peace ? lastYearForPeace(war.peace) : 0,
  );
  const firstAlliance = Math.max(war.firstYear, war.northernAllianceFrom);
  return {
    ...(draw.chance(0.5) && { score: { england: draw.edgy(0, 100), europe: draw.edgy(0, 100) } }),
    ...(war.peace &&
      lastPeace >= war.peace.from &&
      draw.chance(0.5) && { peaceYear: draw.edgy(war.peace.from, lastPeace) }),
    ...(options.northernAlliances &&
      opened >= firstAlliance &&
      draw.chance(0.4) && { allianceYear: draw.edgy(firstAlliance, opened) }),
    ...(options.bidding && draw.chance(0.5) && { sidesSwapped: true }),
  };
}

/** The markers on the sea, most of them near the moment's area. */
function markersFor(draw: Draw, scene: Scene): Layout {
  const { at, pack, near } = scene;
  const { phase, setUp } = MOMENTS[at];
  const mayHaveFrigates = ['frigates', 'movement', 'combat', 'scoring'].includes(phase);
  const frigatesOf = (side: Scene['side']) =>
    Array.from({ length: draw.edgy(0, frigateAllowance(scene, side)) }, () => draw.pick(near));
  const valued = () => idsOf(pack.areas.list.filter(({ vp }) => vp > 0));
  const sieges = pack.ports.list.flatMap(({ area, twoYearSiege }) => (twoYearSiege && area === scene.area ? area : []));
  return {
    ...(mayHaveFrigates && draw.chance(0.5) && { frigates: bySide(frigatesOf) }),
    ...(!setUp && draw.chance(0.3) && { control: draw.some(valued(), draw.between(1, 3)) }),
    ...(!setUp && sieges.length > 0 && draw.chance(0.5) && { besieged: sieges.slice(0, 1) }),
  };
}

/** A random layout that fits what is fixed. It leans toward contact and toward limits, and may be impossible. */
export function generate(
  draw: Draw,
  { fixed, maxShips, pack }: { readonly fixed: Layout; readonly maxShips: number | undefined; readonly pack: Pack },
): Layout {
  const at = fixed.at ?? draw.weighted(WEIGHTS);
  const scenario = fixed.scenario ?? draw.pick(pack.scenarios).id;
  const wars = warsIn(
    typeof scenario === 'string' ? must(pack.scenarios.find(({ id }) => id === scenario)) : scenario,
    pack,
  );
  const options = fixed.options ?? optionsFor(draw, at, wars.length > 1);
  const year = yearFor(draw, at, wars, fixed);
  const war = wars.find(({ lastYear }) => year <= lastYear) ?? must(wars[0]);
  const spainEarly = isSpainEarly({ spanishEarlyEntry: options.spanishEarlyEntry || undefined }, pack, wars);
  const active = nationsAtWar(war, at === 'newYear' ? Math.max(war.firstYear, year - 1) : year, spainEarly);
  const { phase, setUp, atSea } = MOMENTS[at];
  const changed = fixed.ports ?? (!setUp && draw.chance(0.25) ? portsFor(draw, { pack, war, active }) : undefined);
  const ports = Object.fromEntries(pack.ports.list.map((it) => [it.id, changed?.[it.id] ?? openingOwner(war, it)]));
  const side = fixed.side ?? (at === 'station' ? 'england' : draw.pick(SIDES));
  const area = fixed.area ?? areaFor(draw, { at, pack, side, active, ports });
  const borders = pack.borders.list.filter(({ from, to }) => from === area || to === area);
  const near = [area, ...borders.map(({ from, to }) => (from === area ? to : from))];
  const most = maxShips ?? (draw.chance(0.04) ? LARGEST_MOST_SHIPS : USUAL_MOST_SHIPS);
  const scene: Scene = { at, pack, options, war, year, active, ports, side, area, near, most };
  const isByTurns = (phase === 'movement' && at !== 'endOfMovement') || at === 'frigates';
  return {
    scenario,
    turn: yearsOf(wars).indexOf(year) + 1,
    at,
    options,
    side,
    ...(atSea && { area }),
    ...(changed && { ports: changed }),
    ...(isByTurns && draw.chance(0.2) && { opponentPassed: true }),
    ...(at === 'chooseSide' && { bid: draw.edgy(0, 200) }),
    ...historyFor(draw, scene),
    ...markersFor(draw, scene),
    ...(setUp !== 'empty' && !fixed.ships && generateForces(draw, scene, fixed)),
  };
}
