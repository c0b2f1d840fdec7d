import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { buildEngine, named, phrase } from '../authoring/index.js';
import { createMatch, importMatch, messagesOf } from '../index.js';
import { engine, rules } from '../sample/engine.js';
import { fire, loading, pass, readyToFire, setup } from '../sample/play.js';
import { catalogue as english } from '../sample/text.js';
import { applyScripted, checkCatalogue } from '../testing/index.js';
import { catalogue as commonEnglish, hostCatalogue } from './en.js';
import { compile, verbatim } from './icu.js';
import { catalogue as commonJapanese } from './ja.js';
import { parametersOf } from './parameters.js';

const french = engine.withText(
  {
    'prompt.orders': 'Feu ou passe.',
    'modifier.braced': 'paré',
    'event.fired': '{ship} tire ({roll}) : {hits, plural, one {# coup} other {# coups}}.',
    'refusal.UNKNOWN_SHIP': 'Pas de {ship}.',
    'outcome.conceded': '{player} abandonne.',
    'option.heavyShot': 'Boulets lourds',
    'name.scenario.patrol': 'Patrouille',
  },
  { locale: 'fr' },
);
const brace = { type: 'brace', player: 'blue' };
const shotBy = (by) => applyScripted(by, readyToFire(), [fire, brace], [6]);
const faultsOf = (...given) => {
  try {
    engine.withText(...given);
  } catch (error) {
    return error.problems.map(({ path, message }) => `${path}: ${message}`);
  }
};

describe('an engine in another language', () => {
  test('asks, refuses and ends in that language, with ids and parameters beside', () => {
    const state = readyToFire();
    expect(french.pendingDecisions(state)).toMatchObject([{ prompt: 'Feu ou passe.', id: 'prompt.orders' }]);
    expect(french.checkAction(state, { ...fire, ship: 'lark' })).toEqual({
      code: 'UNKNOWN_SHIP',
      rule: '3.1',
      message: 'Pas de lark.',
      id: 'refusal.UNKNOWN_SHIP',
      params: { ship: 'lark' },
    });
    expect(french.checkAction(state, loading[0]).message).toBe('This is not the moment for "load". Feu ou passe.');
    expect(french.outcome(engine.concede(state, 'red')).reason).toBe('Red abandonne.');
    expect([french.scenarios[0].title, french.optionalRules[0].title]).toEqual(['Patrouille', 'Boulets lourds']);
    expect(engine.refusalCodes.UNKNOWN_SHIP).toBe('You have no such ship afloat.');
  });

  test('words a name that is itself a message', () => {
    const ship = (_scene, id) => (id === 'lark' ? { id: 'roll.shot', params: { ship: 'wasp' } } : id);
    const wordy = buildEngine({ ...rules, names: { ship } });
    const view = wordy.viewFor(readyToFire(), 'red');
    expect(wordy.withText({ 'roll.shot': 'la cible de {ship}' }).describeAction(view, fire)).toBe(
      'Fire wasp at la cible de wasp.',
    );
  });

  test("words another language's state afresh, however it arrives", () => {
    const made = engine.applyActions(engine.loadGame(engine.saveGame(shotBy(engine))), []);
    for (const state of [made, structuredClone(made)]) {
      const view = french.viewFor(state, null);
      expect(view.events.at(-1).roll.modifiers).toEqual([{ id: 'modifier.braced', reason: 'paré', value: -2 }]);
      expect(french.describeEvent(view, made.events.at(-1))).toBe('wasp tire (6, -2 paré = 4) : 1 coup.');
    }
    expect(made.events.at(-1).roll.modifiers[0].reason).toBe('braced');
  });

  test('writes the same saves and records, which hold no sentence', () => {
    const [ours, theirs] = [engine, french].map((by) => by.saveGame(by.concede(shotBy(by), 'red')));
    expect(theirs).toBe(ours);
    expect(ours + engine.saveGame(shotBy(engine))).not.toContain('reason');
    expect(french.loadGame(engine.saveGame(shotBy(engine)))).toEqual(shotBy(french));
    const [record, same] = [engine, french].map((by) =>
      createMatch(by, setup)
        .play(...loading, fire, pass)
        .concede('red')
        .export(),
    );
    expect(same).toBe(record);
    expect(importMatch(french, record).log(null).at(-1)).toMatchObject({
      text: 'Red abandonne.',
      id: 'event.gameEnded',
    });
  });

  test('falls back to English where a message is missing or empty', () => {
    expect(engine.withText({ 'prompt.load': '' }).pendingDecisions(engine.createGame(setup))[0].prompt).toBe(
      'Load another ship?',
    );
  });
});

test("a user's names stay text", () => {
  const id = "{hits} '{<b>#";
  const ships = [
    { id, side: 'red', hull: 1 },
    { id: 'none', side: 'blue', hull: 1 },
  ];
  const view = engine.viewFor(engine.createGame({ ...setup, scenario: { id: 'own', title: 'Own', ships } }), 'red');
  expect(engine.describeAction(view, { ...fire, ship: id, target: 'none' })).toBe(`Fire ${id} at none.`);
  const texts = fc.string({ unit: fc.constantFrom(..."{}'a#< ") });
  fc.assert(
    fc.property(texts, (text) => compile(verbatim(text), 'en').format() === text),
    { seed: 1, numRuns: 2000 },
  );
});

