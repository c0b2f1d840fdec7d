import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reordered } from '../testing/conformance/probe.js';
import { digestOf } from './digest.js';

test('a digest does not follow the order of keys', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (data) => digestOf(reordered(data)) === digestOf(data)),
    { seed: 1 },
  );
});

test('data that is nearly the same has another digest', () => {
  const all = [
    ...[
      0,
      '0',
      null,
      'null',
      true,
      '',
      [],
      {},
      [[]],
      [{}],
      [0, 1],
      [1, 0],
      [[0], 1],
      [0, [1]],
      ['ab', 'c'],
      ['a', 'bc'],
    ],
    ...[{ a: 1, b: 2 }, { a: 2, b: 1 }, { a: 1, b: 1 }, { a: 2, b: 2 }, { a: { b: 1 } }, { b: { a: 1 } }, { a: null }],
    ...['英国艦', '英国船', '仏国船'],
  ];
  expect(new Set(all.map(digestOf)).size).toBe(all.length);
});
