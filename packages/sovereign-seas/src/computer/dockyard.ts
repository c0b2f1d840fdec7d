// Ports, repairs and what to keep between years.
import { bestOf, memo, sumBy } from '@age-of-sail/core/authoring';
import { leadersInPlay, shipsInPlay } from '../model/pieces.js';
import { standing } from '../model/politics.js';
import type { Components } from '../pack/components.js';
import { routesFrom } from '../pack/routes.js';
import type { Action } from '../rules/builders.js';
import { offered, type Situation } from './situation.js';

/** For each area, how many victory points lie within reach of a middling leader, the nearer counting more. */
const outlook = memo((components: Components) => {
  const within = (area: string, points: number) =>
    sumBy([...routesFrom(components, area, () => true, points).keys()], (id) => components.area(id).vp);
  const all = Math.max(
    1,
    sumBy(components.pack.areas.list, ({ vp }) => vp),
  );
  return new Map(components.pack.areas.list.map(({ id }) => [id, (within(id, 1) + within(id, 2)) / all]));
});

/** How good a base a port is: safe, well placed and able to repair. */
export function baseValue({ view, components, side }: Situation, id: string): number {
  const { area, rating, kind } = components.port(id);
  return (
    6 * (outlook(components).get(area) ?? 0) +
    rating / 3 -
    (kind === 'changeable' ? 3 : 0) -
    (standing(view, id, side) === 'friendly' ? 0 : 20)
  );
}

/** How much a ship is worth having. */
export const quality = (
  components: Components,
  { id, damage }: { readonly id: string; readonly damage: number },
): number => components.ship(id).attack + components.ship(id).defense - 3 * damage;

/** Any choice of a port: the best base, and one of the counter's own nation if it can. */
export function choosePort(situation: Situation): Action | undefined {
  const { view, components, forces } = situation;
  return bestOf(situation.legal, (action) => {
    if (!('port' in action) || action.port === null) return Number.NEGATIVE_INFINITY;
    const ships =
      'squadron' in action ? (forces.squadrons.find(({ id }) => id === action.squadron)?.ships.length ?? 0) : 0;
    const nation =
      'squadron' in action
        ? components.marker(action.squadron).nation
        : 'ship' in action
          ? components.ship(action.ship).nation
          : null;
    return ships + baseValue(situation, action.port) + (view.ports[action.port] === nation ? 2 : 0);
  });
}

/** Scraps what is damaged, stranded or poorly led, then the weakest until each nation is at its base. */
export function demobilize(situation: Situation): Action | undefined {
  const { view, components, forces, side } = situation;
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
    const navy = ships.filter(({ id }) => components.ship(id).nation === nation);
    const scrap =
      navy.find((ship) => ship.damage > 0 || stranded.has(ship)) ??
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
