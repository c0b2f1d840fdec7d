import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { type Table, table } from '../../testing/shortcuts.js';
import { inshore, type Sketch } from '../../testing/sketch.js';

const strong = { ships: 13 };
const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });
const raid = (at: Table, block: string, die = 6) => at.act('raid', { block }).roll({ raid: [die, die, die] });
const islands = {
  brest: [inshore('antigua'), strong],
  toulon: [inshore('barbados'), strong],
  cadiz: [inshore('trinidad'), strong],
} as const;

test('§21.1 §22.2 one West Indies raid wins Napoleon’s objective and spoils Pitt’s, and three win both', () => {
  const at = ashore({ blocks: islands });
  const scores = ['brest', 'toulon', 'cadiz'].map((block) => raid(at, block).act('done').scores);
  expect(scores).toEqual([
    { british: 50, allied: 5 },
    { british: 50, allied: 5 },
    { british: 50, allied: 15 },
  ]);
});

test('§21.1 a North Sea raid only denies Britain her points', () => {
  expect(
    ashore({ blocks: { brest: [atSea('1501'), strong] } })
      .act('raid', { block: 'brest' })
      .roll({ raid: [6, 6] }).scores,
  ).toEqual({ british: 50, allied: 0 });
});

test.each([
  [{}, null, null],
  [{ openObjectives: true } as const, 5, 10],
])('§21.3 with options %j the other side sees won objectives as %s and %s', (options, napoleon, pitt) => {
  const at = ashore({ options, blocks: { transport: [inshore('bantry-bay'), strong] } })
    .first('invade')
    .roll({ invasion: [6, 6, 6] });
  expect([at.view('british').objectives[0], at.view('allied').objectives[0]]).toMatchObject([
    { napoleon, pitt: 10 },
    { napoleon: 5, pitt },
  ]);
  expect([at.view('british').objectives[1]?.napoleon, at.view('allied').objectives[1]?.pitt]).toEqual([null, null]);
});
