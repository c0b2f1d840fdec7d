import { describe, expect, test } from 'vitest';
import { autoplay, createMatch, resumeMatch } from '../index.js';
import { engine } from '../sample/engine.js';
import { fire, loading, pass, readyToFire, setup } from '../sample/play.js';

const start = createMatch(engine, setup);
const steps = [...autoplay(engine, start.state, { players: 'first' })];
const whole = start.play(...steps.map(({ action }) => action));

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
    const match = start.play(
      ...loading,
      { ...pass, player: 'red' },
      { ...fire, player: 'blue', ship: 'lark', target: 'wasp' },
    );
    expect([match.canUndo('red'), match.canUndo('blue')]).toEqual([false, true]);
    expect(() => match.undo('red')).toThrow(expect.objectContaining({ code: 'CANNOT_UNDO' }));
  });

  test("and redo do not show the other side's sealed picks, and leave them alone", () => {
    const both = start.play(loading[0], loading[2]);
    expect(both.undo('red').actions()).toEqual([loading[2]]);
    expect(both.undo('red').canUndo('red')).toBe(false);
    const waiting = start.play(loading[0]).undo('red');
    for (const match of [waiting, waiting.play(loading[2]), waiting.play(loading[2]).undo('blue')])
      expect(match.redo('red').state.picks.red).toEqual([loading[0]]);
  });

  test('stops where the other side is asked in secret, since its going would show his first answer', () => {
    const empty = resumeMatch(engine, { ...readyToFire(), deck: [] }).play({ ...pass, player: 'red' }, pass);
    expect([engine.pendingDecisions(empty.state).length, empty.canUndo('blue')]).toEqual([2, false]);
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
