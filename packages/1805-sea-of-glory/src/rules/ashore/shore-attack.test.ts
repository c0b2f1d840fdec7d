import { oddsFor } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../../index.js';
import { table } from '../../testing/shortcuts.js';
import { inshore, type Sketch } from '../../testing/sketch.js';

const strong = { ships: 13 };
const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });

test('§22.2 the odds of a raid are those of its dice and Command against the defence', () => {
  // 39 firepower reads 0.8 a pip, so Bantry Bay's 12 needs 15: 13 on three dice, with Command 2.
  const { state } = ashore({ blocks: { brest: [inshore('bantry-bay'), strong] } });
  const odds = oddsFor(engine, state, { type: 'raid', player: 'allied', block: 'brest' }, (view) =>
    view.sites.some(({ raided }) => raided),
  );
  expect(odds?.results.find(({ value }) => value)?.probability).toBeCloseTo(56 / 216);
});
