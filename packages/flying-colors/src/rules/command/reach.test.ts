import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { type Table, table } from '../../testing/shortcuts.js';

const line = [ship('a', 0, 0), ship('b', 0, 5), ship('c', 0, 10), ship('d', 0, 16)];
const red = (commanders: ReturnType<typeof flag>[], audacity = 0) => ({ commanders, audacity: { danish: audacity } });
const blueSide = { commanders: [flag('far')], audacity: { swedish: 1 } };

const declaring = (terms: object) =>
  table({ red: line, redSide: red([flag('a')]), blueSide, at: 'commands', ...terms });

const joinable = (t: Table) => t.offers('addToCommand').map((it) => it.ship);

test('§3.3.3 §2.2.2.2 a group takes the ships within command range, counted between nearest ends', () => {
  const ships = [ship('a', 0, 0), ship('b', 0, 6, 2), ship('c', 0, -7)];
  expect(joinable(declaring({ red: ships }).do('formCommand', { kind: 'group' }))).toEqual(['b']);
  expect(
    joinable(declaring({ red: ships, redSide: red([flag('a', 'able')]) }).do('formCommand', { kind: 'group' })),
  ).toEqual(['b', 'c']);
});

test('§3.3.3 range is traced round enemy ships', () => {
  const t = declaring({ red: [ship('a', 0, 0), ship('b', 0, 6)], blue: [ship('far', 0, 3)] }).do('formCommand', {
    kind: 'group',
  });
  expect(t.saw('commandFormed').ships).toEqual(['a']);
});

test('§3.3.3 a formation is a chain of ships on one heading, each within 4 hexes of another', () => {
  const t = declaring({ red: [...line, ship('e', 2, 0, 2)] }).do('formCommand', { kind: 'formation' });
  expect(joinable(t)).toEqual(['b']);
  expect(t.refusal('addToCommand', { ship: 'c' })).toBe('CANNOT_JOIN');
  expect(joinable(t.do('addToCommand'))).toEqual(['c']);
  expect(t.do('addAllToCommand').saw('commandFormed').ships).toEqual(['a', 'b', 'c']);
});
