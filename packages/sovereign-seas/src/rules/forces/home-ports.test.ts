import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { refused } from '../../testing/readings.js';
import { add, ashore, at, begin, en, eu, mustering, play } from '../../testing/shortcuts.js';

const close = en.closeSquadron();

describe('set-up', () => {
  const start = mustering({
    reserves: { new: 'e1 e2 e3 f1 f2' },
    leaders: ashore('E1', 'E2', 'E3', 'F1', 'F2'),
    year: 1756,
  });

  it('§3.7 squadrons are formed before they are placed, and each with ships needs a leader', () => {
    expect(refused(play(start, begin()), at('nore'))).toBe('PLACED_LATER');
    expect(refused(play(start, [begin(), add('e1')]), close)).toBe('SQUADRON_NEEDS_LEADER');
  });

  it('§3.7 enough must be kept back for both home ports', () => {
    expect(refused(play(start, [begin(), add('e1'), add('e2')]), add('e3'))).toBe('HOME_PORT_EMPTY');
    expect(
      refused(play(start, en.berthShip({ ship: 'e1', port: 'nore' })), en.berthShip({ ship: 'e2', port: 'nore' })),
    ).toBe('HOME_PORT_EMPTY');
  });
});

describe('allies at set-up', () => {
  const allies = (leaders: string[]) =>
    mustering({
      options: { spanishEarlyEntry: true },
      reserves: { new: 'f1 f2 f3 s1 s2 s3' },
      leaders: ashore(...leaders),
      year: 1756,
    });
  const spanish = [eu.formSquadron({ squadron: 'spain-1' }), eu.addShip({ ship: 's1' })] as const;
  const lend = eu.assignLeader({ leader: 'F3', ship: 's1' });

  it('§3.7 §5.3 lend each other the leaders that their own home ports can spare', () => {
    expect(refused(play(allies(['F1', 'F2', 'F3']), [...spanish, lend]), eu.closeSquadron())).toBeNull();
    expect(refused(play(allies(['F2', 'F3', 'S1']), spanish), lend)).toBe('HOME_PORT_EMPTY');
    expect(refused(play(allies(['F2', 'F3']), spanish[0]), spanish[1])).toBe('SQUADRON_NEEDS_LEADER');
  });

  it('§3.7 however they lend, every home port gets its squadron', () => {
    const choices = fc.array(fc.nat(100), { minLength: 20, maxLength: 40 });
    const property = fc.property(fc.subarray(['F3', 'S2']), choices, (spare, picks) => {
      let state = play(allies(['F1', 'F2', 'S1', ...spare]), en.done());
      for (let step = 0; state.phase === 'forces'; step++) {
        const legal = game.legalActions(state, 'europe');
        expect(legal.length).toBeGreaterThan(0);
        state = game.applyAction(state, legal[(picks[step % picks.length] + step) % legal.length]);
      }
      const led = state.forces.europe.squadrons.filter(({ ships }) => ships.some(({ leader }) => leader));
      expect(led.map(({ port }) => port)).toEqual(expect.arrayContaining(['brest', 'toulon', 'cadiz']));
    });
    fc.assert(property, { seed: 37, numRuns: 60 });
  });
});
