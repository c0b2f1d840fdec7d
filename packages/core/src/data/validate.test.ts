import { expect, test } from 'vitest';
import * as z from 'zod';
import { idSchema, parseShape } from '../authoring/index.js';
import { overridePack, parseJson, reconstructedParts } from '../index.js';

const place = z.union([
  z.string(),
  z.strictObject({ port: z.string(), berth: z.int(), depth: z.int() }),
  z.strictObject({ q: z.int(), r: z.int() }),
]);

test.each([
  [{ q: 1, r: 'north' }, 'place.r: Invalid input: expected number, received string'],
  [{ port: 'brest', berth: 1.5, depth: 4 }, 'place.berth: Invalid input: expected int, received number'],
])('of several shapes, the error is about the one that was nearly met: %j', (data, message) => {
  expect(() => parseShape(place, data, 'place')).toThrow(expect.objectContaining({ message }));
});

test.each([
  [{ constructor: 1 }, 'ships.constructor: is a reserved word, and cannot be an id'],
  [{ 'la belle': 'x' }, 'ships["la belle"]: Invalid input'],
])('a key is named as code would write it: %j', (data, message) => {
  expect(() => parseShape(z.record(idSchema, z.int()), data, 'ships')).toThrow(message);
});

test('text of exactly the limit is read, and one character more is not', () => {
  const text = '[1]'.padEnd(20);
  expect(parseJson(text, 'file', 20)).toEqual([1]);
  expect(() => parseJson(`${text} `, 'file', 20)).toThrow('file: is larger than the limit');
});

const base = { id: 'base', version: 1, ships: [{ id: 'a', hull: 1 }], rows: [{ hits: 1 }, { hits: 2 }] };

test.each([
  ['an empty list', { ships: [] }],
  ['a list without ids', { rows: [{ hits: 3 }] }],
  ['a list in which an entry lacks its id', { ships: [{ id: 'b' }, { hull: 2 }] }],
])('%s replaces the old one whole', (_what, change) => {
  expect(overridePack(base, { id: 'mine', ...change })).toEqual({ ...base, id: 'mine', ...change });
});

test.each([
  [[], 'pack: must be an object of changes'],
  [{ version: 2 }, 'pack.id: must give the changed pack a name of its own'],
])('the changes %j are refused', (changes, message) => {
  expect(() => overridePack(base, changes)).toThrow(message);
});

test('a reconstructed part inside a list is named by its place and its entry', () => {
  const source = (kind) => ({ kind, note: 'From her length.' });
  const ships = [
    { id: 'a', source: source('public') },
    { id: 'b', guns: { source: source('reconstructed') } },
  ];
  expect(reconstructedParts({ id: 'base', ships })).toEqual([
    { path: 'pack.ships[1].guns.source', id: 'b', note: 'From her length.' },
  ]);
});
