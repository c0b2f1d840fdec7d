// The printed values, by id.
import { defaultPack, type Ship } from 'age-of-sail/sovereign-seas';

const byId = <T extends { readonly id: string }>({ list }: { readonly list: readonly T[] }): Map<string, T> =>
  new Map(list.map((entry) => [entry.id, entry]));

/** The sea areas. */
export const AREAS = byId(defaultPack.areas);
/** The ports. */
export const PORTS = byId(defaultPack.ports);
/** The ship counters. */
export const SHIPS = byId(defaultPack.ships);
/** The leader counters. */
export const LEADERS = byId(defaultPack.leaders);
/** The squadron markers. */
export const MARKERS = byId(defaultPack.squadrons);

/** The name of the port or area where something is. */
export const whereabouts = (it: { readonly port: string | null; readonly area?: string | null }): string =>
  (PORTS.get(it.port ?? '') ?? AREAS.get(it.area ?? ''))?.name ?? '';

/** A ship that may have no leader's place at all. */
export type AnyShip = Omit<Ship, 'leader'> & Partial<Ship>;
