import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { parseShape } from '../authoring/index.js';
import { engine } from '../sample/engine.js';
import { fire, readyToFire, setup } from '../sample/play.js';

const many = (make) => Array.from({ length: 50_000 }, (_, index) => make(index));
const keyed = (value) => Object.fromEntries(many((index) => [`k${index}`, value]));
let looked = 0;
const even = z.number().refine((value) => ++looked && value % 2 === 0, 'must be even');
const tagged = z.discriminatedUnion('type', [
  z.object({ type: z.literal('a') }),
  z.object({ type: z.literal('b'), list: z.array(even) }),
]);

function problemsOf(schema, data) {
  try {
    parseShape(schema, data, 'data');
  } catch (error) {
    return error.problems;
  }
  return [];
}

test.each([
  ['a list', z.array(even), many(() => 1), 'data[0]'],
  ['a list of lists', z.array(z.array(even)), many(() => [1, 1]), 'data[0][0]'],
  ['a record', z.record(z.string(), even), keyed(1), 'data.k0'],
  [
    'an optional field',
    z.object({ list: z.array(even).nullable().optional() }),
    { list: many(() => 1) },
    'data.list[0]',
  ],
  ['a tagged union', tagged, { type: 'b', list: many(() => 1) }, 'data.list[0]'],
  ['a plain union', z.union([z.string(), z.array(even)]), many(() => 1), 'data[0]'],
  ['a tuple', z.tuple([z.array(even)]), [many(() => 1)], 'data[0][0]'],
  ['unknown keys', z.strictObject({}), keyed(1), 'data'],
])('the search of %s full of faults stops after a few dozen', (_what, schema, data, path) => {
  looked = 0;
  const problems = problemsOf(schema, data);
  expect(problems[0].path).toBe(path);
  expect(problems.length).toBeLessThanOrEqual(40);
  expect(looked).toBeLessThan(100);
});

test('large data is accepted, and checked as a whole too', () => {
  const data = many(() => 2);
  expect(parseShape(z.union([z.array(z.string()), z.array(even)]), data, 'data')).toEqual(data);
  expect(problemsOf(z.array(even).max(10), data)).toMatchObject([{ path: 'data' }]);
  expect(problemsOf(tagged, { type: 'c', list: data })).toMatchObject([{ path: 'data.type' }]);
  expect(problemsOf(z.array(even), [...data, 1])).toEqual([{ path: 'data[50000]', message: 'must be even' }]);
});

function faultOf(call) {
  try {
    call();
  } catch (error) {
    return error.message;
  }
}

test.each([
  ['locale', z.locales.fr()],
  ['customError', { customError: () => 'Something went wrong' }],
])("an app's own zod %s does not reword our messages, and still words the app's", (_name, settings) => {
  const messages = () => [
    faultOf(() => engine.createGame({ ...setup, turnLimit: 'soon' })),
    faultOf(() => engine.createEngine({ ...engine.pack, version: 'one', notes: 'x'.repeat(70_000) })),
    faultOf(() => engine.loadGame(engine.saveGame(readyToFire()).replace(/"turn":\d+/, '"turn":"one"'))),
    engine.checkAction(readyToFire(), { ...fire, target: 7 }).message,
  ];
  const theirs = () => z.number().safeParse('one').error.issues[0].message;
  const [ours, plain] = [messages(), theirs()];
  const { localeError, customError } = z.config();
  onTestFinished(() => void z.config({ localeError, customError }));
  z.config(settings);
  expect(ours).toEqual(Array(4).fill(expect.stringContaining('Invalid input: expected')));
  expect(messages()).toEqual(ours);
  expect(theirs()).not.toBe(plain);
});
