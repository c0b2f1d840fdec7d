import { expect, test } from 'vitest';
import { previewShot } from '../../index.js';
import { ship } from '../../testing/battles.js';
import { active, NEXT_TURN, type Table, table } from '../../testing/shortcuts.js';

const a = ship('a', 0, 0);
const FRIGATE = { counter: 'frigate' };

const shot = (t: Table, guns = 'starboard', from = 'a', target = 'x') =>
  previewShot(t.view(), { ship: from, target, guns });

const small = (id: string, q: number, r: number, more = {}) => ship(id, q, r, 1, { counter: 'frigate', ...more });

test('§3.7.1 she fires after spending a point, once with each broadside in a turn', () => {
  const t = active({ red: [a], blue: [ship('x', 3, -1), ship('y', -3, 2)] });
  expect(t.refusal('fire', { target: 'x', guns: 'starboard' })).toBe('MUST_MOVE_FIRST');
  t.sail('backSails').shoot('x', {}, { broadside: [0] });
  expect([t.refusal('fire', { target: 'x', guns: 'starboard' }), t.can('fire', { target: 'y' })]).toEqual([
    'ALREADY_FIRED',
    true,
  ]);
  expect(t.endActivations(NEXT_TURN).ship('a').fired).toEqual({ port: false, starboard: false });
});

test('§3.7.2 a ship of the line leaves a small ship alone until it has damaged her', () => {
  const t = table({ red: [a, ship('b', 0, 2)], blue: [ship('x', 2, 0, 1, FRIGATE)] })
    .activate('x')
    .sail('backSails')
    .do('fire', { target: 'a' });
  expect(t.asked.kind).toBe('aim');
  t.do('shoot', { aim: 'hull' }, { broadside: [9] });
  const refusals = ['a', 'b'].map(
    (id) => previewShot(t.view(), { ship: id, target: 'x', guns: 'starboard' }).refusal?.code,
  );
  expect(refusals).toEqual([undefined, 'UNPROVOKED']);
});

test('§3.7.7 no ship fires at a friend, and a struck one not at all', () => {
  const t = table({ red: [a, ship('b', 2, -1), ship('c', -3, 0, 1, { struck: true })] });
  expect([shot(t, 'starboard', 'a', 'b').refusal?.code, shot(t, 'port', 'c', 'far').refusal?.code]).toEqual([
    'NOT_A_TARGET',
    'OUT_OF_ACTION',
  ]);
});

test('§3.7.2 small ships fight freely, and a miss provokes nobody', () => {
  const t = active({ red: [small('a', 0, 0)], blue: [ship('x', 8, -4), small('y', -2, 1)] }).sail('backSails');
  expect(t.can('fire', { target: 'y' })).toBe(true);
  expect(t.shoot('x', {}, { broadside: [0] }).ship('x').provokedBy).toEqual([]);
});
