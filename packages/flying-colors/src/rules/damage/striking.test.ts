import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { active, NEXT_TURN } from '../../testing/shortcuts.js';

const status = (blue: ReturnType<typeof ship>[], terms = {}) =>
  active({ red: [ship('a', -20, 0)], blue: [...blue, ship('y', 20, 0)], ...terms });

const checked = (blue: ReturnType<typeof ship>[], roll: number, terms = {}, more = {}) =>
  status(blue, { turns: 1, ...terms }).endActivations({ strike: [roll], ...more });
const holds = (...args: Parameters<typeof checked>) => !checked(...args).ship('x').struck;
const yields = (blue: ReturnType<typeof ship>[], roll: number, terms = {}) =>
  expect(checked(blue, roll, terms, { breakCheck: [9] }).ship('x').struck).toBe(true);
const weak = { damaged: true, hullHits: 8 };
const bare = { riggingHits: 15, anchored: 'bow' };

/** `a` fires with firepower 12 and no modifier: the hull row is M HR 2H 2HR 3H 3H 4H 3H* 3HR 4H*. */
const under = (more = {}, terms = {}) =>
  active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 1, more), ship('y', 9, 0)], windTowards: 1, ...terms }).sail(
    'backSails',
  );

const WRECK = { damaged: true, hullHits: 11 };

test('§3.7.11 a Damaged ship with 3 hull left strikes on 4, a dismasted one near the enemy on 6, and both on 2', () => {
  for (const [more, on] of [
    [weak, 4],
    [bare, 6],
    [{ ...weak, ...bare }, 2],
  ]) {
    expect(holds([ship('x', -15, 0, 1, more)], on - 1)).toBe(true);
    yields([ship('x', -15, 0, 1, more)], on);
  }
});

test('§3.7.11 there is no roll with 4 hull left, with the enemy 6 hexes off, or with a friend nearer', () => {
  const safe = [
    [ship('x', 0, 0, 1, { damaged: true, hullHits: 7 })],
    [ship('x', -14, 0, 1, bare)],
    [ship('x', -15, 0, 1, bare), ship('w', -11, 0)],
  ];
  for (const blue of safe) expect(status(blue).endActivations(NEXT_TURN).all('checked')).toEqual([]);
});

test('§3.7.11 audacity and a commander aboard steady her; as printed, the senior one anywhere does', () => {
  const blueSide = { audacity: { swedish: 1 }, commanders: [flag('y', 'able'), flag('x', 'poor', 1)] };
  const special = { alwaysInCommand: true };
  expect(
    holds([ship('x', 0, 0, 1, weak)], 6, { blueSide, special, options: { strikeUsesCommanderAboard: false } }),
  ).toBe(true);
  yields([ship('x', 0, 0, 1, weak)], 5, { blueSide, special });
});

test('§3.7.11 a struck ship drifts, is no target, is not activated, and does not sink', () => {
  const t = under({ struck: true, damaged: true, hullHits: 11 });
  expect(t.refusal('fire', { target: 'x', guns: 'starboard' })).toBe('NOT_A_TARGET');
  t.endActivations(NEXT_TURN).do('pass');
  expect([t.pose('x'), t.offers('activateCommand').length, t.can('activateShip')]).toEqual([[1, -1, 1], 1, false]);
});

test('§3.7.11 a friend only as near as the enemy does not spare a dismasted ship her roll, nor does a struck one', () => {
  const bare = ship('x', -15, 0, 1, { riggingHits: 15, anchored: 'bow' });
  for (const friend of [ship('w', -10, 0), ship('w', -13, 0, 1, { struck: true, anchored: 'bow' })]) {
    expect(
      status([bare, friend])
        .endActivations({ strike: [0], ...NEXT_TURN })
        .saw('checked').check,
    ).toBe('strike');
  }
});

test('§3.7.11 §3.9.3 a ship that strikes leaves her command, and her fleet must check to break', () => {
  const t = status([ship('x', 0, 0, 1, WRECK)]).endActivations({ strike: [9], breakCheck: [9], ...NEXT_TURN });
  expect([t.ship('x'), t.saw('struck').ship, t.state.sides[1].shaken]).toMatchObject([
    { struck: true, command: null, status: 'afloat' },
    'x',
    ['swedish'],
  ]);
});
