import { expect, test } from 'vitest';
import type { Heading } from '../../model/compass.js';
import { ship } from '../../testing/battles.js';
import { active, byReason, NEXT_TURN, type Table } from '../../testing/shortcuts.js';

const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });
const special = { anchoring: true };
const types = (t: Table) => [...new Set(t.legal().map(({ type }) => type))].sort();
const GUNBOAT = { counter: 'gunboat' };
const fouledWithX = { blue: [ship('x', 1, 0)], links: [{ ships: ['a', 'x'], kind: 'fouled' }] };
const left = (t: Table) => t.state.activation?.way.left;
const REACHING = 1;
const IN_IRONS = 5;

test('§3.6.19 §4.2 a large ship rides by either end and a small one by her bow, and each anchor counts', () => {
  const ends = (more: object) =>
    alone(1, more, { special })
      .do('dropAnchor', {}, { sternway: [9] })
      .offers('letGo')
      .map((it) => it.end);
  expect([ends({}), ends({ counter: 'sloop' })]).toEqual([['bow', 'stern'], ['bow']]);
  const t = alone(1, {}, { special, options: { anchoringLimits: true } }).withShip('a', { anchorsUsed: 1 });
  t.do('dropAnchor', {}, { sternway: [0] }).do('letGo', { fall: false });
  expect([t.pose('a'), t.ship('a').anchorsUsed, t.saw('anchored').end]).toEqual([[0, 0, 1], 2, 'bow']);
});

test('§3.6.19 a ship that falls off the map as she anchors is gone', () => {
  const t = active({ red: [ship('a', 0, -30), ship('b', 5, 0)], windTowards: 1, special });
  expect(
    t
      .do('dropAnchor', {}, { sternway: [9] })
      .do('letGo')
      .ship('a'),
  ).toMatchObject({ status: 'left', anchor: null });
});

test('§3.6.19 she swings about her anchor, not onto a ship, not while fouled or aground, and under oars as far as she likes', () => {
  const swings = (t: Table) =>
    t.can('declareSwing')
      ? t
          .do('declareSwing')
          .offers('swing')
          .map((it) => it.hexsides)
      : [];
  const riding = (more = {}, terms = {}) => alone(1, { anchored: 'bow', ...more }, terms);
  expect(swings(riding({}, { blue: [ship('x', 1, 0)] }))).toEqual([1]);
  expect([swings(riding({}, fouledWithX)), swings(riding({ aground: true }))]).toEqual([[], []]);
  expect(swings(riding(GUNBOAT))).toEqual([-3, -2, -1, 1, 2, 3]);
  const t = riding().withShip('a', { swung: 3 }).do('declareSwing').do('swing', { hexsides: 1 });
  expect([t.pose('a'), t.ship('a').anchor, types(t)]).toEqual([[0, 0, 2], { end: 'bow', swung: 4 }, ['endActivation']]);
});

test('§4.2 the third hexside of a swing is allowed', () => {
  const t = alone(1, { anchored: 'bow' }, { options: { anchoringLimits: true } });
  expect(t.withShip('a', { swung: -2 }).do('declareSwing').offers('swing')).toHaveLength(2);
});

test('§3.6.19 she anchors only where the scenario allows, not under full sail, and with the sternway roll', () => {
  expect([alone(1).refusal('dropAnchor'), alone(1, { fullSail: true }, { special }).refusal('dropAnchor')]).toEqual([
    'CANNOT_ANCHOR',
    'CANNOT_ANCHOR',
  ]);
  expect(
    alone(1, {}, { special })
      .do('dropAnchor', {}, { sternway: [4] })
      .can('letGo', { fall: false }),
  ).toBe(true);
  const t = alone(1, {}, { special })
    .do('dropAnchor', {}, { sternway: [5] })
    .do('letGo', { end: 'stern' });
  expect([t.pose('a'), t.ship('a').anchor?.end, t.can('ahead')]).toEqual([[1, -1, 1], 'stern', false]);
});

test('§3.6.19 at anchor she adds 2 to her roll, and turning about it costs her a row', () => {
  const riding = () => alone(1, { anchored: 'stern' }, { blue: [ship('x', 3, -1)] });
  expect(
    byReason(
      riding()
        .shoot('x', {}, { broadside: [0] })
        .saw('fired').roll?.modifiers,
    ).anchored,
  ).toBe(2);
  const t = riding()
    .do('declareSwing')
    .shoot('x', {}, { broadside: [0] });
  expect([t.saw('fired').firepower?.row, t.can('endActivation')]).toEqual(['4', false]);
  expect(t.offers('swing').map((it) => it.hexsides)).toEqual([-1, 1]);
  expect(t.do('swing', { hexsides: 1 }).pose('a')).toEqual([1, 0, 2]);
});

test('§3.6.19 slipping gives half the table, and no full sail or anchor in that activation', () => {
  const t = alone(REACHING, { anchored: 'bow' }, { special }).do('slipAnchor');
  expect([left(t), t.can('dropAnchor'), t.sail('ahead', 'ahead').can('setFullSail')]).toEqual([2, false, false]);
});

test('§3.6.19 slipping in irons means sternway now, half speed next turn, and full speed after', () => {
  const t = alone(IN_IRONS, { anchored: 'bow' }).do('slipAnchor');
  expect(t.can('endActivation')).toBe(false);
  t.do('makeSternway', {}, { sternway: [0] })
    .do('fallOff', { turn: 'port' })
    .endActivations(NEXT_TURN);
  expect(left(t.activate('a'))).toBe(1);
  expect(left(t.endActivations(NEXT_TURN).activate('a'))).toBe(2);
});

test('§4.2 with limits, she has two anchors and swings at most three hexsides from her first heading', () => {
  const limited = { special, options: { anchoringLimits: true } };
  expect(alone(1, { anchored: 'bow' }, limited).ship('a').anchorsUsed).toBe(1);
  expect(alone(1, {}, limited).withShip('a', { anchorsUsed: 2 }).can('dropAnchor')).toBe(false);
  expect(alone(1, {}, { special }).withShip('a', { anchorsUsed: 2 }).can('dropAnchor')).toBe(true);
  const t = alone(1, { anchored: 'bow' }, limited).withShip('a', { swung: 3 });
  expect(
    t
      .do('declareSwing')
      .offers('swing')
      .map((it) => it.hexsides),
  ).toEqual([-1]);
});
