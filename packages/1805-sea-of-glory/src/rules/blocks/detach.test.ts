import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { wind } from '../../testing/shortcuts.js';

const sea = atSea('0410');

const splitting = (admirals: string[], ships = 5) =>
  wind('westerlies', 'british', { blocks: { channel: [sea, { ships, admirals }] } }).act('split', { block: 'channel' });

test('§7.6 the senior admiral goes with the larger part, and chooses only between equal ones', () => {
  const small = splitting(['nelson', 'calder']).first('pickShip', 2);
  expect(small.refusal('pickAdmiral', { admiral: 'nelson' })).toBe('SENIORITY');
  expect(
    small
      .first('pickAdmiral')
      .act('done')
      .state.blocks.british.map(({ admirals }) => admirals),
  ).toEqual([['nelson'], ['calder']]);
  expect(splitting(['nelson', 'calder']).first('pickShip', 3).act('done').block('channel').admirals).toEqual([
    'calder',
  ]);
  expect(splitting(['nelson'], 4).first('pickShip', 2).refusal('pickAdmiral', { admiral: 'nelson' })).toBeNull();
});

test.each([10, 12])('§8.6 Cochrane may take five undamaged ships of %i', (ships) => {
  expect(
    splitting(['cochrane'], ships).first('pickShip', 5).refusal('pickAdmiral', { admiral: 'cochrane' }),
  ).toBeNull();
});

const flagsOf = (at) => at.act('done').state.blocks.british.map(({ admirals }) => admirals);
const eightUnderCalder = (junior, going) => splitting(['calder', junior], 8).first('pickShip', going);

test('§8.6 Cochrane may command five undamaged ships though his senior is left with fewer', () => {
  const taking = () => eightUnderCalder('cochrane', 5).act('pickAdmiral', { admiral: 'cochrane' });
  expect(flagsOf(taking())).toEqual([['calder'], ['cochrane']]);
  expect(flagsOf(taking().act('pickAdmiral', { admiral: 'calder' }))).toEqual([[], ['calder', 'cochrane']]);
  const keeping = eightUnderCalder('cochrane', 3).act('pickAdmiral', { admiral: 'calder' });
  expect(keeping.refusal('pickAdmiral', { admiral: 'cochrane' })).toBe('SENIORITY');
  expect(flagsOf(keeping)).toEqual([['cochrane'], ['calder']]);
});

test.each([
  ['cochrane', 6],
  ['strachan', 5],
])('§7.6 §8.6 seniority still binds when %s takes %i ships of eight', (admiral, going) => {
  expect(flagsOf(eightUnderCalder(admiral, going).act('pickAdmiral', { admiral }))).toEqual([[], ['calder', admiral]]);
});

test('§8.6 seniority still binds when one of the five ships is damaged', () => {
  const at = wind('westerlies', 'british', {
    blocks: { channel: [sea, { ships: 8, damaged: 1, admirals: ['calder', 'cochrane'] }] },
  }).act('split', { block: 'channel' });
  const sound = at.block('channel').ships.filter(({ condition }) => condition === 'sound');
  for (const { id } of sound.slice(4)) at.act('pickShip', { ship: id });
  expect(at.block('channel').ships.length - sound.slice(4).length).toBe(5);
  expect(at.refusal('pickAdmiral', { admiral: 'calder' })).toBe('SENIORITY');
});

test('§7.6 §8.4 a squadron commander may take the smaller part of a fleet that the generic admiral commands', () => {
  const refusalIn = (ships: number) =>
    splitting(['strachan'], ships).first('pickShip', 4).refusal('pickAdmiral', { admiral: 'strachan' });
  expect([10, 11, 18].map(refusalIn)).toEqual(['SENIORITY', null, null]);
  expect(splitting(['strachan'], 18).first('pickShip', 12).act('done').block('channel').admirals).toEqual(['strachan']);
});
