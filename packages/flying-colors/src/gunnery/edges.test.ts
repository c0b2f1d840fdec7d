import { describe, expect, test } from 'vitest';
import { defaultPack, previewShot } from '../index.js';
import { active, byReason, flag, ship, type Table, table } from '../test-support/table.js';
import { sightCover } from './arcs.js';
import { readCell } from './hits.js';

const a = ship('a', 0, 0);
const small = (id: string, q: number, r: number, more = {}) => ship(id, q, r, 1, { counter: 'frigate', ...more });
const shot = (t: Table, guns = 'starboard', from = 'a', target = 'x') =>
  previewShot(t.view(), { ship: from, target, guns });

describe('sight', () => {
  const dot = (q: number, r: number) => ({ bow: { q, r }, heading: 1, counter: { size: 'small' } }) as const;
  const sees = (to: number[], ...others: number[][]) =>
    sightCover(
      dot(0, 0),
      dot(to[0], to[1]),
      others.map(([q, r]) => dot(q, r)),
    ) === 'full';

  test.each([
    [
      [2, -1],
      [1, 0],
      [1, -1],
    ],
    [
      [1, 1],
      [1, 0],
      [0, 1],
    ],
    [
      [-1, 2],
      [0, 1],
      [-1, 1],
    ],
    [
      [-2, 1],
      [-1, 0],
      [-1, 1],
    ],
    [
      [-1, -1],
      [-1, 0],
      [0, -1],
    ],
    [
      [1, -2],
      [0, -1],
      [1, -1],
    ],
  ])('§3.7.3 the line to %j runs between %j and %j, and only both block it', (to, left, right) => {
    expect([sees(to, left), sees(to, right), sees(to, left, right)]).toEqual([true, true, false]);
  });

  test('§3.7.3 two hexes on either side of different edges do not block, and one that the line crosses does', () => {
    expect([sees([4, -2], [1, 0], [3, -2]), sees([4, -2], [2, -1])]).toEqual([true, false]);
  });

  test('§3.7.3 a slanting line is blocked by the hexes that it cuts, and by no other', () => {
    const blockers = (to: number[]) =>
      [-1, 0, 1, 2, 3, 4, 5].flatMap((q) => [-1, 0, 1, 2].filter((r) => !sees(to, [q, r])).map((r) => `${q},${r}`));
    expect(blockers([3, 0])).toEqual(['1,0', '2,0']);
    expect(blockers([2, 1])).toEqual(['1,0', '1,1']);
    // This line passes through corners of (1, 1) and (3, 0), and a touch does not block.
    expect(blockers([4, 1])).toEqual(['1,0', '2,0', '2,1', '3,1']);
  });

  test("§3.7.3 a large ship's stern blocks when her bow is well clear", () => {
    expect(shot(table({ red: [small('a', 0, 0), ship('b', 2, -1)], blue: [small('x', 4, 0)] })).refusal?.code).toBe(
      'NO_LINE_OF_SIGHT',
    );
  });
});

