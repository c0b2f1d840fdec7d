// What a layout must be before it can be arranged: every id names something, and every field belongs to its moment.

import { idsOf, type Path, quoted, type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import { NORTH_SEA } from '../model/blocks.js';
import type { Scenario } from '../model/scenario.js';
import { chartFor } from '../pack/chart.js';
import { componentsOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import type { LaidBlock, Layout } from './schema.js';
import { momentOf } from './setting.js';
import { MOMENTS } from './timings.js';

type Known = { has(id: string): boolean };

/** The fields that a set-up may have: it starts from the scenario's own forces. */
const AT_SET_UP = ['game', 'options', 'seed', 'dice', 'turnLimit', 'scenario', 'at'];

function checkIds(layout: Layout, pack: Pack, scenario: Scenario, report: Report): void {
  const { ships, admirals, blocks, chits, sites, orders } = componentsOf(pack);
  const chart = chartFor(pack, scenario.waters);
  const kinds = {
    block: [{ has: (id) => blocks.has(id) || id === NORTH_SEA }, 'a block'],
    port: [chart.portHexes, "a port in the scenario's waters"],
    hex: [
      { has: (id) => chart.hexes.get(id)?.exit === null },
      "a sea hex in the scenario's waters that leads to no track",
    ],
    chit: [chits, 'a chit'],
    zone: [chart.zones, "a weather zone in the scenario's waters"],
    ships: [ships, 'a ship'],
    admirals: [admirals, 'an admiral'],
    sites: [
      { has: (id) => sites.has(id) && (scenario.goals?.list.some((it) => it.id === id && it.kind === 'raid') ?? true) },
      'a site of this scenario',
    ],
    orders: [orders, 'an Admiralty event'],
    objectives: [
      { has: (id) => !scenario.goals && pack.objectives.areas.some((it) => it.id === id) },
      'an objective area of this scenario',
    ],
  } as const satisfies Record<string, readonly [Known, string]>;
  const expect = (kind: keyof typeof kinds, id: string | undefined, ...path: Path): void => {
    if (id !== undefined && !kinds[kind][0].has(id))
      report(path, `names ${quoted(id)}, which is not ${kinds[kind][1]}`);
  };
  const checkPlace = (
    it: Pick<Layout, 'block' | 'port' | 'off' | 'hex'> & Pick<LaidBlock, 'track'>,
    ...path: Path
  ): void => {
    expect('block', it.block, ...path, 'block');
    expect('port', it.port, ...path, 'port');
    expect('port', it.off, ...path, 'off');
    expect('hex', it.hex, ...path, 'hex');
    const places = path.length > 0 ? [it.block, it.port, it.off, it.hex, it.track] : [it.off, it.hex];
    if (places.filter(Boolean).length > 1) report(path, 'names more than one place');
  };
  checkPlace(layout);
  expect('chit', layout.chit, 'chit');
  for (const [index, id] of layout.drawn?.entries() ?? []) expect('chit', id, 'drawn', index);
  for (const [index, { zone }] of layout.weather?.entries() ?? []) expect('zone', zone, 'weather', index, 'zone');
  for (const port of Object.keys(layout.holders ?? {})) expect('port', port, 'holders', port);
  for (const [index, port] of layout.sortiedFrom?.entries() ?? []) expect('port', port, 'sortiedFrom', index);
  for (const [index, { port }] of layout.provisions?.entries() ?? []) expect('port', port, 'provisions', index, 'port');
  for (const list of ['blocks', 'ships', 'admirals', 'sites', 'orders', 'objectives'] as const) {
    const entries: readonly { readonly id: string }[] = layout[list] ?? [];
    for (const [index, entry] of entries.entries())
      expect(list === 'blocks' ? 'block' : list, entry.id, list, index, 'id');
    reportRepeats(idsOf(entries), within(report, list));
  }
  for (const list of ['blocks', 'ships', 'admirals'] as const) {
    for (const [index, entry] of layout[list]?.entries() ?? []) checkPlace(entry, list, index);
  }
}

/** Reports the ids that name nothing, and the fields that the moment has no use for. */
export function checkLayout(layout: Layout, pack: Pack, scenario: Scenario, report: Report): void {
  const at = momentOf(layout, pack);
  if (MOMENTS[at].phase === 'setUp') {
    for (const field of Object.keys(layout))
      if (!AT_SET_UP.includes(field))
        report([field], `cannot be given at ${at}, when the scenario places its own forces`);
    return;
  }
  checkIds(layout, pack, scenario, report);
  const belongs = {
    battle: MOMENTS[at].during === 'battle' && at !== 'weatherGauge',
    levy: at === 'levy',
    provisionsDrawn: at === 'provisions',
    sortiedFrom: MOMENTS[at].phase === 'activation' && MOMENTS[at].during,
  };
  for (const [field, holds] of Object.entries(belongs))
    if (field in layout && !holds) report([field], `means nothing at ${at}`);
}

/** Where in a layout lies a fault that the check of its state has found. */
export function locate(path: string): string | undefined {
  if (/^state\.(agenda|activation)/.test(path)) return 'layout.at';
  if (/^state\.(harbours|losses|firstToMan)/.test(path)) return 'layout.ships';
  if (/^state\.(blocks|raiders)/.test(path)) return 'layout.blocks';
  return path.startsWith('state.battle.lines')
    ? path.replace('state.battle.lines', 'layout.battle').replace(/\.blocks$/, '')
    : undefined;
}
