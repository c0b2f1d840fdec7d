import { hostOdds } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { createEngine, defaultPack, engine, oddsOf } from '../../index.js';
import { position } from '../../testing/index.js';

test.each(['firm', 'average', 'fragile'])(
  '§11.4.7 the odds against a %s hull are those of playing it out',
  (hullStrength) => {
    const ships = defaultPack.ships.map((ship) => ({ ...ship, hullStrength }));
    const own = createEngine({ ...defaultPack, id: 'hulls', ships });
    const layout = {
      at: 'fire',
      ships: [
        { id: 'constitution', tasks: { starboardForeGuns: 2 } },
        { id: 'java', x: 2, tasks: {} },
      ],
    };
    const state = position(layout, own);
    const shot = own.legalActions(state, 'american').find(({ type }) => type === 'fire');
    const [{ results }] = own.queries.oddsOf(own.viewFor(state, 'american'), shot);
    const netHits = ({ events }) => events.find(({ type }) => type === 'attackResolved').netHits;
    const played = hostOdds(own, state, shot, netHits, { maxOutcomes: 0, samples: 400 });
    expect(results.length).toBeGreaterThan(2);
    for (const { params, probability } of results)
      expect(
        Math.abs(probability - (played.results.find(({ value }) => value === params.hits)?.probability ?? 0)),
      ).toBeLessThan(0.08);
  },
);

test('§12.0 a grapple has the odds of playing it out, and shows the melee that would follow', () => {
  const ships = ['java', 'chesapeake'].map((id) => ({ id, x: 0, y: 0, tasks: {} }));
  const state = position({ at: 'grapple', ships });
  const [{ player }] = engine.pendingDecisions(state);
  const view = engine.viewFor(state, player);
  const grapple = engine.legalActions(state, player).find(({ type }) => type === 'grapple');
  const [hold, melee] = oddsOf(view, grapple);
  const played = hostOdds(engine, state, grapple, ({ events }) => events.some(({ type }) => type === 'grappled'));
  for (const { params, probability } of hold.results)
    expect(probability).toBeCloseTo(played.results.find(({ value }) => value === params.holds).probability);
  expect(melee.workings.map(({ dice }) => dice.count).sort()).toEqual(
    view.ships.map(({ meleePoints }) => meleePoints).sort(),
  );
});
