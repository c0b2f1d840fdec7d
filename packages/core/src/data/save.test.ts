import { describe, expect, test } from 'vitest';
import { buildEngine } from '../authoring/index.js';
import { InvalidDataError, overridePack } from '../index.js';
import { engine, rules } from '../sample/engine.js';
import { fire, loading, pass, readyToFire, setup, withFrames } from '../sample/play.js';
import { packFor } from './stamp.js';

const state = readyToFire();
const text = engine.saveGame(state);
const edited = (change, from = state) => {
  const save = JSON.parse(engine.saveGame(from));
  change(save.state, save);
  return JSON.stringify(save);
};

test('a save loads the same with a byte-order mark, CRLF and indentation', () => {
  const windows = `\uFEFF${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`;
  expect(engine.loadGame(windows)).toStrictEqual(state);
  expect(engine.saveGame(engine.loadGame(windows))).toBe(text);
  expect(JSON.parse(text)).toMatchObject({ format: 2, game: 'skirmish' });
});

const picking = engine.applyAction(engine.createGame(setup), loading[0]);
const rolling = engine.applyActions(state, [fire, pass]);

test.each([
  ['save: is not valid JSON', text.slice(0, -9)],
  ['save: must be JSON text', undefined],
  ['save: is not UTF-8 text', [...text].join('\0')],
  ['save: is larger than the limit of 10 MB', ' '.repeat(10_000_001)],
  ['save: is nested more than 64 levels deep', '['.repeat(5000) + ']'.repeat(5000)],
  ['save.format: is 3, from a later release', edited((_, save) => (save.format = 3))],
  ['save.game: is "chess", but this is skirmish', edited((_, save) => (save.game = 'chess'))],
  ['save.state.ships[1].hull', edited((it) => (it.ships[1].hull = 'four'))],
  ['save.state.loaded[0]: names "ghost", which does not exist', edited((it) => (it.loaded[0] = 'ghost'))],
  ['save.state.players[1]: repeats the seat', edited((it) => (it.players[1] = 'red'))],
  ['save.state.agenda: is empty', edited((it) => (it.agenda = []))],
  ['save.state.agenda[0]: is not a decision', edited((it) => (it.agenda.length = 1))],
  ['save.state.options.carronades: (4.2) needs the option heavyShot', edited((it) => (it.options.carronades = true))],
  ['save.state.outcome: ends a game', edited((it) => (it.outcome = engine.concede(state, 'red').outcome))],
  ['save.state.dice.key', edited((it) => (it.dice.key = 'short'), picking)],
  ['save.state.picks.red[1]: was not one of the choices', edited((it) => it.picks.red.push(loading[0]), picking)],
  ['save.state.picks: holds answers, but no sealed', edited((it) => (it.picks = picking.picks))],
  ['save.state.picks: must have one list for each seat', edited((it) => delete it.picks.blue, picking)],
  [
    'save.state.dice.waiting: is not a step that lacks a roll',
    edited((it) => it.dice.waiting.results.push(0), rolling),
  ],
  ['save.state: is not a possible position (Result 6', edited((it) => it.dice.waiting.results.push(6), rolling)],
])('%s', (message, bad) => {
  expect(() => engine.loadGame(bad)).toThrow(InvalidDataError);
  expect(() => engine.loadGame(bad)).toThrow(message);
});

test("the order of a sealed choice's seats does not matter", () => {
  const swapped = edited((it) => (it.picks = { blue: it.picks.blue, red: it.picks.red }), picking);
  expect(engine.loadGame(swapped)).toEqual(picking);
});

test('a game at the highest turn that a save can hold ends there', () => {
  const endless = withFrames({ turnEnd: () => ({ run: (game) => game.nextTurn() && game.next({ kind: 'turn' }) }) });
  const last = endless.applyActions({ ...state, turn: 1_000_000 }, [{ ...pass, player: 'red' }, pass]);
  expect(endless.loadGame(endless.saveGame(last))).toMatchObject({ turn: 1_000_000, outcome: { rule: '5' } });
});

