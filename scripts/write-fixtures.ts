// npx tsx scripts/write-fixtures.ts: a save and a record of each game in mid-battle, for a format that has none yet.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createMatch, type Setup } from 'age-of-sail/core';
import { playUntil } from 'age-of-sail/core/testing';
import { gameNamed } from '../cli/games.js';

const SETUPS: Readonly<Record<string, Omit<Setup, 'seed'>>> = {
  'flying-colors': { scenario: 'cape-ortugal', options: { initiativeCards: true } },
  'captains-sea': { scenario: 'chesapeake-v-shannon' },
  'sovereign-seas': { scenario: 'seven-years-war' },
  '1805-sea-of-glory': { scenario: 'campaign' },
};

mkdirSync('test/fixtures', { recursive: true });
for (const [id, base] of Object.entries(SETUPS)) {
  const { engine } = await gameNamed(id).load();
  const start = createMatch(engine, { ...base, seed: 'fixture' });
  const stem = `test/fixtures/${id}.format-${JSON.parse(engine.saveGame(start.state)).format}`;
  if (existsSync(`${stem}.save.json`)) continue;
  let shots = 0;
  const { actions } = playUntil(
    engine,
    start.state,
    (state) => {
      if (!state.events.some(({ type }) => type === 'fired')) return false;
      // The two campaign games have a `battle` only while one is being fought.
      return ++shots >= 2 && Reflect.get(state, 'battle') !== null;
    },
    { players: 'computer' },
  );
  const match = start.play(...actions);
  writeFileSync(`${stem}.save.json`, `${engine.saveGame(match.state)}\n`);
  writeFileSync(`${stem}.record.json`, `${match.export()}\n`);
}
