import { expect, test } from 'vitest';
import { previewShot } from '../../index.js';
import { flag, ship } from '../../testing/battles.js';
import { active, type Table, table } from '../../testing/shortcuts.js';

const a = ship('a', 0, 0);

const chasing = (r: number, chaseGuns = true) =>
  active({ red: [a], blue: [ship('x', 0, r)], redSide: { audacity: { danish: 1 } }, options: { chaseGuns } }).sail(
    'backSails',
  );

const hits = (r: number, roll: number) =>
  chasing(r)
    .shoot('x', { aim: 'rigging' }, { chaser: [roll] })
    .ship('x').riggingHits;

const pursuing = (blue: ReturnType<typeof ship>[], terms = {}) =>
  active({ red: [a], blue, options: { chaseGuns: true }, ...terms }).sail('backSails');

const refusal = (t: Table, guns = 'bowChaser') => t.refusal('fire', { target: 'x', guns });
const small = (id: string, q: number, r: number, more = {}) => ship(id, q, r, 1, { counter: 'frigate', ...more });

const shot = (t: Table, guns = 'starboard', from = 'a', target = 'x') =>
  previewShot(t.view(), { ship: from, target, guns });

test('§3.7.5.2 a roll plus audacity that reaches the range gives a rigging hit, and a 9 within 5 hexes two', () => {
  expect([hits(-6, 3), hits(-6, 4), hits(-6, 9), hits(-7, 9)]).toEqual([0, 1, 2, 1]);
});

test('§3.7.7 a fouled or grappled ship fires only at hulls, and so has no use for them', () => {
  const t = active({
    red: [a],
    blue: [ship('x', 0, -4), ship('y', 1, 0)],
    links: [{ ships: ['a', 'y'], kind: 'fouled' }],
    options: { chaseGuns: true },
  });
  expect(t.refusal('fire', { target: 'x', guns: 'bowChaser' })).toBe('BOUND_TO_PARTNER');
});

test('§3.7.5.2 they are optional, fire once, and spend no broadside', () => {
  expect(chasing(-6, false).can('fire')).toBe(false);
  const t = chasing(-6).shoot('x', { aim: 'rigging' }, { chaser: [0] });
  expect([t.can('fire'), t.ship('a').fired]).toEqual([false, { port: false, starboard: false }]);
});

test('§3.7.5.2 they fire along their own end of the keel, within 10 hexes and in sight', () => {
  const astern = pursuing([ship('x', 0, 5)]);
  expect([refusal(astern), refusal(astern, 'sternChaser')]).toEqual(['OUT_OF_ARC', undefined]);
  expect([-11, -12].map((r) => refusal(pursuing([ship('x', 0, r)])))).toEqual([undefined, 'OUT_OF_RANGE']);
  expect(refusal(pursuing([ship('x', 0, -6), ship('y', 0, -3)]))).toBe('NO_LINE_OF_SIGHT');
  expect(refusal(pursuing([ship('x', 1, -1, 3)]))).toBe('OUT_OF_ARC');
});

test('§2.2.1.1 §3.7.7 those of a ship with a red rate reach 5 hexes, like all her guns', () => {
  const red = [ship('a', 0, 0, 1, { counter: 'british-56' })];
  expect([-6, -7].map((r) => refusal(pursuing([ship('x', 0, r)], { red })))).toEqual([undefined, 'OUT_OF_RANGE']);
});

test('§3.7.5.2 a gunboat has none, and they never answer', () => {
  expect(refusal(pursuing([small('x', 0, -4)], { red: [small('a', 0, 0, { counter: 'gunboat' })] }))).toBe(
    'GUNS_SILENT',
  );
  const t = pursuing([ship('x', 0, -4)]);
  expect([shot(t, 'sternChaser', 'x', 'a').refusal?.code, t.do('fire').asked.kind]).toEqual(['NOT_ACTIVE_SHIP', 'aim']);
});

test('§3.7.5 §3.7.11 they draw defensive fire, and put no commander at risk', () => {
  const t = pursuing([ship('x', 0, -4, 3)], {
    blueSide: { commanders: [flag('x')] },
    special: { alwaysInCommand: true },
  });
  expect(t.do('fire').asked.kind).toBe('defensiveFire');
  t.do('pass').do('shoot', {}, { chaser: [8] });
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
  expect(
    t
      .activate('a')
      .sail('backSails')
      .shoot('x', { aim: 'rigging' }, { chaser: [2] })
      .ship('x').riggingHits,
  ).toBe(1);
});
