import { quoted, type Report } from '@age-of-sail/core/authoring';
import { type Square, sameSquare } from '../../model/grid.js';
import { SIDES } from '../../model/terms.js';
import { isOnMap } from '../look-ups.js';
import type { Pack } from '../schema.js';
import { startOf } from './handicaps.js';
import type { Scenario } from './schema.js';

/** Reports what is impossible in a well-formed scenario. */
export function checkScenario({ sides }: Scenario, pack: Pack, report: Report): void {
  if (sides[0].player === sides[1].player) report(['sides', 1, 'player'], "must differ from the first side's");
  const placed: (Square & { readonly id: string })[] = [];
  for (const side of SIDES) {
    for (const [index, ship] of sides[side].ships.entries()) {
      const path = ['sides', side, 'ships', index];
      const start = startOf(pack, ship);
      if (!pack.ships.some(({ id }) => id === ship.id))
        report([...path, 'id'], `names ${quoted(ship.id)}, which has no ship card`);
      if (placed.some(({ id }) => id === ship.id)) report([...path, 'id'], `repeats the ship ${quoted(ship.id)}`);
      if (!isOnMap(pack.map, start)) report([...path, 'start'], 'is off the map');
      if (placed.some((other) => sameSquare(other, start))) report([...path, 'start'], 'is the square of another ship');
      placed.push({ ...start, id: ship.id });
    }
  }
}
