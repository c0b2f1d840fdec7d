import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { asked, events, fleet, refused } from '../../testing/readings.js';
import { en, eu, play, toMove } from '../../testing/shortcuts.js';

const sail = en.sail({ squadron: 'england-1' });
const via = (areas: readonly string[]) => areas.map((area) => en.move({ area }));
const wear = (ship: string, points: number) => Array.from({ length: points }, () => en.assignWear({ ship }));

describe('on station', () => {
  const start = (ships = 'e1:E2 e2') =>
    toMove({ options: { onStation: true }, england: [['portsmouth', ships]], europe: [['brest', 'f1:F2']] });

  it('§11.A1 is open to an English squadron that ends at sea within two areas', () => {
    expect(asked(play(start(), [sail, ...via(['north-sea']), en.stop()]))).toBe('england:station');
    expect(asked(play(start(), [sail, ...via(['north-sea', 'baltic-sea']), en.stop()]))).toBe('europe:orders');
    expect(asked(play(start(), [sail, en.enterPort({ port: 'portsmouth' })]))).toBe('europe:orders');
    expect(asked(play(start(), [en.pass(), eu.sail({ squadron: 'france-1' }), eu.stop()]))).toBe('europe:return');
  });

  it('§11.A1 costs a die of damage, spread at will, and adds 3 to searches', () => {
    const rolled = play(start(), [sail, en.stop(), en.goOnStation()], { wear: [3] });
    expect([refused(rolled, en.done()), refused(rolled, en.assignWear({ ship: 'f1' }))]).toEqual([
      'WEAR_UNASSIGNED',
      'UNKNOWN_SHIP',
    ]);
    const worn = play(rolled, [...wear('e1', 1), ...wear('e2', 2)]);
    expect(fleet(worn, 'england')).toEqual(['english-channel: e1+1:E2 e2+2']);
    const meet = [
      eu.sail({ squadron: 'france-1' }),
      eu.move({ area: 'english-channel' }),
      en.search({ choice: 'fight' }),
      eu.search({ choice: 'avoid' }),
    ];
    expect(events(play(worn, meet, { search: [1, 6, 6, 6] }), 'searchRolled')[0]?.roll.total).toBe(1 + 2 + 2 + 3);
  });

  it('§6.61 a decoy takes the marker and rolls too', () => {
    const state = play(start(''), [sail, en.stop(), en.goOnStation()], { wear: [4] });
    expect(game.legalActions(state, 'england')).toEqual([en.done()]);
  });
});

describe('what the opponent sees of sea time and weather', () => {
  const start = (options, ships = 'e1:E1 e2') =>
    toMove({ options, england: [['plymouth', ships]], europe: [['toulon', '']] });

  it('§11.A1 the marker and the die, and a squadron that declines takes neither', () => {
    const stopped = play(start({ onStation: true }), [sail, en.stop()]);
    const state = play(stopped, en.goOnStation(), { wear: [2] });
    expect(game.viewFor(state, 'europe').events).toMatchObject([
      { type: 'wentOnStation', token: 1, area: 'western-approaches' },
      { type: 'wearRolled', rule: '11.A1', token: 1, roll: { total: 2 } },
    ]);
    expect(game.pendingDecisions(play(state, wear('e1', 1)))).toMatchObject([
      { player: 'england', rule: '11.A1', prompt: expect.stringContaining('1 point ') },
    ]);
    expect(play(stopped, en.done()).forces.england.squadrons[0]?.onStation).toBe(false);
  });
});
