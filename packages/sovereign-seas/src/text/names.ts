import { memo, type Names, type Scene } from '@age-of-sail/core/authoring';
import { SIDES } from '../model/nations.js';
import { type Components, componentsOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import { message } from '../rules/builders.js';

const printed =
  (kind: Parameters<Components['has']>[0]) =>
  ({ pack }: Scene<object, Pack>, id: string): string | undefined =>
    componentsOf(pack).find(kind, id)?.name;

/** The names that ships of two navies bear. */
const sharedNames = memo((pack: Pack) => {
  const all = pack.ships.list.map(({ name }) => name);
  return new Set(all.filter((name, index) => all.indexOf(name) !== index));
});

/** The printed name of each kind of piece and place. */
export const names: Names<object, Pack> = {
  area: printed('area'),
  port: printed('port'),
  leader: printed('leader'),
  // A referee's report has these two, and the catalogue names the sides.
  admiral: printed('leader'),
  side: () => undefined,
  squadron: printed('marker'),
  war: ({ pack }, id) => pack.wars.find((war) => war.id === id)?.title,
  ship({ pack }, id) {
    const ship = componentsOf(pack).find('ship', id);
    if (!ship || !sharedNames(pack).has(ship.name)) return ship?.name;
    return message('namesake', { name: ship.name, nation: ship.nation });
  },
  ratedShip({ pack }, id) {
    const ship = componentsOf(pack).find('ship', id);
    return ship && message('ratedShip', { name: ship.name, guns: ship.guns });
  },
  ratedLeader({ pack }, id) {
    const leader = componentsOf(pack).find('leader', id);
    return leader && message('ratedLeader', { name: leader.name, rating: leader.rating });
  },
  // What manual dice draw: a ship, a leader, or the seat that wins the toss.
  piece: (scene, id) =>
    printed('ship')(scene, id) ??
    printed('leader')(scene, id) ??
    (SIDES.some((seat) => seat === id) ? { id: `name.seat.${id}`, params: {} } : undefined),
};
