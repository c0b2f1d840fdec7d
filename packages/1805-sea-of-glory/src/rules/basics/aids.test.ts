import { hostOdds } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { chartHexes, defaultPack, engine, oddsOf, ordersForMany, scoreSheet, warningFor } from '../../index.js';
import { position } from '../../testing/index.js';

const french = defaultPack.ships.list.filter(({ nation }) => nation === 'french').map(({ id }) => ({ id }));

test("§24.3 Trafalgar's muster at Brest lapses after its dates, and a raid is hidden from the British", () => {
  const statuses = (layout, seat) =>
    scoreSheet(engine.viewFor(position({ scenario: 'trafalgar', ...layout }), seat)).conditions.map(
      ({ status }) => status,
    );
  expect(statuses({ date: 23 }, 'allied')).toEqual(['open', 'open', 'open', 'open', 'open']);
  const later = { date: 24, sites: [{ id: 'bantry-bay', marker: 'hidden', raided: true }] };
  expect(statuses(later, 'allied')).toEqual(['open', 'open', 'done', 'lapsed', 'open']);
  expect(statuses(later, 'british')).toEqual(['open', 'open', 'hidden', 'lapsed', 'open']);
});

test('§22.2 the odds of a raid are those of playing it out', () => {
  const state = position({ at: 'raids', side: 'allied', off: 'bantry-bay', ships: french.slice(0, 12) });
  const raid = engine.legalActions(state, 'allied').find(({ type }) => type === 'raid');
  const played = hostOdds(engine, state, raid, ({ sites }) => sites.some(({ raided }) => raided));
  const [{ results }] = oddsOf(engine.viewFor(state, 'allied'), raid);
  expect(results).toHaveLength(2);
  for (const { params, probability } of results)
    expect(probability).toBeCloseTo(played.results.find(({ value }) => value === params.success).probability);
});

test('a sortie takes the rest by one order, and a hex that leads to a track has a warning', () => {
  let state = position({ at: 'muster', side: 'allied', port: 'brest', ships: french.slice(0, 4) });
  const view = () => engine.viewFor(state, 'allied');
  const next = () => ordersForMany(view(), engine.legalActions(state, 'allied'))[0];
  for (let order = next(); order; order = next()) state = engine.applyActions(state, order.actions);
  expect(view().picks.filter(({ type }) => type === 'pickShip')).toHaveLength(4);
  const warned = chartHexes(view()).filter(({ id }) => warningFor(view(), { type: 'sail', player: 'allied', hex: id }));
  const { toWestIndies, toEurope } = defaultPack.tracks;
  expect(warned.map(({ id }) => id).sort()).toEqual([...toWestIndies.exits, ...toEurope.exits].sort());
});
