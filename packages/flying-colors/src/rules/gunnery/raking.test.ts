import fc from 'fast-check';
import { expect, test } from 'vitest';
import { previewShot } from '../../index.js';
import { flag, ship } from '../../testing/battles.js';
import { active, byReason, type Table, table } from '../../testing/shortcuts.js';

const preview = (t: Table, guns = 'starboard') => previewShot(t.view(), { ship: 'a', target: 'x', guns });

/** `a` lies across the keel line of `x`, two hexes off. */
const raking = (heading: 3 | 6, terms = {}) =>
  active({
    red: [ship('a', 0, 0)],
    blue: [heading === 3 ? ship('x', 3, 0, 3) : ship('x', 2, 0, 6)],
    windTowards: 1,
    ...terms,
  }).sail('backSails');

// `x` heads 3 from (3, 0), so (0, 0) is on her stern rake line.
const blue = [ship('x', 3, 0, 3), ship('y', 20, 0)];

const mayRake = (t) => t.do('fire', { target: 'x' }).idleUntil('aim').can('shoot', { rake: true });
const fort = { batteries: [{ id: 'fort', name: 'Fort', at: { q: 0, r: 0 } }] };

const ashore = (options = {}) =>
  table({ red: [ship('a', -20, 0)], blue, redSide: fort, options: { batteries: true, ...options } });

test('§3.7.7 a rake needs 4 or less, plus range, less audacity and quality, and less 2 from astern', () => {
  expect(
    [4, 5].map(
      (roll) =>
        raking(3)
          .shoot('x', { rake: true }, { rake: [roll], broadside: [0] })
          .saw('fired').rake,
    ),
  ).toEqual(['stern', null]);
  expect(
    [2, 3].map(
      (roll) =>
        raking(6)
          .shoot('x', { rake: true }, { rake: [roll], broadside: [0] })
          .saw('fired').rake,
    ),
  ).toEqual(['bow', null]);
  const led = raking(6, { redSide: { audacity: { danish: 1 }, commanders: [flag('a', 'able')] } });
  expect(byReason(preview(led).rake?.modifiers)).toEqual({ audacity: -1, 'command quality': -2, range: 2 });
});

test('§3.7.7 a stern rake doubles hull hits, and a bow rake adds half, rounded down', () => {
  expect(
    [3, 6].map(
      (heading) =>
        raking(heading)
          .shoot('x', { rake: true }, { rake: [0], broadside: [8] })
          .ship('x').hullHits,
    ),
  ).toEqual([6, 4]);
});

test('§3.7.7 the example: a partial rake by a rate 3 fires as 4', () => {
  const t = raking(3, { red: [ship('a', 0, 0), ship('b', 1, 1, 1, { counter: 'frigate' })] });
  expect(t.shoot('x', { rake: true }, { rake: [0], broadside: [0] }).saw('fired')).toMatchObject({
    rake: 'stern',
    firepower: { row: '4' },
  });
});

test('§3.7.7 defensive fire does not rake', () => {
  const t = table({ red: [ship('a', 0, 0), ship('b', 3, 3)], blue: [ship('x', 3, 0, 3)], windTowards: 3 })
    .activate('x')
    .sail('backSails');
  expect(t.do('fire', { target: 'b' }).do('fire', { ship: 'a' }).can('shoot', { rake: true })).toBe(false);
});

test('§3.7.7 after a rake she must leave the rake line before she rakes that ship again', () => {
  const t = active({ red: [ship('a', 0, 0, 1, { fullSail: true })], blue: [ship('x', 3, -1, 3)] })
    .sail('ahead')
    .shoot('x', { rake: true }, { rake: [0], broadside: [0] });
  expect(preview(t).rake).toBeNull();
  expect(t.sail('ahead').state.activation?.raked).toEqual(['x']);
  expect(t.sail('ahead').state.activation?.raked).toEqual([]);
});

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
  t.do('fire', { guns: 'starboard' })
    .do('fire', { ship: 'x' })
    .do('shoot', { rake: true }, { broadside: [5] });
  expect([t.saw('fired').rake, t.all('checked')]).toEqual(['bow', []]);
});
