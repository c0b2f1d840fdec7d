import { expect, test } from 'vitest';
import { victoryPoints } from '../index.js';
import { active, byReason, flag, NEXT_TURN, ship, Table } from '../test-support/table.js';

const fleet = [ship('x', 10, 0), ship('y', 15, 0), ship('z', 20, 0)];
const battle = (terms = {}) =>
  active({ red: [ship('a', 0, 0), ship('b', -5, 0)], blue: fleet, redSide: { audacity: { danish: 1 } }, ...terms });
const worth = (id: string, changes: object) => {
  const points = victoryPoints(battle().patchShip(id, changes).view());
  return id === 'x' ? points.red : points.blue;
};
/** Blue has lost `x`, and so makes break checks. */
const shaken = (terms = {}) => {
  const t = battle(terms).patchShip('x', { status: 'sunk' });
  return t.patch({
    sides: [t.state.sides[0], { ...t.state.sides[1], shaken: Object.keys(t.state.sides[1].audacity) }],
  });
};

test('§3.9.1 §2.2.1.4 a prize is worth double, a sunk ship her points, a Damaged one half, and a Damaged prize the same as sunk', () => {
  const prize = { captured: true, side: 'red' };
  expect(
    [prize, { status: 'sunk', damaged: true }, { damaged: true }, { ...prize, damaged: true }, { hullHits: 10 }].map(
      (it) => worth('x', it),
    ),
  ).toEqual([10, 5, 2.5, 5, 0]);
});

test('§3.9.1 only the side with lower audacity leaves the map at half price', () => {
  expect([
    worth('x', { status: 'left' }),
    worth('b', { status: 'left' }),
    worth('b', { status: 'left', damaged: true }),
  ]).toEqual([2.5, 5, 2.5]);
});

test('§3.9.1 §2.2.2.4 a lost commander is worth his points', () => {
  const t = battle({ blueSide: { commanders: [flag('x', 'able')] }, special: { alwaysInCommand: true } });
  expect(victoryPoints(t.patch({ commanders: [{ ...t.state.commanders[0], lost: true }] }).view()).red).toBe(5);
});

test('§3.9 §3.9.2 after the last turn the higher score wins, and a tie is a marginal victory for the lower audacity', () => {
  expect(battle({ turns: 1 }).patchShip('x', { damaged: true }).endActivations().state.outcome).toMatchObject({
    winner: 'red',
    rule: '3.9.2',
    scores: { red: 2.5, blue: 0 },
  });
  expect(battle({ turns: 1 }).endActivations().state.outcome).toMatchObject({
    winner: 'blue',
    reason: expect.stringContaining('marginal'),
  });
  expect(battle({ turns: 1, redSide: {} }).endActivations().state.outcome?.winner).toBeNull();
});

test('§3.9.2 a scenario may deny a side the victory unless it takes a prize', () => {
  const ended = (struck: boolean) =>
    battle({ turns: 1, special: { mustTakePrize: 'red' } })
      .patchShip('x', { damaged: true, struck })
      .endActivations();
  expect([ended(false).state.outcome?.winner, ended(true).state.outcome?.winner]).toEqual(['blue', 'red']);
});

test('§3.9.3 from its first loss a fleet checks every turn, and 0 or less is a substantial victory for the enemy', () => {
  const t = shaken()
    .endActivations(1, ...NEXT_TURN)
    .endActivations(0);
  expect(t.state.outcome).toMatchObject({
    winner: 'red',
    rule: '3.9.3',
    reason: expect.stringContaining('substantial'),
  });
});

test('§3.9.3 being outnumbered, audacity and a lost admiral modify the check', () => {
  const modifiers = (t: Table) => byReason(t.endActivations(9, ...NEXT_TURN).saw('breakChecked').roll.modifiers);
  expect(modifiers(shaken({ red: [ship('a', 0, 0), ship('b', -5, 0), ship('c', -9, 0)] }))).toEqual({
    outnumbered: -1,
  });
  expect(modifiers(shaken().patchShip('y', { damaged: true }))).toEqual({ outnumbered: -2 });
  const t = shaken({
    blueSide: { audacity: { swedish: 2 }, commanders: [flag('x', 'outstanding'), flag('y', 'poor', 1)] },
    special: { alwaysInCommand: true },
  });
  expect(modifiers(t.patch({ commanders: t.state.commanders.map((it) => ({ ...it, lost: it.admiral })) }))).toEqual({
    audacity: 2,
    'admiral lost': -4,
  });
});

