// Random layouts, biased towards contact and towards limits.

import { memo, must } from '@age-of-sail/core/authoring';
import type { Draw } from '@age-of-sail/core/testing';
import type { Scenario } from '../model/scenario.js';
import { SIDES } from '../model/terms.js';
import { type Chart, chartFor } from '../pack/chart.js';
import { chitOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import { Dealer, type Where } from './generate-forces.js';
import { portsOf, type Stage, sceneAt, whereIn } from './generate-moments.js';
import type { Layout, Moment } from './schema.js';
import { MOMENTS } from './timings.js';

const USUAL_SHIPS = 14;
/** Enough for a crossing of the Channel, or a muster at Brest. */
const MANY_SHIPS = 45;

/** How often each moment is drawn, against 2 for the rest. */
const WEIGHTS: Partial<Record<Moment, number>> = {
  setUp: 0.3,
  station: 0.3,
  frigateWaters: 0.3,
  frigatePost: 0.3,
  venue: 0.5,
  agreeToSettle: 0.5,
  reportShip: 1,
  reportAdmiral: 0.5,
  reportFleet: 0.5,
  raids: 12,
  move: 8,
  windMove: 4,
  muster: 5,
  signals: 4,
  fate: 5,
  randomEvent: 5,
  turnEnd: 4,
};
const ALL_WEIGHTS = Object.fromEntries(Object.keys(MOMENTS).map((at) => [at, WEIGHTS[at as Moment] ?? 2])) as Record<
  Moment,
  number
>;

/** The moments that a scenario with less than the whole map may not have. */
const WHOLE_MAP_ONLY: readonly Moment[] = [
  'landing',
  'landfall',
  'conseil',
  'newCourse',
  'directive',
  'escort',
  'disperse',
  'forcedSortie',
  'levy',
  'rockets',
  'spies',
];

/** The fields that place pieces. If any is fixed, the others are not dealt around it. */
const PIECES = ['blocks', 'ships', 'admirals'] as const;

const hexesOf = memo((chart: Chart) => {
  const all = [...chart.hexes.values()].filter(({ exit, links }) => !exit && links.length > 0);
  return { all, busy: all.filter(({ port, narrows }) => port || narrows) };
});

function scenarioFor(draw: Draw, { scenario }: Layout, pack: Pack, at: Moment): Scenario {
  if (typeof scenario === 'object') return scenario;
  if (scenario)
    return must(
      pack.scenarios.find(({ id }) => id === scenario),
      'The scenario',
    );
  return WHOLE_MAP_ONLY.includes(at) || draw.chance(0.7) ? must(pack.scenarios[0]) : draw.pick(pack.scenarios);
}

/** Some more pieces near the moment, and in ports. */
function addBystanders(stage: Stage): void {
  const { draw, deal, hex } = stage;
  const near = (): Where => {
    const { to } = draw.pick(hex.links);
    return whereIn(stage, to.exit || draw.chance(0.4) ? hex : to);
  };
  if (draw.chance(0.4)) deal.block('british', 'frigate', near());
  if (draw.chance(0.4)) deal.block('allied', 'fog', near());
  for (const side of SIDES) {
    const ports = portsOf(stage, side).filter(
      (port) => !stage.pack.sites.list.some(({ id, falls }) => falls && id === port),
    );
    if (ports.length > 0 && draw.chance(0.4))
      deal.harbour(side, hex.port && ports.includes(hex.port) ? hex.port : draw.pick(ports));
  }
}

/** Some markers off their starting spaces. */
function markersFor({ draw, pack, scenario, chart, at, date }: Stage): Layout {
  const { rules, goals } = scenario;
  const sites = pack.sites.list.filter(({ id, raid }) => raid && chart.find(id) && !goals);
  const orders = draw.some(
    pack.admiralty.list,
    rules.admiraltyEvents && draw.chance(at === 'turnEnd' || at === 'newTurn' ? 0.9 : 0.2) ? draw.between(1, 2) : 0,
  );
  return {
    initiative: draw.pick(SIDES),
    ...(orders.length > 0 && { orders: orders.map(({ id }) => ({ id, due: date + draw.edgy(0, 2) })) }),
    ...(orders.length > 0 && { tension: draw.edgy(0, pack.admiralty.tension.length - 2) }),
    ...(sites.length > 0 &&
      draw.chance(0.3) && { sites: [{ id: draw.pick(sites).id, marker: 'hidden', raided: draw.chance(0.6) }] }),
    ...(rules.randomEvents && draw.chance(0.1) && { fever: true }),
  };
}

/** A random layout. It need not be a possible one: core draws again. */
export function generate(
  draw: Draw,
  { fixed, maxShips, pack }: { fixed: Layout; maxShips: number | undefined; pack: Pack },
): Layout {
  const at = fixed.at ?? draw.weighted(ALL_WEIGHTS);
  const scenario = scenarioFor(draw, fixed, pack, at);
  const options = {
    ...(draw.chance(0.5) && { openObjectives: true }),
    ...(draw.chance(0.15) && { battlesElsewhere: true }),
  };
  const header = { scenario: scenario.id, at, options };
  if (MOMENTS[at].phase === 'setUp') return header;
  const { firstTurn, lastTurn } = scenario;
  const chart = chartFor(pack, scenario.waters);
  const date =
    fixed.date ??
    (fixed.turn
      ? firstTurn + fixed.turn - 1
      : draw.edgy(firstTurn, Math.min(lastTurn, firstTurn + (fixed.turnLimit ?? lastTurn) - 1)));
  const side =
    fixed.side ?? MOMENTS[at].side ?? (at === 'raids' ? draw.weighted({ allied: 5, british: 1 }) : draw.pick(SIDES));
  const { all, busy } = hexesOf(chart);
  const given = fixed.off ?? fixed.hex;
  const hex = given
    ? must(chart.find(given), 'The place')
    : draw.pick(busy.length > 0 && draw.chance(0.75) ? busy : all);
  const room = maxShips ?? (draw.chance(at === 'raids' || scenario.goals ? 0.6 : 0.1) ? MANY_SHIPS : USUAL_SHIPS);
  const deal = new Dealer(draw, pack, scenario, room);
  const stage = {
    draw,
    pack,
    scenario,
    chart,
    deal,
    at,
    side,
    date,
    hex,
    inZone: fixed.off ? 1 : fixed.hex ? 0 : 0.85,
  };
  const markers = markersFor(stage);
  if (PIECES.some((field) => fixed[field])) return { ...header, side, date, ...markers };
  const scene = sceneAt(stage);
  addBystanders(stage);
  const { blocks, ships, admirals } = deal;
  const bonuses = scenario.chits.filter((id) => {
    const chit = chitOf(pack, id);
    return chit.kind === 'bonus' && chit.side === side;
  });
  const mayBeBonus =
    (at === 'move' || at === 'activation' || at === 'bonusMove') && bonuses.length > 0 && draw.chance(0.3);
  return {
    ...header,
    side,
    date,
    ...(mayBeBonus && { chit: draw.pick(bonuses) }),
    ...markers,
    ...scene,
    ...(fixed.turn && { date }),
    blocks,
    ships,
    admirals,
  };
}
