import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { asked, refused } from '../../testing/readings.js';
import { add, ashore, en, eu, form, lead, mustering, play } from '../../testing/shortcuts.js';
import { isCommanded } from '../basics/command.js';

const close = en.closeSquadron();

describe('ships in a neutral port', () => {
  const start = mustering({ reserves: { lisbon: 'e1 e2', nore: 'e3' }, leaders: ashore('E2') });

  const ports = ['lisbon', 'copenhagen', 'brest', 'cadiz', 'new'];
  const navy = fc.array(fc.tuple(fc.constantFrom('f', 's'), fc.constantFrom(...ports)), { maxLength: 14 });
  const muster = (ships, names, choices) => {
    const reserves = {};
    ships.forEach(([flag, port], n) => {
      reserves[port] = `${reserves[port] ?? ''} ${flag}${n + 1}`;
    });
    let state = play(mustering({ reserves, leaders: ashore(...names), year: 1762 }), en.done());
    for (let step = 0; state.phase === 'forces'; step++) {
      const legal = game.legalActions(state, 'europe');
      expect(legal.length).toBeGreaterThan(0);
      state = game.applyAction(state, legal[(choices[step % choices.length] + step) % legal.length]);
    }
    return state.forces.europe;
  };
  const choices = fc.array(fc.nat(100), { minLength: 20, maxLength: 40 });

  it('§6.22 must be formed under a leader, and must then sail and face the blockade', () => {
    expect(refused(start, en.done())).toBe('NEUTRAL_SHIPS_IDLE');
    const open = play(start, [...form('lisbon'), add('e1')]);
    expect(refused(play(open, add('e2')), close)).toBe('NEUTRAL_SHIPS_IDLE');
    expect(refused(play(open, lead('E2', 'e1')), close)).toBe('NEUTRAL_SHIPS_IDLE');
    const formed = play(open, [lead('E2', 'e1'), add('e2'), close, en.done(), eu.done(), en.pass(), eu.pass()]);
    expect([asked(formed), refused(formed, en.pass())]).toEqual(['england:orders', 'MUST_LEAVE_NEUTRAL']);
  });

  it('§6.22 their last leader cannot be spent elsewhere, in a new squadron or a kept one', () => {
    expect(refused(play(start, [...form('nore'), add('e3')]), lead('E2', 'e3'))).toBe('NEUTRAL_SHIPS_IDLE');
    const kept = mustering({ england: [['nore', 'e3:E2']], reserves: { lisbon: 'e1' } });
    expect(refused(kept, en.keepSquadron({ squadron: 'england-1' }))).toBe('NEUTRAL_SHIPS_IDLE');
  });

  it('§6.22 nor their last marker', () => {
    const decoys = Array.from({ length: 13 }, (_, n) => [...form('nore', n + 1), close]).flat();
    const [open, place] = form('nore', 14);
    expect(refused(play(start, [...decoys, open]), place)).toBe('NEUTRAL_SHIPS_IDLE');
  });

  it('§6.22 with no leader in play they may stay', () => {
    expect(refused(mustering({ reserves: { lisbon: 'e1' } }), en.done())).toBeNull();
  });

  it('§5.3 §6.22 an ally’s leader will do to take them out, and one is enough for both nations in a port', () => {
    const allies = (lisbon: string, names: string[]) =>
      mustering({ reserves: { lisbon, brest: 'f1' }, leaders: ashore(...names), year: 1762 });
    const atBrest = [
      eu.formSquadron({ squadron: 'france-1' }),
      eu.placeSquadron({ squadron: 'france-1', port: 'brest' }),
      eu.addShip({ ship: 'f1' }),
    ];
    const spend = eu.assignLeader({ leader: 'F1', ship: 'f1' });
    expect(refused(allies('s1', ['F1']), eu.done())).toBe('NEUTRAL_SHIPS_IDLE');
    expect(refused(play(allies('s1', ['F1']), atBrest), spend)).toBe('NEUTRAL_SHIPS_IDLE');
    expect(refused(play(allies('s1 f2', ['F1', 'S1']), atBrest), spend)).toBeNull();
  });

  it('§6.22 however Europe picks, with leaders enough every one of them ends in a squadron that can sail', () => {
    const leaders = fc.subarray(['F1', 'F2', 'S1', 'S2'], { minLength: 2 });
    const property = fc.property(navy, leaders, choices, (ships, names, picks) => {
      const { squadrons, reserve } = muster(ships, names, picks);
      const isNeutral = ({ port }) => port === 'lisbon' || port === 'copenhagen';
      expect(reserve.filter(isNeutral)).toEqual([]);
      expect(squadrons.filter((it) => isNeutral(it) && !isCommanded(it.ships))).toEqual([]);
    });
    fc.assert(property, { seed: 622, numRuns: 60 });
  });

  it('§5.3 §6.22 §9.1 with too few, every pick can still be carried through, and no marker is abroad without its own', () => {
    const crowd = fc.array(fc.tuple(fc.constantFrom('f', 's'), fc.constantFrom('lisbon', 'lisbon', ...ports)), {
      maxLength: 40,
      size: 'max',
    });
    const property = fc.property(crowd, fc.subarray(['F1', 'F2', 'S1']), choices, (ships, names, picks) => {
      for (const { id, port, ships: line } of muster(ships, names, picks).squadrons) {
        const atHome = game.defaultPack.ports.list.find((it) => it.id === port).owners[0] === id.split('-')[0];
        expect(atHome || line.some((ship) => ship.id[0] === id[0])).toBe(true);
      }
    });
    fc.assert(property, { seed: 622, numRuns: 60 });
  });
});
