import { describe, expect, test } from 'vitest';
import { buildEngine } from '../authoring/index.js';
import { auditMatch, autoplay, createMatch, importMatch, resumeMatch } from '../index.js';
import { engine, rules } from '../sample/engine.js';
import { fire, loading, pass, readyToFire, setup, withFrames } from '../sample/play.js';
import { reordered } from '../testing/conformance/probe.js';
import released from './fixtures/format-1.json' with { type: 'json' };

const playedOn = (match, count = Number.POSITIVE_INFINITY) => {
  let now = match;
  for (const { action } of autoplay(match.engine, match.state, { players: 'first' })) {
    now = now.play(action);
    if (now.step >= match.step + count) break;
  }
  return now;
};
const start = createMatch(engine, setup);
const whole = playedOn(start);
const edited = (change, text = whole.export()) => {
  const record = JSON.parse(text);
  change(record);
  return JSON.stringify(record);
};
const contents = (match) => [match.state, match.setup, match.actions(), ...['red', 'blue', null].map(match.log)];
const firstShot = (match) => match.actions().findIndex(({ type }) => type === 'fire') + 1;

/** Every shot now has +3. */
const corrected = withFrames({
  shot: () => ({
    run(game, { ship, target }) {
      const modifiers = [{ id: 'modifier.heavyShot', value: 3 }];
      const roll = game.roll({ id: 'shot', params: { ship }, die: 'd6', modifiers });
      game.emit({ type: 'fired', rule: '3.3', ship, target, roll, hits: 0 });
    },
  }),
});

describe.each([
  ['a whole game', whole],
  ['a conceded game', start.play(...loading).concede('blue')],
  ['a resumed game', resumeMatch(engine, readyToFire()).play(fire)],
  ['a game with manual dice', playedOn(createMatch(engine, { ...setup, dice: 'manual' }), 40)],
  ['a game with no action yet', start],
])('%s', (_name, match) => {
  test('comes back whole, with a byte-order mark and its keys in any order', () => {
    const again = importMatch(engine, `\uFEFF${JSON.stringify(reordered(JSON.parse(match.export())))}`);
    expect(contents(again)).toEqual(contents(match));
    expect(JSON.parse(again.export())).toEqual(JSON.parse(match.export()));
    for (let step = 0; step <= match.step; step++) expect(again.stateAt(step)).toEqual(match.stateAt(step));
    expect(auditMatch(again)).toBeNull();
  });
});

test('undo and redo survive', () => {
  const again = importMatch(engine, start.play(loading[0], loading[2], loading[1]).undo('red').export());
  expect(again.redo('red').actions()).toEqual([loading[0], loading[2], loading[1]]);
  expect(again.undo('red').undo('blue').state).toEqual(start.state);
  expect(importMatch(engine, start.play(...loading).export()).canUndo('blue')).toBe(false);
});

test('a game that is exported and imported after every action keeps no more states than one that is not', () => {
  const posted = whole.actions().reduce((match, action) => importMatch(engine, match.export()).play(action), start);
  expect(posted.export()).toBe(whole.export());
});

test('a record that would be too large to open is not written', () => {
  const wordy = { type: 'drew', rule: 'x'.repeat(26_000_000), side: 'red', card: null };
  const loud = withFrames({ loading: () => ({ resolve: (game) => game.emit(wordy) }) });
  const match = createMatch(loud, setup).play(...loading);
  expect(match.export).toThrow('record: would be over the limit of 50 MB');
});

test('changing a log or the list of actions throws, or leaves the record alone', () => {
  const match = importMatch(engine, whole.export());
  for (const item of [...match.actions(), ...match.log('red').map(({ event }) => event)])
    Reflect.set(item, 'type', 'x');
  expect(match.export()).toBe(whole.export());
});

describe('after a rule is corrected', () => {
  const half = playedOn(start, 30);
  const opened = importMatch(corrected, half.export());

  test('a record opens with its actions, its whole log and its latest state, and plays on under the new rule', () => {
    expect(contents(opened)).toEqual(contents(half));
    const finished = playedOn(opened);
    expect(finished.log('red').slice(0, half.log('red').length)).toEqual(half.log('red'));
    expect(JSON.stringify(finished.log('red'))).toContain('+3 heavy shot');
    expect(contents(importMatch(corrected, finished.export()))).toEqual(contents(finished));
  });

  test('the audit names the first action that goes another way, as does stateAt beyond it', () => {
    const path = `record.actions[${firstShot(half)}]`;
    const message = '("pass") no longer does what was recorded';
    expect(auditMatch(opened)).toEqual({ step: firstShot(half) + 1, path, message });
    expect(opened.stateAt(firstShot(half))).toEqual(half.stateAt(firstShot(half)));
    expect(() => opened.stateAt(firstShot(half) + 1)).toThrow(expect.objectContaining({ path }));
  });

  test('the last move can still be taken back', () => {
    const shot = start.play(...loading.toSpliced(1, 0, { ...loading[0], ship: 'hornet' }), fire, pass);
    const again = importMatch(corrected, shot.play({ ...fire, ship: 'hornet' }).export());
    expect(again.undo('red').state).toEqual(shot.state);
  });

  test('the audit also finds an action that is now refused, and a change that no event shows', () => {
    const withLoading = (changes) => withFrames({ loading: () => changes });
    const text = start.play(...loading).export();
    const strict = withLoading({ offers: (_context, _frame, player) => [{ type: 'done', player }] });
    expect(auditMatch(importMatch(strict, text))).toMatchObject({
      step: 1,
      message: expect.stringContaining('NOT_OFFERED'),
    });
    const idle = withLoading({ resolve() {} });
    expect(auditMatch(importMatch(idle, text))).toMatchObject({
      step: 4,
      message: expect.stringContaining('another position'),
    });
  });

  test('a record that rests on a question that is no longer asked goes on past it, and logs what follows', () => {
    const hasty = withFrames({ reaction: () => ({ ask: () => null }) });
    const again = importMatch(hasty, start.play(...loading, fire).export());
    const expected = start.play(...loading, fire, pass);
    expect([again.state, again.log('red'), again.canUndo('red')]).toEqual([expected.state, expected.log('red'), false]);
  });

  test("a later format's migration reaches the stored actions, events and set-up", () => {
    const migration = {
      events: { drew: (event) => ({ ...event, rule: '1.9' }) },
      actions: { done: (action) => ({ ...action, isLate: true }) },
      setup: (old) => ({ ...old, options: { heavyShot: false } }),
    };
    const later = buildEngine({ ...rules, migrations: [{}, migration] });
    const again = importMatch(later, importMatch(later, whole.export()).export());
    expect([again.log(null)[0].event.rule, again.setup.options]).toEqual(['1.9', { heavyShot: false }]);
    expect(again.actions().find(({ type }) => type === 'done').isLate).toBe(true);
  });
});

