import { autoplay, type PlayStyle } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../index.js';

function play(scenario: string, seed: string, players: PlayStyle | Record<string, PlayStyle>) {
  const steps = [...autoplay(engine, engine.createGame({ scenario, seed }), { players, seed })];
  return {
    winner: steps.at(-1)?.state.outcome?.winner,
    actions: new Set(steps.map(({ action }) => `${action.player} ${action.type}`)),
    events: steps.flatMap(({ state }) => state.events),
  };
}

test.each(['british', 'allied'])('as the %s side the computer beats random play at Trafalgar', (side) => {
  const winners = ['1', '2', '3', '4', '5', '6'].map((seed) => play('trafalgar', seed, { [side]: 'computer' }).winner);
  expect(winners.filter((winner) => winner === side).length).toBeGreaterThanOrEqual(5);
});

test('in a campaign it mans ships, sorties, bluffs, crosses the Atlantic, raids and fights', () => {
  const { actions, events } = play('campaign', '1', 'computer');
  expect([...actions]).toEqual(
    expect.arrayContaining([
      'allied man',
      'allied putToSea',
      'allied decoy',
      'allied land',
      'allied raid',
      'british merge',
      'british signal',
    ]),
  );
  expect(events.some((event) => event.type === 'sighted' && event.side === 'allied')).toBe(true);
});
