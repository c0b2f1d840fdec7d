// A layout's blocks, ships and admirals, as a state holds them.

import { idsOf, must, quoted, type Report } from '@age-of-sail/core/authoring';
import { isFleet } from '../model/blocks.js';
import type { Block, Place, Ship } from '../model/pieces.js';
import { inPort, offPort, samePlace } from '../model/places.js';
import type { Position } from '../model/position.js';
import type { Force, Scenario } from '../model/scenario.js';
import { type BlockKind, enemyOf, type Side, sideOf, type TrackId } from '../model/terms.js';
import { chartFor } from '../pack/chart.js';
import { admiralOf, componentsOf, counterOf, portOf, rostersOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import type { LaidAdmiral, LaidBlock, LaidShip } from './schema.js';
import { ownerOf, placeNamed, type Setting } from './setting.js';
import { isFrom, MOMENTS } from './timings.js';

type Hold = { ships: Ship[]; prizes: string[]; admirals: string[] };

/** The pieces of a layout, in their places. */
export interface Forces extends Pick<Position, 'blocks' | 'harbours' | 'losses'> {
  /** The ships that have just been captured, and are with no fleet yet (20.5). */
  readonly captured: readonly string[];
}

const CONDITIONS = ['sound', 'damaged', 'wrecked'] as const;

/** The blocks and harbours as they are filled. */
class Filling {
  readonly blocks = new Map<string, Omit<Block, keyof Hold> & Hold>();
  readonly harbours: Record<string, Hold & { ordinary: Ship[] }> = {};

  constructor(private readonly setting: Setting) {
    for (const { id } of setting.pack.ports.list)
      this.harbours[id] = { ships: [], prizes: [], admirals: [], ordinary: [] };
  }

  add(laid: LaidBlock): Hold {
    const { pack, place: common, at, port, side: active } = this.setting;
    const { id, station } = laid;
    const side = ownerOf(pack, id);
    const kind = componentsOf(pack).blocks.get(id)?.kind ?? 'fleet';
    const usual =
      port &&
      side === active &&
      (MOMENTS[at].during === 'flight' ? kind !== 'frigate' : id === this.setting.layout.block)
        ? inPort(port)
        : common;
    const place = placeNamed(pack, laid) ?? (station && usual.kind === 'zone' ? offPort(usual.port, station) : usual);
    const bound = laid.bound ?? (place.kind === 'track' ? firstLandfall(pack, side, kind, place.track) : null);
    const block = { id, side, kind, place, ships: [], prizes: [], admirals: [], bound, move: null };
    this.blocks.set(id, block);
    return block;
  }

  /** What holds a side's ship or admiral, or why nothing can. */
  holdOf(side: Side, { block, port: named }: LaidShip | LaidAdmiral): Hold | string {
    const { pack, holders, at, side: active, port: common } = this.setting;
    const port = named ?? (!block && side === active ? common : undefined);
    if (port && port === common && side === active && MOMENTS[at].during === 'flight')
      return this.fleetOf(side, inPort(port));
    if (port)
      return holders[port] === side
        ? must(this.harbours[port])
        : `is in ${quoted(port)}, which the ${side} side does not hold`;
    if (!block) return this.fleetOf(side);
    if (ownerOf(pack, block) !== side) return `is in ${quoted(block)}, which is not a block of the ${side} side`;
    const hold = this.blocks.get(block) ?? this.add({ id: block });
    return isFleet(must(this.blocks.get(block))) ? hold : `is in ${quoted(block)}, which holds no ships`;
  }

  /** A side's first fleet, or its first in a port that has fallen. It is formed if there is none. */
  private fleetOf(side: Side, fallen?: Place): Hold | string {
    const { pack, scenario, layout } = this.setting;
    const isThere = ({ place }: Block): boolean => (fallen ? samePlace(place, fallen) : place.kind !== 'port');
    const found = [...this.blocks.values()].find((it) => it.side === side && isFleet(it) && isThere(it));
    if (found) return found;
    const isFree = (id: string): boolean =>
      !this.blocks.has(id) &&
      !layout.ships?.some(({ block }) => block === id) &&
      !scenario.forces.some(({ block, turn }) => block === id && turn);
    const id = [...rostersOf(pack)[side].fleets].find(isFree);
    return id ? this.add({ id }) : 'needs a fleet block, and none is left';
  }
}

/** The first place where a block may come off a track (12.3). */
function firstLandfall(pack: Pack, side: Side, kind: BlockKind, track: TrackId): string {
  const { landfalls, expeditionLandfalls } = pack.tracks[track];
  if (kind === 'gold' && track === 'toEurope') return must(pack.blocks.gold.destinations[0]);
  if (side === 'british') return (kind === 'expedition' ? expeditionLandfalls[0] : undefined) ?? must(landfalls[0]);
  const map = track === 'toEurope' ? 'europe' : 'westIndies';
  return must(pack.conseil.markers.find(({ id, starred }) => !starred && chartFor(pack, null).find(id)?.map === map))
    .id;
}

/** Why a ship cannot lie in a port as she is (2.6, 20.1, 24.2). */
function whyNotInPort({ pack, scenario }: Setting, port: string, { status, damage }: LaidShip): string | false {
  const { major } = portOf(pack, port);
  if (status === 'ordinary' && !major) return 'is In Ordinary, which needs a major port';
  if (status === 'prize') return major && 'is a prize, and would have been condemned in a major port';
  if (damage === 2 && major) return 'is a wreck, which in a major port goes into Ordinary damaged';
  return damage === 2 && !scenario.rules.manpower && 'is a wreck, which this scenario removes in port';
}

function placeShip(setting: Setting, filling: Filling, ship: LaidShip): string | false {
  const { id, status, damage = 0 } = ship;
  const navy = sideOf(counterOf(setting.pack, id).nation);
  if (status === 'ordinary' && !ship.port) return 'is In Ordinary, and so needs a port';
  const hold = filling.holdOf(status === 'prize' ? enemyOf(navy) : navy, ship);
  if (typeof hold === 'string') return hold;
  const port = [ship.port, setting.port].find((it) => it && filling.harbours[it] === hold);
  if (MOMENTS[setting.at].during === 'flight' && !port && ship.port && (status || damage === 2))
    return 'would have been taken or freed with the port';
  if (status === 'prize') hold.prizes.push(id);
  else
    (status && port ? must(filling.harbours[port]).ordinary : hold.ships).push({
      id,
      condition: must(CONDITIONS[damage]),
    });
  return port !== undefined && whyNotInPort(setting, port, ship);
}

/** Puts every piece in its place, and reports those that cannot be there. */
export function forcesOf(setting: Setting, report: Report): Forces {
  const { layout, pack, holders, at } = setting;
  const { blocks = [], ships = [], admirals = [] } = layout;
  const filling = new Filling(setting);
  for (const [index, block] of blocks.entries()) {
    filling.add(block);
    const { place, side } = must(filling.blocks.get(block.id));
    const hasFallen =
      MOMENTS[at].during === 'flight' && samePlace(place, inPort(must(setting.port))) && side === setting.side;
    if (place.kind === 'port' && holders[place.port] !== side && !hasFallen)
      report(['blocks', index, 'port'], `is not held by the ${side} side`);
    if (block.station && place.kind !== 'zone') report(['blocks', index, 'station'], 'needs a patrol zone: give `off`');
    if (block.box && !block.track) report(['blocks', index, 'box'], 'needs a `track`');
  }
  if (layout.block && !filling.blocks.has(layout.block)) filling.add({ id: layout.block });
  const gone = { sunk: [] as string[], condemned: [] as string[], captured: [] as string[] };
  for (const [index, ship] of ships.entries()) {
    const { id, status } = ship;
    if (status === 'sunk' || status === 'condemned' || status === 'captured') {
      gone[status].push(id);
      if (ship.block ?? ship.port) report(['ships', index], `is ${status}, and so has no place`);
      if (status === 'captured' && at !== 'prize') report(['ships', index, 'status'], 'can be captured only at prize');
      continue;
    }
    const fault = placeShip(setting, filling, ship);
    if (fault) report(['ships', index], fault);
  }
  for (const [index, admiral] of admirals.entries()) {
    const hold = admiral.lost ? null : filling.holdOf(sideOf(admiralOf(pack, admiral.id).nation), admiral);
    if (typeof hold === 'string') report(['admirals', index], hold);
    else hold?.admirals.push(admiral.id);
  }
  const all = [...filling.blocks.values()];
  return {
    blocks: {
      british: all.filter(({ side }) => side === 'british'),
      allied: all.filter(({ side }) => side === 'allied'),
    },
    harbours: filling.harbours,
    losses: { sunk: gone.sunk, prizes: gone.condemned },
    captured: gone.captured,
  };
}

/** The scenario without those of its reinforcements that the layout has placed already. */
export function withoutPlaced({ scenario, layout, date, at }: Setting, { blocks }: Forces, report: Report): Scenario {
  const placed = new Set(idsOf([...(layout.ships ?? []), ...(layout.admirals ?? [])]));
  const first = isFrom(at, 'crossings') ? date + 1 : date;
  const left = (ids: readonly string[]): string[] => ids.filter((id) => !placed.has(id));
  const isTouched = ({ turn, side, block, ships, ordinary, admirals }: Force): boolean =>
    turn !== null &&
    turn >= first &&
    ([...ships, ...ordinary, ...admirals].some((id) => placed.has(id)) || blocks[side].some(({ id }) => id === block));
  if (!scenario.forces.some(isTouched)) return scenario;
  const forces = scenario.forces.flatMap((force) => {
    if (!isTouched(force)) return force;
    const rest = {
      ...force,
      ships: left(force.ships),
      ordinary: left(force.ordinary),
      damaged: left(force.damaged),
      admirals: left(force.admirals),
    };
    if (rest.ships.length + (force.block ? 0 : rest.ordinary.length + rest.admirals.length) === 0) return [];
    if (blocks[force.side].some(({ id }) => id === force.block))
      report(['blocks'], `has ${quoted(force.block)}, which is kept for the reinforcement of date ${force.turn}`);
    return rest;
  });
  return { ...scenario, forces };
}
