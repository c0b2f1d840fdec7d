// A layout's ships, squadrons and leaders, as a state holds them.
import { idsOf, type Report, within } from '@age-of-sail/core/authoring';
import { isSetUp } from '../model/look-ups.js';
import { bySide, type Side, sideOfNation } from '../model/nations.js';
import type { Forces, Ship, Squadron } from '../model/pieces.js';
import { standing } from '../model/politics.js';
import type { Components } from '../pack/components.js';
import { watersOf } from '../rules/basics/russian-waters.js';
import { isCampaigning } from '../rules/basics/steps.js';
import type { State } from '../rules/builders.js';
import type { Group, Places } from './places.js';
import type { LaidLeader, LaidShip, Layout } from './schema.js';
import { isGone } from './validate.js';

const shipOf = ({ id, damage = 0, leader }: LaidShip): Ship => ({ id, damage, leader: leader ?? null });

const statusOf = ({ status, returns }: LaidLeader): NonNullable<LaidLeader['status']> =>
  status ?? (returns === undefined ? 'ashore' : 'away');

function squadronsOf(groups: readonly Group[], { at }: Layout, { mover }: Places): Squadron[] {
  let last = 0;
  const nextToken = (): number => {
    do last++;
    while (groups.some(({ given }) => given.token === last));
    return last;
  };
  return groups.map((group) => {
    const { given, port = null, area = null } = group;
    const { onStation = false } = given;
    // Wear must have had a cause (11.A).
    const isWorn = group === mover && (at === 'wear' || at === 'combine') && !onStation;
    return {
      id: given.id,
      token: (port ?? area) ? (given.token ?? nextToken()) : 0,
      port,
      area,
      ships: group.ships.map(shipOf),
      moved: given.moved ?? (area !== null || group === mover),
      onStation,
      voyages: given.voyages ?? (isWorn ? 1 : 0),
    };
  });
}

function forcesOf(side: Side, layout: Layout, places: Places, state: State, components: Components): Forces {
  const groups = places.groups.filter((it) => it.side === side);
  const ships = layout.ships?.filter((it) => !isGone(it) && sideOfNation(components.ship(it.id).nation) === side) ?? [];
  const homes = new Map(groups.flatMap((group) => group.ships.map((ship) => [ship, group] as const)));
  const waitsInNeutralPort = (ship: LaidShip): boolean => {
    if (state.phase !== 'frigates' && state.phase !== 'movement') return false;
    const home = homes.get(ship);
    const { port } = home ?? ship;
    return (
      !!port && !(home && (home.given.moved || home === places.mover)) && standing(state, port, side) === 'neutral'
    );
  };
  const hasSailed = (ship: LaidShip) => ship.sailed ?? (!!homes.get(ship)?.area || ship.status === 'retreating');
  const ashore = layout.leaders?.filter(
    (it) => statusOf(it) === 'ashore' && sideOfNation(components.leader(it.id).nation) === side,
  );
  return {
    squadrons: squadronsOf(groups, layout, places),
    reserve: ships.filter((it) => !homes.has(it)).map((ship) => ({ ...shipOf(ship), port: ship.port ?? null })),
    ashore: idsOf(ashore ?? []),
    beganNeutral: idsOf(ships.filter((it) => it.beganNeutral ?? waitsInNeutralPort(it))),
    sailed: state.options.delayedRepair ? idsOf(ships.filter(hasSailed)) : [],
    extras: idsOf(ships.filter((it) => it.standsForPrize)),
  };
}

/** The fields of a state that say where each counter is. */
export function piecesOf(layout: Layout, places: Places, state: State, components: Components) {
  const { ships = [], leaders = [] } = layout;
  const who = (status: LaidLeader['status']) => leaders.filter((it) => statusOf(it) === status);
  const { number } = state.war;
  const isVeteran = (id: string): boolean => {
    const { wars } = components.leader(id);
    return wars.includes(number - 1) && !wars.includes(number);
  };
  const living = [
    ...ships.flatMap(({ leader }) => leader ?? []),
    ...idsOf(leaders.filter((it) => it.status !== 'dead')),
  ];
  const enemyOf = ({ id }: LaidShip) => (sideOfNation(components.ship(id).nation) === 'england' ? 'france' : 'england');
  const unscored = isCampaigning(state) ? ships.filter((it) => it.status === 'sunk' || it.status === 'captured') : [];
  return {
    forces: bySide((side) => forcesOf(side, layout, places, state, components)),
    absent: who('away').map(({ id, returns = state.year + 2 }) => ({ leader: id, returns })),
    dead: idsOf(who('dead')),
    purged: idsOf(who('purged')),
    veterans: living.filter(isVeteran),
    losses: unscored.map(({ id, status }) => ({ ship: id, captured: status === 'captured' })),
    lost: idsOf(ships.filter(({ status }) => status === 'lost')),
    prizes: ships
      .filter(({ status, captor }) => captor || status === 'captured')
      .map((ship) => ({ ship: ship.id, nation: ship.captor ?? enemyOf(ship) })),
  } satisfies Partial<State>;
}

/** Why these ships of a side cannot be in a port or an area. */
function placeFault(
  { port, area, ships }: Pick<Group, 'port' | 'area' | 'ships'>,
  side: Side,
  state: State,
  components: Components,
): string | null {
  const status = port && standing(state, port, side);
  if (status === 'destroyed') return `is in ${port}, which has been destroyed (6.232)`;
  if (status === 'hostile' && (state.phase === 'combat' || state.phase === 'scoring'))
    return `is in ${port}, an enemy port, after movement (6.22)`;
  if (area && !isCampaigning(state) && state.phase !== 'return')
    return 'can be at sea only from movement to the return';
  const waters = port ? components.port(port).area : area;
  return waters && !watersOf(components, ships.map(shipOf))(waters) ? 'has Russians outside their waters (11.O)' : null;
}

/** Reports ships and squadrons that could not be where they are. */
export function checkPlaces(
  layout: Layout,
  places: Places,
  state: State,
  components: Components,
  report: Report,
): void {
  const { groups, mover } = places;
  for (const [index, group] of groups.entries()) {
    const { side, port, area, given } = group;
    const here = within(report, ...group.path);
    const fault = placeFault(group, side, state, components);
    if (fault) here([], fault);
    if (state.phase === 'forces' && isSetUp(state) && layout.at !== 'placeSquadron')
      here([], "cannot be a squadron before a war's first are formed (3.7)");
    if (given.onStation && side !== 'england') here(['onStation'], 'is only for English squadrons (11.A1)');
    if (group === mover) continue;
    const earlier = groups.slice(0, index).filter((it) => it.side === side && it !== mover);
    if (area && earlier.some((it) => it.area === area))
      here([], `would have combined with its friend in ${area} (6.1)`);
    if (!port || group.ships.length === 0) continue;
    const { rating } = components.port(port);
    if (earlier.filter((it) => it.port === port && it.ships.length > 0).length >= rating)
      here([], `is one too many for ${port}, which is rated ${rating} (6.21)`);
  }
  for (const [index, ship] of layout.ships?.entries() ?? []) {
    const side = sideOfNation(components.ship(ship.id).nation);
    const fault = ship.port && placeFault({ port: ship.port, area: undefined, ships: [ship] }, side, state, components);
    if (fault) report(['ships', index], fault);
    if (ship.leader && sideOfNation(components.leader(ship.leader).nation) !== side)
      report(['ships', index, 'leader'], 'is a leader of the other side');
    if (ship.captor && sideOfNation(ship.captor) === side) report(['ships', index, 'captor'], 'is of her own side');
  }
}
