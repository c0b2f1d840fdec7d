import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { table } from '../../testing/shortcuts.js';

const line = [ship('a', 0, 0), ship('b', 0, 5), ship('c', 0, 10), ship('d', 0, 16)];
const red = (commanders: ReturnType<typeof flag>[], audacity = 0) => ({ commanders, audacity: { danish: audacity } });
const blueSide = { commanders: [flag('far')], audacity: { swedish: 1 } };

const declaring = (terms: object) =>
  table({ red: line, redSide: red([flag('a')]), blueSide, at: 'commands', ...terms });

/** Turn 2, with every red ship but the flagship out of command. */
const scattered = (terms: object) =>
  table({ red: line, redSide: red([flag('a')], 2), blueSide, turn: 2, at: 'commands', ...terms }).idleUntil(
    'activate',
    { initiative: [5, 0] },
  );

test('§3.3 §3.3.4 the lower audacity declares first on turn 1, then the sides alternate', () => {
  const t = declaring({ redSide: red([flag('a'), flag('d')]) });
  const askedAfter = (ship: string) => t.do('formCommand', { ship, kind: 'group' }).asked;
  expect(t.asked.player).toBe('red');
  expect(askedAfter('d').kind).toBe('addToCommand');
  expect(t.do('done').asked.player).toBe('blue');
  expect(askedAfter('far').player).toBe('red');
});

test('§3.3.4 later, the side without the initiative declares first', () => {
  const t = table({ red: line, redSide: red([flag('a')]), blueSide }).idleUntil('activate');
  expect(t.state.initiative).toBe('red');
  expect(t.endActivations({ wind: [5] }).asked).toMatchObject({ kind: 'formCommand', player: 'blue' });
});

test('§3.3.1 §3.3.4 after turn 1 a ship with a commander is in command, and an undeclared one is not', () => {
  expect(scattered({}).state.ships.map(({ command }) => command)).toEqual(['a', null, null, null, 'far']);
});
