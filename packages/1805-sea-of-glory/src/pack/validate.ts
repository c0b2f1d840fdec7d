// What a well-formed pack must also be: every id names something, no chart has a hole, and every port can be reached.

import { idsOf, type Path, quoted, type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import { NORTH_SEA } from '../model/blocks.js';
import { ADMIRALS_WAKE, CANADA, FORM_LINE, GENERAL_WITHDRAWAL, REPEAT_SAME, sideOf } from '../model/terms.js';
import type { Pack } from './schema.js';
import { reportUnknown } from './unknown-ids.js';
import { checkMap } from './validate-map.js';

function checkIds(pack: Pack, report: Report): void {
  const lists = {
    chart: { zones: pack.chart.zones },
    winds: { list: pack.winds.list },
    ports: { list: pack.ports.list },
    conseil: { markers: pack.conseil.markers },
    calendar: { turns: pack.calendar.turns },
    chits: { list: pack.chits.list },
    blocks: { list: pack.blocks.list },
    ships: { list: pack.ships.list, classes: pack.ships.classes },
    admirals: { list: pack.admirals.list },
    tactics: { windward: pack.tactics.windward, leeward: pack.tactics.leeward },
    objectives: { areas: pack.objectives.areas, directives: pack.objectives.directives },
    sites: { list: pack.sites.list },
    admiralty: { list: pack.admiralty.list },
  };
  for (const [group, fields] of Object.entries(lists)) {
    for (const [field, list] of Object.entries(fields)) reportRepeats(idsOf(list), within(report, group, field));
  }
}

function checkCounters({ ships, admirals, blocks, chits, winds, chart, ports }: Pack, report: Report): void {
  for (const [index, ship] of ships.list.entries()) {
    reportUnknown(report, ['ships', 'list', index, 'class'], ship.class, idsOf(ships.classes), 'a class');
  }
  for (const [index, { id, nation, replacement }] of admirals.list.entries()) {
    const others = admirals.list.filter((it) => it.id !== id && sideOf(it.nation) === sideOf(nation));
    reportUnknown(
      report,
      ['admirals', 'list', index, 'replacement'],
      replacement,
      idsOf(others),
      'another admiral of his side',
    );
  }
  reportUnknown(report, ['admirals', 'rivals'], admirals.rivals, idsOf(admirals.list), 'an admiral');
  reportRepeats(admirals.rivals, within(report, 'admirals', 'rivals'));
  const { block, zone, ports: home } = admirals.administrator;
  reportUnknown(report, ['admirals', 'administrator', 'block'], block, idsOf(blocks.list), 'a block');
  reportUnknown(report, ['admirals', 'administrator', 'zone'], zone, idsOf(chart.zones), 'a zone');
  reportUnknown(report, ['admirals', 'administrator', 'ports'], home, idsOf(ports.list), 'a port');
  for (const [index, { id, side, kind }] of blocks.list.entries()) {
    const owner = kind === 'expedition' || kind === 'frigate' ? 'british' : 'allied';
    if (id === NORTH_SEA) report(['blocks', 'list', index, 'id'], 'is kept for the North Sea Fleet');
    if (kind !== 'fleet' && side !== owner)
      report(['blocks', 'list', index, 'side'], `must be ${owner} for that kind of block`);
  }
  for (const [index, chit] of chits.list.entries()) {
    if (chit.kind === 'wind')
      reportUnknown(report, ['chits', 'list', index, 'wind'], chit.wind, idsOf(winds.list), 'a wind');
  }
}

function checkTables({ grid, weather, day, tactics, events }: Pack, report: Report): void {
  const columns = Math.max(...grid.rows.map((row) => row.length));
  for (const [index, row] of grid.rows.entries()) {
    if (row.length < columns)
      report(['grid', 'rows', index], `has ${row.length} results, but the grid has ${columns} columns`);
  }
  if (weather.gale > weather.storm || weather.storm > weather.hurricane)
    report(['weather'], 'must rise from gale to storm to hurricane');
  if (day.upTo.some((total, index) => total <= (day.upTo[index - 1] ?? -99))) report(['day', 'upTo'], 'must rise');
  for (const [side, needed] of [
    ['windward', ADMIRALS_WAKE],
    ['leeward', GENERAL_WITHDRAWAL],
  ] as const) {
    const ids = idsOf(tactics[side]);
    for (const id of [FORM_LINE, needed]) if (!ids.includes(id)) report(['tactics', side], `lacks ${quoted(id)}`);
    if (ids.includes(REPEAT_SAME))
      report(['tactics', side], `cannot list ${quoted(REPEAT_SAME)}, which every fleet has`);
  }
  for (const windward of idsOf(tactics.windward)) {
    for (const leeward of idsOf(tactics.leeward)) {
      const cells = tactics.matrix.filter((it) => it.windward === windward && it.leeward === leeward).length;
      if (cells !== 1)
        report(['tactics', 'matrix'], `has ${cells} cells for ${quoted(windward)} against ${quoted(leeward)}`);
    }
  }
  for (let roll = 2; roll <= 12; roll++) {
    const entries = events.random.filter((it) => it.roll === roll).length;
    if (entries !== 1) report(['events', 'random'], `has ${entries} events for a roll of ${roll}`);
  }
}

function checkPolitics(pack: Pack, report: Report): void {
  const { objectives, sites, events, admiralty, manpower, blocks } = pack;
  const expectPort = (path: Path, given: string | readonly string[]): void =>
    reportUnknown(report, path, given, idsOf(pack.ports.list), 'a port');
  const expectArea = (path: Path, given: string | null): void =>
    reportUnknown(report, path, given, idsOf(objectives.areas), 'an objective area');
  for (const chit of ['napoleon', 'pitt'] as const) {
    if (objectives[chit].length < objectives.areas.filter((area) => area[chit]).length)
      report(['objectives', chit], 'has too few chits for its areas');
  }
  for (const [index, { id }] of objectives.directives.entries())
    expectArea(['objectives', 'directives', index, 'id'], id);
  for (const [index, site] of sites.list.entries()) {
    expectArea(['sites', 'list', index, 'area'], site.area);
    if (site.falls || site.invader) expectPort(['sites', 'list', index, 'id'], site.id);
    if (site.invader === 'british' && site.id !== objectives.algiers.port)
      report(['sites', 'list', index, 'invader'], 'can be british only at Algiers');
  }
  expectPort(['objectives', 'algiers', 'port'], objectives.algiers.port);
  expectPort(['objectives', 'algiers', 'supplies'], objectives.algiers.supplies);
  expectPort(['blocks', 'gold', 'port'], blocks.gold.port);
  expectPort(['blocks', 'gold', 'destinations'], blocks.gold.destinations);
  expectArea(['blocks', 'gold', 'objective'], blocks.gold.objective);
  expectPort(['events', 'barhamPort'], events.barhamPort);
  for (const side of ['british', 'allied'] as const)
    expectPort(['manpower', 'convoys', 'ports', side], manpower.convoys.ports[side]);
  for (const key of ['recovers', 'retires'] as const) {
    reportUnknown(report, ['events', 'illness', key], events.illness[key], idsOf(pack.admirals.list), 'an admiral');
  }
  reportUnknown(report, ['events', 'stCyr', 'order'], events.stCyr.order, idsOf(admiralty.list), 'an Admiralty event');
  for (const [index, { effects }] of (events.extras ?? []).entries()) {
    for (const [place, it] of effects.entries()) {
      const path = ['events', 'extras', index, 'effects', place, 'ship'];
      if (it.op === 'hit') reportUnknown(report, path, it.ship, idsOf(pack.ships.list), 'a ship');
    }
  }
  for (const [index, { task }] of admiralty.list.entries()) {
    const path = ['admiralty', 'list', index, 'task'];
    if ('port' in task) expectPort([...path, 'port'], task.port);
    if ('landfall' in task && task.landfall !== CANADA) expectPort([...path, 'landfall'], task.landfall);
  }
}

/** Reports what is impossible in a well-formed pack. */
export function checkPack(pack: Pack, report: Report): void {
  checkIds(pack, report);
  checkCounters(pack, report);
  checkTables(pack, report);
  checkPolitics(pack, report);
  checkMap(pack, report);
}
