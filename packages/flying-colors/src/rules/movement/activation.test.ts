import { expect, test } from 'vitest';
import type { Heading } from '../../model/compass.js';
import { flag, ship } from '../../testing/battles.js';
import { active, type Table } from '../../testing/shortcuts.js';

const land = (q: number, r: number, toQ = q, toR = r) => ({
  map: { columns: 60, rows: 60, areas: [{ kind: 'land', from: { q, r }, to: { q: toQ, r: toR } }] },
});

const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });
const types = (t: Table) => [...new Set(t.legal().map(({ type }) => type))].sort();
const special = { anchoring: true };
const fouledWithX = { blue: [ship('x', 1, 0)], links: [{ ships: ['a', 'x'], kind: 'fouled' }] };

test('§3.7.1 and, since she cannot move, she may fire where she lies', () => {
  const facing = () =>
    active({ red: [ship('a', 0, 0, 6)], blue: [ship('x', 0, -3, 6)], weather: 'calm', ...land(-1, 0, -1, 1) });
  // While she can still tack, she must move first as usual.
  expect([facing().can('tack'), facing().can('fire')]).toEqual([true, false]);
  const stuck = active({ red: [ship('a', 0, 0, 2, { riggingHits: 9 })], blue: [ship('x', 2, 1, 2)], ...land(1, -1) });
  expect(stuck.shoot('x', {}, { broadside: [0] }).saw('fired').ship).toBe('a');
});

test('§3.6.2 §3.6.9 §3.6.17 before she acts, by how she lies', () => {
  expect(types(alone(1))).toEqual(['ahead', 'backSails', 'sideSlip']);
  expect(types(alone(6))).toEqual(['ahead', 'backSails', 'tack']);
  expect(types(alone(5))).toEqual(['endActivation', 'makeSternway', 'setFullSail']);
  expect(types(alone(1, { riggingHits: 15 }))).toEqual(['endActivation']);
  expect(types(alone(1, { anchored: 'bow' }))).toEqual(['declareSwing', 'endActivation', 'slipAnchor']);
  expect(types(alone(1, { aground: true }, { special }))).toEqual(['dropAnchor', 'endActivation']);
  expect(types(alone(1, {}, { ...fouledWithX, special }))).toEqual([
    'disengage',
    'dropAnchor',
    'endActivation',
    'fire',
    'grapple',
    'setFullSail',
  ]);
});

test('§3.6.6 §3.6.9 §3.6.19 a move in two parts must be finished', () => {
  expect(types(alone(6).do('tack'))).toEqual(['completeTack']);
  expect(types(alone(5).do('makeSternway', {}, { sternway: [0] }))).toEqual(['fallOff']);
  expect(types(alone(1, {}, { special }).do('dropAnchor', {}, { sternway: [0] }))).toEqual(['letGo']);
  expect(types(alone(1, { anchored: 'bow' }, { blue: [ship('x', 1, 0)] }).do('declareSwing'))).toEqual([
    'fire',
    'swing',
  ]);
});

test('§3.6.19 §3.7.11 once she has fired it is too late for her anchor or her commander', () => {
  const t = active({
    red: [ship('a', 0, 0, 1, { anchored: 'bow', damaged: true }), ship('b', -9, 0)],
    blue: [ship('x', 3, -1)],
    redSide: { commanders: [flag('a')] },
  });
  expect(types(t)).toEqual(['declareSwing', 'endActivation', 'fire', 'slipAnchor', 'transferCommander']);
  expect(types(t.shoot('x', {}, { broadside: [0] }))).toEqual(['endActivation']);
});

test('§3.7.11 a struck ship may only send away her commander', () => {
  const t = active({
    red: [ship('a', 0, 0, 1, { struck: true, anchored: 'bow' }), ship('b', -9, 0)],
    blue: [ship('x', 1, 0)],
    redSide: { commanders: [flag('a')] },
  });
  expect([types(t), t.refusal('ahead'), t.refusal('transferCommander', { commander: 'nobody' })]).toEqual([
    ['endActivation', 'transferCommander'],
    'OUT_OF_ACTION',
    'CANNOT_TRANSFER',
  ]);
});
