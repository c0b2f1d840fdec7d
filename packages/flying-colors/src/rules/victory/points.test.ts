import { expect, test } from 'vitest';
import { victoryPoints } from '../../index.js';
import { flag, ship } from '../../testing/battles.js';
import { active, type Table } from '../../testing/shortcuts.js';

const fleet = [ship('x', 10, 0), ship('y', 15, 0), ship('z', 20, 0)];

const battle = (terms = {}) =>
  active({ red: [ship('a', 0, 0), ship('b', -5, 0)], blue: fleet, redSide: { audacity: { danish: 1 } }, ...terms });

const worth = (id: string, changes: object) => {
  const points = victoryPoints(
    battle()
      .withShip(id, { command: null, ...changes })
      .view(),
  );
  return id === 'x' ? points.red : points.blue;
};

test('§3.9.1 §2.2.1.4 a prize is worth double, a sunk ship her points, a Damaged one half, and a Damaged prize the same as sunk', () => {
  const prize = { captured: true, side: 'red' };
  expect(
    [prize, { status: 'sunk', damaged: true }, { damaged: true }, { ...prize, damaged: true }, { hullHits: 10 }].map(
      (it) => worth('x', it),
    ),
  ).toEqual([10, 5, 2.5, 5, 0]);
});

test('§3.9.1 only the side with lower audacity leaves the map at half price', () => {
  expect([
    worth('x', { status: 'left' }),
    worth('b', { status: 'left' }),
    worth('b', { status: 'left', damaged: true }),
  ]).toEqual([2.5, 5, 2.5]);
});

test('§3.9.1 §2.2.2.4 a lost commander is worth his points', () => {
  const t = battle({
    blueSide: { commanders: [{ ...flag('x', 'able'), lost: true }] },
    special: { alwaysInCommand: true },
  });
  expect(victoryPoints(t.view()).red).toBe(5);
});

test('§3.9.2 a scenario may deny a side the victory unless it takes a prize', () => {
  const ended = (struck: boolean) =>
    battle({ turns: 1, special: { mustTakePrize: 'red' } })
      .withShip('x', { damaged: true, struck, command: null })
      .endActivations();
  expect([ended(false).state.outcome?.winner, ended(true).state.outcome?.winner]).toEqual(['blue', 'red']);
});

test("§3.9.1 §3.9.2 §event-27 a turn of Blind Eye's boldness changes neither the price of leaving nor who wins a tie", () => {
  const bold = (t: Table) => t.withSide('blue', { boldTurns: [1] });
  expect(victoryPoints(bold(battle().withShip('x', { status: 'left', command: null })).view()).red).toBe(2.5);
  expect(bold(battle({ turns: 1 })).endActivations().state.outcome?.winner).toBe('blue');
});
