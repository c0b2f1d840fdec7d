// Ports, repairs and what to keep between years.
import { bestOf, memo, sumBy } from '@age-of-sail/core/authoring';
import { leadersInPlay, shipsInPlay } from '../forces/command.js';
import { standing } from '../movement/ports.js';
import { routesFrom } from '../movement/routes.js';
import type { Components } from '../pack/components.js';
import type { Order } from '../types.js';
import { type Cabin, offered } from './choice.js';

/** For each area, how many victory points lie within reach of a middling leader, the nearer counting more. */
const outlook = memo((box: Components) => {
  const within = (area: string, points: number) =>
    sumBy([...routesFrom(box, area, () => true, points).keys()], (id) => box.area(id).vp);
  const all = Math.max(
    1,
    sumBy(box.pack.areas.list, ({ vp }) => vp),
  );
  return new Map(box.pack.areas.list.map(({ id }) => [id, (within(id, 1) + within(id, 2)) / all]));
});

/** How good a base a port is: safe, well placed and able to repair. */
export function baseValue({ view, box, side }: Cabin, id: string): number {
  const { area, rating, kind } = box.port(id);
  return (
    6 * (outlook(box).get(area) ?? 0) +
    rating / 3 -
    (kind === 'changeable' ? 3 : 0) -
    (standing(view, id, side) === 'friendly' ? 0 : 20)
  );
}

/** How much a ship is worth having. */
export const quality = (box: Components, { id, damage }: { readonly id: string; readonly damage: number }): number =>
  box.ship(id).attack + box.ship(id).defense - 3 * damage;

/** Any choice of a port: the best base, and one of the counter's own nation if it can. */
export function choosePort(cabin: Cabin): Order | undefined {
  const { view, box, forces } = cabin;
  return bestOf(cabin.legal, (order) => {
    if (!('port' in order) || order.port === null) return Number.NEGATIVE_INFINITY;
    const ships =
      'squadron' in order ? (forces.squadrons.find(({ id }) => id === order.squadron)?.ships.length ?? 0) : 0;
    const nation =
      'squadron' in order ? box.marker(order.squadron).nation : 'ship' in order ? box.ship(order.ship).nation : null;
    return ships + baseValue(cabin, order.port) + (view.ports[order.port] === nation ? 2 : 0);
  });
}

/** Scraps what is damaged, stranded or poorly led, then the weakest until each nation is at its base. */
export function demobilize(cabin: Cabin): Order | undefined {
  const { view, box, forces, side } = cabin;
  const gone = new Set(
    view.picks.map((pick) =>
      pick.type === 'demobilizeShip' ? pick.ship : pick.type === 'demobilizeLeader' ? pick.leader : '',
    ),
  );
  const isStranded = ({ port }: { readonly port: string | null }) =>
    port !== null && standing(view, port, side) !== 'friendly';
  const stranded = new Set([
    ...forces.squadrons.filter(isStranded).flatMap(({ ships }) => ships),
    ...forces.reserve.filter(isStranded),
  ]);
  const ships = shipsInPlay(forces).filter(({ id }) => !gone.has(id));
  const leaders = leadersInPlay(forces).filter((id) => !gone.has(id));
  for (const nation of view.active) {
    const { base } = view.war.navies[nation];
    const navy = ships.filter(({ id }) => box.ship(id).nation === nation);
    const scrap =
      navy.find((ship) => ship.damage > 0 || stranded.has(ship)) ??
      (navy.length > base.ships ? bestOf(navy, (ship) => -quality(box, ship)) : undefined);
    if (scrap) return offered(cabin, 'demobilizeShip').find(({ ship }) => ship === scrap.id);
    const staff = leaders.filter((id) => box.leader(id).nation === nation);
    const worst = bestOf(staff, (id) => -box.leader(id).rating);
    if (worst && (staff.length > base.leaders || box.leader(worst).rating < 2))
      return offered(cabin, 'demobilizeLeader').find(({ leader }) => leader === worst);
  }
  return offered(cabin, 'done')[0];
}

/** The best ships are repaired first, as fully as can be. */
export const repair = (cabin: Cabin): Order | undefined =>
  bestOf(offered(cabin, 'repair'), ({ ship, points }) => 100 * cabin.box.ship(ship).attack + points);

/** Wear goes to a ship that is damaged already, since any damage counts in 7.6, but never so as to sink her. */
export function assignWear(cabin: Cabin): Order | undefined {
  const { view, box, forces } = cabin;
  const ships = shipsInPlay(forces);
  return bestOf(offered(cabin, 'assignWear'), ({ ship }) => {
    const damage =
      (ships.find(({ id }) => id === ship)?.damage ?? 0) +
      view.picks.filter((pick) => pick.type === 'assignWear' && pick.ship === ship).length;
    const { attack, defense } = box.ship(ship);
    return damage >= defense ? -100 : 10 * Math.min(1, damage) - attack;
  });
}
