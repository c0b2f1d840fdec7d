import { byId, memo, must } from '@age-of-sail/core/authoring';
import type { Area, LeaderCounter, Pack, Port, ShipCounter, SquadronMarker } from './schema.js';

/** A way out of a sea area, and its cost in movement points. */
export interface Exit {
  readonly to: string;
  readonly cost: number;
}

interface Printed {
  readonly area: Area;
  readonly port: Port;
  readonly ship: ShipCounter;
  readonly leader: LeaderCounter;
  readonly marker: SquadronMarker;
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
  /** The way from one area to another, if they have a border. */
  exit(from: string, to: string): Exit | undefined;
  /** The ports that open on an area. */
  portsOn(area: string): readonly Port[];
  /** Whether the pack has such an id. */
  has(kind: keyof Printed, id: string): boolean;
  /** The piece or place, if the pack has such an id. */
  find<Kind extends keyof Printed>(kind: Kind, id: string): Printed[Kind] | undefined;
}

// The cost of a border in movement points (6.1).
const WITH_THE_WIND = 0;
const NO_WIND = 1;
const AGAINST_THE_WIND = 2;

const lookUp =
  <T>(index: ReadonlyMap<string, T>) =>
  (id: string): T =>
    must(index.get(id));

/** A pack's pieces and places by id, indexed once. */
export const componentsOf = memo((pack: Pack): Components => {
  const indexes: { readonly [Kind in keyof Printed]: ReadonlyMap<string, Printed[Kind]> } = {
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
    area: lookUp(indexes.area),
    port: lookUp(indexes.port),
    ship: lookUp(indexes.ship),
    leader: lookUp(indexes.leader),
    marker: lookUp(indexes.marker),
    exits: lookUp(exits),
    exit: (from, to) => exits.get(from)?.find((exit) => exit.to === to),
    portsOn: lookUp(ports),
    has: (kind, id) => indexes[kind].has(id),
    find: (kind, id) => indexes[kind].get(id),
  };
});
