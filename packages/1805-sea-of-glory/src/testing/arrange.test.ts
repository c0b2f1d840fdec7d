import { readFileSync } from 'node:fs';
import { overridePack } from '@age-of-sail/core';
import { playUntil } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from '../index.js';
import { faultIn } from './faults.js';
import { position } from './index.js';

test('the example layout is a game that saves, loads and plays to its end', () => {
  const state = position(JSON.parse(readFileSync('examples/layouts/1805-sea-of-glory.json', 'utf8')));
  expect(engine.loadGame(engine.saveGame(state))).toStrictEqual(state);
  expect(playUntil(engine, state, engine.outcome).state.outcome.rule).toMatch(/^23\./);
});

test('a position may be of an engine over another pack', () => {
  const other = engine.createEngine(overridePack(engine.pack, { id: 'other', manpower: { start: { french: 9 } } }));
  expect(other.viewFor(position({}, other), null).manpower.level.french).toBe(9);
});

test.each([
  [
    { blocks: [{ id: 'frigate-1' }, { id: 'channel' }] },
    'layout.blocks[1]: "channel": its ships must have at least one ship',
  ],
  [{ blocks: [{ id: 'fog-1', bound: 'paris' }] }, 'layout.blocks[0].bound: is not a destination'],
  [{ blocks: [{ id: 'fog-1', track: 'toEurope', bound: 'havana' }] }, 'layout.blocks[0].bound'],
  [{ blocks: [{ id: 'fog-1', moved: true }] }, 'its side is not active'],
])('%j is refused: %s', (layout, fault) => {
  expect(faultIn(layout)).toContain(fault);
});
