// Every game has the same things in the same places.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../cli/games.js';
import { PACKAGES, ROOT } from '../scripts/entries.js';
import { trialsOf } from '../scripts/trials.js';

const load = (file) => import(ROOT + file);

test('the list of games has every folder under packages/ but core and battles', () => {
  expect(['core', 'battles', ...Object.keys(GAMES)].sort()).toEqual(PACKAGES);
});

describe.each(Object.keys(GAMES))('%s', (id) => {
  const folder = `packages/${id}/src/rules`;

  test("each file of a chapter is a rule in that chapter's index, and each chapter is in the game's", async () => {
    const { chapters } = await load(`${folder}/index.ts`);
    const assembled = new Set(Object.values(chapters).flatMap(Object.values));
    const files = globSync(`${folder}/*/*.ts`, { ignore: ['**/index.ts', '**/*.test.ts'] });
    const left = [];
    for (const file of files) {
      const [rule, another] = Object.values(await load(file)).filter((it) => it?.parts && it.code);
      const listed = Object.values(await load(`${dirname(file)}/index.ts`));
      if (another || !listed.includes(rule) || !assembled.has(rule)) left.push(file);
    }
    expect(left).toEqual([]);
    expect(assembled.size).toBe(files.length);
  });

  test('each rule has a test beside it under the same name, and each test in a chapter has its rule', () => {
    const files = globSync(`${folder}/*/**`, { ignore: `${folder}/*/index.ts` });
    const partnerOf = (file) => file.replace(/(\.test)?\.ts$/, (_, isTest) => (isTest ? '.ts' : '.test.ts'));
    expect(files.length).toBeGreaterThan(0);
    expect(files.map(partnerOf).filter((file) => !files.includes(file))).toEqual([]);
    expect(globSync(`${folder}/*/*/**`)).toEqual([]);
  });

  test('what is to be mutated exists', () => {
    const { mutated } = trialsOf(id);
    expect(mutated.filter((it) => !existsSync(`packages/${id}/src/${it}`))).toEqual([]);
  });
});
