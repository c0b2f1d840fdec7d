import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { conditionOf, victoryPoints } from '../../index.js';
import { ship } from '../../testing/battles.js';
import { active, NEXT_TURN, type Table, table } from '../../testing/shortcuts.js';

const prize = (more = {}, terms = {}) =>
  table({ red: [ship('a', -9, 0)], blue: [ship('x', 0, 0, 1, more), ship('y', 3, -3)], ...terms }).withShip('x', {
    side: 'red',
    captured: true,
  });

const link = (a: string, b: string, kind = 'grappled') => ({ ships: [a, b], kind });
const marines = (t: Table, ...ids: string[]) => ids.map((id) => conditionOf(t.view(), id).marines);
const spare = ship('y', 20, 0);

const melee = (a = {}, x = {}, terms = {}) =>
  active({
    red: [ship('a', 0, 0, 1, a)],
    blue: [ship('x', 1, 0, 1, x), spare],
    links: [link('a', 'x')],
    ...terms,
  }).endActivations();

/** `a` takes `x`, which has struck alongside. */
const taken = (more = {}, others = [], links = []) =>
  active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 1, { struck: true, ...more }), spare, ...others], links })
    .do('backSails')
    .do('grapple');

test('§3.8.3 a prize moves for her captor, cannot fire, and neither strikes nor sinks', () => {
  const t = prize({ damaged: true, hullHits: 11 }).activate('x').sail('ahead');
  expect(t.refusal('fire', { target: 'y', guns: 'starboard' })).toBe('GUNS_SILENT');
  expect(t.endActivations(NEXT_TURN).ship('x')).toMatchObject({ status: 'afloat', struck: false });
});

test('§3.8.3 out of command, she must end as far from the nearest enemy as she can', () => {
  const t = prize({}, { blue: [ship('x', 0, 0), ship('y', 0, -7)] })
    .withShip('x', { command: null })
    .activate('x', { command: [9] });
  expect(t.refusal('ahead')).toBe('MUST_KEEP_AWAY');
  expect(t.do('backSails').refusal('ahead')).toBe('MUST_KEEP_AWAY');
});

test('§3.8.3 a retaken ship fights for her old side again, and scores nothing', () => {
  const t = prize({}, { blue: [ship('x', 0, 0), ship('y', 1, 0)], links: [link('x', 'y')] })
    .endActivations()
    .do('board', { ship: 'y' }, { boarding: [9, 9, 9, 9], defending: [0], ...NEXT_TURN });
  expect([t.ship('x').side, t.ship('x').captured, ...marines(t, 'x')]).toEqual(['blue', false, 1]);
  expect(engine.concede(t.state, 'red').outcome?.scores).toEqual({ red: 0, blue: 0 });
});

test('§3.8.3 §3.6.18 grapples to her captor are dropped without a roll', () => {
  expect(
    melee()
      .do('board', {}, { boarding: [6], defending: [5], breakCheck: [9], ...NEXT_TURN })
      .activate('a')
      .do('disengage').state.links,
  ).toEqual([]);
});

test('§3.8.3 a ship that is taken after she has struck can be activated and sail', () => {
  const t = taken()
    .do('disengage')
    .endActivations({ breakCheck: [9], ...NEXT_TURN });
  expect([t.pose('x'), t.ship('x').struck, t.activate('x').can('ahead')]).toEqual([[1, 0, 1], false, true]);
});

test('§3.8.3 §3.9.1 she is retaken only by a melee, and a Damaged ship that is retaken scores nothing', () => {
  const t = taken({ damaged: true }, [ship('w', 2, 0)], [link('x', 'w')]);
  expect(victoryPoints(t.view()).red).toBe(5);
  t.endActivations().do('board', { ship: 'w' }, { boarding: [9, 9, 9, 9], defending: [0] });
  expect([t.saw('boarded').defenceStrength, t.ship('x').side, victoryPoints(t.view()).red]).toEqual([1, 'blue', 0]);
});

test('§3.9.1 a retaken ship scores for damage that she takes afterwards, and for sinking', () => {
  const t = active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 1, { hullHits: 10 }), spare] }).withShip('x', {
    retaken: true,
  });
  expect(
    victoryPoints(
      t
        .do('backSails')
        .shoot('x', {}, { broadside: [2] })
        .view(),
    ).red,
  ).toBe(2.5);
  expect(victoryPoints(t.withShip('x', { retaken: true, status: 'sunk', command: null }).view()).red).toBe(5);
});

test('§3.6.16 §3.7.11 her friends may fire on the ship that grapples her, which then takes her all the same', () => {
  const t = taken({}, [ship('w', -3, 2)]);
  expect([t.asked.kind, t.ship('x').captured]).toEqual(['defensiveFire', false]);
  t.do('fire', { ship: 'w' }).do('shoot', { aim: 'hull' }, { broadside: [9] });
  expect([t.ship('a').hullHits > 0, t.ship('x').captured]).toEqual([true, true]);
});

test('§event-1 §3.8.3 an acting commodore is lost with his ship, and does not defend her for her captors', () => {
  const t = table({
    red: [ship('a', 0, 0)],
    blue: [ship('x', 1, 0, 1, { struck: true }), spare],
    options: { initiativeCards: true },
  })
    .deal([])
    .with({ events: [{ use: 'actingCommodore', side: 'blue', ship: 'x' }] });
  expect(t.activate('a').do('backSails').do('grapple').state.effects).toEqual([]);
});
