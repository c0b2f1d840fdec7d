import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import type { Heading } from '../../model/compass.js';
import { flag, layoutFor, ship } from '../../testing/battles.js';
import { position } from '../../testing/index.js';
import { active, byReason, NEXT_TURN, Table } from '../../testing/shortcuts.js';

const land = (q: number, r: number, toQ = q, toR = r) => ({
  map: { columns: 60, rows: 60, areas: [{ kind: 'land', from: { q, r }, to: { q: toQ, r: toR } }] },
});

const tacking = (terms: object) => active({ red: [ship('a', 0, 0, 6)], ...terms });
const sloop = (id: string, q: number, r: number) => ship(id, q, r, 1, { counter: 'sloop', anchored: 'bow' });
const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });
const left = (t: Table) => t.state.activation?.way.left;
const REACHING = 1;
const BEATING = 6;
const IN_IRONS = 5;
const near = { blue: [ship('x', 8, 0)] };
const tacked = (roll: number) =>
  alone(BEATING, {}, near)
    .do('tack')
    .do('completeTack', {}, { tack: [roll] });

test('§3.6.6 she may not tack through the land, in either half', () => {
  expect([land(0, 1), land(1, 1), land(2, 1)].map((map) => tacking(map).can('tack'))).toEqual([false, false, true]);
});

test('§3.6.11 nor into a collision that every roll would bring, unless she must collide anyway', () => {
  const hemmed = [sloop('w', 0, 1), sloop('x', 1, 1), sloop('y', 1, 2), sloop('z', 1, 3)];
  expect(tacking({ blue: hemmed }).can('tack')).toBe(false);
  expect(tacking({ blue: hemmed.slice(1) }).can('tack')).toBe(true);
  expect(tacking({ blue: [...hemmed, sloop('v', -1, 0)], weather: 'calm' }).can('tack')).toBe(true);
});

test('§3.6.6 §3.6.15 caught in irons on top of a ship, she is put back and may foul her', () => {
  const t = tacking({ blue: [sloop('x', 0, 1)] })
    .do('tack')
    .do('cross')
    .do('pass')
    .do('completeTack', {}, { tack: [0], collision: [4] });
  expect([t.pose('a'), t.state.links]).toEqual([[0, 0, 6], [{ ships: ['a', 'x'], fouled: true, grappled: false }]]);
});

test('§3.6.6 she tacks the other way from the other tack, and a small ship turns where she is', () => {
  const pose = (more: object) =>
    active({ red: [ship('a', 0, 0, 4, more)] })
      .do('tack')
      .do('completeTack', {}, { tack: [9] })
      .pose('a');
  expect([pose({}), pose({ counter: 'sloop' })]).toEqual([
    [-1, -1, 6],
    [0, 0, 6],
  ]);
});

test('§3.6.6 §3.7.7 her fire is weaker until she is round, and for good if she stays in irons', () => {
  const row = (roll: number) =>
    tacking({ blue: [ship('x', 4, 0)] })
      .do('tack')
      .do('completeTack', {}, { tack: [roll] })
      .shoot('x', {}, { broadside: [0] })
      .saw('fired')
      .firepower?.shifts.some(({ reason }) => reason === 'tacking');
  expect([row(0), row(9)]).toEqual([true, false]);
});

test('§3.6.6 the enemy is near within 3 hexes, and far off beyond 10', () => {
  const total = (gap: number) =>
    tacking({ blue: [ship('x', 1 + gap, 0)] })
      .do('tack')
      .do('completeTack', {}, { tack: [5] })
      .saw('tacked').roll.total;
  expect([3, 4, 10, 11].map(total)).toEqual([4, 5, 5, 6]);
});

test('§3.7.11 dismasted in the middle of a tack, she stays as she lies and rolls no more', () => {
  const hit = tacking({ red: [ship('a', 0, 0, 6, { riggingHits: 14 })], blue: [ship('x', 2, 0, 2)] }).do('tack');
  hit
    .do('fire')
    .do('fire')
    .do('shoot', { aim: 'rigging' }, { broadside: [9] })
    .do('holdFire');
  expect([hit.pose('a'), hit.can('completeTack'), hit.can('endActivation')]).toEqual([[0, 1, 5], false, true]);
});

test('§3.6.6 the example: she pivots twice on her stern, and sails on with 2 points', () => {
  expect(alone(BEATING).do('tack').pose('a')).toEqual([0, 1, 5]);
  expect(tacked(6).sail('ahead', 'ahead').pose('a')).toEqual([1, 3, 4]);
  expect([1, 2, 3, 5, 6].map((roll) => left(tacked(roll)))).toEqual([0, 0, 1, 1, 2]);
});

test('§3.6.6 the example: next turn she tacks back, and has gained to windward', () => {
  const t = tacked(6).sail('ahead', 'ahead').endActivations(NEXT_TURN).activate('a');
  expect(
    t
      .do('tack')
      .do('completeTack', {}, { tack: [6] })
      .sail('ahead', 'ahead')
      .pose('a'),
  ).toEqual([-2, 2, 6]);
});

test('§3.6.6 a failed tack leaves her in irons', () => {
  const t = tacked(0);
  expect([t.pose('a'), t.can('endActivation'), t.can('makeSternway')]).toEqual([[0, 1, 5], true, false]);
});

test('§3.7.11 rigging hits taken during the tack do not count against it', () => {
  const hit = { op: 'hit', ship: 'a', track: 'rigging', hits: 6 };
  const squall = engine.withRules({
    id: 'squall',
    version: 1,
    after: { moved: ({ heading }, game) => heading === IN_IRONS && game.apply(hit) },
  });
  const t = new Table(position(layoutFor({ red: [ship('a', 0, 0, BEATING)], ...near, at: 'tack' }), squall), squall);
  expect(t.ship('a').riggingHits).toBe(6);
  expect(t.do('completeTack', {}, { tack: [6] }).saw('tacked').roll.modifiers).toEqual([]);
});

test('§3.6.6 only a ship that starts her move beating may tack', () => {
  const ships = [alone(REACHING), alone(BEATING).sail('backSails'), alone(BEATING, { riggingHits: 15 }), tacked(9)];
  expect(ships.map((t) => t.refusal('tack'))).toEqual(Array(4).fill('CANNOT_TACK'));
});

test('§3.6.6 §3.7.11 six rigging hits leave a beating ship no points, but she may still tack, at -2', () => {
  const { roll } = alone(BEATING, { riggingHits: 6 })
    .do('tack')
    .do('completeTack', {}, { tack: [9] })
    .saw('tacked');
  expect(roll.modifiers).toContainEqual(expect.objectContaining({ reason: 'rigging damage', value: -2 }));
});

test('§3.6.6 the commander, damage and the enemy modify the roll', () => {
  const modifiers = (more: object, terms: object) =>
    byReason(
      alone(BEATING, more, terms)
        .do('tack')
        .do('completeTack', {}, { tack: [9] })
        .saw('tacked').roll.modifiers,
    );
  expect(modifiers({}, { redSide: { commanders: [flag('a', 'able')] } })).toEqual({
    'command quality': 2,
    'enemy far off': 1,
  });
  expect(modifiers({ damaged: true, riggingHits: 3 }, { blue: [ship('x', 4, 0)] })).toEqual({
    Damaged: -1,
    'rigging damage': -1,
    'enemy near': -1,
  });
});
