import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { ship } from '../../testing/battles.js';
import { active, table } from '../../testing/shortcuts.js';

test('§3.5 §3.3.4 to pass and to finish are each told by the question that they answer', () => {
  const said = (t, type) => engine.describeAction(t.view(t.asked.player), t.offers(type)[0]);
  const terms = { red: [ship('a', 0, 0)], blue: [ship('x', 3, -1)] };
  expect([
    said(table(terms), 'pass'),
    said(active({ ...terms, at: 'defensiveFire' }), 'pass'),
    said(table({ ...terms, at: 'openingSail' }), 'done'),
  ]).toEqual([
    'Pass, and let the other side activate.',
    'Make no defensive fire.',
    'Start the other ships under plain sail.',
  ]);
});
