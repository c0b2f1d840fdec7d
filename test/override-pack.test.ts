import { InvalidDataError, overridePack, reconstructedParts } from 'age-of-sail/core';
import { createEngine, defaultPack, packSchema } from 'age-of-sail/flying-colors';
import { expect, test } from 'vitest';
import { GAMES } from '../cli/games.js';

const changed = (changes, base = defaultPack) => overridePack(base, { id: 'mine', ...changes });

test.each(Object.keys(GAMES))('a pack of %s is checked, and so is a copy of one', async (id) => {
  const { pack } = (await GAMES[id].load()).engine;
  expect(changed({}, pack)).toEqual({ ...pack, id: 'mine' });
  for (const base of [pack, structuredClone(pack)]) {
    expect(() => changed({ version: 0 }, base)).toThrow(InvalidDataError);
  }
});

test('one cell is changed alone', () => {
  const { hull } = defaultPack.hitsOnLargeShips;
  const pack = changed({ hitsOnLargeShips: { hull: { 6: { 9: '3HR*' } } } });
  expect(pack.hitsOnLargeShips.hull).toEqual(hull.with(6, hull[6].with(9, '3HR*')));
  expect(packSchema.parse(pack)).toEqual(createEngine(pack).pack);
});

test('an entry is changed by its id as a key', () => {
  const { ships } = changed({ register: { ships: { victory: { name: 'HMS Victory' } } } }).register;
  expect(ships.filter(({ name }) => name === 'HMS Victory').map(({ id }) => id)).toEqual(['victory']);
  expect(ships).toHaveLength(defaultPack.register.ships.length);
});

test('a list is replaced whole', () => {
  const two = defaultPack.scenarios.slice(0, 2).toReversed();
  expect(changed({ scenarios: { $replace: two } }).scenarios).toEqual(two);
});

test('a part stops counting as reconstructed when a value changes, unless it is given a source', () => {
  const isLeft = (fire) => reconstructedParts(changed({ fire })).some(({ path }) => path === 'pack.fire.source');
  expect(isLeft({ first: 3 })).toBe(false);
  expect(isLeft({ first: defaultPack.fire.first })).toBe(true);
  expect(isLeft({ first: 3, source: { kind: 'reconstructed', note: 'My own guess.' } })).toBe(true);
});

const ships = (...list) => ({ register: { ships: list } });
test.each([
  [ships({ id: 'victroy', name: 'V' }), /^pack.register.ships\["victroy"\]: is not in the pack.* mean "victory"\?$/],
  [ships({ id: 'victroy', $remove: true }), /^pack.register.ships\["victroy"\]: removes .* mean "victory"\?$/],
  [ships({ id: 'victory', counter: 'britsh-100' }), /^pack.register.ships\["victory"\].counter: .*"british-100"\?$/],
  [ships({ id: 'victory', nmae: 'V' }), /^pack.register.ships\["victory"\]: .*"nmae".* mean "name"\?$/],
  [{ hitsOnLargeShips: { hull: { 23: {} } } }, /^pack.hitsOnLargeShips.hull: has no place "23": .* 0 to 22$/],
  [{ hitsOnLargeShips: { hull: { 2: { 3: 'X' } } } }, /^pack.hitsOnLargeShips.hull\[2\]\[3\]: /],
  [{ scenarios: { $replace: [], minorca: {} } }, /^pack.scenarios: must have nothing beside "\$replace"$/],
])('problem %# is named as the file has it', (changes, message) => {
  expect(() => changed(changes)).toThrow(message);
});
