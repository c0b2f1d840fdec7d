import { autoplay, type PlayStyle } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine, type GameEvent } from '../index.js';
import { ALL_OPTIONS } from '../test-support/scrum.js';
import { active, ship } from '../test-support/table.js';

function play(scenario: string, seed: string, players: PlayStyle | Record<string, PlayStyle>, setup = {}) {
  let end = engine.createGame({ scenario, seed, ...setup });
  const events: GameEvent[] = [];
  for (const { state } of autoplay(engine, end, { players, seed })) {
    end = state;
    events.push(...state.events);
  }
  return { end, count: (type: string) => events.filter((event) => event.type === type).length };
}

test.each(['british', 'french'])('as the %s it beats random play at Cape Ortugal', (seat) => {
  const options = { ...ALL_OPTIONS, sealedBids: false };
  const ends = [{}, {}, {}, { options }, { options }].map(
    (setup, seed) => play('cape-ortugal', `${seed}`, { [seat]: 'computer' }, setup).end,
  );
  expect(ends.filter(({ outcome }) => outcome?.winner === seat).length).toBeGreaterThanOrEqual(4);
});

test('the fleets at Trafalgar engage, and stay on the map', () => {
  const { count } = play('trafalgar', 'test', 'computer', { turnLimit: 3 });
  expect(count('fired')).toBeGreaterThan(30);
  expect(count('leftMap')).toBe(0);
});

test('at the Nile it keeps off the shoal and anchors alongside', () => {
  const { count } = play('nile', 'test', 'computer', { turnLimit: 4 });
  expect([count('ranAground'), count('anchored') > 0]).toEqual([0, true]);
});

test('it turns away from the edge of the map', () => {
  const t = active({ red: [ship('a', 0, -27)], blue: [ship('x', 9, -33)] });
  while (t.state.activation) {
    const { player } = t.asked;
    t.state = engine.applyAction(
      t.state,
      engine.suggestAction(t.view(player), engine.legalActions(t.state, player), 0),
    );
  }
  expect(t.ship('a').status).toBe('afloat');
});
