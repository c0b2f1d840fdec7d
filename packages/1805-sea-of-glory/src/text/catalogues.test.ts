import { autoplay } from '@age-of-sail/core';
import { checkCatalogue } from '@age-of-sail/core/testing';
import { describe, expect, it } from 'vitest';
import { engine } from '../game.js';
import { defaultPack } from '../pack/index.js';
import { catalogue as english } from './en.js';
import { catalogue as japanese } from './ja.js';

const inJapanese = engine.withText(japanese, { locale: 'ja' });

const properNames = new RegExp(
  defaultPack.ships.list
    .map(({ name }) => name)
    .sort((a, b) => b.length - a.length)
    .join('|'),
  'g',
);
const isEnglish = (text) => /[a-z]/i.test(text.replace(properNames, '').replace(/[A-Z]{1,2}\d\d/g, ''));

/** Every sentence that a seeded game gives to those who play it. */
function* sentencesOf(setup, players) {
  let before = inJapanese.createGame(setup);
  for (const { action, state } of autoplay(inJapanese, before, { players, seed: setup.seed })) {
    yield* inJapanese.pendingDecisions(before).map(({ prompt }) => prompt);
    yield inJapanese.describeAction(inJapanese.viewFor(before, action.player), action);
    if (state.events.length > 0) {
      const view = inJapanese.viewFor(state, null);
      yield* state.events.map((event) => inJapanese.describeEvent(view, event));
    }
    before = state;
  }
}

describe('the catalogues', () => {
  it.each([
    ['en', english],
    ['ja', japanese],
  ])('%s has just the messages that the rules declare, with their parameters', (locale, catalogue) => {
    expect(() => checkCatalogue(engine, catalogue, { locale })).not.toThrow();
  });

  const all = Object.fromEntries(engine.optionalRules.map(({ id }) => [id, true]));

  it.each([
    [{ scenario: 'campaign', seed: 'a', options: all, turnLimit: 8 }, 'random'],
    [{ scenario: 'campaign', seed: 'b', dice: 'manual', turnLimit: 3 }, 'computer'],
    [{ scenario: 'trafalgar', seed: 'c' }, 'computer'],
  ])('a game in Japanese has no English but the names of ships and hexes (%#)', (setup, players) => {
    const sentences = [...new Set(sentencesOf(setup, players))];
    expect(sentences.length).toBeGreaterThan(200);
    expect(sentences.filter(isEnglish)).toEqual([]);
  });

  it('so have its menus, its refusals and its places', () => {
    const texts = [
      ...[...inJapanese.scenarios, ...inJapanese.optionalRules].map(({ title }) => title),
      ...defaultPack.ports.list.map(({ id }) => inJapanese.queries.describePlace({ kind: 'port', port: id })),
      ...Object.values(inJapanese.refusalCodes),
    ];
    expect(texts.filter(isEnglish)).toEqual([]);
  });
});
