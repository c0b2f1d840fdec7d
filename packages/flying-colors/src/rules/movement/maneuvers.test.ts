import { expect, test } from 'vitest';
import type { Heading } from '../../model/compass.js';
import { ship } from '../../testing/battles.js';
import { type Table, table } from '../../testing/shortcuts.js';

const options = { initiativeCards: true };
const two = { red: [ship('a', 0, 0), ship('b', -9, 0)], blue: [ship('x', 3, -1), ship('y', 20, 0)], windTowards: 1 };
const cards = (terms = {}) => table({ ...two, options, ...terms });

const helm = (card: number, terms = {}) =>
  cards({ options: { maneuvers: true }, ...terms })
    .deal([], [], 'red', card)
    .activate('b');

const types = (t: Table) => [...new Set(t.legal().map(({ type }) => type))].sort();

const led = (card: number, heading: Heading, more = {}, options = {}) =>
  table({ red: [ship('a', 0, 0, heading, more)], options: { initiativeCards: true, ...options } })
    .deal([], [], 'red', card)
    .activate('a');

const GUNBOAT = { counter: 'gunboat' };

const steered = (card: number, course: string) =>
  led(card, 1, GUNBOAT, { maneuvers: true }).do('takeToOars').do('steer', { course });

test('§4.8.2 "ahead" allows no turn, and a side arrow must be turned to first', () => {
  expect(helm(15).refusal('ahead')).toBe('CHOOSE_COURSE');
  expect(helm(15).do('steer').sail('ahead').refusal('wear', { to: 'port' })).toBe('OFF_COURSE');
  const t = helm(16).do('steer', { course: 'port' }).sail('ahead', 'ahead', 'ahead', 'ahead');
  expect([t.can('wear', { to: 'starboard' }), t.can('endActivation'), t.do('wear').can('endActivation')]).toEqual([
    false,
    false,
    true,
  ]);
});

test('§4.8.2 the example: audacity 2 on a port card with -1 rolls 5 to go ahead, then 7 and fails to go to starboard', () => {
  const t = helm(16, { redSide: { audacity: { danish: 2 } } }).do('changeCourse', { course: 'ahead' }, { helm: [5] });
  expect(t.saw('checked').roll.total).toBe(2);
  expect(t.do('changeCourse', { course: 'starboard' }, { helm: [7] }).saw('courseSet').course).toBe('ahead');
});

test('§4.8.2 §3.6.6 a ship with no movement points tacks only as her card allows', () => {
  const torn = (card: number) =>
    helm(card, { red: [ship('a', 0, 0), ship('b', -9, 0, 5, { riggingHits: 6 })] })
      .do('steer')
      .can('tack');
  expect([15, 16, 17].map(torn)).toEqual([false, true, false]);
});

test('§4.8.2 with several arrows she takes any one, and a failed roll leaves her those', () => {
  const t = helm(11).do('changeCourse', { course: 'starboard' }, { helm: [4] });
  expect([t.offers('steer').map((it) => it.course), t.can('changeCourse')]).toEqual([['ahead', 'port'], false]);
});

test('§4.8.2 speed is settled before the course, and a ship that makes sternway needs none', () => {
  const t = led(15, 1, {}, { maneuvers: true });
  expect([types(t), t.do('steer').can('adjustSpeed')]).toEqual([['adjustSpeed', 'changeCourse', 'steer'], false]);
  expect(led(15, 5, {}, { maneuvers: true }).can('steer')).toBe(false);
});

test('§4.8.2 a course binds a tack and a turn under oars too', () => {
  const tacks = (card: number) => led(card, 6, {}, { maneuvers: true }).do('steer').can('tack');
  expect([15, 16, 17].map(tacks)).toEqual([false, true, false]);
  const turns = (t: Table) => t.offers('rowRound').map((it) => it.hexsides);
  expect([steered(15, 'ahead'), steered(16, 'port'), steered(17, 'starboard')].map(turns)).toEqual([
    [],
    [-2, -1, 3],
    [1, 2, 3],
  ]);
});

test('§4.8.2 the courses to roll for are one step from those shown, on 3 or less', () => {
  const rollable = (card: number) =>
    led(card, 1, {}, { maneuvers: true })
      .offers('changeCourse')
      .map((it) => it.course);
  expect([15, 16, 11, 13, 14].map(rollable)).toEqual([['port', 'starboard'], ['ahead'], ['starboard'], ['ahead'], []]);
  const course = (card: number, to: string, roll: number) =>
    led(card, 1, {}, { maneuvers: true }).do('changeCourse', { course: to }, { helm: [roll] }).state.activation?.way
      .course;
  expect([course(15, 'port', 4), course(15, 'port', 5), course(13, 'ahead', 3), course(16, 'ahead', 5)]).toEqual([
    'port',
    'ahead',
    'ahead',
    'port',
  ]);
});

test('§4.8.2 a step that would lose the owed turn is refused for that', () => {
  const t = led(16, 1, {}, { maneuvers: true }).do('steer').sail('ahead', 'ahead', 'ahead');
  expect(t.refusal('ahead')).toBe('OFF_COURSE');
});
