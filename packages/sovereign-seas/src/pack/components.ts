import { byId, memo, must } from '@age-of-sail/core/authoring';
import type { Area, LeaderCounter, Pack, Port, ShipCounter, SquadronMarker } from './schema.js';

/** A way out of a sea area, and its cost in movement points. */
export interface Exit {
  readonly to: string;
  readonly cost: number;
}

/** A pack, looked up by id. */
export interface Components {
  readonly pack: Pack;
  area(id: string): Area;
  port(id: string): Port;
  ship(id: string): ShipCounter;
  leader(id: string): LeaderCounter;
  marker(id: string): SquadronMarker;
  /** The borders of an area. */
  exits(area: string): readonly Exit[];
  /** The ports that open on an area. */
  portsOn(area: string): readonly Port[];
  /** Whether the pack has such an id. */
  has(kind: 'area' | 'port' | 'ship' | 'leader' | 'marker', id: string): boolean;
}

// 6.1
const WITH_THE_WIND = 0;
const NO_WIND = 1;
const AGAINST_THE_WIND = 2;

const lookUp =
  <T>(table: ReadonlyMap<string, T>) =>
  (id: string): T =>
    must(table.get(id));

/** The look-up tables of a pack, built once. */
export const componentsOf = memo((pack: Pack): Components => {
  const tables = {
    area: byId(pack.areas.list),
    port: byId(pack.ports.list),
    ship: byId(pack.ships.list),
    leader: byId(pack.leaders.list),
    marker: byId(pack.squadrons.list),
  };
  const exits = new Map(pack.areas.list.map(({ id }) => [id, [] as Exit[]]));
  for (const { from, to, wind } of pack.borders.list) {
    exits.get(from)?.push({ to, cost: wind ? WITH_THE_WIND : NO_WIND });
    exits.get(to)?.push({ to: from, cost: wind ? AGAINST_THE_WIND : NO_WIND });
  }
  const ports = new Map(pack.areas.list.map(({ id }) => [id, pack.ports.list.filter(({ area }) => area === id)]));
  return {
    pack,
    area: lookUp(tables.area),
    port: lookUp(tables.port),
    ship: lookUp(tables.ship),
    leader: lookUp(tables.leader),
    marker: lookUp(tables.marker),
    exits: lookUp(exits),
    portsOn: lookUp(ports),
    has: (kind, id) => tables[kind].has(id),
  };
});
