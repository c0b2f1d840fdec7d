import { describe, expect, test } from 'vitest';
import { buildEngine } from '../authoring/index.js';
import { overridePack, reconstructedParts } from '../index.js';
import { engine, rules } from '../sample/engine.js';
import { setup } from '../sample/play.js';

const optionsOf = (options, on = engine) => on.createGame({ ...setup, options }).options;
const patrol = engine.pack.scenarios[0];

describe('options', () => {
  test('true brings the defaults and whatever is required', () => {
    expect(optionsOf({ carronades: true })).toStrictEqual({ heavyShot: { bonus: 1 }, carronades: true });
    expect(optionsOf({ carronades: true, heavyShot: { bonus: 3 } }).heavyShot).toEqual({ bonus: 3 });
    expect(optionsOf({ dampPowder: false, carronades: undefined })).toStrictEqual({});
  });

  test('the list gives exclusions from both sides, and default settings', () => {
    expect(engine.optionalRules[0]).toEqual({
      id: 'heavyShot',
      title: 'Heavy shot',
      rule: '4.1',
      requires: [],
      excludes: ['dampPowder'],
      defaults: { bonus: 1 },
    });
  });

  test.each([
    [{ rum: true }, 'setup.options.rum: is not an option; the options are heavyShot, carronades and dampPowder'],
    [
      { carronades: true, dampPowder: true },
      'setup.options.heavyShot: (4.1) cannot be used with dampPowder (4.3): it cannot throw heavy shot',
    ],
    [{ carronades: true, heavyShot: false }, 'heavyShot: cannot be off: the option carronades needs it'],
    [{ heavyShot: { bonus: 9 } }, 'setup.options.heavyShot.bonus'],
    [{ dampPowder: {} }, 'must be true or false'],
    [[], 'must be an object'],
  ])('%j is refused', (options, message) => {
    expect(() => optionsOf(options)).toThrow(message);
  });

  test('a scenario can impose one', () => {
    const damp = buildEngine({ ...rules, imposedOptions: () => ({ dampPowder: true }) });
    expect(optionsOf({}, damp)).toEqual({ dampPowder: true });
    expect(() => optionsOf({ dampPowder: false }, damp)).toThrow('the scenario needs it');
  });
});

test.each([
  [{ scenario: 'raid' }, 'setup.scenario: "raid" is not a scenario; the scenarios are patrol'],
  [{ seed: 7 }, 'setup.seed'],
  [{ turnLimit: 0 }, 'setup.turnLimit'],
  [{ turnlimit: 3 }, 'turnlimit'],
  [{ scenario: { ...patrol, ships: [patrol.ships[0], patrol.ships[0]] } }, 'scenario.ships[1]: repeats the id "wasp"'],
])('the set-up %j is refused', (changes, message) => {
  expect(() => engine.createGame({ ...setup, ...changes })).toThrow(message);
});

describe('packs', () => {
  const changed = (changes) => engine.createEngine(overridePack(engine.pack, { id: 'mine', ...changes }));

  test('a small override changes one table or one ship, and leaves the rest', () => {
    const source = { kind: 'public', note: 'My copy.' };
    const { pack } = changed({
      $schema: 'x.json',
      gunnery: { source, rows: [1] },
      scenarios: [
        {
          id: 'patrol',
          ships: [
            { id: 'lark', hull: 9 },
            { id: 'swift', $remove: true },
            { id: 'gull', side: 'blue', hull: 1 },
          ],
        },
      ],
    });
    expect(pack.gunnery).toEqual({ source, die: 'd6', first: 2, rows: [1] });
    expect(pack.scenarios[0].ships.map(({ id, hull }) => id + hull)).toEqual(['wasp4', 'hornet4', 'lark9', 'gull1']);
    expect(reconstructedParts(pack)).toEqual([]);
    expect(reconstructedParts(engine.pack)).toEqual([{ path: 'pack.gunnery.source', id: null, note: 'Made up.' }]);
  });

  test.each([
    [{ id: 'skirmish' }, 'pack.id: must give the changed pack a name of its own'],
    [{ gunnery: { rows: [0] } }, 'pack.gunnery.rows: can never hit'],
    [{ gunery: {} }, 'gunery'],
    [
      { scenarios: [{ id: 'raid', $remove: true }] },
      'pack.scenarios["raid"]: removes something that is not in the pack',
    ],
    [{ scenarios: [{ id: 'patrol' }, { id: 'patrol' }] }, 'repeats the id'],
    [{ notes: 'x'.repeat(10_000_001) }, 'larger than the limit of 10 MB'],
  ])('bad override %# is refused', (changes, message) => {
    expect(() => changed(changes)).toThrow(message);
  });

  test('every problem is listed with its path', () => {
    const paths = ['pack.version', 'pack.gunnery.die'].map((path) => expect.objectContaining({ path }));
    expect(() => changed({ version: 0, gunnery: { die: 'd8' } })).toThrow(
      expect.objectContaining({ path: 'pack.version', problems: paths }),
    );
  });

  test('an engine refuses a state of another pack', () => {
    expect(() => changed({}).outcome(engine.createGame(setup))).toThrow(
      'state.pack: is "skirmish" version 1, but this engine has "mine" version 1',
    );
  });
});
