import { expect, test } from 'vitest';
import { createEngine } from '../index.js';
import { defaultPack } from '../pack/index.js';
import { scenarioFor, ship } from '../testing/battles.js';
import { position } from '../testing/index.js';
import { Table } from '../testing/shortcuts.js';

const battle = (audacity, more = {}, terms = {}) => {
  const scenario = scenarioFor({
    year: 1805,
    red: [ship('a', 0, 0, 1, more)],
    blue: [ship('x', 1, 0)],
    redSide: { audacity, ...terms },
  });
  return new Table(position({ scenario, options: { batteries: true }, at: 'activate' }));
};

test.each([
  ['britsh', 'british'],
  ['Great Britain', 'british'],
  ['english', 'british'],
  ['France', 'french'],
  ['spansih', 'spanish'],
  ['USA', 'american'],
])('%s would lose the rules of the %s, and is refused by name', (nation, meant) => {
  expect(() => battle({ [nation]: 0 })).toThrow(`"${nation}", which has no national rules: write "${meant}"`);
});

test('so it is in a pack, while a nation that the rules never name is welcome', () => {
  const lines = defaultPack.carronades.lines.with(0, { ...defaultPack.carronades.lines[0], nations: ['britain'] });
  expect(() => createEngine({ ...defaultPack, id: 'own', carronades: { ...defaultPack.carronades, lines } })).toThrow(
    'write "british"',
  );
  for (const nation of ['danish', 'russian', 'turkish', 'red'])
    expect(battle({ [nation]: 0 }).ship('a').nation).toBe(nation);
});

test("the order of a side's audacity keys gives no ship or battery her nation", () => {
  const batteries = [{ id: 'fort', name: 'Fort', at: { q: -9, r: 0 } }];
  const ships = (audacity) => battle(audacity, {}, { batteries }).state.ships;
  expect(ships({ spanish: 0, french: 1 })).toEqual(ships({ french: 1, spanish: 0 }));
});
