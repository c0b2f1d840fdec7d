import { resumeMatch } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { expect, test } from 'vitest';
import { engine } from './game.js';
import { ship } from './testing/battles.js';
import { table } from './testing/shortcuts.js';

const cards = () => table({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -1)], options: { initiativeCards: true } });

test("a view has its own hand and only the size of the other's, and no dice", () => {
  const t = cards().hold([1, 2], [25, 26, 27]);
  expect(t.view('red')).toMatchObject({ hand: { held: [1, 2] }, handSizes: [2, 3] });
  expect([t.view(null).hand, 'hands' in t.view('red'), 'dice' in t.view('red')]).toEqual([null, false, false]);
});

test('only the side that draws is told which cards', () => {
  const t = cards().idleUntil('chooseCard');
  const drawn = (player: string) =>
    t.view(player).events.flatMap((event) => (event.type === 'cardsDrawn' ? [event.cards] : []));
  expect([drawn('red'), drawn('blue')]).toEqual([
    [[1, 2, 3], null],
    [null, [1, 2, 3]],
  ]);
});

test('§4.8.2 a chosen card and a discard stay hidden until both sides have finished', () => {
  const after = (card: number) => cards().hold([1, 2], [3]).do('chooseCard', { player: 'red', card }).view('blue');
  expect(after(1)).toEqual(after(2));
  const discarding = cards()
    .deal([1, 2])
    .endActivations({ wind: [5] })
    .idleUntil('discard');
  const before = discarding.view('blue');
  expect(discarding.do('discard', { player: 'red' }).view('blue')).toEqual({ ...before, events: [] });
});

test('§4.8.2 a side is asked at a window whether or not it holds a card that fits', () => {
  const asked = (blue: number[]) => {
    const t = cards().deal([], blue).activate('a').idleUntil('sail');
    const next = engine.applyAction(t.state, must(t.offers('ahead')[0]));
    return engine.viewFor(next, 'red');
  };
  expect(asked([9]).pending).toEqual([{ player: 'blue' }]);
  expect(asked([13])).toEqual(asked([9]));
});

test('§4.8.2 with manual dice, chance is asked as often however many cards were discarded', () => {
  const draws = (discards: number[]) => {
    const t = cards()
      .deal([4, 6, 7], [4, 6, 7])
      .endActivations({ wind: [5] })
      .idleUntil('discard')
      .do('done', { player: 'blue' });
    for (const card of discards) t.do('discard', { card });
    let state = engine.applyAction(t.state, { type: 'done', player: 'red' });
    let count = 0;
    for (; engine.pendingDecisions(state)[0]?.player === 'chance'; count++) {
      state = engine.applyAction(state, must(engine.legalActions(state, 'chance')[0]));
    }
    return count;
  };
  expect([[], [4], [4, 6, 7]].map(draws)).toEqual([6, 6, 6]);
});

test('§4.8.2 the answer that closes the discards cannot be undone, even if nobody draws', () => {
  const t = cards()
    .deal([4, 6, 7], [4, 6, 7, 8])
    .endActivations({ wind: [5] })
    .idleUntil('discard')
    .do('done', { player: 'blue' });
  const seeded = { ...t.state, dice: engine.createGame({ scenario: 'nile', seed: 'x' }).dice };
  expect(resumeMatch(engine, seeded).play({ type: 'done', player: 'red' }).canUndo('red')).toBe(false);
});
