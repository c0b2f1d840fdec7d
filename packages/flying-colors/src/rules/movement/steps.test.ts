import { expect, test } from 'vitest';
import type { Heading } from '../../model/compass.js';
import { ship } from '../../testing/battles.js';
import { active, NEXT_TURN, type Table, table } from '../../testing/shortcuts.js';
import { freshWay, wayKey } from './steps.js';

const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });
const types = (t: Table) => [...new Set(t.legal().map(({ type }) => type))].sort();
const GUNBOAT = { counter: 'gunboat' };

const led = (card: number, heading: Heading, more = {}, options = {}) =>
  table({ red: [ship('a', 0, 0, heading, more)], options: { initiativeCards: true, ...options } })
    .deal([], [], 'red', card)
    .activate('a');

const left = (t: Table) => t.state.activation?.way.left;
const RUNNING = 2;
const REACHING = 1;
const BEATING = 6;
const IN_IRONS = 5;

test('no two points of a move are remembered as one, up to the 15 movement points that a pack can give', () => {
  const upTo = (least, most) => Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const values = {
    bow: [-1, 0, 1].flatMap((q) => [-15, -1, 0, 1, 15].map((r) => ({ q, r }))),
    heading: upTo(1, 6),
    left: upTo(0, 15),
    backingLeft: upTo(0, 7),
    sinceTurn: upTo(0, 5),
    turnedHere: [false, true],
    backedHere: [false, true],
    course: [null, 'port'],
  };
  const start = { bow: { q: 0, r: 0 }, heading: 1, ...freshWay(0, null) };
  const fields = Object.keys(values);
  for (const [index, one] of fields.entries()) {
    for (const other of fields.slice(index + 1)) {
      const keys = values[one].flatMap((a) => values[other].map((b) => wayKey({ ...start, [one]: a, [other]: b })));
      expect(new Set(keys).size, `${one} and ${other}`).toBe(keys.length);
    }
  }
});

test('§3.6.3 under oars she neither backs, slips, tacks nor sets full sail, and turns freely even into the wind', () => {
  expect(types(alone(6, GUNBOAT).do('takeToOars'))).toEqual(['ahead', 'rowAstern', 'rowRound']);
  const t = alone(1, GUNBOAT).do('takeToOars');
  expect([t.refusal('sideSlip'), t.refusal('backSails')]).toEqual(['CANNOT_SLIP', 'CANNOT_BACK']);
  expect(t.offers('rowRound').map((it) => it.hexsides)).toEqual([-2, -1, 1, 2, 3]);
  t.sail('ahead').do('wear', { to: 'port' }).sail('ahead').do('wear', { to: 'port' });
  expect([t.pose('a'), types(t)]).toEqual([[-1, -1, 5], ['endActivation']]);
});

test('§4.8.2 §3.6.5 a wear requirement of 2 leaves a ship with 1 point no turn', () => {
  expect(led(1, 1, { riggingHits: 12 }).can('wear')).toBe(false);
});

test('§3.6.3 §2.2.1.2 an oared ship may row 2 points on any heading: ahead for 1, astern or round for 2', () => {
  const rowing = () => alone(IN_IRONS, { counter: 'gunboat', riggingHits: 15 }).do('takeToOars');
  expect(rowing().sail('ahead', 'ahead').pose('a')).toEqual([-2, 2, 5]);
  expect(left(rowing().do('rowAstern'))).toBe(0);
  expect(rowing().do('rowAstern').pose('a')).toEqual([1, -1, 5]);
  expect(rowing().do('rowRound', { hexsides: 3 }).pose('a')).toEqual([0, 0, 2]);
  expect(rowing().sail('ahead', 'ahead').endActivations(NEXT_TURN).pose('a')).toEqual([-2, 2, 5]);
  expect(alone(REACHING).refusal('takeToOars')).toBe('CANNOT_ROW');
});

