// A failure here is a change of rules or wording. If it is meant, run `npm run transcripts` and read the diff.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../cli/games.js';
import { readTranscript, TRANSCRIPTS, writeTranscript } from '../scripts/transcripts.js';

describe.each(Object.keys(GAMES))('%s', async (id) => {
  const { engine } = await GAMES[id].load();
  const names = readdirSync(TRANSCRIPTS).filter((name) => name.startsWith(`${id}.`));

  test('has at least two transcripts', () => {
    expect(names.length).toBeGreaterThanOrEqual(2);
  });

  test.each(names)('%s is a whole game, and is what its actions bring about', (name) => {
    const text = readFileSync(`${TRANSCRIPTS}/${name}`, 'utf8').replaceAll('\r\n', '\n');
    const { setup, actions } = readTranscript(text);
    const kept = text.split('\n');
    const today = writeTranscript(engine, setup, actions).split('\n');
    // All that follows a difference differs too, so only its neighbourhood is shown.
    const first = kept.findIndex((line, index) => line !== today[index]);
    const around = (lines) => (first < 0 ? lines.length : lines.slice(Math.max(0, first - 5), first + 10));
    expect(around(today), `at line ${first + 1}`).toEqual(around(kept));
    expect(kept.at(-2)).toMatch(/^Outcome: \{/);
  });
});
