import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { table } from '../../testing/shortcuts.js';

const line = [ship('a', 0, 0), ship('b', 0, 5), ship('c', 0, 10), ship('d', 0, 16)];
const red = (commanders: ReturnType<typeof flag>[], audacity = 0) => ({ commanders, audacity: { danish: audacity } });
const blueSide = { commanders: [flag('far')], audacity: { swedish: 1 } };

const declaring = (terms: object) =>
  table({ red: line, redSide: red([flag('a')]), blueSide, at: 'commands', ...terms });

test('§3.3.3 on turn 1 every ship joins the nearest command, and her owner settles a tie', () => {
  const ships = [ship('a', 0, 0), ship('b', 0, 3), ship('c', 0, 12), ship('d', 0, 15)];
  const t = declaring({
    red: [...ships, ship('e', 0, 8, 1, { counter: 'frigate' })],
    redSide: red([flag('a'), flag('d')]),
  });
  t.idleUntil('joinCommand').do('joinCommand', { ship: 'e', command: 'd' }, { initiative: [9, 0] });
  expect(['b', 'c', 'e'].map((id) => t.ship(id).command)).toEqual(['a', 'd', 'd']);
});

test('§3.3.3 a side without commanders is out of command even on turn 1', () => {
  expect(
    table({ red: line, blueSide, at: 'commands' })
      .idleUntil('activate', { initiative: [5, 0] })
      .ship('a').command,
  ).toBeNull();
});
