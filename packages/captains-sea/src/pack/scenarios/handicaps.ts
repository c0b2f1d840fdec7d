import { must, sumBy } from '@age-of-sail/core/authoring';
import type { Square } from '../../model/grid.js';
import type { Side } from '../../model/terms.js';
import { hasWeatherGauge } from '../../model/wind.js';
import { cardOf } from '../look-ups.js';
import type { Pack } from '../schema.js';
import type { Scenario, ScenarioShip } from './schema.js';

/** What a side's hits are multiplied by, and the bonus that is added to them (19.0). */
export interface Handicap {
  readonly multiplier: number;
  readonly bonus: number;
}

type Components = Pick<Pack, 'map' | 'ships'>;
type Force = Pick<Scenario['sides'][0], 'ships' | 'lostHistorically'>;
type Engagement = Pick<Scenario, 'engagement' | 'wind'> & { readonly sides: readonly [Force, Force] };

/** All above 0, or a green consort would weaken her side (21.3). */
const CREW_RATING = { green: 1, average: 2, crack: 3 } as const;

/** The square in which a ship starts (20.0). */
export const startOf = (pack: Pick<Pack, 'map'>, { start }: ScenarioShip): Square =>
  typeof start === 'string' ? pack.map.startSquares[start] : start;

/** A side's ratings are those of its ships added together (21.3). */
function ratings(pack: Components, force: Force) {
  return {
    firepower: sumBy(force.ships, (ship) => cardOf(pack, ship).firepower),
    crew: sumBy(force.ships, (ship) => CREW_RATING[ship.quality ?? cardOf(pack, ship).quality]),
    damageCapacity: sumBy(force.ships, (ship) => cardOf(pack, ship).damageCapacity),
    start: startOf(pack, must(force.ships[0])),
    lost: force.lostHistorically === true,
  };
}

/** A side's multiplier and bonus, worked out from the ships' ratings (20.1). */
export function handicapOf(pack: Components, { engagement, wind, sides }: Engagement, side: Side): Handicap {
  const [first, second] = [ratings(pack, sides[0]), ratings(pack, sides[1])];
  const [own, enemy] = side === 0 ? [first, second] : [second, first];
  const allowance = (weaker: typeof own, stronger: typeof own) =>
    Math.max(0, stronger.firepower - weaker.firepower) +
    Math.max(0, stronger.crew - weaker.crew) +
    (engagement === 'meeting' && hasWeatherGauge(stronger.start, weaker.start, wind) ? 0.5 : 0) +
    (weaker.lost ? 0.5 : 0);
  return {
    multiplier: 1 + Math.max(0, allowance(own, enemy) - allowance(enemy, own)),
    bonus: Math.max(0, enemy.damageCapacity - own.damageCapacity),
  };
}
