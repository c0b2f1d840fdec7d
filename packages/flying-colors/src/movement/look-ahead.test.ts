import { describe, expect, test } from 'vitest';
import { routesOf } from '../index.js';
import { active, ship, type Table, table } from '../test-support/table.js';

const steps = (t: Table) => (['ahead', 'backSails', 'sideSlip', 'wear', 'tack'] as const).filter((type) => t.can(type));
const endings = (t: Table) =>
  routesOf(t.view())
    .filter(({ mayEnd }) => mayEnd)
    .map(({ bow, heading }) => `${bow.q},${bow.r},${heading}`)
    .sort();
const land = (q: number, r: number, toQ = q, toR = r) => ({
  map: { columns: 60, rows: 60, areas: [{ kind: 'land', from: { q, r }, to: { q: toQ, r: toR } }] },
});

describe('where a move can end', () => {
  test('§3.6.4 §3.6.5 §3.6.10 a beating ship with 2 points has these endings and no others', () => {
    // Two hexes, or one and a backing; she may wear to a reach in any hex where she has spent a point.
    expect(endings(active({ red: [ship('a', 0, 0, 6)] }))).toEqual([
      '-1,-1,1',
      '-1,0,1',
      '-1,0,6',
      '-2,0,1',
      '-2,0,6',
      '0,-1,1',
    ]);
  });

  test('§3.6.11 she may end on top of a ship only until a free turn swings her stern clear', () => {
    const t = active({
      red: [ship('a', 0, 0, 2, { riggingHits: 6 })],
      blue: [ship('x', 1, -1, 3, { counter: 'sloop' })],
    });
    t.do('ahead').do('cross').do('pass').do('ahead');
    expect([t.refusal('endActivation'), t.offers('wear').length]).toEqual(['POINTS_LEFT', 2]);
    expect(t.do('wear').can('endActivation')).toBe(true);
  });

  test('§3.6.11 nobody is made to leave the map to avoid a collision, and nobody is kept from it', () => {
    const t = active({ red: [ship('a', 0, -30), ship('b', 9, 0)] });
    expect(steps(t)).toEqual(['ahead', 'backSails', 'sideSlip']);
    expect(routesOf(t.view())[0]).toMatchObject({ offMap: true, mayEnd: false, left: 4, actions: [{ type: 'ahead' }] });
  });

  test('§3.6.2 a ship that the land leaves no step may stop with points unspent', () => {
    const t = active({ red: [ship('a', 0, 0, 6)], weather: 'calm', ...land(-1, 0) });
    expect([t.refusal('ahead'), t.can('endActivation')]).toEqual(['NO_SEA_ROOM', true]);
  });

  test('§3.7.1 and, since she cannot move, she may fire where she lies', () => {
    const facing = () =>
      active({ red: [ship('a', 0, 0, 6)], blue: [ship('x', 0, -3, 6)], weather: 'calm', ...land(-1, 0, -1, 1) });
    // While she can still tack, she must move first as usual.
    expect([facing().can('tack'), facing().can('fire')]).toEqual([true, false]);
    const stuck = active({ red: [ship('a', 0, 0, 2, { riggingHits: 9 })], blue: [ship('x', 2, 1, 2)], ...land(1, -1) });
    expect(stuck.shoot('x', {}, 0).saw('fired').ship).toBe('a');
  });

  test('§3.6.2 but she may not steer into such a corner while another way spends them all', () => {
    const t = active({ red: [ship('a', 0, 0, 2)], ...land(3, -9, 9, 9) }).sail('ahead', 'ahead');
    expect(t.can('endActivation')).toBe(false);
    expect(endings(t).every((ending) => !ending.startsWith('3'))).toBe(true);
  });

  test('§3.6.2 with land all round her she spends what she can, and stops', () => {
    const running = (terms: object) => active({ red: [ship('a', 0, 0, 2, { riggingHits: 3 })], ...terms });
    const wall = (...hexes: number[][]) => ({
      map: { columns: 60, rows: 60, areas: hexes.map(([q, r]) => ({ kind: 'land', from: { q, r }, to: { q, r } })) },
    });
    // With 3 points she can back once. Land lies all round the hex ahead, so she has one point too many.
    const t = running(wall([2, -2], [1, -2], [2, -1], [0, -1], [1, 0], [-1, 0], [0, 1])).sail('ahead', 'backSails');
    expect([t.state.activation?.way.left, t.can('endActivation')]).toEqual([1, true]);
  });

  test('§3.6.5 a stern may not swing onto land', () => {
    const t = active({ red: [ship('a', 0, 0, 2)], ...land(-1, 0) }).sail('backSails');
    expect([t.refusal('wear', { to: 'starboard' }), t.can('wear', { to: 'port' })]).toEqual(['NO_SEA_ROOM', true]);
  });

  test('§3.8.3 a prize that must run ends where the nearest of all her enemies is furthest', () => {
    const t = table({ red: [ship('a', -20, 0)], blue: [ship('x', 0, 0, 6), ship('y', 5, -3), ship('z', -9, 14)] })
      .idleUntil('activate')
      .patchShip('x', { side: 'red', captured: true, command: null })
      .activate('x', 9);
    // Two hexes ahead leaves her stern 6 hexes from y, and a wear there makes it 7.
    expect([endings(t), t.can('tack')]).toEqual([['-2,0,1'], false]);
  });

  test('there are no routes outside an activation, for a ship that is held, or in the middle of a tack', () => {
    const views = [
      table({ red: [ship('a', 0, 0)] }),
      active({ red: [ship('a', 0, 0, 1, { anchored: 'bow' })] }),
      active({ red: [ship('a', 0, 0, 6)] }).do('tack'),
    ].map((t) => t.view());
    expect(views.map(routesOf)).toEqual([[], [], []]);
  });
});