test('§6.2.2 the example: a winning bid of 2 adds 2 to the break checks of the other side', () => {
  const t = shaken();
  t.patch({ sides: [t.state.sides[0], { ...t.state.sides[1], breakBonus: 2 }] });
  expect(t.endActivations(0, ...NEXT_TURN).saw('breakChecked')).toMatchObject({ roll: { total: 2 }, failed: false });
});

test('§3.9.3 a lost gunboat counts only in a fleet of gunboats', () => {
  const boat = (id: string, q: number) => ship(id, q, -30 - (q >> 1), 1, { counter: 'gunboat' });
  const shakenBy = (other: ReturnType<typeof ship>) =>
    active({ red: [boat('a', 0), other] }).do('ahead').state.sides[0].shaken;
  expect([shakenBy(ship('b', 5, 5)), shakenBy(boat('b', 4))]).toEqual([[], ['danish']]);
});

test('§3.9.3 a fleet without commanders left breaks at once, and if both break the points decide', () => {
  const t = shaken({ redSide: { commanders: [flag('a', 'poor')] }, special: { alwaysInCommand: true } });
  t.patch({ commanders: [{ ...t.state.commanders[0], lost: true }] });
  expect(new Table(t.state).endActivations(9).state.outcome).toMatchObject({
    winner: 'blue',
    reason: expect.stringContaining('has lost its last commander'),
  });
  expect(t.endActivations(0).state.outcome).toMatchObject({
    winner: 'red',
    reason: expect.stringContaining('marginal'),
  });
});

test('§3.9.3 allies roll apart with their own audacity and break together, unless the scenario says otherwise', () => {
  const allies = {
    blue: [...fleet, ship('w', 25, 0, 1, { nation: 'dutch' })],
    blueSide: { audacity: { swedish: 1, dutch: 0 } },
  };
  const t = shaken(allies).endActivations(0, 0);
  expect([t.all('breakChecked').map(({ failed }) => failed), t.state.outcome?.winner]).toEqual([[false, true], 'red']);
  const apart = shaken({ ...allies, special: { alliesBreakSeparately: true } }).endActivations(0, 0, ...NEXT_TURN);
  expect([apart.ship('w').status, apart.ship('y').status]).toEqual(['left', 'afloat']);
});

test('§3.9.3 once a side has lost a ship, each of its nations rolls, whoever lost her', () => {
  const t = battle({
    blue: [...fleet, ship('w', 25, 0, 1, { nation: 'dutch' })],
    blueSide: { audacity: { swedish: 1, dutch: 0 } },
  });
  t.patchShip('x', { status: 'sunk' }).patch({
    sides: [t.state.sides[0], { ...t.state.sides[1], shaken: ['swedish'] }],
  });
  expect(
    t
      .endActivations(9, 9, ...NEXT_TURN)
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
      .shoot('x', {}, 2, roll);
  expect([hit(1).state.outcome, hit(0).state.outcome?.winner]).toEqual([null, 'red']);
});

test('§6.2.2 §3.7.9 both halves of a simultaneous exchange are marked and checked before the game ends', () => {
  const worn = { hullHits: 10 };
  const t = active({
    red: [ship('a', 0, 0, 1, worn), ship('b', -9, 0)],
    blue: [ship('x', 1, 0, 1, worn), ship('y', 9, 0)],
    links: [{ ships: ['a', 'x'], kind: 'fouled' }],
    options: { suddenBreakChecks: true },
  })
    .sail('fire', 'fire')
    .do('shoot', {}, 2)
    .do('shoot', {}, 2, 0, 0);
  expect(t.state.outcome).toMatchObject({ winner: null, scores: { red: 2.5, blue: 2.5 } });
});

test("§3.9.1 §3.9.2 §event-27 a turn of Blind Eye's boldness changes neither the price of leaving nor who wins a tie", () => {
  const bold = (t: Table) => t.patch({ sides: [t.state.sides[0], { ...t.state.sides[1], boldTurns: [1] }] });
  expect(victoryPoints(bold(battle().patchShip('x', { status: 'left' })).view()).red).toBe(2.5);
  expect(bold(battle({ turns: 1 })).endActivations().state.outcome?.winner).toBe('blue');
});
