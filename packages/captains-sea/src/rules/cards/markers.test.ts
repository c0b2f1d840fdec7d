import { expect, test } from 'vitest';
import { begin } from '../../testing/shortcuts.js';
import { deckWith } from '../../testing/test-pack.js';

/** The American holds one card, `it`, of a deck that has no other. */
const holding = (card, setting = {}) => ({ pack: deckWith({ it: card }), hands: { american: ['it'] }, ...setting });
const on = (ship = 'alert') => ({ card: 'it', ship });
/** Plays a card with these effects at the start of a turn. */
const played = (effects, setting = {}) =>
  begin('crew', holding({ moment: 'turn', effects }, setting)).act('playCard', on());

test.each([
  ['rigging', { rigging: 8 }],
  ['crew', { crew: 8 }],
  ['portAft', { hull: { portAft: 1 } }],
])('§1.7.5 §11.4.10 a card hits the %s track', (track, after) => {
  expect(played([{ op: 'hit', track, hits: 2 }]).ship('alert')).toMatchObject(after);
});

test('§11.4.10 hull hits with no section are shared along a side that her captain picks', () => {
  expect(played([{ op: 'hit', track: 'hull', hits: 2 }]).offers).toMatchObject([
    { hits: { portFore: 1, portAft: 1 } },
    { hits: { starboardFore: 1, starboardAft: 1 } },
  ]);
});

test.each([
  ['morale', -2, {}, { morale: 'unfit' }],
  ['quality', 5, {}, { quality: 'crack' }],
  ['sail', -1, {}, { sail: 'fighting' }],
  ['sail', 1, { sail: 'fighting', rigging: 5 }, { sail: 'fighting' }],
  ['rigging', 3, { rigging: 8 }, { rigging: 10 }],
  ['crew', 1, { crew: 4 }, { crew: 5 }],
  ['portFore', 1, { hull: { portFore: 0 } }, { hull: { portFore: 1 } }],
  ['portFore', -5, {}, { hull: { portFore: 0 } }],
])('§1.7.5 §3.0 the %s marker moves by %i, as far as its track goes', (marker, by, alert, after) => {
  expect(played([{ op: 'moveMarker', marker, by }], { alert }).ship('alert')).toMatchObject(after);
});
