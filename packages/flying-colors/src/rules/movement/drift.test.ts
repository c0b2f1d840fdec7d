import { expect, test } from 'vitest';
import type { Heading } from '../../model/compass.js';
import { ship } from '../../testing/battles.js';
import { active, NEXT_TURN, type Table } from '../../testing/shortcuts.js';

const bare = { riggingHits: 15 };

const after = (red: ReturnType<typeof ship>[], terms = {}, rolls = {}) =>
  active({ red: [...red, ship('spare', -20, 0)], ...terms }).endActivations({ ...rolls, ...NEXT_TURN });

const land = (q: number, r: number) => ({
  map: { columns: 60, rows: 60, areas: [{ kind: 'land', from: { q, r }, to: { q, r } }] },
});

const fouledWithX = { blue: [ship('x', 1, 0)], links: [{ ships: ['a', 'x'], kind: 'fouled' }] };
const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });

test('§3.6.8 ships adrift make room for one another in any order, and a ship in irons does not drift', () => {
  const t = after([ship('a', 0, 0, 1, bare), ship('b', 1, 0, 1, bare), ship('c', 2, 0, 1, bare), ship('d', 9, 0, 5)]);
  expect(['a', 'b', 'c', 'd'].map((id) => t.pose(id))).toEqual([
    [1, -1, 1],
    [2, -1, 1],
    [3, -1, 1],
    [9, 0, 5],
  ]);
});

test('§3.6.8 she drifts one hex only, along her own length too, and not onto land', () => {
  expect(after([ship('a', 0, 0, 2, bare)]).pose('a')).toEqual([1, -1, 2]);
  expect(after([ship('a', 0, 0, 1, bare)], land(1, 0)).pose('a')).toEqual([0, 0, 1]);
});

test('§3.6.17 linked ships stay if one of them is anchored, aground or blocked', () => {
  const stays = (x: object, blue: ReturnType<typeof ship>[] = []) =>
    after([ship('a', 0, 0)], { ...fouledWithX, blue: [ship('x', 1, 0, 1, x), ...blue] }).pose('a');
  expect([stays({ anchored: 'bow' }), stays({ aground: true }), stays({}, [ship('y', 2, 0)])]).toEqual(
    Array(3).fill([0, 0, 1]),
  );
});

test('§3.6.8 §3.9.1 a ship that drifts off the map has left, and her partner drifts on alone', () => {
  const t = after(
    [ship('a', 0, -30, 1, bare), ship('b', 1, -29)],
    { windTowards: 1, links: [{ ships: ['a', 'b'], kind: 'fouled' }] },
    { breakCheck: [9] },
  );
  expect([t.ship('a').status, t.pose('b'), t.state.links, t.saw('leftMap').rule]).toEqual([
    'left',
    [1, -30, 1],
    [],
    '3.9.1',
  ]);
});

test('§4.4 a tow drifts with her tug, not without her, and holds her if it is fouled', () => {
  const tug = (more = {}, tow = {}) =>
    ship('a', 0, 0, 1, { tows: { id: 'brig', counter: 'gun-brig', ...tow }, ...more });
  const poses = (t: Table) => [t.pose('a'), t.pose('brig')];
  const drifted = (red: ReturnType<typeof ship>) =>
    active({ red: [red] })
      .endActivations()
      .do('done', {}, NEXT_TURN);
  expect(poses(drifted(tug(bare)))).toEqual([
    [1, -1, 1],
    [1, 0, 1],
  ]);
  expect(poses(drifted(tug({}, bare)))).toEqual([
    [0, 0, 1],
    [0, 1, 1],
  ]);
  const t = active({ red: [tug()], blue: [ship('x', 0, 2)], links: [{ ships: ['brig', 'x'], kind: 'fouled' }] });
  expect(t.refusal('ahead')).toBe('CANNOT_MOVE');
  expect(poses(t.endActivations(NEXT_TURN))).toEqual([
    [1, -1, 1],
    [1, 0, 1],
  ]);
});

test('§3.6.8 a dismasted ship drifts one hex downwind, and in a calm only on even turns', () => {
  expect(alone(1, { riggingHits: 15 }).endActivations(NEXT_TURN).pose('a')).toEqual([1, -1, 1]);
  const calm = alone(1, { riggingHits: 15 }, { weather: 'calm' }).endActivations(NEXT_TURN);
  expect(calm.pose('a')).toEqual([0, 0, 1]);
  expect(calm.endActivations(NEXT_TURN).pose('a')).toEqual([1, -1, 1]);
});

test('§3.6.8 a ship in the way stops a drift, unless she drifts too', () => {
  const drifted = (riggingHits: number) =>
    active({ red: [ship('a', 0, 0, 1, { riggingHits: 15 }), ship('b', 1, 0, 1, { riggingHits })] })
      .endActivations(NEXT_TURN)
      .pose('a');
  expect([drifted(0), drifted(15)]).toEqual([
    [0, 0, 1],
    [1, -1, 1],
  ]);
});
