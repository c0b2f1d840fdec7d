import { expect, test } from 'vitest';
import { position } from './index.js';

test("a ship of the pack needs only her id: she joins her nation's side, and an ally the second", () => {
  const { ships, sides } = position({
    ships: [{ id: 'redoutable' }, { id: 'victory' }, { id: 'hero' }, { id: 'santisima-trinidad' }],
  });
  expect(ships.map(({ side, bow }) => [side, bow.q, bow.r])).toEqual([
    ['french', 3, -1],
    ['british', 0, 0],
    ['british', 0, 3],
    ['french', 3, 2],
  ]);
  expect(sides[1].audacity).toEqual({ french: 0, spanish: 0 });
});

test('a ship with no place keeps clear of those that have one, and of the land', () => {
  const map = { columns: 60, rows: 60, areas: [{ kind: 'land', from: { q: 0, r: 4 }, to: { q: 0, r: 4 } }] };
  const { ships } = position({ ships: [{ id: 'victory' }, { id: 'hero', at: { q: 0, r: 1 } }], map });
  expect(ships[0].bow).toEqual({ q: 0, r: 6 });
});

test('§3.8.3 §4.4 §4.7 a prize is held by her enemy, a tow lies in the stern hex, and a hulk stays on the map', () => {
  const { ships } = position({
    ships: [
      { id: 'victory' },
      { id: 'brig', counter: 'gun-brig', towedBy: 'victory' },
      { id: 'redoutable', captured: true },
      { id: 'bucentaure', status: 'awash' },
      { id: 'pluton' },
    ],
  });
  expect(ships).toMatchObject([
    { tows: 'brig' },
    { bow: { q: 0, r: 1 }, status: 'afloat' },
    { side: 'british', captured: true },
    { status: 'awash', bow: { q: 3, r: -1 } },
    { bow: { q: 3, r: 2 } },
  ]);
});
