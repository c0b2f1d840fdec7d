import { expect, test } from 'vitest';
import { alongside, BRITISH_INITIATIVE, begin } from '../../testing/shortcuts.js';
import { deckWith } from '../../testing/test-pack.js';

/** The American holds one card, `it`, of a deck that has no other. */
const holding = (card, setting = {}) => ({ pack: deckWith({ it: card }), hands: { american: ['it'] }, ...setting });

test.each([
  ['weatherGauge', { bold: { y: 1 } }, {}],
  ['initiative', {}, BRITISH_INITIATIVE],
  ['closeRange', { bold: { x: 3 } }, { bold: { x: 3, y: 1 } }],
  ['grappled', alongside({}, 'grappled'), alongside()],
  ['inIrons', { alert: { heading: 5 } }, {}],
  ['mediumSail', {}, { alert: { sail: 'fighting' } }],
  ['fightingSail', { alert: { sail: 'fighting' } }, {}],
  ['onFire', { alert: { onFire: true } }, {}],
  ['shaken', { alert: { morale: 'fair' } }, {}],
  ['firedThisTurn', { alert: { firedThisTurn: true } }, {}],
  ['hitThisTurn', { alert: { hitThisTurn: true } }, {}],
])('§1.7.2 a card that needs %s is played only then', (condition, met, unmet) => {
  const card = { moment: 'housekeeping', needs: [condition], effects: [{ op: 'clearSmoke' }] };
  const isOffered = (setting) =>
    begin('housekeeping', holding(card, setting)).offers.some(({ type }) => type === 'playCard');
  expect([isOffered(met), isOffered(unmet)]).toEqual([true, false]);
});

test('§1.7.2 a card is for your own ship unless it says otherwise, and one with only text for any', () => {
  const ships = (card) => begin('housekeeping', holding(card)).offers.flatMap(({ ship }) => ship ?? []);
  const effects = [{ op: 'startFire' }];
  expect([{ effects }, { effects, on: 'enemy' }, {}].map(ships)).toEqual([['alert'], ['bold'], ['alert', 'bold']]);
});
