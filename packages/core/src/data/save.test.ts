import { expect, test } from 'vitest';
import { buildEngine, InvalidDataError } from '../index.js';
import { engine, rules } from '../sample/engine.js';
import { fire, loading, pass, readyToFire, setup } from '../sample/play.js';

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
  expect(JSON.parse(text)).toMatchObject({ format: 1, game: 'skirmish' });
});

const picking = engine.applyAction(engine.createGame(setup), loading[0]);
const rolling = engine.applyActions(state, [fire, pass]);

test.each([
  ['save: is not valid JSON', text.slice(0, -9)],
  ['save: must be JSON text', undefined],
  ['save: is not UTF-8 text', [...text].join('\0')],
  ['save: is larger than the limit of 10 MB', ' '.repeat(10_000_001)],
  ['save: is nested more than 64 levels deep', '['.repeat(5000) + ']'.repeat(5000)],
  ['save.format: is 2, from a later release', edited((_, save) => (save.format = 2))],
  ['save.game: is "chess", but this is skirmish', edited((_, save) => (save.game = 'chess'))],
  ['save.state.ships[1].hull', edited((it) => (it.ships[1].hull = 'four'))],
  ['save.state.loaded[0]: names "ghost", which does not exist', edited((it) => (it.loaded[0] = 'ghost'))],
  ['save.state.players[1]: repeats the seat', edited((it) => (it.players[1] = 'red'))],
  ['save.state.agenda: is empty', edited((it) => (it.agenda = []))],
  ['save.state.agenda[0]: is not a decision', edited((it) => (it.agenda.length = 1))],
  ['save.state.options.carronades: (4.2) needs the option heavyShot', edited((it) => (it.options.carronades = true))],
  ['save.state.outcome: ends a game', edited((it) => (it.outcome = engine.concede(state, 'red').outcome))],
  ['save.state.dice.generator: cannot be all zeros', edited((it) => it.dice.generator.fill(0), picking)],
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

test('older formats pass through each later migration, in order', () => {
  const later = buildEngine({
    ...rules,
    migrations: [
      ({ boats, ...rest }) => ({ ...rest, vessels: [...boats] }),
      ({ vessels, ...rest }) => ({ ...rest, ships: vessels }),
    ],
  });
  const { ships, ...rest } = state;
  const save = (format, fields) => JSON.stringify({ format, game: 'skirmish', state: { ...rest, ...fields } });
  expect(later.loadGame(save(1, { boats: ships }))).toEqual(state);
  expect(later.loadGame(save(2, { vessels: ships }))).toEqual(state);
  expect(JSON.parse(later.saveGame(state)).format).toBe(3);
  expect(() => later.loadGame(save(1, {}))).toThrow('save.state: is not a whole state of format 1');
});
