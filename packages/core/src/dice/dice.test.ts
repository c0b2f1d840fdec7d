import { createCipheriv, createHash } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { lookUp, rollOn, succeeds } from '../authoring/index.js';
import { createRandom, InvalidDataError } from '../index.js';
import { engine } from '../sample/engine.js';
import { fire, pass, readyToFire } from '../sample/play.js';
import { applyScripted, scriptedDice } from '../testing/index.js';
import { diceFromSeed, KeyedStream } from './stream.js';

const label = { id: 'aTest' };

test.each(['abc', '', '帆船 ⛵'])("the dice of the seed '%s' are ChaCha20's stream under its SHA-256", (seed) => {
  const key = createHash('sha256').update(seed).digest();
  const expected = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(800));
  let dice = diceFromSeed(seed);
  for (let index = 0; index < 200; index++) {
    new KeyedStream(diceFromSeed('another game')).next();
    const stream = new KeyedStream(dice);
    expect(stream.next()).toBe(expected.readInt32LE(4 * index));
    dice = stream.save();
  }
});

/** The length of the shortest linear rule that gives the bits, by Berlekamp and Massey's method. */
function linearComplexity(bits) {
  let [rule, previous, length, changed] = [1n, 1n, 0, -1];
  for (let at = 0; at < bits.length; at++) {
    let miss = 0;
    for (let back = 0; back <= length; back++) miss ^= Number((rule >> BigInt(back)) & 1n) & bits[at - back];
    if (!miss) continue;
    const before = rule;
    rule ^= previous << BigInt(at - changed);
    if (2 * length <= at) [previous, length, changed] = [before, at + 1 - length, at];
  }
  return length;
}

test('no linear rule fits the odd and even rolls of a game, as one of length 128 fits a quick generator', () => {
  const rollsOf = (start) => {
    let dice = start.dice;
    return Array.from({ length: 600 }, () => {
      const after = engine.applyActions({ ...start, dice }, [fire, pass]);
      dice = after.dice;
      return after.events[0].roll.dice[0] % 2;
    });
  };
  const quick = createRandom('quick');
  expect(linearComplexity(Array.from({ length: 600 }, () => quick.below(6) % 2))).toBeLessThan(130);
  // Six hundred fair bits need a rule of about three hundred.
  expect(linearComplexity(rollsOf({ ...readyToFire(), dice: diceFromSeed('a long secret') }))).toBeGreaterThan(285);
});

test('a game starts where there is no TextEncoder, as under jsdom', () => {
  const setup = { scenario: 'patrol', seed: '帆船' };
  const expected = engine.createGame(setup);
  vi.stubGlobal('TextEncoder', undefined);
  try {
    expect([engine.createGame(setup), createRandom('x').below(1)]).toEqual([expected, 0]);
  } finally {
    vi.unstubAllGlobals();
  }
});

test.each([Number.NaN, 0, -1, 1.5, Number.POSITIVE_INFINITY, '6'])('below(%s) is refused', (count) => {
  expect(() => createRandom('x').below(count)).toThrow(InvalidDataError);
});

test('the first rolls of consecutive seeds are even and unrelated', () => {
  const rolls = Array.from({ length: 10_001 }, (_, seed) => createRandom(`${seed}`).below(10));
  const pairs = Array(100).fill(0);
  for (let index = 1; index < rolls.length; index++) pairs[rolls[index - 1] * 10 + rolls[index]]++;
  // Chi-squared with 99 degrees of freedom passes 149 once in a thousand.
  expect(pairs.reduce((sum, seen) => sum + (seen - 100) ** 2 / 100, 0)).toBeLessThan(149);
});

test('a roll itemises its dice and the modifiers that count', () => {
  const modifiers = [
    { id: 'modifier.raking', value: 2 },
    { id: 'modifier.nothing', value: 0 },
    { id: 'modifier.calm', value: -1 },
  ];
  const roll = scriptedDice([3, { d6: 4 }]).roll({ ...label, die: 'd6', count: 2, modifiers });
  expect(roll).toMatchObject({
    id: 'aTest',
    die: 'd6',
    dice: [3, 4],
    modifiers: [modifiers[0], modifiers[2]],
    total: 8,
  });
  const made = (needs) => succeeds(scriptedDice([4]).roll({ ...label, die: 'd6', ...needs }));
  expect([{ atLeast: 4 }, { atLeast: 5 }, { atMost: 4 }, { atMost: 3 }].map(made)).toEqual([true, false, true, false]);
});

test('a total off either end of a table reads the end row', () => {
  const table = { die: 'd10', first: 2, rows: ['low', 'middle', 'high'] };
  expect([-5, 2, 3, 3.5, 4, 40].map((total) => lookUp(table, total))).toEqual([
    'low',
    'low',
    'middle',
    'middle',
    'high',
    'high',
  ]);
  expect(
    rollOn(scriptedDice([{ d10: 0 }]), table, { ...label, modifiers: [{ id: 'modifier.luck', value: 3 }] }).result,
  ).toBe('middle');
});

describe('scripted dice fail', () => {
  test('when a roll is missing, of the wrong die or impossible', () => {
    const d6 = (script) => () => scriptedDice(script).roll({ ...label, die: 'd6' });
    expect(d6([])).toThrow('no d6 left for: aTest');
    for (const wrong of [{ d10: 3 }, 0, { draw: 'ace' }]) expect(d6([wrong])).toThrow('cannot be the d6');
    expect(() => applyScripted(engine, readyToFire(), [fire, pass])).toThrow(
      "no d6 left for: Roll a d6 for wasp's shot.",
    );
  });

  test('when one is left over', () => {
    const dice = scriptedDice([{ draw: 'king' }, 5]);
    expect([dice.draw(label, ['ace', 'king']), dice.unused()]).toEqual(['king', [5]]);
    expect(dice.finish).toThrow('left over: [5]');
    expect(() => applyScripted(engine, readyToFire(), [fire, pass], [1, 2])).toThrow('left over: [2]');
  });
});
