import { autoplay } from '@age-of-sail/core';
import { playUntil } from '@age-of-sail/core/testing';
import { describe, expect, it } from 'vitest';
import { engine } from '../game.js';
import type { State } from '../rules/index.js';
import { game } from '../testing/plain-counters.js';
import { fleet } from '../testing/readings.js';
import { battle, toMove } from '../testing/shortcuts.js';

function playOut(players, seed: string): { end: State; battleYears: number } {
  let end = engine.createGame({ scenario: 'seven-years-war', seed });
  const years = new Set<number>();
  for (const { state } of autoplay(engine, end, { players, seed })) {
    end = state;
    if (state.events.some(({ type }) => type === 'linesFormed')) years.add(state.year);
  }
  return { end, battleYears: years.size };
}
const advice = (state: State, player: 'england' | 'europe' = 'england') =>
  game.suggestAction(game.viewFor(state, player), game.legalActions(state, player), 1);

describe('the computer admiral', () => {
  it.each(['england', 'europe'])('beats random play as %s', (seat) => {
    expect(['a', 'b', 'c'].map((seed) => playOut({ [seat]: 'computer' }, seed).end.outcome?.winner)).toEqual([
      seat,
      seat,
      seat,
    ]);
  });

  it('fights battles in most years against itself, and both sides score', () => {
    const { end, battleYears } = playOut('computer', 'a');
    expect(battleYears).toBeGreaterThan(3);
    expect(Math.min(end.vp.england, end.vp.europe)).toBeGreaterThan(10);
  });

  it('§6.4 forms a main fleet of more than sixteen ships, with a second leader so that it can sail', () => {
    const start = engine.createGame({ scenario: 'maritime-war', seed: 'fleet' });
    const { state } = playUntil(engine, start, ({ phase }) => phase === 'movement', { players: 'computer' });
    const large = state.forces.england.squadrons.filter(({ ships }) => ships.length > 16);
    expect(large).toHaveLength(1);
    expect(engine.checkAction(state, { type: 'sail', player: 'england', squadron: large[0].id })).toBeNull();
  });

  it('withdraws from a hopeless battle, and gives one that it should win', () => {
    expect(advice(battle('e1:E2 e2', 'f1..f12')).type).toMatch(/^withdraw/);
    expect(advice(battle('e1:E2 e2..e12', 'f1 f2')).type).toBe('engage');
  });

  it('guards the trade that European frigates threaten', () => {
    let state = toMove({
      england: [['plymouth', 'e1:E2 e2']],
      frigates: { england: [], europe: ['caribbean-sea'] },
    });
    while (state.phase === 'movement') state = game.applyAction(state, advice(state));
    expect(fleet(state, 'england')).toEqual(['caribbean-sea: e1:E2 e2']);
  });
});
