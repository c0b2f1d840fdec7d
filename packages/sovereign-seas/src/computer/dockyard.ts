// Ports, repairs and what to keep between years.
import { bestOf, memo, sumBy } from '@age-of-sail/core/authoring';
import type { Nation } from '../model/nations.js';
import { leadersInPlay, shipsInPlay } from '../model/pieces.js';
import { standing } from '../model/politics.js';
import type { Components } from '../pack/components.js';
import { routesFrom } from '../pack/routes.js';
import type { Port } from '../pack/schema.js';
import { friendlyPorts } from '../rules/basics/ports.js';
import type { Action } from '../rules/builders.js';
import { offered, type Scene, type Situation } from './situation.js';
import { isInvasionNear } from './stakes.js';

/** For each area, how many victory points lie within reach of a leader, the nearer counting more. */
const reach = memo((components: Components) => {
  const within = (area: string, points: number) =>
    sumBy([...routesFrom(components, area, () => true, points).keys()], (id) => components.area(id).vp);
  const all = Math.max(
    1,
    sumBy(components.pack.areas.list, ({ vp }) => vp),
  );
  return new Map(components.pack.areas.list.map(({ id }) => [id, (within(id, 1) + within(id, 2)) / all]));
});

/** How good a base a port is: safe, well placed and able to repair. */
export function baseValue({ view, components, side }: Scene, id: string): number {
  const { area, rating, kind } = components.port(id);
  return (
    8 * (reach(components).get(area) ?? 0) +
    Math.min(5, rating) +
    rating / 20 -
    (kind === 'changeable' ? 8 : 0) -
    (standing(view, id, side) === 'friendly' ? 0 : 40)
  );
}

/** Where a navy gathers. Allies can sail as one only from one port (5.3), so before an invasion all go to the same. */
export function bestBase(scene: Scene, nation: Nation): Port | undefined {
  const { view, components, side } = scene;
  const isShared = isInvasionNear(scene, 2) || nation === 'russia';
  return bestOf(
    friendlyPorts(components, view, side),
    ({ id }) => baseValue(scene, id) + (isShared || view.ports[id] === nation ? 100 : 0),
  );
}

/** How much a ship is worth having. */
export const quality = (
  components: Components,
  { id, damage }: { readonly id: string; readonly damage: number },
): number => components.ship(id).attack + components.ship(id).defense - 3 * damage;

/** Any choice of a port: the navy's base, or else the best. */
export function choosePort(situation: Situation): Action | undefined {
  const { view, components, forces } = situation;
  const bases = new Map(view.active.map((nation): [Nation, unknown] => [nation, bestBase(situation, nation)?.id]));
  return bestOf(situation.legal, (action) => {
    if (!('port' in action) || action.port === null) return Number.NEGATIVE_INFINITY;
    const squadron = 'squadron' in action ? forces.squadrons.find(({ id }) => id === action.squadron) : undefined;
    const ship = 'ship' in action ? action.ship : squadron?.ships[0]?.id;
    const nation = ship ? components.ship(ship).nation : squadron && components.marker(squadron.id).nation;
    const isBase = nation !== undefined && bases.get(nation) === action.port;
    // Squadrons return in a fixed order, so a small one keeps a berth for each larger that is still at sea.
    const larger = forces.squadrons.filter(
      (it) => it.port === null && it.token > (squadron?.token ?? 0) && it.ships.length > (squadron?.ships.length || 99),
    );
    const taken = view.picks.filter(
      (it) =>
        it.type === 'returnSquadron' &&
        it.port === action.port &&
        forces.squadrons.some(({ id, ships }) => id === it.squadron && ships.length > 0),
    );
    const isNeeded = larger.length > 0 && larger.length + taken.length >= components.port(action.port).rating;
    return (squadron?.ships.length ?? 0) + baseValue(situation, action.port) + (isNeeded ? -3 : isBase ? 10 : 0);
  });
}

/** Scraps what is damaged, away from its base or poorly led, then the weakest until each nation is at its base force. */
export function demobilize(situation: Situation): Action | undefined {
  const { view, components, forces } = situation;
  const gone = new Set(
    view.picks.map((pick) =>
      pick.type === 'demobilizeShip' ? pick.ship : pick.type === 'demobilizeLeader' ? pick.leader : '',
    ),
  );
  const berths = [...forces.squadrons, ...forces.reserve.map((ship) => ({ port: ship.port, ships: [ship] }))];
  const leaders = leadersInPlay(forces).filter((id) => !gone.has(id));
  for (const nation of view.active) {
    const { base } = view.war.navies[nation];
    const isOurs = ({ id }: { readonly id: string }) => !gone.has(id) && components.ship(id).nation === nation;
    const navy = shipsInPlay(forces).filter(isOurs);
    // A ship cannot change port (5.3), but the one drawn in her stead can start anywhere (5.1).
    const home = navy.length > 0 && bestBase(situation, nation)?.id;
    const scrap =
      berths.find(({ port, ships }) => port !== home && ships.some(isOurs))?.ships.find(isOurs) ??
      navy.find(({ damage }) => damage > 0) ??
      (navy.length > base.ships ? bestOf(navy, (ship) => -quality(components, ship)) : undefined);
    if (scrap) return offered(situation, 'demobilizeShip').find(({ ship }) => ship === scrap.id);
    const staff = leaders.filter((id) => components.leader(id).nation === nation);
    const worst = bestOf(staff, (id) => -components.leader(id).rating);
    if (worst && (staff.length > base.leaders || components.leader(worst).rating < 2))
      return offered(situation, 'demobilizeLeader').find(({ leader }) => leader === worst);
  }
  return offered(situation, 'done')[0];
}

/** The best ships are repaired first, as fully as can be. */
export const repair = (situation: Situation): Action | undefined =>
  bestOf(offered(situation, 'repair'), ({ ship, points }) => 100 * situation.components.ship(ship).attack + points);

/** Wear goes to a ship that is damaged already, since any damage counts toward disengaging (7.6), but never so as to sink her. */
export function assignWear(situation: Situation): Action | undefined {
  const { view, components, forces } = situation;
  const ships = shipsInPlay(forces);
  return bestOf(offered(situation, 'assignWear'), ({ ship }) => {
    const damage =
      (ships.find(({ id }) => id === ship)?.damage ?? 0) +
      view.picks.filter((pick) => pick.type === 'assignWear' && pick.ship === ship).length;
    const { attack, defense } = components.ship(ship);
    return damage >= defense ? -100 : 10 * Math.min(1, damage) - attack;
  });
}
