// The checks that `npm run docs` makes, on planted faults.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { citationsIn, Meanings, sentenceOf } from '../scripts/descriptions/meanings.js';
import { noteConstant, noteProperty, notes } from '../scripts/descriptions/notes.js';
import { checkSite } from '../scripts/site/check.js';

const note = (name, comment) => ({ name, comment, file: 'packages/game/src/ship.ts', line: 1 });
/** Fields from `[schema, comment]` by name. */
const fields = (all) =>
  Object.fromEntries(
    Object.entries(all).map(([name, [schema, comment]]) => [name, noteProperty(schema, note(name, comment), false)]),
  );

function gathered(shape, held) {
  const meanings = new Meanings(notes);
  meanings.gather(shape, held, 'view', true);
  return meanings;
}

describe('a description', () => {
  test('has its own citation, or else the rule of what holds it', () => {
    const inner = fields({ hull: [z.int(), 'Her hits.'], fire: [z.boolean(), 'Whether she burns (3.7.11).'] });
    const meanings = gathered(fields({ ships: [z.array(z.strictObject(inner)), 'The ships (2.2).'] }), []);
    expect(Object.values(inner).map((it) => sentenceOf(meanings.of(it)))).toEqual([
      'Her hits. Rule 2.2.',
      'Whether she burns (3.7.11).',
    ]);
    expect(meanings.faults.size).toBe(0);
  });

  test('is wanted for every field, unless the field is named after its schema', () => {
    const shipId = z.string();
    noteConstant(shipId, note('shipId', 'The id of a ship.'));
    const shape = fields({ ship: [shipId.nullable(), ''], target: [shipId, ''] });
    const meanings = gathered(shape, ['7.3']);
    expect(meanings.of(shape.ship)).toEqual({ text: 'The id of a ship.', rules: ['7.3'] });
    expect([...meanings.faults.values()]).toEqual([
      'packages/game/src/ship.ts:1 target: has no doc comment (view.target)',
    ]);
  });

  test('must lead to a rule, or say that there is none', () => {
    const shape = fields({
      wind: [z.int(), 'Where it blows from.'],
      lon: [z.number(), 'Degrees east. No rule reads it.'],
    });
    expect([...gathered(shape, []).faults.values()]).toEqual([
      'packages/game/src/ship.ts:1 wind: cites no rule (view.wind)',
    ]);
  });

  test.each([
    ['Her dice (7.3 to 7.5, 11.A1).', ['7.3', '7.5', '11.A1']],
    ['The wars (10), and a card (event-9).', ['10', 'event-9']],
    ['From 1 to 6, times 1.5, in war 3 (1805).', []],
  ])('%s cites %j', (text, sections) => expect(citationsIn(text)).toEqual(sections));
});

test('a large page, a lost page and a lost anchor are each named', () => {
  const folder = mkdtempSync(join(tmpdir(), 'age-of-sail-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const links = ['large.html#top', 'large.html#foot', 'lost.html', 'https://example.com/'];
  writeFileSync(join(folder, 'index.html'), links.map((it) => `<a href="${it}">`).join(''));
  writeFileSync(join(folder, 'large.html'), '<p id="top">'.padEnd(200_001));
  expect(checkSite(folder).toSorted()).toEqual([
    'index.html links to large.html#foot, which does not exist',
    'index.html links to lost.html, which does not exist',
    'large.html has 200001 bytes, and may have 200000',
  ]);
});
