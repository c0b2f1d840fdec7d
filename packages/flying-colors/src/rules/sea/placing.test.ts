import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { ship } from '../../testing/battles.js';
import { active } from '../../testing/shortcuts.js';

test('§3.6 §3.6.5 a move is told with where she came from, and cites the rule of its kind', () => {
  const t = active({ red: [ship('a', 0, 0)] });
  expect([t.do('ahead').saw('moved'), t.do('wear', { to: 'starboard' }).saw('moved')]).toMatchObject([
    { rule: '3.6.4', from: { bow: { q: 0, r: 0 }, heading: 1 }, bow: { q: 0, r: -1 }, heading: 1 },
    { rule: '3.6.5', from: { bow: { q: 0, r: -1 }, heading: 1 }, bow: { q: 0, r: -1 }, heading: 2 },
  ]);
});

test('a move that 0.1.0 stored, without where she came from, is still a whole sentence', () => {
  const t = active({ red: [ship('a', 0, 0)] }).do('ahead');
  const { from: _from, ...stored } = t.saw('moved');
  expect([t.saw('moved'), stored].map((event) => engine.describeEvent(t.view(), event))).toEqual([
    'a sails ahead from (0, 0) to (0, -1), heading 1.',
    'a is now in (0, -1), heading 1.',
  ]);
});
