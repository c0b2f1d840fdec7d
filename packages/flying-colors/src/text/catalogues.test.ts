import { autoplay } from '@age-of-sail/core';
import { checkCatalogue } from '@age-of-sail/core/testing';
import { describe, expect, it } from 'vitest';
import { engine } from '../game.js';
import { catalogue as english } from './en.js';
import { catalogue as japanese } from './ja.js';

const inJapanese = engine.withText(japanese, { locale: 'ja' });

/** Whether a sentence has a word of English. A lone capital is a rate or an area of the duel map. */
const isEnglish = (text, names = []) => /[a-z]/.test(names.reduce((rest, name) => rest.replaceAll(name, ''), text));

/** Every sentence that a seeded game gives to those who play it. */
function* sentencesOf(start, players) {
  let before = start;
  for (const { action, state } of autoplay(inJapanese, before, { players, seed: 'words' })) {
    yield* inJapanese.pendingDecisions(before).map(({ prompt }) => prompt);
    const view = inJapanese.viewFor(before, action.player);
    yield inJapanese.describeAction(view, action);
    yield* state.events.map((event) => inJapanese.describeEvent(view, event));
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

  it.each([
    [{ scenario: 'cape-ortugal', options: { initiativeCards: true, chaseGuns: true }, turnLimit: 4 }, 'computer'],
    [
      { scenario: 'algeciras', options: { batteries: true, grounding: true, sealedBids: true }, turnLimit: 2 },
      'random',
    ],
    [
      { scenario: 'bec-du-raz', options: { meetingDuel: true, designYourOwn: true }, dice: 'manual', turnLimit: 8 },
      'computer',
    ],
  ])('a game in Japanese has no English but the names of ships and commanders (%#)', (setup, players) => {
    const start = inJapanese.createGame({ ...setup, seed: 'words' });
    const names = [...start.ships, ...start.commanders].map(({ name }) => name).sort((a, b) => b.length - a.length);
    const sentences = [...new Set(sentencesOf(start, players))];
    expect(sentences.length).toBeGreaterThan(100);
    expect(sentences.filter((it) => isEnglish(it, names))).toEqual([]);
  });

  it('so have its menus, its refusals and its cards', () => {
    const cards = Array.from({ length: 27 }, (_, index) => inJapanese.queries.cardFace(index + 1));
    const texts = [
      ...[...inJapanese.scenarios, ...inJapanese.optionalRules, ...cards].map(({ title }) => title),
      ...Object.values(inJapanese.refusalCodes),
    ];
    expect(texts.filter((it) => isEnglish(it))).toEqual([]);
  });
});
