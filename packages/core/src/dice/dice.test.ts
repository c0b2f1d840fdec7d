import { describe, expect, test } from 'vitest';
import { createRandom, describeRoll, lookUp, rollOn } from '../index.js';
import { engine } from '../sample/engine.js';
import { fire, pass, readyToFire } from '../sample/play.js';
import { applyScripted, scriptedDice } from '../testing/index.js';
import { stateFromSeed } from './random.js';

const label = { label: 'a test', rule: '1' };

test('the seed fills the generator from its SHA-256', () => {
  // The published digest of "abc" begins ba7816bf 8f01cfea 414140de 5dae2223.
  expect(stateFromSeed('abc')).toEqual([0xba7816bf | 0, 0x8f01cfea | 0, 0x414140de, 0x5dae2223]);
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
    { reason: 'raking', value: 2 },
    { reason: 'nothing', value: 0 },
    { reason: 'calm', value: -1 },
  ];
  const roll = scriptedDice([3, { d6: 4 }]).roll({ ...label, die: 'd6', count: 2, modifiers });
  expect(roll).toEqual({ die: 'd6', dice: [3, 4], modifiers: [modifiers[0], modifiers[2]], total: 8 });
  expect(describeRoll(roll)).toBe('3 + 4, +2 raking, -1 calm = 8');
  expect(describeRoll(scriptedDice([0]).roll({ ...label, die: 'd10' }))).toBe('0');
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
    rollOn(scriptedDice([{ d10: 0 }]), table, { ...label, modifiers: [{ reason: 'luck', value: 3 }] }).result,
  ).toBe('middle');
});

describe('scripted dice fail', () => {
  test('when a roll is missing, of the wrong die or impossible', () => {
    const d6 = (script) => () => scriptedDice(script).roll({ ...label, die: 'd6' });
    expect(d6([])).toThrow('no d6 left for: a test');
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