describe('tacking among other ships', () => {
  const tacking = (terms: object) => active({ red: [ship('a', 0, 0, 6)], ...terms });
  const sloop = (id: string, q: number, r: number) => ship(id, q, r, 1, { counter: 'sloop', anchored: 'bow' });

  test('§3.6.6 she may not tack through the land, in either half', () => {
    expect([land(0, 1), land(1, 1), land(2, 1)].map((map) => tacking(map).can('tack'))).toEqual([false, false, true]);
  });

  test('§3.6.11 nor into a collision that every roll would bring, unless she must collide anyway', () => {
    const hemmed = [sloop('w', 0, 1), sloop('x', 1, 1), sloop('y', 1, 2), sloop('z', 1, 3)];
    expect(tacking({ blue: hemmed }).can('tack')).toBe(false);
    expect(tacking({ blue: hemmed.slice(1) }).can('tack')).toBe(true);
    expect(tacking({ blue: [...hemmed, sloop('v', -1, 0)], weather: 'calm' }).can('tack')).toBe(true);
  });

  test('§3.6.6 §3.6.15 caught in irons on top of a ship, she is put back and may foul her', () => {
    const t = tacking({ blue: [sloop('x', 0, 1)] })
      .do('tack')
      .do('cross')
      .do('pass')
      .do('completeTack', {}, 0, 4);
    expect([t.pose('a'), t.state.links]).toEqual([[0, 0, 6], [{ ships: ['a', 'x'], fouled: true, grappled: false }]]);
  });

  test('§3.6.6 she tacks the other way from the other tack, and a small ship turns where she is', () => {
    const pose = (more: object) =>
      active({ red: [ship('a', 0, 0, 4, more)] })
        .do('tack')
        .do('completeTack', {}, 9)
        .pose('a');
    expect([pose({}), pose({ counter: 'sloop' })]).toEqual([
      [-1, -1, 6],
      [0, 0, 6],
    ]);
  });

  test('§3.6.6 §3.7.7 her fire is weaker until she is round, and for good if she stays in irons', () => {
    const row = (roll: number) =>
      tacking({ blue: [ship('x', 4, 0)] })
        .do('tack')
        .do('completeTack', {}, roll)
        .shoot('x', {}, 0)
        .saw('fired')
        .firepower?.shifts.some(({ reason }) => reason === 'tacking');
    expect([row(0), row(9)]).toEqual([true, false]);
  });

  test('§3.6.6 the enemy is near within 3 hexes, and far off beyond 10', () => {
    const total = (gap: number) =>
      tacking({ blue: [ship('x', 1 + gap, 0)] })
        .do('tack')
        .do('completeTack', {}, 5)
        .saw('tacked').roll.total;
    expect([3, 4, 10, 11].map(total)).toEqual([4, 5, 5, 6]);
  });

  test('§3.7.11 dismasted in the middle of a tack, she stays as she lies and rolls no more', () => {
    const hit = tacking({ blue: [ship('x', 2, 0, 2)] })
      .do('tack')
      .patchShip('a', { riggingHits: 14 });
    hit.do('fire').do('fire').do('shoot', { aim: 'rigging' }, 9).do('holdFire');
    expect([hit.pose('a'), hit.can('completeTack'), hit.can('endActivation')]).toEqual([[0, 1, 5], false, true]);
  });
});
