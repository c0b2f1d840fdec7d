// The printed values, by id.

import { defaultPack, type Pack, type Ship } from 'age-of-sail/sovereign-seas';
import { fromPack } from '../../board/pack.js';
import { name } from './rules.js';

function byId<T extends { readonly id: string }>(
  partOf: (pack: Pack) => { readonly list: readonly T[] },
): Pick<Map<string, T>, 'get'> {
  const entries = fromPack(defaultPack, (pack) => new Map(partOf(pack).list.map((entry) => [entry.id, entry])));
  return { get: (id) => entries().get(id) };
}

/** The sea areas. */
export const AREAS = byId((pack) => pack.areas);
/** The ports. */
export const PORTS = byId((pack) => pack.ports);
/** The ship counters. */
export const SHIPS = byId((pack) => pack.ships);
/** The leader counters. */
export const LEADERS = byId((pack) => pack.leaders);
/** The squadron markers. */
export const MARKERS = byId((pack) => pack.squadrons);

/** The name of the port or area where something is. */
export const whereabouts = ({ port, area }: { readonly port: string | null; readonly area?: string | null }): string =>
  port ? name('port', port) : area ? name('area', area) : '';

/** A ship that may have no leader's place at all. */
export type AnyShip = Omit<Ship, 'leader'> & Partial<Ship>;