test('§3.6.3 under oars she may turn several hexsides in a hex that she has entered, and pays only in her first hex', () => {
  const rowing = () => alone(1, { counter: 'gunboat' }).do('takeToOars');
  const t = rowing().sail('ahead');
  expect(t.offers('rowRound').map((it) => it.hexsides)).toEqual([-2, 2, 3]);
  expect([t.do('rowRound', { hexsides: 2 }).pose('a'), left(t)]).toEqual([[0, -1, 3], 1]);
  expect([t.can('rowRound'), t.can('wear')]).toEqual([false, false]);
  expect(t.sail('ahead').do('rowRound', { hexsides: 3 }).pose('a')).toEqual([1, -1, 6]);
  expect(rowing().sail('rowAstern').do('rowRound', { hexsides: -2 }).pose('a')).toEqual([0, 1, 5]);
  expect(left(rowing().do('rowRound', { hexsides: 2 }))).toBe(0);
});

test('§3.6.5 she wears after spending a point, once in a hex, keeping her bow hex, and never into the wind', () => {
  const t = alone(BEATING);
  expect(t.refusal('wear', { to: 'starboard' })).toBe('TOO_SOON_TO_WEAR');
  expect(t.sail('ahead').refusal('wear', { to: 'port' })).toBe('INTO_THE_WIND');
  expect([t.do('wear', { to: 'starboard' }).pose('a'), left(t)]).toEqual([[-1, 0, 1], 1]);
  expect(t.sail('backSails').refusal('wear', { to: 'starboard' })).toBe('TOO_SOON_TO_WEAR');
});

test('§3.6.5 off a reach it costs 1 to run and 2 to beat, doubled under full sail', () => {
  const after = (to: string, fullSail: boolean) => left(alone(REACHING, { fullSail }).sail('ahead').do('wear', { to }));
  expect([after('starboard', false), after('port', false), after('starboard', true), after('port', true)]).toEqual([
    3, 2, 5, 3,
  ]);
});

test('§3.6.5 with 1 point left she may turn to run but not to beat', () => {
  const t = alone(REACHING).sail('ahead', 'ahead', 'ahead', 'ahead');
  expect([t.can('wear', { to: 'starboard' }), t.refusal('wear', { to: 'port' })]).toEqual([true, 'NOT_ENOUGH_POINTS']);
});

test('§3.6.5 a ship that rigging damage leaves only 1 point may spend it turning to run, but not to beat', () => {
  const t = alone(REACHING, { riggingHits: 12 });
  expect(t.offers('wear').map((it) => it.to)).toEqual(['starboard']);
  expect([t.do('wear').pose('a'), left(t)]).toEqual([[0, 0, 2], 0]);
  expect(alone(RUNNING, { riggingHits: 9 }).refusal('wear', { to: 'port' })).toBe('TOO_SOON_TO_WEAR');
  expect(alone(REACHING, { riggingHits: 9 }).refusal('wear', { to: 'starboard' })).toBe('TOO_SOON_TO_WEAR');
});

test('§3.6.7 a side slip costs 2 and takes a reaching ship one hex forward to leeward, into empty hexes', () => {
  const t = alone(REACHING).do('sideSlip');
  expect([t.pose('a'), left(t)]).toEqual([[1, -1, 1], 3]);
  expect(alone(RUNNING).refusal('sideSlip')).toBe('CANNOT_SLIP');
  expect(alone(REACHING, {}, { blue: [ship('x', 1, 0)] }).refusal('sideSlip')).toBe('CANNOT_SLIP');
});

test('§3.6.10 the example: with 6 points she backs, wears to beat, goes ahead, backs and goes ahead, for two hexes', () => {
  const t = alone(REACHING, {}, { weather: 'breezy' });
  expect(t.state.activation?.way.backingLeft).toBe(3);
  t.sail('backSails').do('wear', { to: 'port' }).sail('ahead', 'backSails', 'ahead');
  expect([t.pose('a'), left(t)]).toEqual([[-2, 0, 6], 0]);
});

test('§3.6.10 she backs once in a hex, for at most half her points, and not with only 1', () => {
  expect(alone(REACHING).sail('backSails').refusal('backSails')).toBe('CANNOT_BACK');
  expect(alone(REACHING).sail('backSails', 'ahead', 'backSails', 'ahead').refusal('backSails')).toBe('CANNOT_BACK');
  expect(alone(BEATING, {}, { weather: 'calm' }).refusal('backSails')).toBe('CANNOT_BACK');
});
