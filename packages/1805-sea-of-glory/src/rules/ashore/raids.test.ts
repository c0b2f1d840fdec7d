import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { type Table, table } from '../../testing/shortcuts.js';
import { inshore, loose, offStation, type Sketch } from '../../testing/sketch.js';

const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });
const raid = (at: Table, block: string, die = 6) => at.act('raid', { block }).roll({ raid: [die, die, die] });

test('§22.2 §13.2 a raid has three dice Inshore, two from Loose or in 1501, and none Off Station', () => {
  const at = ashore({
    blocks: {
      brest: [inshore('malta'), { ships: 1 }],
      toulon: [loose('malta'), { ships: 1 }],
      cadiz: [atSea('1501'), { ships: 1 }],
      magon: [offStation('malta'), { ships: 1 }],
    },
  });
  raid(at, 'brest')
    .act('done')
    .act('raid', { block: 'toulon' })
    .roll({ raid: [1, 1] })
    .act('done')
    .act('raid', { block: 'cadiz' })
    .roll({ raid: [1, 1] })
    .act('done');
  expect([at.refusal('raid', { block: 'magon' }), at.refusal('raid', { block: 'brest' })]).toEqual([
    'NOT_A_SITE',
    'ALREADY_TRIED',
  ]);
});

const strong = { ships: 13 };

test('§22.2 the British see the bare dice and a marker, whether the raid succeeded, failed or was fog', () => {
  const views = [{ brest: strong }, { brest: { ships: 1 } }, { 'fog-1': {} }].map((only) => {
    const [[id, contents] = ['', {}]] = Object.entries(only);
    const at = raid(ashore({ blocks: { [id]: [inshore('bantry-bay'), contents] } }), id);
    return [at.state.sites[1]?.raided, at.view('british')];
  });
  expect(views.map(([raided]) => raided)).toEqual([true, false, false]);
  expect([views[1]?.[1], views[2]?.[1]]).toEqual([views[0]?.[1], views[0]?.[1]]);
});
