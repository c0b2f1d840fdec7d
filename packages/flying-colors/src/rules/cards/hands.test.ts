import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { Table, table } from '../../testing/shortcuts.js';
import { handLimit } from './hands.js';

const options = { initiativeCards: true };

const cards = (terms = {}) =>
  table({
    red: [ship('a', 0, 0), ship('b', -9, 0, 1, { hullHits: 5, riggingHits: 4 })],
    blue: [ship('x', 3, -1), ship('y', 20, 0)],
    windTowards: 1,
    options,
    ...terms,
  });

const two = { red: [ship('a', 0, 0), ship('b', -9, 0)], blue: [ship('x', 3, -1), ship('y', 20, 0)], windTowards: 1 };
const twoASide = (terms = {}) => table({ ...two, options, ...terms });

test('§4.8.2 §event-27 the shuffle comes as the next turn begins, so a card played in its command phase stays out', () => {
  const t = cards().deal([5]);
  t.withSide('red', { shuffleDue: true }).endActivations({ wind: [5] });
  expect(t.saw('shuffled').side).toBe('red');
  expect(new Table(t.state).do('playCard', { card: 5 }).idleUntil('chooseCard').state.sides[0].played).toEqual([5]);
});

test('§4.8 §4.8.2 the examples: audacity 2, an admiral of 4 and two juniors hold 8 twoASide; audacity 2 alone holds 5', () => {
  const commanders = [flag('a', 'outstanding'), flag('b', 'poor', 2), flag('b', 'poor', 1)];
  const t = twoASide({
    redSide: { audacity: { danish: 2 }, commanders },
    blueSide: { audacity: { swedish: 2 } },
  }).idleUntil('chooseCard');
  expect([t.view().handSizes, handLimit(t.state, 'blue')]).toEqual([[8, 5], 5]);
});

test('§4.8.1 §4.8.2 each turn, after the wind and commands, both discard and draw up to the limit', () => {
  const t = twoASide()
    .deal([1, 2, 3])
    .endActivations({ wind: [5] })
    .idleUntil('discard')
    .do('discard', { player: 'red', card: 2 })
    .do('done', { player: 'red' })
    .do('done', {}, { card: ['20', '21', '22'] });
  expect(t.state.hands.map(({ held }) => held)).toEqual([
    [1, 3, 20],
    [10, 21, 22],
  ]);
  expect(t.state.hands[0].discarded).toEqual([2]);
});

test('§4.8.2 the deck is shuffled when its last card is drawn', () => {
  const t = twoASide()
    .deal([1, 2], [1, 2, 3])
    .endActivations({ wind: [5] })
    .idleUntil('discard');
  const played = Array.from({ length: 24 }, (_, index) => index + 3);
  t.withSide('red', { played })
    .do('done', { player: 'blue' })
    .do('done', {}, { card: ['27'] });
  expect([t.saw('shuffled').side, t.state.sides[0].played]).toEqual(['red', []]);
});
