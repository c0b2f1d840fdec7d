import { idsOf, type Path, quoted, type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import { expandRun, parseHex } from '../model/hexes.js';
import { CANADA, hexSchema, mapOf, mapSchema, trackSchema } from '../model/terms.js';
import { type Chart, chartFor, NO_WAY } from './chart.js';
import type { Pack } from './schema.js';
import { reportUnknown } from './unknown-ids.js';

/** The most hexes in one weather zone, which keeps the choice of a frigate's post small. */
const MOST_HEXES = 450;

function checkZones({ chart }: Pack, report: Report): boolean {
  const seen = new Set<string>();
  let isSound = true;
  const complain: Report = (path, message) => {
    isSound = false;
    report(['chart', 'zones', ...path], message);
  };
  for (const [index, zone] of chart.zones.entries()) {
    const runs = zone.hexes.map(expandRun);
    if (runs.flat().length > MOST_HEXES) complain([index, 'hexes'], `has more than ${MOST_HEXES} hexes`);
    for (const [at, hexes] of isSound ? runs.entries() : []) {
      const wrong = hexes.find((hex) => seen.has(hex) || parseHex(hex).map !== mapOf(zone.area));
      if (hexes.length === 0) complain([index, 'hexes', at], 'must run from the lower row to the higher');
      if (wrong) complain([index, 'hexes', at], `has ${wrong}, which is listed already or is on the other chart`);
      for (const hex of hexes) seen.add(hex);
    }
  }
  for (let die = 1; die <= 6; die++) {
    if (!chart.zones.some(({ dice }) => dice.includes(die)))
      report(['chart', 'zones'], `has no zone for a die of ${die}`);
  }
  return isSound;
}

/** The hexes that are joined by sea to the main body of their chart. */
function openSea(chart: Chart): ReadonlySet<string> {
  const joined = new Set<string>();
  const hexes = [...chart.hexes.values()].filter(({ exit }) => !exit);
  for (const map of mapSchema.options) {
    let unsorted = hexes.filter((hex) => hex.map === map);
    let largest: typeof hexes = [];
    for (let [seed] = unsorted; seed && unsorted.length > largest.length; [seed] = unsorted) {
      const distances = chart.costsTo([seed.id], null);
      const body = unsorted.filter(({ index }) => distances[index] !== NO_WAY);
      unsorted = unsorted.filter(({ index }) => distances[index] === NO_WAY);
      if (body.length > largest.length) largest = body;
    }
    for (const { id } of largest) joined.add(id);
  }
  return joined;
}

function checkTracks(pack: Pack, chart: Chart, sea: ReadonlySet<string>, report: Report): void {
  for (const id of trackSchema.options) {
    const track = pack.tracks[id];
    const to = id === 'toEurope' ? 'europe' : 'westIndies';
    const exits = [...chart.hexes.values()].filter(
      (hex) => hex.map !== to && hex.links.some((link) => sea.has(link.to.id)),
    );
    reportUnknown(
      report,
      ['tracks', id, 'exits'],
      track.exits,
      idsOf(exits),
      'a hex on the edge of the open sea that the track leaves',
    );
    const landfalls = [...idsOf(pack.ports.list), ...sea].filter((it) => chart.find(it)?.map === to);
    reportUnknown(
      report,
      ['tracks', id, 'landfalls'],
      track.landfalls,
      landfalls,
      'a port or hex where the track ends',
    );
    const overseas = [...landfalls.filter((it) => !sea.has(it)), ...(id === 'toWestIndies' ? [CANADA] : [])];
    reportUnknown(
      report,
      ['tracks', id, 'expeditionLandfalls'],
      track.expeditionLandfalls,
      overseas,
      'a port where the track ends',
    );
    if (!pack.conseil.markers.some((it) => !it.starred && landfalls.includes(it.id))) {
      report(['conseil', 'markers'], `has none that can be reached from the ${id} track`);
    }
    for (const [index, { zone }] of track.boxes.entries()) {
      reportUnknown(report, ['tracks', id, 'boxes', index, 'zone'], zone, idsOf(pack.chart.zones), 'a zone');
    }
    if (Math.max(track.entry.british, track.entry.allied) >= track.boxes.length)
      report(['tracks', id, 'entry'], 'must be before the last box');
  }
}

/** Reports a hole in the sea, a landlocked port, and any hex or port that is named and does not exist. */
export function checkMap(pack: Pack, report: Report): void {
  if (!checkZones(pack, report)) return;
  const chart = chartFor(pack, null);
  const sea = openSea(chart);
  const ports = idsOf(pack.ports.list);
  const expectHex = (path: Path, given: string | readonly string[]): void =>
    reportUnknown(report, path, given, sea, 'a hex of the open sea');
  const expectPlace = (path: Path, id: string): void =>
    reportUnknown(report, path, id, [...ports, ...sea], 'a port or a hex of the open sea');
  for (const [index, port] of pack.ports.list.entries()) {
    const path = ['ports', 'list', index];
    if (!sea.has(port.hex))
      report([...path, 'hex'], `leaves ${quoted(port.title)} landlocked: ${port.hex} cannot be reached by sea`);
    if (hexSchema.safeParse(port.id).success || ['closest', 'none', CANADA].includes(port.id)) {
      report([...path, 'id'], 'is kept for another kind of destination');
    }
    const winds = pack.winds.list.filter(({ area }) => area === (chart.hexes.get(port.hex)?.area ?? area));
    reportUnknown(report, [...path, 'sortieWinds'], port.sortieWinds, idsOf(winds), 'a wind of its sea area');
    reportUnknown(
      report,
      [...path, 'homePorts'],
      port.homePorts,
      ports.filter((id) => id !== port.id),
      'another port',
    );
  }
  reportRepeats(
    pack.ports.list.map(({ hex }) => hex),
    within(report, 'ports', 'list'),
    'hex',
  );
  for (const [index, { id }] of pack.chart.zones.entries()) {
    const cutOff = [...chart.hexes.values()].find((hex) => hex.zone === id && !hex.exit && !sea.has(hex.id));
    if (cutOff)
      report(['chart', 'zones', index, 'hexes'], `has a hole: ${cutOff.id} is cut off from the rest of the sea`);
  }
  reportUnknown(report, ['ports', 'southCoast'], pack.ports.southCoast, ports, 'a port');
  reportUnknown(report, ['ports', 'frigateYards'], pack.ports.frigateYards, ports, 'a port');
  expectHex(['chart', 'narrows'], pack.chart.narrows);
  expectHex(['chart', 'northSea'], pack.chart.northSea);
  expectHex(['chart', 'strait', 'hex'], pack.chart.strait.hex);
  expectHex(['sites', 'channel', 'hex'], pack.sites.channel.hex);
  for (const [index, { id }] of pack.sites.list.entries()) expectPlace(['sites', 'list', index, 'id'], id);
  for (const [index, { id }] of pack.conseil.markers.entries()) expectPlace(['conseil', 'markers', index, 'id'], id);
  for (const [index, { task }] of pack.admiralty.list.entries()) {
    if (task.kind === 'escort') expectHex(['admiralty', 'list', index, 'task', 'hex'], task.hex);
  }
  for (const [index, { id }] of pack.search.seasons.entries()) {
    reportUnknown(report, ['search', 'seasons', index, 'id'], id, idsOf(pack.chart.zones), 'a zone');
  }
  checkTracks(pack, chart, sea, report);
}
