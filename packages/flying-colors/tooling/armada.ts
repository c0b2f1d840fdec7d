// Flying Colors with ten times the ships, at the same density and the same range.
import type { Engine } from 'age-of-sail/core';
import type { Scenario } from 'age-of-sail/flying-colors';
import { record, replaying } from '../../../bench/lines.js';
import { type Measure, under } from '../../../bench/measures.js';
import { sideBySide } from '../../../bench/timing.js';

const SHIPS_IN_LINE = 30;

/** Pairs of opposed lines of thirty 74s, five hexes apart, each with its commander. */
function armada(pairs: number): Scenario {
  const side = (id: string, offset: number): Scenario['sides'][number] => {
    const lines = Array.from({ length: pairs }, (_, pair) => {
      const q = (pair - (pairs >> 1)) * 30 + offset;
      const ships = Array.from({ length: SHIPS_IN_LINE }, (_, place) => ({
        id: `${id}-${pair}-${place}`,
        counter: `${id}-74`,
      }));
      return { head: { q, r: -45 - (q >> 1) }, heading: 1 as const, spacing: 3, ships };
    });
    const commanders = lines.map((_, pair) => ({
      name: `${id} ${pair}`,
      rank: 3,
      ship: `${id}-${pair}-15`,
      grade: 'able',
    }));
    return { id, name: id, audacity: { [id]: 2 }, lines, commanders };
  };
  return {
    id: 'armada',
    title: 'Armada',
    year: 1805,
    turns: 3,
    windTowards: 2,
    map: { columns: 500, rows: 200 },
    sides: [side('british', 0), side('french', 5)],
  };
}

/** The cost of a step with 600 ships against 60, over three turns of random play. */
export function tenTimesTheShips(engine: Engine): Measure {
  const steps = (pairs: number) => replaying(engine, record(engine, { scenario: armada(pairs) }, 'random', 10_000));
  const { few, many } = sideBySide({ few: steps(1), many: steps(10) });
  return under(
    'cost of a step, 600 ships against 60',
    many / few,
    10,
    `${many.toFixed(1)} µs against ${few.toFixed(1)} µs`,
  );
}
