import { expect, test } from 'vitest';
import { atTheGuns, BRITISH_INITIATIVE, BROADSIDE, begin, newTable } from '../../testing/shortcuts.js';
import { deckWith } from '../../testing/test-pack.js';

/** The American holds one card, `it`, of a deck that has no other. */
const holding = (card, setting = {}) => ({ pack: deckWith({ it: card }), hands: { american: ['it'] }, ...setting });
const on = (ship = 'alert') => ({ card: 'it', ship });
/** Plays a card with these effects at the start of a turn. */
const played = (effects, setting = {}) =>
  begin('crew', holding({ moment: 'turn', effects }, setting)).act('playCard', on());

test('§1.7.5 §11.5 §17.1 a card starts a fire, or puts one out', () => {
  expect(played([{ op: 'startFire' }]).ship('alert').onFire).toBe(true);
  expect(played([{ op: 'putOutFire' }], { alert: { onFire: true } }).ship('alert').onFire).toBe(false);
});

test('§1.7.5 §1.7 a card draws only what the deck has left, so that cards which draw come to an end', () => {
  const table = played([{ op: 'draw', cards: 3 }])
    .draw('it')
    .act('playCard', on());
  expect([table.state.sides[0].hand, table.state.discards, table.asked]).toEqual([
    [],
    ['it', 'it'],
    'american assignCrew, british assignCrew',
  ]);
});

test('§1.7.5 the owner of a hand chooses what he discards', () => {
  const table = played([{ op: 'discard', cards: 2, on: 'enemy' }], {
    hands: { american: ['it'], british: ['it'] },
    ...BRITISH_INITIATIVE,
  });
  expect([table.asked, table.act('discard', { card: 'it' }).state.sides[1].hand]).toEqual(['british discard', []]);
});

const house = (after) => newTable().engine.withRules({ id: 'house', version: 1, after });

test('a house rule has the same effects, in the middle of a broadside', () => {
  const splinters = house({
    fired: ({ target: ship }, game) =>
      game.apply({ op: 'startFire', ship }, { op: 'hit', ship, track: 'crew', hits: 1 }),
  });
  expect(atTheGuns({}, splinters).act('fire', BROADSIDE).ship('bold')).toMatchObject({ onFire: true, crew: 9 });
});

test('a house rule that shifts the wind in an impulse is told when it can', () => {
  const gusts = house({ fired: (_event, game) => game.apply({ op: 'shiftWind', by: 1 }) });
  expect(() => atTheGuns({}, gusts).act('fire', BROADSIDE)).toThrow(/"house".*before the speeds are set/);
});