describe('the hit tables', () => {
  test('§3.7.7 the example: 2HRM is 2 hull, 1 rigging and 1 marine hit', () => {
    expect(readCell('2HRM')).toEqual({ hits: { hull: 2, rigging: 1, marines: 1 }, mayIgnite: false, printed: 4 });
    expect(readCell('3R2H*')).toEqual({ hits: { hull: 2, rigging: 3, marines: 0 }, mayIgnite: true, printed: 5 });
    expect(readCell('-').printed).toBe(0);
  });

  test('§3.7.7 a small target is read on the table for small ships', () => {
    const grid = defaultPack.hitsOnSmallShips.hull.map((row) => row.map(() => '2M'));
    const pack = { ...defaultPack, id: 'own', hitsOnSmallShips: { ...defaultPack.hitsOnSmallShips, hull: grid } };
    const marines = (x: ReturnType<typeof ship>) =>
      active({ red: [small('a', 0, 0)], blue: [x], windTowards: 1 }, pack)
        .sail('backSails')
        .shoot('x', {}, 6)
        .ship('x').marineHits;
    expect([marines(small('x', 2, -1)), marines(ship('x', 2, -1))]).toEqual([2, 0]);
  });

  test('§3.7.8 as printed, what a rigging roll has over 12 falls on the hull, and 12 itself has none', () => {
    const hull = (roll: number) =>
      active({
        red: [ship('a', 0, 0, 1, { anchored: 'bow' })],
        blue: [ship('x', 9, -4, 1, { fullSail: true })],
        windTowards: 6,
        options: { excessAsSecondRoll: false },
      })
        .shoot('x', { aim: 'rigging' }, roll)
        .saw('fired').hits.hull;
    expect([hull(8) - hull(7), hull(9) - hull(7)]).toEqual([1, 2]);
  });

  test('§3.7.7 firepower 0 is still rolled for, and a dash on the table is not', () => {
    const powers = [9, 10].map(
      (q) => shot(table({ red: [ship('a', 0, 0, 1, { counter: 'french-64' })], blue: [ship('x', q, -5)] })).firepower,
    );
    expect(powers).toMatchObject([
      { row: '4', total: 0 },
      { row: '4', base: null, modifiers: [], total: null },
    ]);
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

  test("§3.7.7 the mover's tack does not weaken the fire that answers her", () => {
    const t = active({ red: [ship('a', 0, 0, 6)], blue: [ship('x', 2, 0, 2)] }).do('tack');
    expect(byReason(shot(t, 'starboard', 'x', 'a').firepower?.shifts).tacking).toBeUndefined();
  });
});

describe('who may fire at whom', () => {
  test('§3.7.7 no ship fires at a friend, and a struck one not at all', () => {
    const t = table({ red: [a, ship('b', 2, -1), ship('c', -3, 0, 1, { struck: true })] });
    expect([shot(t, 'starboard', 'a', 'b').refusal?.code, shot(t, 'port', 'c', 'far').refusal?.code]).toEqual([
      'NOT_A_TARGET',
      'OUT_OF_ACTION',
    ]);
  });

  test('§3.7.2 small ships fight freely, and a miss provokes nobody', () => {
    const t = active({ red: [small('a', 0, 0)], blue: [ship('x', 8, -4), small('y', -2, 1)] }).sail('backSails');
    expect(t.can('fire', { target: 'y' })).toBe(true);
    expect(t.shoot('x', {}, 0).ship('x').provokedBy).toEqual([]);
  });

  test('§3.7.7 only the side that is asked may answer, at the mover, with guns that bear', () => {
    const t = active({ red: [a, ship('b', 6, -3)], blue: [ship('x', 3, -1)] }).sail('backSails', 'fire');
    const refusal = (from: string, target: string, guns: string) => t.refusal('fire', { ship: from, target, guns });
    expect([refusal('a', 'x', 'starboard'), refusal('x', 'b', 'starboard'), refusal('x', 'a', 'starboard')]).toEqual([
      'NOT_YOUR_SHIP',
      'NOT_A_TARGET',
      'OUT_OF_ARC',
    ]);
    expect(t.do('pass').refusal('shoot', { ship: 'a', target: 'x', guns: 'starboard', aim: 'hull', rake: true })).toBe(
      'CANNOT_AIM',
    );
  });

  test('§3.7.7 an answer reaches 10 hexes, and one that silences her leaves no shot to aim', () => {
    expect(active({ red: [a], blue: [ship('x', 10, -5)] }).sail('backSails', 'fire').asked.kind).toBe('defensiveFire');
    const t = active({ red: [ship('a', 0, 0, 1, { damaged: true, hullHits: 10 })], blue: [ship('x', 2, -1)] }).sail(
      'backSails',
      'fire',
      'fire',
    );
    expect(t.do('shoot', { aim: 'hull' }, 9).asked.kind).toBe('sail');
  });

  test('§3.7.9 a linked ship may turn her free broadside on another, at the hull, and is answered as usual', () => {
    const t = active({
      red: [a],
      blue: [ship('x', 1, 0), ship('z', -3, 2)],
      links: [{ ships: ['a', 'x'], kind: 'grappled' }],
    });
    t.do('fire', { target: 'z' }).do('fire', { ship: 'z' }).do('shoot', { aim: 'hull' }, 0);
    expect([t.offers('shoot').map((it) => it.aim), t.can('holdFire')]).toEqual([['hull'], true]);
    expect(byReason(t.do('shoot', {}, 0).saw('fired').firepower?.modifiers)).toEqual({});
  });

  test('§3.6.16 §3.7.9 a third ship that answers a grapple is not at point-blank, nor is a ship that is merely adjacent', () => {
    const t = active({ red: [a], blue: [ship('x', 1, 0), ship('z', -1, 1)] }).sail('backSails');
    expect(shot(t).firepower?.total).toBe(12);
    t.do('grapple', { target: 'x' }).do('pass');
    expect([shot(t, 'port', 'x', 'a').firepower?.total, shot(t, 'starboard', 'z', 'a').firepower?.total]).toEqual([
      14, 12,
    ]);
  });

  test('§3.7.5.1 swivels do not rake, take no penalty in the arc, and do not fire at a passing ship outside it', () => {
    const boat = { counter: 'gunboat' };
    expect(shot(table({ red: [small('a', 0, 0, boat)], blue: [small('x', 0, -3)] })).rake).toBeNull();
    const abeam = table({ red: [small('a', 0, 0, boat)], blue: [small('x', 2, -1)], windTowards: 1 });
    expect([shot(abeam).rollModifiers.hull, shot(abeam, 'port').refusal?.code]).toEqual([[], 'OUT_OF_ARC']);
    const asked = (q: number, r: number) =>
      active({ red: [a], blue: [small('x', q, r, boat)], options: { fireAtMovingShips: true } }).do('ahead').asked.kind;
    expect([asked(0, -4), asked(2, -1)]).toEqual(['sail', 'fireAtMover']);
  });

  test('§4.5 tacks and sternway draw fire too, and a mover in command cannot answer it', () => {
    const under = (heading: 5 | 6) =>
      active({ red: [ship('a', 0, 0, heading)], blue: [ship('x', 4, -1)], options: { fireAtMovingShips: true } });
    expect(under(6).do('tack').do('fire').asked).toMatchObject({ player: 'blue', kind: 'aim' });
    expect(under(5).do('makeSternway', {}, 9).do('fallOff').asked.kind).toBe('fireAtMover');
  });

  test('§4.6.1 a battery is blocked by enemies, cannot be raked, and hides no ship unless it floats', () => {
    const harbour = (floating: boolean, red = [a]) =>
      table({
        red,
        blue: [small('x', 4, 0)],
        blueSide: { batteries: [{ id: 'fort', name: 'Fort', at: { q: 2, r: 0 }, floating }] },
        options: { batteries: true },
      });
    const hides = (floating: boolean) => shot(harbour(floating, [small('a', 0, 0)])).refusal?.code;
    expect([hides(false), hides(true)]).toEqual([undefined, 'NO_LINE_OF_SIGHT']);
    expect(shot(harbour(false, [small('a', 0, 0), small('b', 1, 0)]), 'port', 'fort', 'a').refusal?.code).toBe(
      'NO_LINE_OF_SIGHT',
    );
    expect(shot(harbour(false, [ship('a', 2, 3, 3)]), 'port', 'a', 'fort')).toMatchObject({
      refusal: null,
      rake: null,
    });
    expect(shot(harbour(false), 'starboard', 'fort', 'a').refusal?.code).toBe('ALREADY_FIRED');
  });
});

describe('§3.7.5.2 chase guns', () => {
  const chasing = (blue: ReturnType<typeof ship>[], terms = {}) =>
    active({ red: [a], blue, options: { chaseGuns: true }, ...terms }).sail('backSails');
  const refusal = (t: Table, guns = 'bowChaser') => t.refusal('fire', { target: 'x', guns });

  test('§3.7.5.2 they fire along their own end of the keel, within 10 hexes and in sight', () => {
    const astern = chasing([ship('x', 0, 5)]);
    expect([refusal(astern), refusal(astern, 'sternChaser')]).toEqual(['OUT_OF_ARC', undefined]);
    expect([-11, -12].map((r) => refusal(chasing([ship('x', 0, r)])))).toEqual([undefined, 'OUT_OF_RANGE']);
    expect(refusal(chasing([ship('x', 0, -6), ship('y', 0, -3)]))).toBe('NO_LINE_OF_SIGHT');
    expect(refusal(chasing([ship('x', 1, -1, 3)]))).toBe('OUT_OF_ARC');
  });

  test('§2.2.1.1 §3.7.7 those of a ship with a red rate reach 5 hexes, like all her guns', () => {
    const red = [ship('a', 0, 0, 1, { counter: 'british-56' })];
    expect([-6, -7].map((r) => refusal(chasing([ship('x', 0, r)], { red })))).toEqual([undefined, 'OUT_OF_RANGE']);
  });

  test('§3.7.5.2 a gunboat has none, and they never answer', () => {
    expect(refusal(chasing([small('x', 0, -4)], { red: [small('a', 0, 0, { counter: 'gunboat' })] }))).toBe(
      'GUNS_SILENT',
    );
    const t = chasing([ship('x', 0, -4)]);
    expect([shot(t, 'sternChaser', 'x', 'a').refusal?.code, t.do('fire').asked.kind]).toEqual([
      'NOT_ACTIVE_SHIP',
      'aim',
    ]);
  });

  test('§3.7.5 §3.7.11 they draw defensive fire, and put no commander at risk', () => {
    const t = chasing([ship('x', 0, -4, 3)], {
      blueSide: { commanders: [flag('x')] },
      special: { alwaysInCommand: true },
    });
    expect(t.do('fire').asked.kind).toBe('defensiveFire');
    t.do('pass').do('shoot', {}, 8);
    expect([t.saw('fired'), t.all('checked'), refusal(t)]).toMatchObject([
      { defensive: false, range: 4, hits: { rigging: 1 } },
      [],
      'ALREADY_FIRED',
    ]);
  });

  test("§3.7.5.2 §4.8.2 the card's firing modifier counts", () => {
    const t = table({ red: [a], blue: [ship('x', 0, -4)], options: { chaseGuns: true, initiativeCards: true } }).deal(
      [],
      [],
      'red',
      20,
    );
    expect(t.activate('a').sail('backSails').shoot('x', { aim: 'rigging' }, 2).ship('x').riggingHits).toBe(1);
  });
});
