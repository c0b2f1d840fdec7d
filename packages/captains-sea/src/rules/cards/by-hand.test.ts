import { checkConformance } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { defaultPack } from '../../pack/index.js';
import { positions } from '../../testing/index.js';
import { begin } from '../../testing/shortcuts.js';
import { deckWith } from '../../testing/test-pack.js';

/** The American holds one card, `it`, of a deck that has no other. */
const holding = (card, setting = {}) => ({ pack: deckWith({ it: card }), hands: { american: ['it'] }, ...setting });
const on = (ship = 'alert') => ({ card: 'it', ship });
const apply = (table, effect) => table.act('applyEffect', { effect });
const played = () => begin('crew', holding({ text: 'A spar falls.' })).act('playCard', on('bold'));

test('§1.7.5 a card with only text is applied by hand, by its player and then by his opponent', () => {
  const table = played();
  expect(table.engine.pendingDecisions(table.state)[0].prompt).toContain('A spar falls.');
  apply(table, { op: 'hit', ship: 'bold', track: 'rigging', hits: 1 });
  expect([table.asked, table.act('done').asked]).toEqual(['american applyCard', 'british applyCard']);
  expect([apply(table, { op: 'startFire', ship: 'bold' }).act('done').asked, table.ship('bold')]).toMatchObject([
    'american assignCrew, british assignCrew',
    { rigging: 9, onFire: true },
  ]);
});

test('§1.7.5 a player has eight steps, even if each undoes the last', () => {
  const table = played();
  for (let step = 0; step < 8; step++) apply(table, { op: step % 2 ? 'putOutFire' : 'startFire', ship: 'alert' });
  expect(table.asked).toBe('british applyCard');
});

test('§1.7.5 played on a roll, it can change that roll', () => {
  const table = begin('speed', holding({ moment: 'afterRoll' }))
    .act('pass')
    .roll({ hullBonus: [1, 1] })
    .act('playCard', on());
  apply(table, { op: 'reroll', ship: 'alert', which: 'all' }).roll({ reroll: [4] });
  apply(table, { op: 'modify', ship: 'alert', by: 1 }).act('done').act('done');
  expect(table.events('speedSet')[0].hullBonus).toBe(2);
});

test('§1.7.1 a Play Now card with only text is applied before the reshuffle', () => {
  const table = begin('draw', { pack: deckWith({ it: { type: 'playNow' } }) }).draw('it');
  expect(apply(table, { op: 'shiftWind', by: -1 }).act('done').act('done').state).toMatchObject({ turn: 2, wind: 8 });
});

test('a deck of every effect at every moment, and of cards with only text, keeps the contract', () => {
  const effects = [
    { op: 'hit', track: 'hull', hits: 3 },
    { op: 'draw', cards: 2 },
    { op: 'hit', track: 'crew', hits: 2, on: 'both' },
    { op: 'moraleCheck', dice: 2, on: 'both' },
    { op: 'discard', cards: 1, on: 'enemy' },
    { op: 'moveMarker', marker: 'morale', by: -1 },
    { op: 'reload', section: 'portFore' },
  ];
  const pack = deckWith({
    text: { copies: 6 },
    news: { type: 'playNow', copies: 3 },
    anyTime: { copies: 6, on: 'both', effects },
    again: { copies: 6, on: 'both', moment: 'afterRoll', effects: [{ op: 'reroll', which: 'failures' }, ...effects] },
    storm: { type: 'playNow', copies: 3, on: 'both', effects: [...effects, { op: 'shiftWind', by: 2 }] },
  });
  const wild = engine.createEngine({ ...defaultPack, id: 'wild', ...pack });
  const from = positions({ engine: wild, turn: 2, turnLimit: 2 });
  const { games, finished, actions } = checkConformance(wild, { from, styles: ['random'], checkEvery: 10 });
  expect([finished, actions.applyEffect > 100]).toEqual([games, true]);
});
