// When and where a layout's moment is, and whose: what the layout says, or else what its pieces suggest.

import { InvalidDataError } from '@age-of-sail/core';
import { memo, must } from '@age-of-sail/core/authoring';
import { NORTH_SEA } from '../model/blocks.js';
import type { Place } from '../model/pieces.js';
import { atSea, inPort, isAfloat, isOffStation, offPort } from '../model/places.js';
import type { Position } from '../model/position.js';
import type { Scenario } from '../model/scenario.js';
import { type Area, enemyOf, type Side } from '../model/terms.js';
import { type Chart, chartFor, type SeaHex } from '../pack/chart.js';
import { chitOf, componentsOf, portOf, siteOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import type { LaidBlock, Layout, Moment } from './schema.js';
import { MOMENTS } from './timings.js';

/** A layout with those questions answered. */
export interface Setting {
  readonly layout: Layout;
  readonly pack: Pack;
  readonly scenario: Scenario;
  readonly chart: Chart;
  readonly at: Moment;
  /** The space on the turn track. */
  readonly date: number;
  readonly side: Side;
  /** Where the blocks are that name no place. */
  readonly place: Place;
  /** The port that is left, if the moment is about one. */
  readonly port: string | undefined;
  readonly holders: Position['holders'];
  /** The chit of the activation, if the moment is in one. */
  readonly chit: Extract<Pack['chits']['list'][number], { kind: 'wind' | 'bonus' }> | undefined;
}

/** Refuses the layout at once, for a fault that leaves nothing to build on. */
export function refuse(path: string, message: string): never {
  throw new InvalidDataError({ path: `layout.${path}`, message });
}

/** The side that owns a block. */
export const ownerOf = (pack: Pack, block: string): Side => componentsOf(pack).blocks.get(block)?.side ?? 'british';

/** The moment of a layout that may name none. */
export function momentOf({ at, chit }: Layout, pack: Pack): Moment {
  return at ?? (chit && componentsOf(pack).chits.get(chit)?.kind === 'bonus' ? 'bonusMove' : 'windMove');
}

/** The place that a block names, if it names one. */
export function placeNamed(pack: Pack, { id, hex, off, station, port, track, box }: LaidBlock): Place | undefined {
  if (id === NORTH_SEA) return { kind: 'northSea' };
  if (track) return { kind: 'track', track, box: box ?? pack.tracks[track].entry[ownerOf(pack, id)] };
  if (off) return offPort(off, station ?? 'loose');
  if (hex) return atSea(hex);
  return port ? inPort(port) : undefined;
}

/** For each sea area, a hex with nothing about it that bears on a rule. */
const openSeaOf = memo((chart: Chart) => {
  const isPlain = ({ port, exit, narrows }: SeaHex): boolean => !port && !exit && !narrows;
  const hexes = [...chart.hexes.values()].filter(({ exit }) => !exit);
  const open = hexes.filter(
    (hex) => isPlain(hex) && hex.links.length === 6 && hex.links.every(({ to }) => isPlain(to)),
  );
  const inArea = (area: Area): SeaHex =>
    open.find((it) => it.area === area) ?? hexes.find((it) => it.area === area) ?? must(hexes[0], 'A sea hex');
  return { atlantic: inArea('atlantic'), mediterranean: inArea('mediterranean'), westIndies: inArea('westIndies') };
});

function dateIn({ turn, date }: Layout, { firstTurn, lastTurn }: Scenario): number {
  const byTurn = firstTurn + (turn ?? 1) - 1;
  if (turn && date && date !== byTurn) refuse('date', `must be ${byTurn} in turn ${turn}: give one of the two`);
  if (date && (date < firstTurn || date > lastTurn))
    refuse('date', `must be from ${firstTurn} to ${lastTurn} in this scenario`);
  if (byTurn > lastTurn) refuse('turn', `is past the scenario's last, which is ${lastTurn - firstTurn + 1}`);
  return date ?? byTurn;
}

function holdersIn({ holders, sites = [] }: Layout, pack: Pack): Record<string, Side | null> {
  const all = Object.fromEntries(pack.ports.list.map(({ id, holder }) => [id, holder]));
  for (const { id, invaded } of sites) {
    const { falls, invader } = siteOf(pack, id);
    if (invaded && falls) all[id] = invader ?? 'allied';
  }
  return Object.assign(all, holders);
}

function sideIn(layout: Layout, pack: Pack, at: Moment, holder: Side | null | undefined): Side {
  const chit = layout.chit ? chitOf(pack, layout.chit) : undefined;
  const needed = MOMENTS[at].side ?? (chit?.kind === 'bonus' ? chit.side : undefined);
  const owner = layout.block ? ownerOf(pack, layout.block) : undefined;
  const side = layout.side ?? needed ?? owner ?? holder ?? (at === 'raids' ? 'allied' : 'british');
  if (needed && side !== needed) refuse('side', `must be ${needed} for this moment and chit`);
  if (chit?.kind === 'bonus' && chit.side !== side) refuse('chit', `is not a bonus move of the ${side} side`);
  if (owner && owner !== side) refuse('block', `is not a block of the ${side} side`);
  return side;
}

function chitIn({ layout, pack, scenario, at, side, port }: Omit<Setting, 'chit'>, area: Area): Setting['chit'] {
  if (MOMENTS[at].phase !== 'activation') return layout.chit ? refuse('chit', `means nothing at ${at}`) : undefined;
  const fair = at === 'muster' && port ? portOf(pack, port).sortieWinds : null;
  const fits = (chit: Pack['chits']['list'][number]): boolean =>
    at === 'bonusMove'
      ? chit.kind === 'bonus' && chit.side === side
      : chit.kind === 'wind' &&
        componentsOf(pack).winds.get(chit.wind)?.area === area &&
        (!fair || fair.includes(chit.wind));
  const fitting = scenario.chits.filter((id) => fits(chitOf(pack, id)));
  const id = layout.chit ?? fitting.find((it) => !layout.drawn?.includes(it)) ?? fitting[0];
  const chit = id && scenario.chits.includes(id) ? chitOf(pack, id) : undefined;
  return chit?.kind === 'wind' || chit?.kind === 'bonus'
    ? chit
    : refuse('chit', "must be a wind or bonus chit in the scenario's cup");
}

/** Answers those questions. The layout's ids have been checked. */
export function settingOf(layout: Layout, pack: Pack, scenario: Scenario): Setting {
  const { blocks = [], ships = [] } = layout;
  const chart = chartFor(pack, scenario.waters);
  const at = momentOf(layout, pack);
  const holders = holdersIn(layout, pack);
  const isFlight = MOMENTS[at].during === 'flight';
  const isAboutPort = isFlight || at === 'muster' || at === 'transfer';
  const inPorts = [...blocks.filter(({ id }) => id === layout.block), ...ships].flatMap((it) => it.port ?? []);
  const port = isAboutPort ? (layout.port ?? inPorts[0] ?? refuse('port', `must be given at ${at}`)) : undefined;
  const side = sideIn(layout, pack, at, port && !isFlight ? holders[port] : undefined);
  if (port && isFlight) holders[port] = enemyOf(side);

  const candidates = blocks
    .filter(({ id }) => (layout.block ? id === layout.block : true))
    .toSorted((a, b) => Number(ownerOf(pack, b.id) === side) - Number(ownerOf(pack, a.id) === side));
  const named = candidates
    .flatMap((block) => placeNamed(pack, block) ?? [])
    .find((it) => isAfloat(it) && !isOffStation(it));
  const given = layout.chit ? chitOf(pack, layout.chit) : undefined;
  const wind = given?.kind === 'wind' ? componentsOf(pack).winds.get(given.wind) : undefined;
  const openSea = atSea(openSeaOf(chart)[wind?.area ?? scenario.waters?.area ?? 'atlantic'].id);
  const place = layout.off ? offPort(layout.off, 'loose') : layout.hex ? atSea(layout.hex) : (named ?? openSea);
  const where = port ?? ('hex' in place ? place.hex : 'port' in place ? place.port : '');
  const setting = { layout, pack, scenario, chart, at, date: dateIn(layout, scenario), side, place, port, holders };
  return { ...setting, chit: chitIn(setting, must(chart.find(where), 'The place of the moment').area) };
}
