import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { table, wind } from '../../testing/shortcuts.js';
import { inshore, loose } from '../../testing/sketch.js';

const sea = atSea('0410');

test('§7.5 fleets in one position merge after moving; frigates never, and a convoy only as the survivor', () => {
  const blocks = {
    channel: [sea, { ships: 2, admirals: ['calder'] }],
    irish: [sea, { ships: 3 }],
    craig: [sea, { ships: 1 }],
    'frigate-1': [sea],
    cape: [inshore('brest'), { ships: 1 }],
    downs: [loose('brest'), { ships: 1 }],
  } as const;
  const at = wind('westerlies', 'british', { blocks }).passTo('british:rendezvous');
  expect(at.refusal('merge', { block: 'frigate-1', into: 'irish' })).toBe('NOT_A_FLEET');
  expect(at.refusal('merge', { block: 'craig', into: 'irish' })).toBe('CONVOY_ABSORBED');
  expect(at.refusal('merge', { block: 'cape', into: 'downs' })).toBe('NOT_TOGETHER');
  at.act('merge', { block: 'channel', into: 'craig' });
  expect([at.tally('craig'), at.block('craig').admirals, at.find('channel')]).toEqual([
    [3, 0, 0],
    ['calder'],
    undefined,
  ]);
});

test('§7.5 Allied fleets merge only if they have the same destination', () => {
  const blocks = {
    brest: [sea, { ships: 1, bound: 'cadiz' }],
    toulon: [sea, { ships: 1, bound: 'cadiz' }],
    cadiz: [sea, { ships: 1, bound: 'naples' }],
  } as const;
  const at = table({ blocks: { ...blocks, magon: [atSea('0409'), { ships: 1, bound: 'cadiz' }] } })
    .roll({ chit: ['allied-3'] })
    .move('magon', '0410', 'halt')
    .act('done');
  expect(at.refusal('merge', { block: 'brest', into: 'toulon' })).toBeNull();
  expect(at.refusal('merge', { block: 'brest', into: 'cadiz' })).toBe('DIFFERENT_DESTINATIONS');
});

test('§7.5 fleets that lie together may merge after any chit of their side, whichever block it moved', () => {
  const blocks = {
    channel: [sea, { ships: 1 }],
    irish: [sea, { ships: 1 }],
    cape: [atSea('0305'), { ships: 1 }],
  } as const;
  const afterBonus = table({ blocks })
    .roll({ chit: ['british-2'] })
    .move('cape', '0306', 'halt')
    .act('done');
  const afterWind = wind('mistral', 'british', { blocks }).act('done');
  expect([afterBonus, afterWind].map((at) => at.refusal('merge', { block: 'channel', into: 'irish' }))).toEqual([
    null,
    null,
  ]);
});
