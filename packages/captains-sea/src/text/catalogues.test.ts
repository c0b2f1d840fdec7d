import { autoplay, overridePack } from '@age-of-sail/core';
import { checkCatalogue } from '@age-of-sail/core/testing';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { engine } from '../game.js';
import { defaultPack } from '../pack/index.js';
import { position, positions } from '../testing/index.js';
import { catalogue as english } from './en.js';
import { catalogue as japanese } from './ja.js';

const inJapanese = engine.withText(japanese, { locale: 'ja' });
const shipNames = new RegExp(defaultPack.ships.map(({ name }) => name).join('|'), 'g');
const isEnglish = (text) => /[a-z]/i.test(text.replace(shipNames, ''));

/** Every sentence that some random steps give to those who play them. */
function* sentencesOf(start, steps) {
  let [before, left] = [start, steps];
  for (const { action, state } of autoplay(inJapanese, start, { seed: 'words' })) {
    const view = inJapanese.viewFor(before, action.player);
    yield* inJapanese.pendingDecisions(before).map(({ prompt }) => prompt);
    yield* view.hand.flatMap(({ title, text }) => [title, text]);
    yield* view.roll?.throws.flatMap(({ modifiers }) => modifiers.map(({ reason }) => reason)) ?? [];
    yield inJapanese.describeAction(view, action);
    yield* state.events.map((event) => inJapanese.describeEvent(view, event));
    before = state;
    if (--left === 0) return;
  }
}

describe('the catalogues', () => {
  it.each([
    ['en', english],
    ['ja', japanese],
  ])('%s has just the messages that the rules declare, with their parameters', (locale, catalogue) => {
    expect(() => checkCatalogue(engine, catalogue, { locale })).not.toThrow();
  });

  it('a game in Japanese has no English but the names of ships', () => {
    const samples = fc.sample(positions({ engine: inJapanese }), { seed: 1, numRuns: 120 });
    const sentences = [...new Set(samples.flatMap(({ state }) => [...sentencesOf(state, 25)]))];
    expect(sentences.length).toBeGreaterThan(1000);
    expect(sentences.filter(isEnglish)).toEqual([]);
  });

  it('nor have its menus and its refusals', () => {
    const titles = [...inJapanese.scenarios, ...inJapanese.optionalRules].map(({ title }) => title);
    expect([...titles, ...Object.values(inJapanese.refusalCodes)].filter(isEnglish)).toEqual([]);
  });
});

it('a card that a pack retitles has that title in every language, and keeps its effects', () => {
  const pack = overridePack(defaultPack, {
    id: 'mine',
    bridgeDeck: { cards: [{ id: 'wet-the-sails', title: 'Skyscrapers' }] },
  });
  const own = engine.createEngine(pack).withText(japanese, { locale: 'ja' });
  const state = position({ at: 'speed', hands: { american: ['wet-the-sails'] } }, own);
  const play = own.legalActions(state, 'american').find(({ type }) => type === 'playCard');
  expect(own.describeAction(own.viewFor(state, 'american'), play)).toContain('「Skyscrapers」');
  expect(own.applyAction(state, play).events.find(({ type }) => type === 'rolled').rolls[0].modifiers).toMatchObject([
    { reason: '「Skyscrapers」', value: 2 },
  ]);
});
