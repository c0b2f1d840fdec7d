import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { active } from '../../testing/shortcuts.js';

const linked = (blue = [ship('x', 1, 0)]) =>
  active({ red: [ship('a', 0, 0, 1, { hullHits: 10 })], blue, links: [{ ships: ['a', 'x'], kind: 'fouled' }] });

test('§3.7.9 linked ships fire at the hull, point-blank, without the wind, and at the same moment', () => {
  const t = linked().do('fire').do('fire');
  expect(t.offers('shoot').map((it) => it.aim)).toEqual(['hull']);
  t.do('shoot', {}, { broadside: [3] });
  expect(t.can('holdFire')).toBe(false);
  expect(t.do('shoot', {}, { broadside: [0] }).saw('fired')).toMatchObject({
    firepower: { row: '4', total: 12 },
    roll: { modifiers: [] },
  });
  expect(t.ship('a').damaged).toBe(true);
});

test('§3.7.9 only the partner answers, the broadside that faces her has no other target, and a rake is certain', () => {
  const t = linked([ship('x', 1, 1), ship('y', 3, -3), ship('z', -3, 2)]);
  expect([t.refusal('fire', { target: 'y', guns: 'starboard' }), t.can('fire', { target: 'z' })]).toEqual([
    'BOUND_TO_PARTNER',
    true,
  ]);
  expect(
    t
      .do('fire', { target: 'x' })
      .offers('fire')
      .map((it) => it.ship),
  ).toEqual(['x']);
  expect(
    linked([ship('x', 2, 0, 3)])
      .shoot('x', { rake: true }, { broadside: [0] })
      .saw('fired').rake,
  ).toBe('stern');
});
