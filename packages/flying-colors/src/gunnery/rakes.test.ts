import fc from 'fast-check';
import { expect, test } from 'vitest';
import { previewShot } from '../index.js';
import { active, ship, table } from '../test-support/table.js';

// `x` heads 3 from (3, 0), so (0, 0) is on her stern rake line.
const blue = [ship('x', 3, 0, 3), ship('y', 20, 0)];
const mayRake = (t) => t.do('fire', { target: 'x' }).idleUntil('aim').can('shoot', { rake: true });
const fort = { batteries: [{ id: 'fort', name: 'Fort', at: { q: 0, r: 0 } }] };
const ashore = (options = {}) =>
  table({ red: [ship('a', -20, 0)], blue, redSide: fort, options: { batteries: true, ...options } });

test('§3.7.7 §4.6 a shore battery astern does not rake, in attack or at a moving ship', () => {
  const t = ashore().activate('fort');
  expect([previewShot(t.view(), { ship: 'fort', target: 'x', guns: 'port' }).rake, mayRake(t)]).toEqual([null, false]);
  const passing = ashore({ fireAtMovingShips: true }).activate('x').do('ahead').do('fire', { ship: 'fort' });
  expect([passing.can('shoot'), passing.can('shoot', { rake: true })]).toEqual([true, false]);
});

test('§3.7.7 whatever holds a ship still, she fires from the rake line but does not rake', () => {
  const holds = fc.subarray([{ anchored: 'bow' }, { aground: true }, { riggingHits: 15 }]);
  const property = fc.property(
    holds,
    fc.constantFrom('british-74', 'british-100'),
    fc.integer({ min: -4, max: 0 }),
    (held, counter, q) => {
      const t = active({ red: [ship('a', q, 0, 1, Object.assign({ counter }, ...held))], blue });
      if (held.length === 0) t.do('backSails');
      const previewed = previewShot(t.view(), { ship: 'a', target: 'x', guns: 'starboard' }).rake !== null;
      expect([previewed, mayRake(t)]).toEqual([held.length === 0, held.length === 0]);
    },
  );
  fc.assert(property, { seed: 377, numRuns: 25 });
});

test('§3.7.9 a linked ship that lies across her partner rakes without a roll when she answers', () => {
  const t = active({
    red: [ship('a', 0, 0)],
    blue: [ship('x', 1, -1, 3)],
    links: [{ ships: ['a', 'x'], kind: 'fouled' }],
  });
  t.do('fire', { guns: 'starboard' }).do('fire', { ship: 'x' }).do('shoot', { rake: true }, 5);
  expect([t.saw('fired').rake, t.all('checked')]).toEqual(['bow', []]);
});

test('§3.7.9 §3.7.5.1 swivels do not fire at a linked ship that is outside the broadside arc', () => {
  const terms = {
    red: [ship('a', 0, 0, 1, { counter: 'gunboat' })],
    blue: [ship('x', 0, -1, 1, { counter: 'sloop' })],
  };
  const t = active({ ...terms, links: [{ ships: ['a', 'x'], kind: 'grappled' }] });
  expect(t.refusal('fire', { target: 'x', guns: 'port' })).toBe('OUT_OF_ARC');
});

test('§4.5 every ship in whose arc a point is spent may fire', () => {
  const t = active({
    red: [ship('a', 0, 0)],
    blue: [ship('x', 3, -1), ship('w', -3, 2)],
    options: { fireAtMovingShips: true },
  });
  t.do('backSails').do('fire', { ship: 'x' }).do('shoot', { aim: 'hull' }, 0);
  expect([t.asked.kind, t.offers('fire').map((it) => it.ship)]).toEqual(['fireAtMover', ['w']]);
});
