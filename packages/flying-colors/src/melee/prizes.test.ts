import { expect, test } from 'vitest';
import { victoryPoints } from '../index.js';
import { active, NEXT_TURN, ship, table } from '../test-support/table.js';

const link = (a, b, kind = 'grappled') => ({ ships: [a, b], kind });
const spare = ship('y', 20, 0);
/** `a` takes `x`, which has struck alongside. */
const taken = (more = {}, others = [], links = []) =>
  active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 1, { struck: true, ...more }), spare, ...others], links })
    .do('backSails')
    .do('grapple');

test('§3.8.3 a ship that is taken after she has struck can be activated and sail', () => {
  const t = taken()
    .do('disengage')
    .endActivations(9, ...NEXT_TURN);
  expect([t.pose('x'), t.ship('x').struck, t.activate('x').can('ahead')]).toEqual([[1, 0, 1], false, true]);
});

test('§3.8.3 §3.9.1 she is retaken only by a melee, and a Damaged ship that is retaken scores nothing', () => {
  const t = taken({ damaged: true }, [ship('w', 2, 0)], [link('x', 'w')]);
  expect(victoryPoints(t.view()).red).toBe(5);
  t.endActivations().do('board', { ship: 'w' }, 9, 9, 9, 9, 0);
  expect([t.saw('boarded').defenceStrength, t.ship('x').side, victoryPoints(t.view()).red]).toEqual([1, 'blue', 0]);
});

test('§3.9.1 a retaken ship scores for damage that she takes afterwards, and for sinking', () => {
  const t = active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 1, { hullHits: 10 }), spare] }).patchShip('x', {
    retaken: true,
  });
  expect(victoryPoints(t.do('backSails').shoot('x', {}, 2).view()).red).toBe(2.5);
  expect(victoryPoints(t.patchShip('x', { retaken: true, status: 'sunk' }).view()).red).toBe(5);
});

test('§3.6.16 §3.7.11 her friends may fire on the ship that grapples her, which then takes her all the same', () => {
  const t = taken({}, [ship('w', -3, 2)]);
  expect([t.asked.kind, t.ship('x').captured]).toEqual(['defensiveFire', false]);
  t.do('fire', { ship: 'w' }).do('shoot', { aim: 'hull' }, 9);
  expect([t.ship('a').hullHits > 0, t.ship('x').captured]).toEqual([true, true]);
});

test('§3.8.2 §3.7.11 the captors of a struck ship may at once board an enemy that is fouled with her', () => {
  const t = taken({}, [ship('w', 2, 0)], [link('x', 'w', 'fouled')]).do('boardAcross', { target: 'w' }, 9, 0);
  expect([t.saw('boarded').attackStrength, t.ship('w').side, t.asked.kind]).toEqual([4, 'red', 'sail']);
});

test('§3.8.2 §3.8.1 so may the captors of an attacker that was too weak', () => {
  const t = active({
    red: [ship('a', 0, 0, 1, { marineHits: 3 }), ship('b', 0, -2)],
    blue: [ship('x', 1, 0), ship('w', -1, 1)],
    links: [link('a', 'x'), link('a', 'w'), link('a', 'b', 'fouled')],
    special: { desperateBoarders: true },
  });
  expect(t.endActivations().do('board').offers('boardAcross')).toMatchObject([{ player: 'blue', target: 'b' }]);
});

test('§event-1 §3.8.3 an acting commodore is lost with his ship, and does not defend her for her captors', () => {
  const t = table({
    red: [ship('a', 0, 0)],
    blue: [ship('x', 1, 0, 1, { struck: true }), spare],
    options: { initiativeCards: true },
  })
    .deal([])
    .patch({ effects: [{ use: 'actingCommodore', side: 'blue', ship: 'x' }] });
  expect(t.activate('a').do('backSails').do('grapple').state.effects).toEqual([]);
});