test('a roll says its dice, modifiers, total and what it needed', () => {
  const view = engine.viewFor(readyToFire(), null);
  const said = (roll) =>
    engine.describeMessage(view, { id: 'message.roll', params: { roll: { modifiers: [], ...roll } } });
  const modifiers = [{ id: 'modifier.heavyShot', value: 2 }];
  expect(said({ dice: [3, 4], modifiers, total: 9, atLeast: 8 })).toBe('3 + 4, +2 heavy shot = 9, needing 8 or more');
  expect(said({ dice: [3, 4], total: 7 })).toBe('3 + 4 = 7');
  expect(said({ dice: [0], total: 0, atMost: 0 })).toBe('0, needing 0 or less');
});

test("a message's fields give its parameters", () => {
  const place = phrase('place', z.union([z.object({ port: named('port') }), z.object({ hex: z.string() })]));
  const fields = { to: place, ships: z.array(named('ship')), points: z.int().nullable() };
  const speaker = { say: (id) => commonEnglish[id] ?? id, name: (kind, id) => `${kind} ${id}` };
  const params = { to: { port: 'brest' }, ships: ['a', 'b', 'c'], points: -2 };
  const values = [...parametersOf(fields, new Map())].map(([name, it]) => [name, it.read(params, speaker)]);
  expect(Object.fromEntries(values)).toEqual({
    ...{ to: 'phrase.place', hasToPort: 'true', toPort: 'port brest', toPortId: 'brest', hasToHex: 'false', toHex: '' },
    ...{ ships: 'ship a, ship b and ship c', shipsList: 'ship a, ship b, ship c', shipsCount: 3 },
    ...{ hasPoints: 'true', points: -2, pointsSize: 2, pointsSign: 'minus' },
  });
  expect(messagesOf(engine)['roll.card']).toEqual({ side: { type: 'choice', values: ['red', 'blue'] } });
});

describe("a user's catalogue", () => {
  test.each([
    [{ 'event.fried': 'x' }, 'catalogue["event.fried"]: is not a message of this game'],
    [{ 'action.load': '{shipp}' }, 'catalogue["action.load"]: has {shipp}, but its parameters are ship and shipId'],
    [{ 'action.load': 'Load {ship' }, 'is not an ICU message (EXPECT_ARGUMENT_CLOSING_BRACE at character 6)'],
    [{ 'action.load': '{ship, plural, other {#}}' }, 'it is a text'],
    [{ 'event.fired': '{hits, date}' }, 'formats {hits} as what it is not'],
    [{ 'event.fired': '{hits, number, currency}' }, 'formats {hits} as a currency'],
    [{ 'event.fired': '{hits, plural, few {#} other {#}}' }, 'which the locale en lacks'],
    [{ 'roll.card': '{side, select, rde {a} other {b}}' }, 'by "rde", but its values are red and blue'],
    [{ event: { fired: 'x' } }, 'catalogue.event: must be text'],
    [{ 'action.load': '{'.repeat(6000) }, 'is longer than 5000 characters'],
    [null, 'catalogue: must be an object'],
  ])('with a fault is refused by its path: %#', (catalogue, fault) => {
    expect(faultsOf(catalogue)).toEqual([expect.stringContaining(fault)]);
  });

  test('may use the plurals of its own locale, which must be one', () => {
    expect(faultsOf({ 'event.fired': '{hits, plural, few {#} other {#}}' }, { locale: 'pl' })).toBeUndefined();
    expect(faultsOf({}, { locale: 'not a tag' })).toEqual(['options.locale: "not a tag" is not a language tag']);
  });
});

test('checkCatalogue finds a message that is missing, or that no rule declares', () => {
  checkCatalogue(engine, english);
  checkCatalogue(engine, { ...english, ...commonJapanese });
  expect(Object.keys(commonJapanese)).toEqual(Object.keys(commonEnglish));
  const { 'event.fired': _sentence, ...rest } = english;
  const misspelt = { ...rest, 'event.fried': 'Fried.' };
  expect(() => checkCatalogue(engine, rest)).toThrow('catalogue["event.fired"]: is missing');
  expect(() => checkCatalogue(buildEngine({ ...rules, catalogue: misspelt }), misspelt)).toThrow(
    /"event.fired"\]: is missing.*"event.fried"\]: is declared by no rule/,
  );
});

test("checkCatalogue finds a fault among the host's messages", () => {
  checkCatalogue(engine, { ...english, ...hostCatalogue });
  expect(() => checkCatalogue(engine, { ...english, 'host.note.moveUndone': '{saet}' })).toThrow(
    'catalogue["host.note.moveUndone"]: has {saet}',
  );
  expect(() => checkCatalogue(engine, { ...english, 'host.note.moveUndon': 'Undone.' })).toThrow(
    'catalogue["host.note.moveUndon"]: is not a message',
  );
});
