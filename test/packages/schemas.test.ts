// The JSON Schemas that `npm run build` wrote, in Ajv as it comes.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { GAME_IDS } from '../../scripts/entries.js';

const NAMES = ['pack', 'pack-changes', 'scenario', 'layout', 'action', 'event', 'view'];
const built = (entry) => import(resolve(`dist/lib/${entry}.js`));

/** The path of each field in a schema that has no description. */
function undescribed(node, path) {
  if (typeof node !== 'object' || node === null) return [];
  const bare = Object.entries(node.properties ?? {}).filter(([, field]) => !field.description);
  const inside = Object.entries(node).flatMap(([key, it]) =>
    key === 'properties'
      ? Object.entries(it).flatMap(([name, field]) => undescribed(field, `${path}.${name}`))
      : undescribed(it, path),
  );
  return [...bare.map(([name]) => `${path}.${name}`), ...inside];
}

describe.each(GAME_IDS)('%s', (id) => {
  const read = (name) => JSON.parse(readFileSync(`dist/schemas/${id}/${name}.json`, 'utf8'));

  test.each([
    ['7', Ajv],
    ['2020-12', Ajv2020],
  ])(
    'in draft %s each compiles without a warning, passes real data and refuses a stray field',
    async (_, Validator) => {
      const warn = vi.spyOn(console, 'warn');
      const validators = Object.fromEntries(NAMES.map((name) => [name, new Validator().compile(read(name))]));
      expect(warn).not.toHaveBeenCalled();
      const [{ engine }, { positions }, { autoplay }] = await Promise.all([id, `${id}/testing`, 'core'].map(built));
      const samples = fc.sample(positions(), { numRuns: 20, seed: 1 });
      const steps = samples.flatMap(({ state }) => {
        const play = autoplay(engine, state);
        return Array.from({ length: 20 }, () => play.next().value ?? []).flat();
      });
      const views = steps.map(({ state, action }) => engine.viewFor(state, action.player));
      const data = {
        pack: [engine.defaultPack],
        'pack-changes': [{ id: 'mine' }, engine.defaultPack],
        scenario: engine.defaultPack.scenarios,
        layout: samples.map(({ layout }) => layout),
        action: steps.map(({ action }) => action),
        event: views.flatMap(({ events }) => events),
        view: views,
      };
      for (const [name, validate] of Object.entries(validators)) {
        expect(data[name].flatMap((it) => (validate(it) ? [] : validate.errors)).slice(0, 3), name).toEqual([]);
        expect([validate(data[name][0]), validate({ ...data[name][0], stray: 1 })], name).toEqual([true, false]);
      }
    },
  );

  test('every field has a description', () => {
    const names = NAMES.filter((name) => name !== 'pack-changes');
    expect([...new Set(names.flatMap((name) => undescribed(read(name), name)))]).toEqual([]);
  });
});

test("a field's description has its own rule number, or else its rule's", () => {
  const { oneOf } = JSON.parse(readFileSync('dist/schemas/sovereign-seas/event.json', 'utf8'));
  const { description, properties } = oneOf.find((it) => it.properties.type.const === 'fired');
  expect([description, properties.target.description]).toEqual([
    'A ship fires. Rule 7.31.',
    'The ship that she fires on. Rule 7.31.',
  ]);
});
