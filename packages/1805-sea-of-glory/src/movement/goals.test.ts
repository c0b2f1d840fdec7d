// What a destination asks of an Allied fleet.
import { expect, test } from 'vitest';
import { routesOf } from '../index.js';
import type { Place } from '../pieces.js';
import type { Layout } from '../test-support/position.js';
import {
  atSea,
  encounter,
  inPort,
  inshore,
  loose,
  offStation,
  onTrack,
  type Table,
  table,
} from '../test-support/table.js';

const bound = (destination: string, place: Place, chit = 'westerlies', layout: Layout = {}) =>
  table({ ...layout, blocks: { brest: [place, { ships: 1, bound: destination }], ...layout.blocks } }).draw(chit);
const ends = (at: Table) => routesOf(at.view('allied')).map(({ to }) => to);
const courses = (at: Table) => at.offers('activate').map(({ course }) => course);

test('§10.0 a fleet bound for a hex arrives on entering it, and goes no further', () => {
  const at = bound('1403', atSea('1204')).move('brest', '1304');
  expect([at.block('brest').bound, at.refusal('halt')]).toEqual(['1403', 'OFF_COURSE']);
  expect([at.go('1403').block('brest').bound, at.refusal('sail', { hex: '1402' }), at.refusal('halt')]).toEqual([
    null,
    'NO_DESTINATION',
    null,
  ]);
});

test('§10.0 the hex of a port is not yet its patrol zone', () => {
  const at = bound('cadiz', atSea('0922')).move('brest', '1022');
  expect([at.block('brest').bound, at.refusal('halt')]).toEqual(['cadiz', 'OFF_COURSE']);
});

test('§9.3 a fleet must arrive with exactly its 9 points, and need not from 10 away', () => {
  expect(ends(bound('bantry-bay', atSea('0213')).move('brest'))).toEqual([inshore('bantry-bay'), loose('bantry-bay')]);
  expect(bound('bantry-bay', atSea('0214')).move('brest', '0213').refusal('halt')).toBeNull();
});

test('§9.3 §13.4 the 3 points to leave a patrol zone count against its arriving', () => {
  // In a westerly, Lisbon is 8 points from Ferrol.
  expect(bound('lisbon', atSea('0614')).move('brest', '0515').refusal('halt')).toBe('OFF_COURSE');
  expect(bound('lisbon', loose('ferrol')).move('brest', 'sea', '0515').refusal('halt')).toBeNull();
});

test('§9.3 a fleet that is bound away neither stays in its patrol zone nor shifts within it', () => {
  const at = bound('cadiz', offStation('brest')).move('brest');
  expect(at.offers('declare').map(({ to }) => to)).toEqual(['sea']);
  expect(bound('cadiz', loose('brest')).move('brest').refusal('halt')).toBe('OFF_COURSE');
});

test('§9.3 a fleet may lose ground only while it can still make it good', () => {
  const at = bound('cadiz', atSea('0410')).move('brest', '0409', '0408', '0407', '0406');
  expect(
    at
      .offers('sail')
      .map(({ hex }) => hex)
      .sort(),
  ).toEqual(['0407', '0507']);
});

test('§9.6 §9.3 a bonus move binds a fleet as a wind does, and is refused to one that could get no nearer', () => {
  const at = bound('cadiz', atSea('0410'), 'allied-3').move('brest', '0409');
  expect([at.refusal('sail', { hex: '0408' }), at.go('0410').refusal('halt')]).toEqual(['OFF_COURSE', 'OFF_COURSE']);
  expect(bound('cadiz', loose('brest'), 'allied-3').refusal('activate', { block: 'brest' })).toBe('BONUS_LIMIT');
  expect(bound('martinique', atSea('0123'), 'allied-3').refusal('activate', { block: 'brest' })).toBe('BONUS_LIMIT');
  expect(ends(bound('bantry-bay', atSea('0207'), 'allied-3').move('brest'))).toHaveLength(2);
});

test('§12.1 §9.3 only a fleet that is bound overseas enters a track, and it need not do so at once', () => {
  expect(bound('cadiz', atSea('0123')).move('brest').refusal('sail', { hex: '0124' })).toBe('TRACK_CLOSED');
  const at = bound('martinique', atSea('0122')).move('brest', '0123');
  expect(at.refusal('halt')).toBeNull();
  expect(at.go('0124').offers('steer')).toMatchObject([{ destination: 'martinique' }]);
  expect(ends(bound('cadiz', atSea('F02'), 'trades-1').move('brest'))).toContainEqual(onTrack('toEurope', 1));
});

test('§10.3 a fleet is not offered the place where it is, nor the closest port while off a friendly one', () => {
  const idle = (place: Place) =>
    courses(
      table({ conseil: ['1403', 'cadiz', 'lisbon', 'naples'], blocks: { brest: [place, { ships: 1 }] } }).draw(
        'westerlies',
      ),
    );
  expect(idle(atSea('1403'))).toEqual([null, 'cadiz', 'lisbon', 'naples', 'closest']);
  expect(idle(loose('cadiz'))).toEqual([null, '1403', 'lisbon', 'naples']);
  expect(idle(atSea('1022'))).toEqual([null, '1403', 'cadiz', 'lisbon', 'naples', 'closest']);
});

test('§7.3 §20.6.1 after a battle the Gold may steer only for another of its three ports', () => {
  const blocks = { gold: [atSea('0410'), { spanish: 1, bound: 'cadiz' }] } as const;
  const at = encounter({ ships: 1 }, { ships: 1 }, { blocks, conseil: ['ferrol', 'cadiz', 'brest', 'naples'] });
  at.roll(6, 1).first('takeGauge').act('deny').first('steer');
  expect(at.offers('steer')).toMatchObject([null, 'ferrol'].map((destination) => ({ block: 'gold', destination })));
});

test('§10.3.1 the closest port is on the fleet’s own chart, and may be one that the Allies have taken', () => {
  const ports = (at: Table) => ends(at.move('brest')).filter(({ kind }) => kind === 'port');
  expect(ports(bound('closest', atSea('B02'), 'trades-1'))).toEqual([inPort('havana')]);
  expect(ports(bound('closest', atSea('3121'), 'mistral'))).toEqual([]);
  const holders = { malta: 'allied' } as const;
  expect(ports(bound('closest', atSea('3121'), 'mistral', { holders }))).toEqual([inPort('malta')]);
});
