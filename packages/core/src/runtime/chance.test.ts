import { expect, test } from 'vitest';
import { engine } from '../sample/engine.js';
import { fire, pass, readyToFire, setup } from '../sample/play.js';

const drawing = engine.createGame({ ...setup, dice: 'manual' });
const rolling = engine.applyActions(readyToFire(), [fire, pass]);

test('a draw is secret and a roll is not', () => {
  expect([drawing, rolling].flatMap(engine.pendingDecisions)).toMatchObject([
    { player: 'chance', kind: 'draw', rule: '1.1', secret: true },
    { player: 'chance', kind: 'roll', rule: '3.3', secret: false },
  ]);
});

test('a face is described, and is suggested at random, without the game’s help', () => {
  const view = engine.viewFor(rolling, 'chance');
  const faces = engine.legalActions(rolling, 'chance');
  expect(engine.describeAction(view, faces[2])).toBe('The d6 shows 3.');
  const suggested = Array.from({ length: 60 }, (_, seed) => engine.suggestAction(view, faces, seed));
  expect(new Set(suggested)).toEqual(new Set(faces));
});

test('a face that the die lacks is not offered, and no answer is assumed for a die', () => {
  const wrongDie = { type: 'rollDie', player: 'chance', die: 'd10', value: 0 };
  expect(engine.checkAction(rolling, wrongDie)).toMatchObject({ code: 'NOT_OFFERED', rule: '3.3' });
  expect([rolling, engine.concede(rolling, 'red')].map(engine.assumedAnswer)).toEqual([null, null]);
});
