import { expect, test } from 'vitest';
import type { Heading } from '../../model/compass.js';
import { flag, ship } from '../../testing/battles.js';
import { active, type Table, table } from '../../testing/shortcuts.js';

const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });

const land = (q: number, r: number) => ({
  map: { columns: 60, rows: 60, areas: [{ kind: 'land', from: { q, r }, to: { q, r } }] },
});

const ways = (t: Table) => t.offers('fallOff').map(({ fall, turn }) => `${fall ? 'fall' : 'stay'} ${turn}`);
const special = { anchoring: true };
const BEATING = 6;
const IN_IRONS = 5;
const falls = (t: Table) => [...new Set(t.offers('fallOff').map((it) => it.fall))];

test('§3.6.9 she may keep her heading, and may not turn onto a ship or the land', () => {
  expect(ways(alone(5).do('makeSternway', {}, { sternway: [9] }))).toEqual([
    'fall null',
    'fall port',
    'fall starboard',
  ]);
  const crowded = alone(5, {}, { blue: [ship('x', 0, -1, 1, { counter: 'sloop' })], ...land(2, -2) });
  expect(ways(crowded.do('makeSternway', {}, { sternway: [9] }))).toEqual(['stay null', 'stay port']);
});

test('§3.6.9 §3.5.1 out of command, she takes only the ways that keep her off the enemy', () => {
  const t = table({ red: [ship('a', 0, 0, 5)], blue: [ship('x', 3, -3, 5, { counter: 'sloop' })] })
    .idleUntil('activate')
    .withShip('a', { command: null })
    .activate('a', { command: [9] });
  // A roll of 5 or more would make her fall alongside him.
  expect([t.refusal('makeSternway'), t.can('endActivation')]).toEqual(['MUST_KEEP_AWAY', true]);
});

test('§3.6.9 §3.6.19 the roll cites the rule that called for it', () => {
  const rolls = [
    alone(5).do('makeSternway', {}, { sternway: [0] }),
    alone(1, {}, { special }).do('dropAnchor', {}, { sternway: [0] }),
  ];
  expect(rolls.map((t) => t.saw('checked').rule)).toEqual(['3.6.9', '3.6.19']);
});

test('§3.6.9 on 4 or less she may stay; on more she must fall downwind; either way she may turn', () => {
  expect(falls(alone(IN_IRONS).do('makeSternway', {}, { sternway: [4] }))).toEqual([false, true]);
  const t = alone(IN_IRONS).do('makeSternway', {}, { sternway: [5] });
  expect(falls(t)).toEqual([true]);
  expect(t.do('fallOff', { turn: 'starboard' }).pose('a')).toEqual([1, -2, 6]);
});

test("§3.6.9 her commander's quality is subtracted, a ship to leeward stops her, and a dismasted ship has none", () => {
  expect(
    falls(alone(IN_IRONS, {}, { redSide: { commanders: [flag('a')] } }).do('makeSternway', {}, { sternway: [5] })),
  ).toEqual([false, true]);
  expect(falls(alone(IN_IRONS, {}, { blue: [ship('x', 2, -2)] }).do('makeSternway', {}, { sternway: [9] }))).toEqual([
    false,
  ]);
  expect(alone(IN_IRONS, { riggingHits: 15 }).refusal('makeSternway')).toBe('NO_STERNWAY');
  expect(
    alone(BEATING, { riggingHits: 6 })
      .do('makeSternway', {}, { sternway: [0] })
      .can('fallOff', { turn: 'port' }),
  ).toBe(false);
});
