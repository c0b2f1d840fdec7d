import { describe, expect, test } from 'vitest';
import { arcsOf, hexesOfShip, previewShot } from '../index.js';
import { active, byReason, NEXT_TURN, ship, table } from '../test-support/table.js';

const FRIGATE = { counter: 'frigate' };
const preview = (terms: Parameters<typeof table>[0], guns = 'starboard', target = 'x') =>
  previewShot(table(terms).view(), { ship: 'a', target, guns });
const cover = (terms: Parameters<typeof table>[0]) => {
  const { refusal, firepower } = preview(terms);
  return refusal?.code ?? (byReason(firepower?.shifts)['partial broadside'] ? 'partial' : 'full');
};
const a = ship('a', 0, 0);

test('§3.6.1 §2.2.1 a large ship fills her bow hex and the one behind, and a small ship one hex', () => {
  const view = table({ red: [ship('a', 0, 0, 3), ship('b', 5, 5, 3, FRIGATE)] }).view();
  expect([hexesOfShip(view, 'a'), hexesOfShip(view, 'b')]).toEqual([
    [
      { q: 0, r: 0 },
      { q: -1, r: 0 },
    ],
    [{ q: 5, r: 5 }],
  ]);
});

test('§3.7.4 an arc spreads from the side hexsides: 3 hexes at range 1 for a large ship, 2 for a small one', () => {
  const view = table({ red: [a, ship('b', 0, 9, 1, FRIGATE)] }).view();
  const column = (id: string, side: 'port' | 'starboard', q: number) =>
    arcsOf(view, id)
      [side].filter((hex) => hex.q === q)
      .map(({ r }) => r)
      .sort((x, y) => x - y);
  expect([column('a', 'starboard', 1), column('a', 'starboard', 3), column('a', 'port', -1)]).toEqual([
    [-1, 0, 1],
    [-3, -2, -1, 0, 1],
    [0, 1, 2],
  ]);
  expect([column('b', 'starboard', 1), column('a', 'starboard', 10).length, column('a', 'starboard', 11)]).toEqual([
    [8, 9],
    12,
    [],
  ]);
});

test('§3.7.4 §3.7.7 a target wholly in the arc takes a full broadside, half in a partial one, and outside none', () => {
  expect([-3, -4, -5].map((r) => cover({ red: [a], blue: [ship('x', 3, r)] }))).toEqual([
    'full',
    'partial',
    'OUT_OF_ARC',
  ]);
  expect(preview({ red: [a], blue: [ship('x', 3, -1)] }, 'port').refusal).toEqual({
    code: 'OUT_OF_ARC',
    rule: '3.7.4',
    message: 'x is outside the port arc of a.',
  });
});

test('§3.7.7 §2.2.1.1 range is at most 10, or 5 for a red rate', () => {
  expect([10, 11].map((q) => cover({ red: [a], blue: [ship('x', q, -5)] }))).toEqual(['full', 'OUT_OF_RANGE']);
  expect(
    [5, 6].map((q) => cover({ red: [ship('a', 0, 0, 1, { counter: 'british-56' })], blue: [ship('x', q, -2)] })),
  ).toEqual(['full', 'OUT_OF_RANGE']);
});

test('§3.7.3 friend or enemy blocks sight: some lines make a partial broadside, and all of them none', () => {
  const blue = [ship('x', 4, -2)];
  expect(cover({ red: [a, ship('b', 2, -1)], blue })).toBe('NO_LINE_OF_SIGHT');
  expect(cover({ red: [a], blue: [...blue, ship('y', 2, -2)] })).toBe('partial');
  expect(cover({ red: [a, ship('b', 2, -3)], blue })).toBe('full');
});

test('§3.7.3 a line along a hex edge is blocked only if both hexes are filled', () => {
  const small = (id: string, q: number, r: number) => ship(id, q, r, 1, FRIGATE);
  expect(cover({ red: [small('a', 0, 0), small('b', 1, 0)], blue: [small('x', 2, -1)] })).toBe('full');
  expect(cover({ red: [small('a', 0, 0), small('b', 1, 0), small('c', 1, -1)], blue: [small('x', 2, -1)] })).toBe(
    'NO_LINE_OF_SIGHT',
  );
});

test('§3.7.1 she fires after spending a point, once with each broadside in a turn', () => {
  const t = active({ red: [a], blue: [ship('x', 3, -1), ship('y', -3, 2)] });
  expect(t.refusal('fire', { target: 'x', guns: 'starboard' })).toBe('MUST_MOVE_FIRST');
  t.sail('backSails').shoot('x', {}, 0);
  expect([t.refusal('fire', { target: 'x', guns: 'starboard' }), t.can('fire', { target: 'y' })]).toEqual([
    'ALREADY_FIRED',
    true,
  ]);
  expect(t.endActivations(...NEXT_TURN).ship('a').fired).toEqual({ port: false, starboard: false });
});

test('§3.7.2 a ship of the line leaves a small ship alone until it has damaged her', () => {
  const t = table({ red: [a, ship('b', 0, 2)], blue: [ship('x', 2, 0, 1, FRIGATE)] })
    .activate('x')
    .sail('backSails')
    .do('fire', { target: 'a' });
  expect(t.asked.kind).toBe('aim');
  t.do('shoot', { aim: 'hull' }, 9);
  const refusals = ['a', 'b'].map(
    (id) => previewShot(t.view(), { ship: id, target: 'x', guns: 'starboard' }).refusal?.code,
  );
  expect(refusals).toEqual([undefined, 'UNPROVOKED']);
});

test('§3.7.5 §3.7.5.1 swivels fire outside the arc at -1 from the nearer side, and along the keel at -3 from either', () => {
  const shot = (q: number, r: number, guns: string, counter = 'gunboat') => {
    const { refusal, rollModifiers } = preview(
      { red: [ship('a', 0, 0, 2, { counter })], blue: [ship('x', q, r, 1, FRIGATE)] },
      guns,
    );
    return refusal?.code ?? byReason(rollModifiers.hull);
  };
  expect([shot(2, -1, 'starboard'), shot(2, -1, 'port')]).toEqual([{ 'outside the arc': -1 }, 'OUT_OF_ARC']);
  expect([shot(2, -2, 'port'), shot(2, -2, 'starboard')]).toEqual([{ 'along the keel': -3 }, { 'along the keel': -3 }]);
  expect(shot(2, -1, 'starboard', 'sloop')).toBe('OUT_OF_ARC');
});

describe('§3.7.5.2 chase guns', () => {
  const chasing = (r: number, chaseGuns = true) =>
    active({ red: [a], blue: [ship('x', 0, r)], redSide: { audacity: { danish: 1 } }, options: { chaseGuns } }).sail(
      'backSails',
    );
  const hits = (r: number, roll: number) => chasing(r).shoot('x', { aim: 'rigging' }, roll).ship('x').riggingHits;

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
    const t = chasing(-6).shoot('x', { aim: 'rigging' }, 0);
    expect([t.can('fire'), t.ship('a').fired]).toEqual([false, { port: false, starboard: false }]);
  });
});