describe('an edited record', () => {
  const shot = firstShot(whole);
  const cutShort = (record) => ['actions', 'steps', 'digests'].map((list) => record[list].pop());

  test.each([
    ['record.actions[3]', (record) => (record.actions[3] = null)],
    ['record.actions[0]', (record) => (record.actions[0].ship = 'hornet')],
    [`record.actions[${shot}]`, (record) => record.steps[shot + 1].events[0].hits++],
    [`record.actions[${shot}]`, (record) => record.steps[shot + 1].rolls[0]++],
    [`record.actions[${shot}]`, (record) => (record.steps[shot + 1].undo = 'move')],
    [`record.actions[${whole.step - 1}]`, (record) => record.actions.pop()],
    ['record.actions', cutShort],
    ['record.steps[0]', (record) => record.steps[0].events.pop()],
    ['record.digests[0]', (record) => record.digests.fill(0)],
    ['record.setup', (record) => (record.setup.seed = 'another')],
    ['record.checkpoints', (record) => record.checkpoints[0].save.state.ships[0].hull++],
    ['record.undone', (record) => record.undone.push(fire)],
  ])('is refused at %s, and still opens from its latest state', (path, change) => {
    expect(() => importMatch(engine, edited(change))).toThrow(
      expect.objectContaining({ name: 'InvalidDataError', path }),
    );
    const opened = importMatch(engine, edited(change), { from: 'latest' });
    expect([opened.state, opened.step, opened.setup]).toEqual([whole.state, 0, null]);
  });

  test.each([
    ['record.game: is "chess"', (record) => (record.game = 'chess')],
    ['record.record: is 3, from a later release', (record) => (record.record = 3)],
    ['record.latest.state.turn', (record) => (record.latest.state.turn = -1)],
    ['record.latest: does not match its digest', (record) => record.latest.state.ships[0].hull++],
  ])('%s', (message, change) => {
    expect(() => importMatch(engine, edited(change))).toThrow(message);
  });
});

describe('a format-1 record', () => {
  const text = JSON.stringify(released.record);
  const texts = (match) => match.log('red').map(({ text }) => text);
  const latest = engine.loadGame(JSON.stringify(released.record.latest));

  test('replays to the same game, whose rolls become recorded results', () => {
    const match = importMatch(engine, JSON.stringify(reordered(released.record)));
    expect([match.actions(), texts(match), match.state]).toEqual([released.record.actions, released.log, latest]);
    const again = importMatch(engine, playedOn(match).export());
    expect(auditMatch(again)).toBeNull();
    expect({ ...again.stateAt(match.step), dice: null }).toEqual({ ...latest, dice: null });
  });

  test('that no longer replays has all its actions, the log up to there, one gap and its latest state', () => {
    const match = importMatch(corrected, JSON.stringify(reordered(released.record)));
    const before = released.log.findIndex((line) => line.includes('rolls'));
    expect([match.actions(), match.state]).toEqual([released.record.actions, latest]);
    expect(texts(match).slice(0, -1)).toEqual(released.log.slice(0, before));
    expect(match.log('red').at(-1).event).toEqual({ type: 'gap', rule: 'record' });
    expect(auditMatch(match).path).toBe(`record.actions[${firstShot(match)}]`);
    const later = playedOn(match, 20);
    const again = importMatch(corrected, later.export());
    expect([...contents(again), again.stateAt(match.step + 1)]).toEqual([
      ...contents(later),
      later.stateAt(match.step + 1),
    ]);
  });

  test('whose set-up is now refused is one gap', () => {
    const renamed = { ...engine.pack, scenarios: [{ ...engine.pack.scenarios[0], id: 'renamed' }] };
    const match = importMatch(buildEngine({ ...rules, defaultPack: renamed }), text);
    expect([match.step, match.state, match.log(null).map(({ event }) => event.type)]).toEqual([24, latest, ['gap']]);
  });

  test.each([
    ['record.actions[0]', (record) => (record.actions[0].ship = 'hornet')],
    ['record.actions[0]', (record) => (record.actions[0].ship = 'ghost')],
    ['record.actions[3]', (record) => (record.actions[3] = null)],
    ['record.actions', (record) => record.actions.pop()],
    ['record.digests', (record) => record.digests.fill(0)],
    ['record.setup.seed', (record) => delete record.setup.seed],
  ])('that was edited is refused at %s', (path, change) => {
    expect(() => importMatch(engine, edited(change, text))).toThrow(expect.objectContaining({ path }));
  });
});
