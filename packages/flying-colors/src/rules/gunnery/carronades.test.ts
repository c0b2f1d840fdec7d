import { must } from '@age-of-sail/core/authoring';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { createEngine, previewShot } from '../../index.js';
import { defaultPack } from '../../pack/index.js';
import { scenarioFor, ship } from '../../testing/battles.js';
import { position } from '../../testing/index.js';
import { active, byReason, Table, table } from '../../testing/shortcuts.js';

const battle = (audacity, more = {}, terms = {}) => {
  const scenario = scenarioFor({
    year: 1805,
    red: [ship('a', 0, 0, 1, more)],
    blue: [ship('x', 1, 0)],
    redSide: { audacity, ...terms },
  });
  return new Table(position({ scenario, options: { batteries: true }, at: 'activate' }));
};

const fleetsOf = (...nations) =>
  scenarioFor({
    red: nations.map((nation, index) => ship(`a${index}`, -3 * index, 0, 1, { nation })),
    redSide: { audacity: Object.fromEntries(nations.map((nation) => [nation, 0])) },
    blueSide: { audacity: { french: 0 } },
  });

const notices = ({ events }) => events.filter(({ type }) => type === 'unknownNation');

const announced = (scenario, game = engine) =>
  notices(game.createGame({ scenario, seed: 'nations' })).map(({ nation }) => nation);

const { carronades, register, scenarios } = defaultPack;
const line = { ...carronades.lines[0], id: 'russian-3', nations: ['Russian'] };
const rostislav = { id: 'rostislav', name: 'Rostislav', nation: 'russian', counter: 'british-74' };

const shot = (t: Table, guns = 'starboard', from = 'a', target = 'x') =>
  previewShot(t.view(), { ship: from, target, guns });

/** `a` runs before the wind, so that it gives no modifier, with `x` at a range on her starboard beam. */
const duel = (range: number, more = {}, terms = {}, other = {}) =>
  active({
    red: [ship('a', 0, 0, 1, more)],
    blue: [ship('x', range, 0 - (range >> 1), 1, other)],
    windTowards: 1,
    ...terms,
  }).sail('backSails');

const preview = (t: Table, guns = 'starboard') => previewShot(t.view(), { ship: 'a', target: 'x', guns });
const firepower = (...args: Parameters<typeof duel>) => must(preview(duel(...args)).firepower);
const of = (nation: string, terms = {}) => ({ redSide: { audacity: { [nation]: 0 } }, ...terms });

test.each(['british', 'British', 'BRITISH'])(
  '§3.7.10 §3.7.7 the nation %s has carronades and British gunnery',
  (nation) => {
    const { firepower, rollModifiers } = previewShot(battle({ [nation]: 0 }, { nation }).view(), {
      ship: 'a',
      target: 'x',
      guns: 'starboard',
    });
    expect(firepower.total).toBe(14);
    expect(rollModifiers.hull).toContainEqual(expect.objectContaining({ reason: 'British gunnery', value: 1 }));
  },
);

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

test('§3.7.10 carronades end with 1826, and black counts only on a shaded cell', () => {
  const bonuses = (year: number, q: number) =>
    byReason(
      shot(
        table({
          red: [ship('a', 0, 0, 1, { counter: 'spanish-74' })],
          blue: [ship('x', q, -1)],
          year,
          redSide: { audacity: { british: 0 } },
        }),
      ).firepower?.modifiers,
    );
  expect([bonuses(1826, 3), bonuses(1827, 3), bonuses(1826, 4)]).toEqual([
    { 'lightly armed': -1, carronades: 1 },
    { 'lightly armed': -1 },
    {},
  ]);
});

test.each([
  ['british', 1780, [2, 1, 0]],
  ['british', 1778, [0, 0, 0]],
  ['american', 1786, [1, 0, 0]],
  ['american', 1812, [2, 1, 0]],
  ['french', 1786, [0, 0, 0]],
  ['dutch', 1787, [1, 1, 0]],
  ['spanish', 1805, [1, 0, 0]],
  ['danish', 1805, [0, 0, 0]],
])('§3.7.10 §2.2.1.6 %s carronades in %i add %j at ranges 1, 3 and 4', (nation, year, bonuses) => {
  expect(
    [1, 3, 4].map((range) => byReason(firepower(range, {}, of(nation, { year })).modifiers).carronades ?? 0),
  ).toEqual(bonuses);
});

test('§3.7.10 the example: a British hexagon at range 1 adds 3; a square adds one more', () => {
  const bonus = (counter: string) =>
    byReason(firepower(1, { counter }, of('british', { year: 1779 })).modifiers).carronades;
  expect([bonus('british-74e'), bonus('heavy-frigate')]).toEqual([3, 4]);
});
