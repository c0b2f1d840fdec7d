import { hostOdds } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { defaultPack, engine, oddsOf, ordersForMany, reorganizationSoFar, surplusOf } from '../../index.js';
import { position } from '../../testing/index.js';

const viewOf = (state) => engine.viewFor(state, 'england');
const offers = (state) => engine.legalActions(state, 'england');

function carryOut(start, id) {
  const find = (state) => ordersForMany(viewOf(state), offers(state)).find((order) => order.id === `message.${id}`);
  let state = engine.applyActions(start, find(start).actions);
  for (let order = find(state); order?.followsOn; order = find(state))
    state = engine.applyActions(state, order.actions);
  return state;
}

test('§5.3 a squadron is filled by fives or with all that can join, and the rest are berthed', () => {
  const start = engine.createGame({ scenario: 'seven-years-war', seed: 'orders' });
  const open = engine.applyAction(
    start,
    offers(start).find(({ type }) => type === 'formSquadron'),
  );
  const size = (state) => reorganizationSoFar(viewOf(state)).squadrons[0].ships.length;
  const five = carryOut(open, 'addUpTo');
  expect([size(five), size(carryOut(five, 'addUpTo'))]).toEqual([5, 10]);
  const full = carryOut(five, 'addTheRest');
  expect(size(full)).toBeGreaterThan(10);
  expect(offers(full).filter(({ type }) => type === 'addShip')).toEqual([]);
  expect(reorganizationSoFar(viewOf(carryOut(start, 'berthTheRest'))).ships.length).toBeLessThan(5);
});

test('§5.3 every squadron is kept by one order', () => {
  const ships = [{ id: 'england-namur', leader: 'england-hawke' }, { id: 'france-thesee' }];
  const kept = reorganizationSoFar(viewOf(carryOut(position({ at: 'reorganize', ships }), 'keepAll')));
  expect(kept).toMatchObject({
    open: null,
    squadrons: [{ ships: [{ id: 'england-namur', leader: 'england-hawke' }] }],
  });
});

test('§5.0 the surplus counts down to the base force, and then the demobilization may end', () => {
  const { base } = defaultPack.wars[0].navies.england;
  const english = defaultPack.ships.list.filter(({ nation }) => nation === 'england').slice(0, base.ships + 3);
  const start = position({ at: 'demobilize', ships: english.map(({ id }) => ({ id, port: 'portsmouth' })) });
  expect(surplusOf(viewOf(start))).toEqual([{ nation: 'england', ships: 3, leaders: 0 }]);
  const after = carryOut(start, 'demobilizeWeakest');
  expect([viewOf(after).picks.length, offers(after).at(-1).type]).toEqual([3, 'done']);
});

test('§6.23 the odds against a port are those of playing it out', () => {
  const { area } = defaultPack.ports.list.find(
    ({ kind, owners, fallsAfter, twoYearSiege }) =>
      kind === 'changeable' && owners[0] === 'france' && !fallsAfter && !twoYearSiege,
  );
  const state = position({
    at: 'capture',
    ships: [
      { id: 'england-namur', leader: 'england-hawke', area },
      { id: defaultPack.ships.list.find(({ id }) => id !== 'england-namur').id, area },
    ],
  });
  const attack = offers(state).find(({ type }) => type === 'attackPort');
  const played = hostOdds(engine, state, attack, ({ events }) => events.some(({ captured }) => captured));
  for (const { params, probability } of oddsOf(viewOf(state), attack)[0].results)
    expect(probability).toBeCloseTo(played.results.find(({ value }) => value === params.falls).probability);
});
