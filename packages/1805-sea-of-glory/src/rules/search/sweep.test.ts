import { expect, test } from 'vitest';
import type { Place } from '../../model/pieces.js';
import { atSea } from '../../model/places.js';
import { type Table, wind } from '../../testing/shortcuts.js';
import { inshore, loose } from '../../testing/sketch.js';

const sea = atSea('0410');

test.each([
  [5, 1],
  [6, 0],
])('§14.1 after %i points a block at sea makes %i search', (points, searches) => {
  const path = ['0405', '0406', '0407', '0408', '0409', '0410'].slice(-points);
  const at = wind('westerlies', 'british', {
    blocks: { 'frigate-1': [atSea(points === 5 ? '0405' : '0404')], 'fog-1': [sea] },
  })
    .move('frigate-1', ...path, 'halt')
    .act('done');
  if (searches > 0) at.roll({ search: [1, 1] });
  expect([at.searchBonuses, at.asked]).toEqual([searches > 0 ? [0] : [], 'allied:windMove']);
});

const apart = atSea('0620');

test('§14.0 the British choose which waters to search first, must search them all, and are not asked of the last', () => {
  const blocks = { 'frigate-1': [sea], 'fog-1': [sea], 'frigate-2': [apart], 'fog-2': [apart] } as const;
  const at = wind('westerlies', 'british', { blocks }).act('done');
  expect([at.asked, at.offers('searchNext').map(({ place }) => place)]).toEqual(['british:searchOrder', [sea, apart]]);
  expect([at.refusal('done'), at.refusal('searchNext', { place: atSea('0411') })]).toEqual([
    'MUST_SEARCH',
    'NOTHING_TO_SEARCH',
  ]);
  at.act('searchNext', { place: apart })
    .roll({ search: [1, 1] })
    .roll({ search: [1, 1] });
  expect(at.all('searched').map(({ place }) => place)).toEqual([apart, sea]);
});

const one = { ships: 1 };

test('§14.0 §7.8 the Allies order their searches or decline them all, and are asked the same for fog as for a fleet', () => {
  const [real, sham] = [{ brest: [apart, one] } as const, { 'fog-2': [apart] } as const].map((second) =>
    wind('westerlies', 'allied', {
      blocks: { 'frigate-1': [sea], 'fog-1': [sea], 'frigate-2': [apart], ...second },
    }).act('done'),
  );
  expect([real.asked, sham.view('british')]).toEqual(['allied:searchOrder', real.view('british')]);
  expect(real.act('searchNext', { place: apart }).offers('search')).toMatchObject([{ block: 'brest' }]);
  expect(sham.act('done').asked).toBe('british:windMove');
});

/** The picket spots the Channel Fleet, wins the weather gauge and denies battle. */
const deniedBy = (at: Table) =>
  at
    .first('search')
    .roll({ search: [6, 6], weatherGauge: [1, 6] })
    .first('takeGauge')
    .act('deny')
    .passTo('allied:newCourse')
    .first('steer');

test('§14.0 §14.4 a fleet that a picket has met still searches, and finds the raider behind it', () => {
  const blocks = {
    channel: [atSea('0204'), { ships: 9 }],
    brest: [inshore('bantry-bay'), { ships: 9 }],
    toulon: [loose('bantry-bay'), one],
  } as const;
  const at = deniedBy(wind('westerlies', 'british', { blocks }).move('channel', 'inshore'));
  at.passTo('british:move')
    .go('inshore')
    .passTo()
    .roll({ search: [6, 6], weatherGauge: [6, 1] });
  expect(at.state.battle?.lines.allied.blocks).toEqual(['brest']);
});

test('§14.0 §14.1 so does one that sails on from a meeting in the narrows', () => {
  const blocks = { channel: [atSea('1402'), one], toulon: [atSea('1403'), one], brest: [atSea('1304'), one] } as const;
  const at = deniedBy(wind('noreaster', 'british', { blocks }).move('channel', '1403'));
  at.go('1304', 'halt')
    .act('done')
    .roll({ search: [6, 6], weatherGauge: [6, 1] });
  expect(at.state.battle?.lines.allied.blocks).toEqual(['brest']);
});

const twoStations = () =>
  wind('westerlies', 'british', {
    blocks: {
      channel: [inshore('bantry-bay'), { ships: 6 }],
      irish: [loose('bantry-bay'), { ships: 6 }],
      brest: [inshore('bantry-bay'), one],
    },
  }).act('done');

test('§14.0 only the blocks in one position roll together, in the order that their owner likes', () => {
  const fighters = (place: Place) =>
    twoStations()
      .act('searchNext', { place })
      .roll({ search: [6, 6], weatherGauge: [6, 1] }).state.battle?.lines.british.blocks;
  expect([inshore, loose].map((station) => fighters(station('bantry-bay')))).toEqual([['channel'], ['irish']]);
});

test('§14.0 a block searches once in an activation, though a battle has taken it At Sea beside another enemy', () => {
  const blocks = {
    channel: [loose('bantry-bay'), one],
    brest: [inshore('bantry-bay'), one],
    'frigate-1': [atSea('0204')],
    toulon: [atSea('0204'), one],
  } as const;
  const at = wind('westerlies', 'british', { blocks })
    .act('done')
    .act('searchNext', { place: loose('bantry-bay') });
  at.roll({ search: [6, 6], weatherGauge: [6, 1] })
    .first('takeGauge')
    .act('deny')
    .first('steer')
    .first('standOut')
    .roll({ search: [1, 1] });
  expect(at.all('searched').map(({ block }) => block)).toEqual(['channel', 'frigate-1']);
});
