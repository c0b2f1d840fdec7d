import { expect, test } from 'vitest';
import { previewShot } from '../../index.js';
import { ship } from '../../testing/battles.js';
import { active, byReason, type Table, table } from '../../testing/shortcuts.js';

const preview = (terms: Parameters<typeof table>[0], guns = 'starboard', target = 'x') =>
  previewShot(table(terms).view(), { ship: 'a', target, guns });

const cover = (terms: Parameters<typeof table>[0]) => {
  const { refusal, firepower } = preview(terms);
  return refusal?.code ?? (byReason(firepower?.shifts)['partial broadside'] ? 'partial' : 'full');
};

const a = ship('a', 0, 0);
const FRIGATE = { counter: 'frigate' };

const shot = (t: Table, guns = 'starboard', from = 'a', target = 'x') =>
  previewShot(t.view(), { ship: from, target, guns });

const small = (id: string, q: number, r: number, more = {}) => ship(id, q, r, 1, { counter: 'frigate', ...more });

test('§3.7.7 §2.2.1.1 range is at most 10, or 5 for a red rate', () => {
  expect([10, 11].map((q) => cover({ red: [a], blue: [ship('x', q, -5)] }))).toEqual(['full', 'OUT_OF_RANGE']);
  expect(
    [5, 6].map((q) => cover({ red: [ship('a', 0, 0, 1, { counter: 'british-56' })], blue: [ship('x', q, -2)] })),
  ).toEqual(['full', 'OUT_OF_RANGE']);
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

test('§3.7.9 §3.7.5.1 swivels do not fire at a linked ship that is outside the broadside arc', () => {
  const terms = {
    red: [ship('a', 0, 0, 1, { counter: 'gunboat' })],
    blue: [ship('x', 0, -1, 1, { counter: 'sloop' })],
  };
  const t = active({ ...terms, links: [{ ships: ['a', 'x'], kind: 'grappled' }] });
  expect(t.refusal('fire', { target: 'x', guns: 'port' })).toBe('OUT_OF_ARC');
});
