// Games saved by past releases. These files are never rewritten.
import { readdirSync, readFileSync } from 'node:fs';
import { importMatch } from 'age-of-sail/core';
import { playUntil } from 'age-of-sail/core/testing';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../cli/games.js';

const files = readdirSync('test/fixtures');
const read = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

describe.each(Object.keys(GAMES))('%s', async (id) => {
  const { engine } = await GAMES[id].load();
  const { format } = JSON.parse(
    engine.saveGame(engine.createGame({ scenario: engine.scenarios[0].id, seed: 'format' })),
  );
  const stems = Array.from({ length: format }, (_, index) => `${id}.format-${index + 1}`);

  test.each(stems)('%s has a save that opens whole, and plays on into the next turn', (stem) => {
    expect(files).toContain(`${stem}.save.json`);
    const saved = JSON.parse(read(`${stem}.save.json`));
    const state = engine.loadGame(read(`${stem}.save.json`));
    if (saved.format === format) expect(state).toStrictEqual(saved.state);
    expect([state.turn, state.dice, state.outcome]).toEqual([saved.state.turn, saved.state.dice, null]);
    expect(playUntil(engine, state, (now) => now.outcome || now.turn > state.turn).actions).not.toEqual([]);
  });

  test.each(stems)('%s has a record that opens at the same position', (stem) => {
    const opened = importMatch(engine, read(`${stem}.record.json`), { from: 'latest' });
    expect(opened.state).toEqual(engine.loadGame(read(`${stem}.save.json`)));
  });

  test('its newest record replays from the start', () => {
    const text = read(`${stems.at(-1)}.record.json`);
    expect(importMatch(engine, text).actions()).toEqual(JSON.parse(text).actions);
  });
});
