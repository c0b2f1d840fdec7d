import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { active, byReason, NEXT_TURN, type Table } from '../../testing/shortcuts.js';

const WRECK = { damaged: true, hullHits: 11 };

const status = (blue: ReturnType<typeof ship>[], terms = {}) =>
  active({ red: [ship('a', -20, 0)], blue: [...blue, ship('y', 20, 0)], ...terms });

const fleet = [ship('x', 10, 0), ship('y', 15, 0), ship('z', 20, 0)];

const battle = (terms = {}) =>
  active({ red: [ship('a', 0, 0), ship('b', -5, 0)], blue: fleet, redSide: { audacity: { danish: 1 } }, ...terms });

/** Blue has lost `x`, and so makes break checks. */
const shaken = (terms = {}) => {
  const { blue: [lost, ...rest] = fleet, blueSide } = terms;
  return battle({
    ...terms,
    blue: [{ ...lost, status: 'sunk' }, ...rest],
    blueSide: { ...blueSide, shaken: undefined },
  });
};

test('§6.2.2 in a tournament a ship that strikes brings a check at once, but not one that sails away', () => {
  const options = { suddenBreakChecks: true };
  expect(
    status([ship('x', 0, 0, 1, WRECK)], { options }).endActivations({ strike: [9], breakCheck: [0] }).state.outcome
      ?.winner,
  ).toBe('red');
  expect(
    active({ red: [ship('a', 0, -30), ship('b', 9, 0)], options })
      .do('ahead')
      .all('breakChecked'),
  ).toEqual([]);
});

test('§3.9.3 from its first loss a fleet checks every turn, and 0 or less is a substantial victory for the enemy', () => {
  const t = shaken()
    .endActivations({ breakCheck: [1], ...NEXT_TURN })
    .endActivations({ breakCheck: [0] });
  expect(t.state.outcome).toMatchObject({
    winner: 'red',
    rule: '3.9.3',
    reason: expect.stringContaining('substantial'),
  });
});

test('§3.9.3 being outnumbered, audacity and a lost admiral modify the check', () => {
  const modifiers = (t: Table) =>
    byReason(t.endActivations({ breakCheck: [9], ...NEXT_TURN }).saw('breakChecked').roll.modifiers);
  expect(modifiers(shaken({ red: [ship('a', 0, 0), ship('b', -5, 0), ship('c', -9, 0)] }))).toEqual({
    outnumbered: -1,
  });
  expect(modifiers(shaken().withShip('y', { damaged: true }))).toEqual({ outnumbered: -2 });
  const t = shaken({
    blueSide: { audacity: { swedish: 2 }, commanders: [flag('x', 'outstanding'), flag('y', 'poor', 1)] },
    special: { alwaysInCommand: true },
  });
  expect(modifiers(t)).toEqual({
    audacity: 2,
    'admiral lost': -4,
  });
});

test('§6.2.2 the example: a winning bid of 2 adds 2 to the break checks of the other side', () => {
  const t = shaken();
  t.withSide('blue', { breakBonus: 2 });
  expect(t.endActivations({ breakCheck: [0], ...NEXT_TURN }).saw('breakChecked')).toMatchObject({
    roll: { total: 2 },
    failed: false,
  });
});

test('§3.9.3 a lost gunboat counts only in a fleet of gunboats', () => {
  const boat = (id: string, q: number) => ship(id, q, -30 - (q >> 1), 1, { counter: 'gunboat' });
  const shakenBy = (other: ReturnType<typeof ship>) =>
    active({ red: [boat('a', 0), other] }).do('ahead').state.sides[0].shaken;
  expect([shakenBy(ship('b', 5, 5)), shakenBy(boat('b', 4))]).toEqual([[], ['danish']]);
});

test('§3.9.3 allies roll apart with their own audacity and break together, unless the scenario says otherwise', () => {
  const allies = {
    blue: [...fleet, ship('w', 25, 0, 1, { nation: 'dutch' })],
    blueSide: { audacity: { swedish: 1, dutch: 0 } },
  };
  const t = shaken(allies).endActivations({ breakCheck: [0, 0] });
  expect([t.all('breakChecked').map(({ failed }) => failed), t.state.outcome?.winner]).toEqual([[false, true], 'red']);
  const apart = shaken({ ...allies, special: { alliesBreakSeparately: true } }).endActivations({
    breakCheck: [0, 0],
    ...NEXT_TURN,
  });
  expect([apart.ship('w').status, apart.ship('y').status]).toEqual(['left', 'afloat']);
});

test('§3.9.3 once a side has lost a ship, each of its nations rolls, whoever lost her', () => {
  const t = battle({
    blue: [...fleet, ship('w', 25, 0, 1, { nation: 'dutch' })],
    blueSide: { audacity: { swedish: 1, dutch: 0 } },
  });
  t.withShip('x', { status: 'sunk', command: null }).withSide('blue', { shaken: ['swedish'] });
  expect(
    t
      .endActivations({ breakCheck: [9, 9], ...NEXT_TURN })
      .all('breakChecked')
      .map(({ nation }) => nation),
  ).toEqual(['swedish', 'dutch']);
});

test('§6.2.2 in a tournament a ship that is Damaged brings a check at once', () => {
  const hit = (roll: number) =>
    active({
      red: [ship('a', 0, 0)],
      blue: [ship('x', 1, 0, 1, { hullHits: 10 }), ship('y', 9, 0)],
      options: { suddenBreakChecks: true },
    })
      .sail('backSails')
      .shoot('x', {}, { broadside: [2], breakCheck: [roll] });
  expect([hit(1).state.outcome, hit(0).state.outcome?.winner]).toEqual([null, 'red']);
});
