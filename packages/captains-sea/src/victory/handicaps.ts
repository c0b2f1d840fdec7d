import { must, sumBy } from '@age-of-sail/core/authoring';
import type { Square } from '../concepts/grid.js';
import { hasWeatherGauge } from '../concepts/wind.js';
import { cardOf } from '../pack/look-up.js';
import type { Pack } from '../pack/schema.js';
import type { Scenario, ScenarioShip } from '../scenarios/schema.js';
import type { Side } from '../terms.js';

/** §19.0 What a side's hits are multiplied by, and the bonus that is added to them. */
export interface Handicap {
  readonly multiplier: number;
  readonly bonus: number;
}

type Components = Pick<Pack, 'map' | 'ships'>;
type Force = Pick<Scenario['sides'][0], 'ships' | 'lostHistorically'>;
type Engagement = Pick<Scenario, 'engagement' | 'wind'> & { readonly sides: readonly [Force, Force] };

/** §21.3 All above 0, or a green consort would weaken her side. */
const CREW_RATING = { green: 1, average: 2, crack: 3 } as const;

/** §20.0 The square in which a ship starts. */
export const startOf = (pack: Pick<Pack, 'map'>, { start }: ScenarioShip): Square =>
  typeof start === 'string' ? pack.map.startSquares[start] : start;

/** §21.3 A side's ratings are those of its ships added together. */
function ratings(pack: Components, force: Force) {
  return {
    firepower: sumBy(force.ships, (ship) => cardOf(pack, ship).firepower),
    crew: sumBy(force.ships, (ship) => CREW_RATING[ship.quality ?? cardOf(pack, ship).quality]),
    damageCapacity: sumBy(force.ships, (ship) => cardOf(pack, ship).damageCapacity),
    start: startOf(pack, must(force.ships[0])),
    lost: force.lostHistorically === true,
  };
}

/** §20.1 A side's multiplier and bonus, worked out from the ships' ratings. */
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
