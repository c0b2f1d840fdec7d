import { overridePack } from '@age-of-sail/core';
import { applyScripted } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { position } from '../../testing/index.js';

const withFever = (effects) =>
  engine.createEngine(
    overridePack(engine.defaultPack, { id: 'mine', events: { extras: [{ id: 'yellowJack', effects }] } }),
  );

function yellowJack(effects) {
  const mine = withFever(effects);
  const before = position({ at: 'randomEvent', dice: 'manual', ships: [{ id: 'gb-victory' }] }, mine);
  return { mine, before, after: applyScripted(mine, before, [], { randomEvent: [2, 2], rest: 'ask' }) };
}

test("§15.0 a pack's effects follow the event, and a marker stops at the foot of its track", () => {
  const { before, after } = yellowJack([
    { op: 'moveMarker', marker: 'british', by: 2 },
    { op: 'moveMarker', marker: 'french', by: -20 },
  ]);
  expect(after.fever).toBe(true);
  expect(after.manpower.level).toMatchObject({ british: before.manpower.level.british + 2, french: 0 });
});

test('§15.0 a hit is told to her own side alone', () => {
  const { mine, after } = yellowJack([{ op: 'hit', ship: 'gb-victory', hits: 1 }]);
  const told = (seat) => mine.viewFor(after, seat).events.filter(({ type }) => type === 'shipsHit');
  expect([told('british'), told('allied')]).toMatchObject([[{ ships: [{ id: 'gb-victory' }] }], []]);
  expect(mine.loadGame(mine.saveGame(after))).toEqual(after);
});

test('a ship that the pack lacks is refused', () => {
  expect(() => withFever([{ op: 'hit', ship: 'gb-pinafore', hits: 1 }])).toThrow(/effects\[0\]\.ship/);
});
