// Which squadron each ship of a layout is in, and where each squadron is.
import { must, type Report } from '@age-of-sail/core/authoring';
import { isSetUp } from '../model/look-ups.js';
import { type Nation, SIDES, type Side, sideOfNation } from '../model/nations.js';
import type { Components } from '../pack/components.js';
import { nationalPorts } from '../rules/basics/ports.js';
import type { State } from '../rules/builders.js';
import { actingSide, timingOf } from './moments.js';
import type { LaidShip, LaidSquadron, Layout } from './schema.js';

/** A squadron that a layout lists or implies. */
export interface Group {
  readonly given: LaidSquadron;
  readonly side: Side;
  /** The entry of the layout that brought it into play. */
  readonly path: readonly (string | number)[];
  area: string | undefined;
  port: string | undefined;
  readonly ships: LaidShip[];
}

/** Where a layout's forces are. */
export interface Places {
  readonly groups: readonly Group[];
  /** The area of the moment's move, search or battle. */
  readonly area: string;
  /** The squadron that is moving, if one is. */
  readonly mover: Group | undefined;
}

const isUnplaced = ({ area, port }: Group): boolean => !area && !port;

class Roster {
  readonly groups: Group[] = [];

  constructor(
    private readonly layout: Layout,
    private readonly components: Components,
    private readonly report: Report,
  ) {}

  add(given: LaidSquadron, path: Group['path']): Group {
    const side = sideOfNation(this.components.marker(given.id).nation);
    const group = { given, side, path, area: given.area, port: given.port, ships: [] };
    this.groups.push(group);
    return group;
  }

  named(id: string, path: Group['path']): Group {
    return this.groups.find(({ given }) => given.id === id) ?? this.add({ id }, path);
  }

  at(side: Side, area: string): Group | undefined {
    return this.groups.find((it) => it.side === side && it.area === area);
  }

  /** A squadron under the first marker of a nation that the layout does not name. */
  fresh(nation: Nation, area: string | undefined, path: Group['path']): Group {
    const { ships = [], move } = this.layout;
    const flag = nation === 'russia' ? 'england' : nation;
    const isNamed = (id: string) =>
      id === move?.squadron ||
      this.groups.some(({ given }) => given.id === id) ||
      ships.some((it) => it.squadron === id);
    const marker = this.components.pack.squadrons.list.find((it) => it.nation === flag && !isNamed(it.id));
    if (!marker) this.report(path, `needs a squadron, but ${flag} has no marker left`);
    return this.add({ id: must(marker).id, area }, path);
  }
}

/** The area of the moment: as given, or else where its squadrons are, or else off England's first port. */
function areaOf(layout: Layout, roster: Roster, state: State, components: Components): string {
  const { groups } = roster;
  const mover = groups.find(({ given }) => given.id === layout.move?.squadron);
  const atSea = groups.filter(({ area }) => area);
  const contested = atSea.find(({ side, area }) => side === 'england' && roster.at('europe', must(area)));
  const own = atSea.find(({ side }) => side === actingSide(layout));
  const { area } = (timingOf(layout).atSea === 'both' ? (contested ?? own ?? atSea[0]) : own) ?? {};
  return (
    layout.area ??
    layout.move?.route?.at(-1) ??
    mover?.area ??
    (mover?.port && components.port(mover.port).area) ??
    area ??
    must(nationalPorts(components, state, 'england')[0] ?? components.pack.ports.list[0]).area
  );
}

/** Puts each squadron that has no place in the first port of its nation that has room (6.21). */
function berth(groups: readonly Group[], state: State, components: Components): void {
  for (const group of groups.filter(isUnplaced)) {
    const ports = nationalPorts(components, state, components.marker(group.given.id).nation);
    const isRussian = group.ships.some(({ id }) => components.ship(id).nation === 'russia');
    const open = ports.find(
      ({ id, area, rating }) =>
        groups.filter(({ port }) => port === id).length < rating && (!isRussian || components.area(area).european),
    );
    group.port = (open ?? ports[0])?.id;
  }
}

/** Gives every ship that is in a squadron her squadron, and every squadron its place. */
export function placesOf(layout: Layout, state: State, components: Components, report: Report): Places {
  const { ships = [], squadrons = [], move } = layout;
  const { atSea, during, setUp } = timingOf(layout);
  const roster = new Roster(layout, components, report);
  const nationOf = ({ id }: LaidShip): Nation => components.ship(id).nation;
  for (const [index, given] of squadrons.entries()) roster.add(given, ['squadrons', index]);
  const homes = ships.map((ship, index) => {
    const path = ['ships', index];
    if (ship.squadron) return roster.named(ship.squadron, path);
    if (!ship.area) return undefined;
    return roster.at(sideOfNation(nationOf(ship)), ship.area) ?? roster.fresh(nationOf(ship), ship.area, path);
  });
  let mover = move?.squadron ? roster.named(move.squadron, ['move', 'squadron']) : undefined;
  const area = areaOf(layout, roster, state, components);
  if (mover && isUnplaced(mover)) mover.area = area;

  const present = atSea === 'both' ? SIDES : atSea ? [actingSide(layout)] : [];
  for (const side of present) {
    const first = roster.groups.find((it) => it.side === side && isUnplaced(it));
    if (first && !roster.at(side, area)) first.area = area;
  }
  // Until a war's first squadrons are formed, every ship is new (3.7).
  const isNew = state.phase === 'forces' && isSetUp(state) && !setUp;
  for (const [index, ship] of ships.entries()) {
    if (ship.port || ship.status || (isNew && !homes[index])) continue;
    const side = sideOfNation(nationOf(ship));
    const where = present.includes(side) ? area : undefined;
    const usual = () => {
      if (mover?.side === side) return mover;
      return where ? roster.at(side, where) : roster.groups.find((it) => it.side === side);
    };
    const group = homes[index] ?? usual() ?? roster.fresh(nationOf(ship), where, ['ships', index]);
    if (group.side !== side) report(['ships', index, 'squadron'], 'is a squadron of the other side');
    group.ships.push(ship);
  }
  if (during === 'move') {
    const there = (side: Side) =>
      roster.at(side, area) ?? roster.fresh(side === 'england' ? side : 'france', area, ['at']);
    mover ??= there(actingSide(layout));
    for (const side of present) if (side !== mover.side) there(side);
  }
  if (setUp !== 'placing') berth(roster.groups, state, components);
  return { groups: roster.groups, area, mover };
}
