import { autoplay, InvalidDataError } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../index.js';
import { atSea } from '../model/places.js';
import { battle, newTurn, table, wind } from '../testing/shortcuts.js';

/** The path of the first problem with a changed copy. */
function pathOf(good, change, use) {
  const copy = JSON.parse(JSON.stringify(good));
  change(copy);
  try {
    use(copy);
  } catch (error) {
    return error instanceof InvalidDataError ? error.path : error;
  }
  return null;
}

test.each([
  ['a ship in two places', (it) => it.harbours.plymouth.ships.push(it.blocks.british[0].ships[0]), 'state.blocks'],
  [
    'a block on land',
    (it) => Object.assign(it.blocks.british[0], { place: atSea('1308') }),
    'state.blocks.british[0].place',
  ],
  ['an empty fleet', (it) => it.blocks.british[0].ships.pop(), 'state.blocks.british[0].ships'],
  ['a move with no end', (it) => it.agenda.pop(), 'state.agenda'],
  ['two choices of what to move', (it) => it.agenda.splice(-1, 0, { kind: 'impulse' }), 'state.agenda'],
  ['an arrival in mid-move', (it) => it.agenda.push({ kind: 'landings', side: 'british' }), 'state.agenda'],
  [
    'two splits at once',
    (it) => it.agenda.push(...Array(2).fill({ kind: 'split', side: 'british', block: 'channel' })),
    'state.agenda',
  ],
  ['a battle step with no battle', (it) => it.agenda.push({ kind: 'signals' }), 'state.battle'],
])('a state with %s is refused at its path', (_what, change, path) => {
  const { state } = wind('westerlies', 'british', { blocks: { channel: [atSea('0410'), { ships: 1 }] } }).move(
    'channel',
  );
  expect(pathOf(state, change, engine.pendingDecisions)).toBe(path);
});

const mustering = () => wind('trades-1', 'british', { ports: { jamaica: { ships: 2 } } }).first('sortie').state;
const signalling = () => battle({ ships: 1 }, { ships: 1 }).state;
const outfitting = () => newTurn({ ports: { plymouth: { admirals: ['cornwallis'] } } }).state;
const without = (kind) => (it) =>
  it.agenda.splice(
    it.agenda.findIndex((frame) => frame.kind === kind),
    1,
  );

test.each([
  ['a transfer from Jamaica', mustering, (it) => Object.assign(it.agenda.at(-1), { transfer: true }), 'state.agenda'],
  [
    'a muster in an empty port',
    mustering,
    (it) => Object.assign(it.agenda.at(-1), { port: 'antigua' }),
    'state.agenda',
  ],
  ['no searches after the moves', mustering, without('searches'), 'state.agenda'],
  [
    'a wind chit with no area',
    mustering,
    (it) => Object.assign(it.activation, { area: null }),
    'state.activation.area',
  ],
  [
    'a muster by the side that is not active',
    mustering,
    (it) => Object.assign(it.agenda.at(-1), { side: 'allied' }),
    'state.agenda',
  ],
  ['junk ashore', mustering, (it) => it.activation.ashore.push('junk'), 'state.activation.ashore'],
  ['signals after dusk', signalling, (it) => Object.assign(it.battle, { round: 3 }), 'state.agenda'],
  [
    'a battle fleet of no blocks',
    signalling,
    (it) => it.battle.lines.allied.blocks.pop(),
    'state.battle.lines.allied.blocks',
  ],
  ['a turn with no Conseil', outfitting, without('conseil'), 'state.agenda'],
  ['a sick admiral who is in play', outfitting, (it) => Object.assign(it.flag, { recovery: 11 }), 'state.blocks'],
])('a state with %s is refused, since it could not be played out and saved again', (_what, start, change, path) => {
  expect(pathOf(start(), change, engine.pendingDecisions)?.replace(/\[\d+\]/g, '')).toBe(path);
});

test('manpower at the top of its track stays there, and the game can be saved again', () => {
  const manpower = { level: { british: 200, french: 3, spanish: 3 }, surge: { british: 0, french: 0, spanish: 0 } };
  expect(engine.loadGame(engine.saveGame(newTurn({ date: 12, manpower }).state)).manpower.level.british).toBe(200);
});

const reversed = (value) => {
  if (typeof value !== 'object' || value === null) return value;
  return Array.isArray(value)
    ? value.map(reversed)
    : Object.fromEntries(
        Object.entries(value)
          .reverse()
          .map(([key, it]) => [key, reversed(it)]),
      );
};

test('a save whose keys are in another order offers, and plays, the same', () => {
  const stocked = { ships: 1, damaged: 1, prizes: 1 };
  const { state } = table({
    at: 'newTurn',
    dice: 'seeded',
    seed: 'order',
    turnLimit: 2,
    ports: { naples: stocked, madalenas: stocked, antigua: stocked, plymouth: { ships: 5 }, portsmouth: { ships: 8 } },
  });

  const [one, two] = [state, reversed(state)].map((start) => {
    const steps = [...autoplay(engine, start, { players: 'computer', seed: 'order' })];
    return [start, ...steps.map((step) => step.state)].map((it) => [it.events, engine.legalActions(it, 'british')]);
  });
  expect(two).toEqual(one);
});
