import { expect, test } from 'vitest';
import { createEngine, defaultPack, engine, previewShot } from '../index.js';
import { scenarioFor, ship, table } from '../test-support/table.js';

const battle = (audacity, more = {}, terms = {}) =>
  table({
    year: 1805,
    red: [ship('a', 0, 0, 1, more)],
    blue: [ship('x', 1, 0)],
    redSide: { audacity, ...terms },
    options: { batteries: true },
  });

test.each(['british', 'British', 'BRITISH'])(
  '§3.7.10 §3.7.7 the nation %s has carronades and British gunnery',
  (nation) => {
    const { firepower, rollModifiers } = previewShot(battle({ [nation]: 0 }, { nation }).view(), {
      ship: 'a',
      target: 'x',
      guns: 'starboard',
    });
    expect(firepower.total).toBe(14);
    expect(rollModifiers.hull).toContainEqual({ reason: 'British gunnery', value: 1 });
  },
);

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

const fleetsOf = (...nations) =>
  scenarioFor({
    red: nations.map((nation, index) => ship(`a${index}`, -3 * index, 0, 1, { nation })),
    redSide: { audacity: Object.fromEntries(nations.map((nation) => [nation, 0])) },
    blueSide: { audacity: { french: 0 } },
  });
const notices = ({ events }) => events.filter(({ type }) => type === 'unknownNation');
const announced = (scenario, game = engine) =>
  notices(game.createGame({ scenario, seed: 'nations' })).map(({ nation }) => nation);

test('§3.7.10 each nation that neither the rules nor the pack know is announced once, to everyone', () => {
  const scenario = fleetsOf('russian', 'British', 'russian', 'danish', 'turkish', 'Russian', 'american');
  const state = engine.createGame({ scenario, seed: 'nations' });
  for (const seat of ['red', 'blue', null]) {
    expect(notices(engine.viewFor(state, seat))).toEqual([
      { type: 'unknownNation', rule: '3.7.10', nation: 'russian' },
      { type: 'unknownNation', rule: '3.7.10', nation: 'turkish' },
    ]);
  }
  expect(engine.describeEvent(engine.viewFor(state, null), notices(state)[0])).toBe(
    'Neither the rules nor the pack know the nation "russian": its ships fight with no national modifier or national carronades.',
  );
});

test('it is announced once even when the set-up waits for manual dice', () => {
  const options = { designYourOwn: true };
  let state = engine.createGame({ scenario: fleetsOf('russian'), seed: 'nations', dice: 'manual', options });
  const seen = notices(state);
  for (const face of [0, 5]) {
    state = engine.applyAction(state, engine.legalActions(state, 'chance')[face]);
    seen.push(...notices(state));
  }
  expect(engine.pendingDecisions(state)[0].kind).toBe('deploy');
  expect(seen).toHaveLength(1);
});

const { carronades, register, scenarios } = defaultPack;
const line = { ...carronades.lines[0], id: 'russian-3', nations: ['Russian'] };
const rostislav = { id: 'rostislav', name: 'Rostislav', nation: 'russian', counter: 'british-74' };

test.each([
  ['carronade lines', { carronades: { ...carronades, lines: [...carronades.lines, line] } }],
  ['register', { register: { ...register, ships: [...register.ships, rostislav] } }],
  ['scenarios', { scenarios: [...scenarios, fleetsOf('russian')] }],
])('a pack knows the nations in its %s', (_, part) => {
  const own = createEngine({ ...defaultPack, id: 'own', ...part });
  expect(announced(fleetsOf('russian', 'turkish'), own)).toEqual(['turkish']);
});

test('no built-in scenario announces a nation', () => {
  expect(scenarios.flatMap(({ id }) => announced(id))).toEqual([]);
});
