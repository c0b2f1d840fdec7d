import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { position } from '../../testing/index.js';
import { active, Table } from '../../testing/shortcuts.js';

const start = (scenario: object | string, options = {}) =>
  new Table(position({ scenario, at: 'setUp', dice: 'manual', options }));

const duel = (option: string) => start('bec-du-raz', { [option]: true });
const underWay = (option: string) =>
  duel(option).idleUntil('chooseCard', option === 'meetingDuel' ? { defenderArea: [5] } : {});
const CENTRE = { q: 0, r: 0 };
const berths = (t: Table) => t.offers('deploy').map((it) => it.at);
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

test('§5.2.1 a meeting is decided on points, and an attacker that leaves counts as sunk', () => {
  const t = underWay('meetingDuel').deal([], [], 'british', 15);
  t.withShip('mars-gb', { at: { q: 4, r: -14 }, heading: 1, damaged: true })
    .activate('mars-gb')
    .do('steer')
    .do('ahead');
  expect(t.activate('hercule').endActivations({ breakCheck: [9] }).state.outcome).toMatchObject({
    winner: 'french',
    rule: '5.2.1',
    scores: { french: 6 },
  });
});

test('§5.2.1 the victor takes a ship that has struck, so that she does not win on equal damage', () => {
  const t = underWay('meetingDuel').deal([], [], 'british', 15).withShip('mars-gb', { damaged: true });
  t.withShip('hercule', { damaged: true, struck: true, command: null, at: CENTRE }).endActivations();
  expect(t.state.outcome).toMatchObject({ winner: 'british', scores: { british: 6, french: 3 } });
});

test('§5.2.2 §5.1 in a chase the defender starts in the middle, and wins at once by outrunning the map', () => {
  expect(berths(duel('chaseDuel'))).toEqual([{ q: -1, r: 0 }, CENTRE, { q: 1, r: 0 }]);
  const t = underWay('chaseDuel').deal([], [], 'french', 15);
  t.withShip('mars-gb', { at: { q: 0, r: 13 }, heading: 1 }).withShip('hercule', {
    at: { q: 0, r: -13 },
    heading: 1,
  });
  expect(t.activate('hercule').do('steer').do('ahead').state.outcome).toBeNull();
  expect(t.do('ahead').state.outcome).toMatchObject({ winner: 'french', rule: '5.2.2' });
});

test('§3.9 §3.9.2 after the last turn the higher score wins, and a tie is a marginal victory for the lower audacity', () => {
  expect(battle({ turns: 1 }).withShip('x', { damaged: true }).endActivations().state.outcome).toMatchObject({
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

test('§3.9.3 a fleet without commanders left breaks at once, and if both break the points decide', () => {
  const t = shaken({
    redSide: { commanders: [{ ...flag('a', 'poor'), lost: true }] },
    special: { alwaysInCommand: true },
  });
  expect(new Table(t.state).endActivations({ breakCheck: [9] }).state.outcome).toMatchObject({
    winner: 'blue',
    reason: expect.stringContaining('has lost its last commander'),
  });
  expect(t.endActivations({ breakCheck: [0] }).state.outcome).toMatchObject({
    winner: 'red',
    reason: expect.stringContaining('marginal'),
  });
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
    .do('shoot', {}, { broadside: [2] })
    .do('shoot', {}, { broadside: [2], breakCheck: [0, 0] });
  expect(t.state.outcome).toMatchObject({ winner: null, scores: { red: 2.5, blue: 2.5 } });
});
