import { expect, test } from 'vitest';
import { table } from '../../testing/shortcuts.js';
import { inshore, loose, type Sketch } from '../../testing/sketch.js';

const army = { ships: 20 };
const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });

test('§22.3 only the Transport invades, and only from Inshore; fog may pretend, and a failure leaves no marker', () => {
  const at = ashore({
    blocks: { transport: [loose('malta'), { ships: 1 }], brest: [inshore('malta'), army], 'fog-1': [inshore('malta')] },
  });
  expect([at.refusal('invade', { block: 'transport' }), at.refusal('invade', { block: 'brest' })]).toEqual([
    'NOT_A_SITE',
    'NOT_A_CONVOY',
  ]);
  at.act('invade', { block: 'fog-1' }).roll({ invasion: [6, 6, 6] });
  expect([at.last('invasionRolled', 'british'), at.state.sites[2]]).toMatchObject([
    { success: false, roll: { modifiers: [] } },
    { marker: 'none', invaded: false },
  ]);
});