describe('older formats', () => {
  const save = (format, old) => JSON.stringify({ format, game: 'skirmish', state: old });
  const migrating = (...migrations) => buildEngine({ ...rules, migrations });

  test('pass through each later migration, in order', () => {
    const later = migrating(
      { state: ({ boats, ...rest }) => ({ ...rest, vessels: [...boats] }) },
      { state: ({ vessels, ...rest }) => ({ ...rest, ships: vessels }) },
    );
    const { ships, ...rest } = state;
    expect(later.loadGame(save(1, { ...rest, boats: ships }))).toEqual(state);
    expect(later.loadGame(save(2, { ...rest, vessels: ships }))).toEqual(state);
    expect(JSON.parse(later.saveGame(state)).format).toBe(3);
    expect(() => later.loadGame(save(1, rest))).toThrow('save.state: is not a whole state of format 1');
  });

  test('have their frames, actions and events changed wherever those lie', () => {
    const later = migrating({
      frames: { commands: ({ seat }) => ({ kind: 'orders', side: seat }), pause: () => [] },
      actions: { arm: (action) => ({ ...action, type: 'load' }) },
      events: { took: (event) => ({ ...event, type: 'drew' }) },
    });
    const aged = (now) =>
      JSON.stringify(now)
        .replaceAll('{"kind":"orders","side"', '{"kind":"pause"},{"kind":"commands","seat"')
        .replaceAll('"type":"load"', '"type":"arm"')
        .replaceAll('"type":"drew"', '"type":"took"');
    for (const now of [engine.createGame(setup), picking, rolling]) {
      expect(aged(now)).not.toBe(JSON.stringify(now));
      expect(later.loadGame(save(1, JSON.parse(aged(now))))).toEqual(now);
    }
  });

  test("go on under keyed dice that follow from the old generator's words, in a save or bare", () => {
    const old = (generator) => ({ ...picking, dice: { mode: 'seeded', generator } });
    const opened = engine.loadGame(save(1, old([1, 2, 3, 4])));
    expect(opened).toEqual({ ...picking, dice: { mode: 'seeded', key: expect.any(String), drawn: 0 } });
    expect(engine.loadGame(save(1, old([1, 2, 3, 5]))).dice).not.toEqual(opened.dice);
    expect(engine.saveGame(old([1, 2, 3, 4]))).toBe(engine.saveGame(opened));
    expect(() => engine.loadGame(save(1, old([0, 0, 0, 0])))).toThrow('save.state.dice');
  });

  test('go on past a question that is no longer asked, and ask again for a pick that is no longer offered', () => {
    const asked = engine.applyAction(state, fire);
    const opened = engine.loadGame(save(1, { ...asked, hands: { red: [], blue: [] } }));
    expect(engine.pendingDecisions(opened)).toMatchObject([{ player: 'chance', kind: 'roll' }]);
    const twice = { ...picking, picks: { red: [loading[0], loading[0]], blue: [] } };
    expect(engine.loadGame(save(1, twice)).picks).toEqual(picking.picks);
  });
});

describe('a pack that has changed', () => {
  const packWith = (changes) => engine.createEngine(overridePack(engine.pack, { id: 'mine', ...changes }));
  const first = packWith({ gunnery: { first: 3 } });
  const saved = first.saveGame(first.createGame(setup));

  test.each([
    ['under the same id and version', { gunnery: { first: 4 } }, 'whose values have changed'],
    ['with a higher version', { gunnery: { first: 4 }, version: 2 }, 'but this engine has "mine" version 2'],
  ])('%s is noticed, and the error says how to carry its games over', (_how, changes, cause) => {
    let message = '';
    try {
      packWith(changes).loadGame(saved);
    } catch (error) {
      message = error.message;
    }
    expect(message).toContain(cause);
    const heir = packWith({ ...changes, ...JSON.parse(`{${/"replaces": \[.*?\]/.exec(message)}}`) });
    expect(heir.loadGame(saved)).toEqual(heir.createGame(setup));
  });

  test("under the default pack's own id is noticed too, but an equal copy is not", () => {
    expect(() => engine.createEngine({ ...engine.pack, cards: ['blank'] }).loadGame(text)).toThrow('have changed');
    expect(engine.createEngine(structuredClone(engine.pack)).loadGame(text)).toEqual(state);
  });

  test('is never used with a view of another', () => {
    const view = first.viewFor(first.createGame(setup), 'red');
    expect(packFor(view, structuredClone(first.pack), engine.pack)).toEqual(first.pack);
    for (const pack of [engine.pack, packWith({ gunnery: { first: 4 } }).pack])
      expect(() => packFor(view, pack, engine.pack)).toThrow('pack: is not the one that the view was played with');
    expect(() => engine.describeEvent(view, view.events[0])).toThrow(InvalidDataError);
  });
});
