import { expect, test } from 'vitest';
import { routesOf } from '../../index.js';
import { ship } from '../../testing/battles.js';
import { type Table, table } from '../../testing/shortcuts.js';

const adrift = (terms, changes = {}) =>
  table(terms)
    .idleUntil('activate')
    .withShip('a', { command: null, ...changes })
    .activate('a', { command: [9] });

const endings = (t: Table) =>
  routesOf(t.view())
    .filter(({ mayEnd }) => mayEnd)
    .map(({ bow, heading }) => `${bow.q},${bow.r},${heading}`)
    .sort();

test('§3.5.1 §4.6.2 a floating battery is an enemy ship to keep away from', () => {
  const batteries = [{ id: 'raft', name: 'Raft', at: { q: -3, r: 0 }, floating: true }];
  const t = adrift({ red: [ship('a', 0, 0, 6)], blueSide: { batteries }, options: { batteries: true } });
  expect(t.do('ahead').refusal('ahead')).toBe('MUST_KEEP_AWAY');
});

test('§3.8.3 a prize that must run ends where the nearest of all her enemies is furthest', () => {
  const t = table({ red: [ship('a', -20, 0)], blue: [ship('x', 0, 0, 6), ship('y', 5, -3), ship('z', -9, 14)] })
    .idleUntil('activate')
    .withShip('x', { side: 'red', captured: true, command: null })
    .activate('x', { command: [9] });
  // Two hexes ahead leaves her stern 6 hexes from y, and a wear there makes it 7.
  expect([endings(t), t.can('tack')]).toEqual([['-2,0,1'], false]);
});
