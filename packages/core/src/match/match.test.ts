import { describe, expect, test } from 'vitest';
import { autoplay, buildEngine, createMatch, importMatch, resumeMatch } from '../index.js';
import { engine, rules } from '../sample/engine.js';
import { fire, loading, pass, readyToFire, setup } from '../sample/play.js';

const start = createMatch(engine, setup);
const steps = [...autoplay(engine, start.state, { players: 'first' })];
const whole = start.play(...steps.map(({ action }) => action));
const edited = (change) => {
  const record = JSON.parse(whole.export());
  change(record);
  return JSON.stringify(record);
};

describe('undo', () => {
  test('takes back own picks one by one, and redo takes them again until something else is played', () => {
    const picked = start.play(loading[0], loading[1]);
    const undone = picked.undo('red').undo('red');
    expect([undone.state, undone.step, undone.canUndo('red'), picked.step]).toEqual([start.state, 0, false, 2]);
    expect(undone.redo('red').redo('red').state).toEqual(picked.state);
    expect([undone.canRedo('blue'), undone.play(loading[1]).canRedo('red')]).toEqual([false, false]);
    expect(() => picked.redo('red')).toThrow(expect.objectContaining({ code: 'CANNOT_REDO' }));
  });

  test("stops at the other side's action", () => {
    const match = start.play(loading[0], loading[2]);
    expect([match.canUndo('red'), match.canUndo('blue')]).toEqual([false, true]);
    expect(() => match.undo('red')).toThrow(expect.objectContaining({ code: 'CANNOT_UNDO' }));
  });

  test('stops at a roll, seeded or manual', () => {
    expect(start.play(...loading, fire).canUndo('red')).toBe(true);
    expect(start.play(...loading, fire, pass).canUndo('blue')).toBe(false);
    const waiting = resumeMatch(engine, readyToFire()).play(fire, pass);
    expect(waiting.canUndo('blue')).toBe(true);
    expect(waiting.play(engine.legalActions(waiting.state, 'chance')[0]).canUndo('chance')).toBe(false);
  });

  test('stops at a reveal, a sealed choice that has been opened, and the end', () => {
    expect(
      resumeMatch(engine, readyToFire('carpenter'))
        .play({ type: 'repair', player: 'red', ship: 'wasp' })
        .canUndo('red'),
    ).toBe(false);
    expect(start.play(...loading).canUndo('blue')).toBe(false);
    expect(start.concede('red').canUndo('red')).toBe(false);
  });
});

test('any earlier state comes from a checkpoint, not from the start', () => {
  let applied = 0;
  const counting = { ...engine, applyAction: (state, action) => ++applied && engine.applyAction(state, action) };
  const match = createMatch(counting, setup).play(...whole.actions());
  expect(match.step).toBeGreaterThan(33);
  for (const [index, { state }] of steps.entries()) {
    applied = 0;
    expect(match.stateAt(index + 1)).toEqual(state);
    expect(applied).toBeLessThan(32);
  }
  expect(match.stateAt(0)).toEqual(start.state);
  for (const step of [-1, 0.5, match.step + 1])
    expect(() => match.stateAt(step)).toThrow('step: must be a whole number');
});

test("each side's log has its own secrets only, however it is asked for", () => {
  const texts = (match, player) => match.log(player).map(({ text }) => text);
  const card = start.state.hands.red[0];
  expect(texts(whole, 'red').slice(0, 2)).toEqual([`The red side drew ${card}.`, 'The blue side drew a card.']);
  expect(texts(whole, null)[0]).toBe('The red side drew a card.');
  let growing = createMatch(engine, setup);
  for (const [index, { action }] of steps.entries()) {
    growing = growing.play(action);
    if (index % 3 === 0) growing.log('red');
  }
  expect(growing.log('red')).toEqual(whole.log('red'));
  expect(texts(whole, 'red').at(-1)).toBe(whole.state.outcome.reason);
});

test("a log does not count the other side's secret picks", () => {
  expect(start.play(...loading, fire, pass).log('red')).toEqual(
    start.play(...loading.toSpliced(2, 1), fire, pass).log('red'),
  );
});

describe('records', () => {
  test.each([
    ['a whole game', whole],
    ['a conceded game', start.play(...loading).concede('blue')],
    ['a resumed game', resumeMatch(engine, readyToFire()).play(fire)],
  ])('%s comes back whole', (_name, match) => {
    const again = importMatch(engine, `\uFEFF${match.export()}`);
    expect([again.state, again.setup, again.actions(), again.log('red')]).toEqual([
      match.state,
      match.setup,
      match.actions(),
      match.log('red'),
    ]);
  });

  test.each([
    ['record.actions[3]: is refused as MALFORMED_ACTION', (record) => (record.actions[3] = null)],
    ['record.actions[0]: ("load") no longer does what was recorded', (record) => (record.actions[0].ship = 'hornet')],
    ['record.latest: is not where the actions lead', (record) => record.actions.pop()],
    ['record.setup.seed', (record) => delete record.setup.seed],
  ])('an edited record names the fault, and opens from its latest state: %s', (message, change) => {
    expect(() => importMatch(engine, edited(change))).toThrow(message);
    const opened = importMatch(engine, edited(change), { from: 'latest' });
    expect([opened.state, opened.step, opened.setup]).toEqual([whole.state, 0, null]);
  });

  test('after a rule is corrected, it names the first action that goes another way', () => {
    const corrected = buildEngine({
      ...rules,
      defaultPack: { ...engine.pack, gunnery: { ...engine.pack.gunnery, rows: [9] } },
    });
    const firstShot = steps.findIndex(({ state }) => state.events.some(({ type }) => type === 'fired'));
    expect(() => importMatch(corrected, whole.export())).toThrow(
      expect.objectContaining({ path: `record.actions[${firstShot}]` }),
    );
  });

  test('events that are only worded differently do not spoil a replay', () => {
    expect(
      importMatch(
        engine,
        edited((record) => record.digests.fill('0')),
      ).step,
    ).toBe(whole.step);
  });

  test.each([
    ['record.game: is "chess"', (record) => (record.game = 'chess')],
    ['record.record: is 2, from a later release', (record) => (record.record = 2)],
    ['record.latest.state.turn', (record) => (record.latest.state.turn = -1)],
  ])('%s', (message, change) => {
    expect(() => importMatch(engine, edited(change), { from: 'latest' })).toThrow(message);
  });
});
