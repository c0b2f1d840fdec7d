import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { ship } from '../../testing/battles.js';
import { active } from '../../testing/shortcuts.js';

const tows = { id: 'brig', counter: 'gun-brig' };

const atTheEdge = (blueRow: number, audacity: number) =>
  active({
    red: [ship('a', 0, -30)],
    blue: [ship('x', 0, blueRow)],
    redSide: { audacity: { danish: audacity } },
    blueSide: { audacity: { swedish: 1 } },
    options: { endOfTheWorld: true },
  });

test('§4.4 a tug takes her tow off the map', () => {
  const t = active({ red: [ship('a', 0, -30, 1, { tows }), ship('b', 9, 0)] }).do('ahead');
  expect(t.all('leftMap').map((it) => it.ship)).toEqual(['brig', 'a']);
});

test('§4.1 the map slides while every ship still fits on it', () => {
  expect(atTheEdge(0, 2).sail('ahead', 'ahead').ship('a')).toMatchObject({ status: 'afloat', bow: { q: 0, r: -32 } });
});

test('§4.1 past that only the side with lower audacity may leave, as Damaged, and it must then check to break', () => {
  expect(atTheEdge(28, 2).refusal('ahead')).toBe('NO_SEA_ROOM');
  const t = atTheEdge(28, 0).do('ahead');
  expect([t.ship('a').status, t.state.sides[0].shaken]).toEqual(['left', ['danish']]);
  expect(engine.concede(t.state, 'red').outcome?.scores.blue).toBe(2.5);
});

test('§2.1 §3.9.1 a ship leaves the map when any of her hexes does', () => {
  const t = active({ red: [ship('a', 0, -30), ship('b', 5, 0)] }).do('ahead');
  expect([t.ship('a').status, t.asked.kind]).toEqual(['left', 'activate']);
});
