// What each moment needs of a random layout, and the contact that makes it worth playing on from.

import { clamp, idsOf, must } from '@age-of-sail/core/authoring';
import type { Draw } from '@age-of-sail/core/testing';
import type { Scenario } from '../model/scenario.js';
import { combatSchema, enemyOf, SIDES, type Side, trackSchema } from '../model/terms.js';
import type { Chart, SeaHex } from '../pack/chart.js';
import { portOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import type { Dealer, Where } from './generate-forces.js';
import type { LaidBlock, Layout, Moment } from './schema.js';
import { isFrom, MOMENTS } from './timings.js';

/** What a random layout is built around. */
export interface Stage {
  readonly draw: Draw;
  readonly pack: Pack;
  readonly scenario: Scenario;
  readonly chart: Chart;
  readonly deal: Dealer;
  readonly at: Moment;
  readonly side: Side;
  readonly date: number;
  /** The hex in which the sides meet. */
  readonly hex: SeaHex;
  /** The chance that a block in the hex of a patrol zone is in that zone. */
  readonly inZone: number;
}

const STATIONS = ['inshore', 'loose'] as const;

/** A place in a hex: nearly always its patrol zone, if it has one. */
export const whereIn = ({ draw, inZone }: Stage, { id, port }: SeaHex): Where =>
  port && draw.chance(inZone) ? { off: port, station: draw.pick(STATIONS) } : { hex: id };

/** A destination for an Allied fleet, or none. */
export function boundFor({ draw, pack, scenario, chart, hex }: Stage, side: Side): Pick<LaidBlock, 'bound'> {
  if (side !== 'allied' || !scenario.rules.conseil || draw.chance(0.3)) return {};
  const bound = draw.chance(0.2) ? 'closest' : draw.pick(pack.conseil.markers).id;
  return bound === 'closest' || (chart.find(bound) && chart.find(bound) !== hex) ? { bound } : {};
}

/** A side's ports in play. */
export const portsOf = ({ pack, chart }: Stage, side: Side): string[] =>
  idsOf(pack.ports.list.filter(({ id, holder }) => holder === side && chart.find(id)));

/** A fleet of each side in the same waters. */
function meet(stage: Stage, hex = stage.hex, where = whereIn(stage, hex)): readonly (string | undefined)[] {
  const { draw, deal, side, scenario } = stage;
  const most = Math.max(1, Math.floor(deal.room / 2));
  return [side, enemyOf(side)].map((owner) => {
    const convoy = owner === 'british' ? 'expedition' : 'transport';
    const kind = scenario.convoys.length > 0 && draw.chance(0.15) ? convoy : 'fleet';
    return deal.fleet(owner, { ...where, ...(kind === 'fleet' && boundFor(stage, owner)) }, { kind, most });
  });
}

function battle(stage: Stage): Layout {
  const { draw, pack, deal, at, hex } = stage;
  const port = at === 'release' ? (hex.port ?? draw.pick(portsOf(stage, 'allied'))) : undefined;
  if (at === 'prize') deal.ship(draw.pick(SIDES), { status: 'captured' });
  const [block] = meet(stage, hex, port ? { off: port } : whereIn(stage, hex));
  const mover = block && draw.chance(0.3) ? { block } : {};
  if (at === 'weatherGauge') return mover;
  const windward = draw.pick(SIDES);
  if (!isFrom(at, 'signals')) return { ...mover, battle: { windward, gaugeDice: [draw.edgy(1, 6), draw.edgy(1, 6)] } };
  const isFiring = isFrom(at, 'gunfire');
  const rounds = Array.from({ length: draw.edgy(Number(isFiring), 3) }, () => draw.pick(combatSchema.options));
  const lineOf = (side: Side): NonNullable<Layout['battle']>[Side] => ({
    tactic: draw.pick(pack.tactics[side === windward ? 'windward' : 'leeward']).id,
    ...(draw.chance(0.25) && { sail: side !== windward && draw.chance(0.3) ? 'anchor' : 'full' }),
    ...(at === 'hits' && { points: draw.edgy(0, 20) }),
    ...(at === 'hits' && draw.chance(0.5) && { mayWreck: draw.chance(0.6) }),
    ...(isFrom(at, 'fate') && draw.chance(0.35) && { left: 'fled' }),
  });
  const mostRounds = rounds.length + draw.edgy(Number(!isFiring), 3);
  return { ...mover, battle: { windward, rounds, mostRounds, british: lineOf('british'), allied: lineOf('allied') } };
}

/** A block on a track, about to arrive or at its start. */
function crossing({ draw, pack, deal, side, scenario }: Stage, isLate: boolean): Layout {
  const track = draw.pick(trackSchema.options);
  const box = pack.tracks[track].boxes.length - draw.between(0, 2);
  const kind = side === 'british' && track === 'toWestIndies' && draw.chance(0.4) ? 'expedition' : 'fleet';
  if (!scenario.waters) deal.fleet(side, isLate ? { track, box, arriving: true } : { track }, { kind });
  return {};
}

/** Forces off a site, off Algiers or off Boulogne. */
function attack(stage: Stage): Layout {
  const { draw, pack, deal, scenario, chart, side, date } = stage;
  const strong = { least: Math.max(1, Math.min(12, deal.room - 3)), most: 40, hurt: 0.05 };
  if (side === 'british') {
    deal.fleet(side, { off: pack.objectives.algiers.port, station: 'inshore' }, { kind: 'expedition' });
    return {
      orders: pack.admiralty.list.filter(({ task }) => task.kind === 'barbary').map(({ id }) => ({ id, due: date })),
    };
  }
  if (scenario.rules.invasions && draw.chance(0.2)) {
    deal.fleet(side, { hex: pack.sites.channel.hex }, strong);
    return { barges: draw.pick(['boulogne', 'channel'] as const) };
  }
  const sites = pack.sites.list.filter(
    ({ id, raid }) => raid && chart.find(id) && (scenario.goals?.list.some((it) => it.id === id) ?? true),
  );
  const invadable = scenario.rules.invasions ? sites.filter(({ invader }) => invader) : [];
  if (sites.length === 0) return {};
  const { id, area, invader } = draw.pick(invadable.length > 0 && draw.chance(0.6) ? invadable : sites);
  const isPort = chart.portHexes.has(id);
  deal.fleet(side, isPort ? { off: id, station: 'inshore' } : { hex: id }, {
    ...strong,
    kind: invader && invadable.length > 0 ? 'transport' : 'fleet',
  });
  if (isPort && portOf(pack, id).holder === 'british') deal.harbour('british', id, 0);
  const isDirected = scenario.rules.directives && pack.objectives.directives.some((it) => it.id === area);
  return {
    ...(isDirected && area && { directives: { held: area } }),
    ...(stage.at === 'directive' && { sites: [{ id, raided: draw.chance(0.8) }] }),
  };
}

function flight(stage: Stage): Layout {
  const { draw, pack, deal, at } = stage;
  const ports = pack.sites.list.filter(({ id, falls }) => falls && portsOf(stage, 'british').includes(id));
  if (ports.length === 0) return {};
  const { id: port } = draw.pick(ports);
  for (let count = at === 'escort' ? 2 : draw.between(0, 1); count > 0; count--)
    deal.block('british', 'expedition', { port });
  for (let count = draw.edgy(2, 5); count > 0; count--) deal.ship('british', { port });
  deal.fleet('allied', { off: port, station: 'inshore' });
  return { side: 'british', port, sites: [{ id: port, invaded: true }] };
}

function weather(stage: Stage): Layout {
  const { draw, pack, deal, at, hex, scenario } = stage;
  meet(stage);
  deal.block('british', 'frigate', whereIn(stage, hex));
  if (at === 'frigateLoss' && draw.chance(0.3)) return {};
  const isTropical = hex.area === 'westIndies' && scenario.rules.hurricanes;
  const severity = draw.edgy(at === 'frigateLoss' ? pack.weather.storm : pack.weather.gale, 9);
  const kind =
    severity < pack.weather.storm ? 'gale' : isTropical && severity >= pack.weather.hurricane ? 'hurricane' : 'storm';
  return { weather: [{ zone: hex.zone, kind, severity }] };
}

/** A fleet one hex from a goal of its scenario, or from the enemy. */
function approach(stage: Stage): Layout {
  const { draw, deal, side, chart, scenario, hex } = stage;
  const musters = scenario.goals?.list.filter(({ kind }) => kind === 'muster') ?? [];
  const goal = side === 'allied' && musters.length > 0 ? draw.pick(musters) : undefined;
  if (goal?.kind === 'muster' && deal.room >= goal.ships) {
    const there = must(chart.find(goal.id));
    deal.fleet(
      side,
      { hex: there.id === goal.id ? draw.pick(there.links).to.id : there.id },
      { least: goal.ships, most: goal.ships },
    );
    return { date: clamp(goal.from, scenario.firstTurn, scenario.lastTurn) };
  }
  const { to } = draw.pick(hex.links);
  deal.fleet(
    side,
    { ...whereIn(stage, to.exit || draw.chance(0.5) ? hex : to), ...boundFor(stage, side) },
    { least: stage.at === 'split' ? 2 : 1 },
  );
  deal.fleet(enemyOf(side), { ...whereIn(stage, hex), ...boundFor(stage, enemyOf(side)) });
  return {};
}

/** Deals the pieces that the moment needs, and gives the other fields that go with them. */
export function sceneAt(stage: Stage): Layout {
  const { draw, pack, deal, at, side, date, hex, chart } = stage;
  const { phase, during } = MOMENTS[at];
  if (during === 'battle') return battle(stage);
  if (during === 'flight') return flight(stage);
  if (phase === 'weather') return weather(stage);
  switch (at) {
    case 'crossings':
    case 'landing':
    case 'landfall':
      return crossing(stage, at !== 'landfall');
    case 'raids':
    case 'directive':
      return attack(stage);
    case 'frigateReturn':
      return {
        frigatesAway: pack.blocks.list
          .filter(({ kind }) => kind === 'frigate')
          .slice(-1)
          .map(({ id }) => ({ id, returns: date })),
      };
    case 'provisions':
      return { provisionsDrawn: draw.some([true, true, false, false], draw.edgy(1, 3)) };
    case 'homeward':
    case 'sendHome':
      deal.fleet(
        'british',
        { off: draw.pick(pack.ports.list.filter(({ id, homePorts }) => homePorts.length > 0 && chart.find(id))).id },
        { hurt: 0.7 },
      );
      return {};
    case 'muster':
    case 'transfer':
    case 'outfit': {
      const port = draw.pick(at === 'transfer' ? pack.ports.southCoast : portsOf(stage, side));
      deal.harbour(side, port);
      if (draw.chance(0.7)) deal.fleet(enemyOf(side), { off: port, station: draw.pick(STATIONS) });
      return at === 'outfit' ? {} : { port };
    }
    case 'searchOrder':
    case 'searches':
    case 'search': {
      const where = whereIn(stage, hex);
      meet(stage, hex, where);
      if (draw.chance(0.5)) deal.block('allied', 'fog', where);
      const other = hex.links.find(({ to }) => !to.exit && to.area === hex.area)?.to.id;
      if (other && at === 'searchOrder')
        for (const [owner, kind] of [
          ['british', 'frigate'],
          ['allied', 'fog'],
        ] as const)
          deal.block(owner, kind, { hex: other });
      return {};
    }
    case 'rendezvous': {
      const where = whereIn(stage, hex);
      for (let count = draw.between(2, 3); count > 0; count--) deal.fleet(side, where, { most: 3 });
      return {};
    }
    case 'rockets': {
      const port = draw.pick(portsOf(stage, 'allied'));
      deal.fleet('british', { off: port, station: 'inshore' });
      deal.harbour('allied', port, 0);
      return { orders: pack.admiralty.list.filter(({ task }) => task.kind === 'rockets').map(({ id }) => ({ id })) };
    }
    case 'levy':
      return { ...approach(stage), levy: draw.edgy(2, 12) };
    default:
      return approach(stage);
  }
}
