import { autoplay } from '@age-of-sail/core';
import { checkCatalogue } from '@age-of-sail/core/testing';
import { describe, expect, it } from 'vitest';
import { engine } from '../game.js';
import { defaultPack } from '../pack/index.js';
import { game } from '../testing/plain-counters.js';
import { events } from '../testing/readings.js';
import { battle, en, play } from '../testing/shortcuts.js';
import { catalogue as english } from './en.js';
import { catalogue as japanese } from './ja.js';

const inJapanese = engine.withText(japanese, { locale: 'ja' });
const { ships, leaders } = defaultPack;
const properNames = new RegExp(
  [...ships.list, ...leaders.list]
    .map(({ name }) => name)
    .sort((a, b) => b.length - a.length)
    .join('|'),
  'g',
);
const isEnglish = (text) => /[a-z]/i.test(text.replace(properNames, ''));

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

  const all = Object.fromEntries(engine.optionalRules.map(({ id }) => [id, id !== 'automaticVictory']));

  it.each([
    [{ scenario: 'napoleonic-wars', seed: 'a', options: { ...all, simplifiedCombat: false }, turnLimit: 8 }, 'random'],
    [{ scenario: 'maritime-war', seed: 'b', options: all, dice: 'manual', turnLimit: 1 }, 'computer'],
    [{ scenario: 'seven-years-war', seed: 'c', turnLimit: 2 }, 'computer'],
  ])('a game in Japanese has no English but the names of ships and leaders (%#)', (setup, players) => {
    const sentences = [...new Set(sentencesOf(setup, players))];
    expect(sentences.length).toBeGreaterThan(200);
    expect(sentences.filter(isEnglish)).toEqual([]);
  });

  it('so have its menus, its refusals and its chart', () => {
    const view = inJapanese.viewFor(inJapanese.createGame({ scenario: 'maritime-war', seed: 'chart' }), null);
    const { areas, ports } = inJapanese.queries.chartOf(view);
    const texts = [
      ...[...inJapanese.scenarios, ...inJapanese.optionalRules].map(({ title }) => title),
      ...[...areas, ...ports].map(({ name }) => name),
      ...Object.values(inJapanese.refusalCodes),
    ];
    expect(texts.filter(isEnglish)).toEqual([]);
  });

  it("§7.4 a leader's roll says in Japanese too what it was needed for", () => {
    const state = play(battle('e1:E0', 'f1'), en.engage(), { broadside: [1, 6], damage: [1], leaderFate: [5, 4] });
    const [rolled] = events(state, 'leaderRolled');
    expect(game.withText(japanese).describeEvent(game.viewFor(state, null), rolled)).toContain(
      '負傷した（出目5＋4＝9、必要値7以下で無事）',
    );
  });
});
