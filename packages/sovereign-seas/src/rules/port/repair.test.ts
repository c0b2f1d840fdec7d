import { describe, expect, it } from 'vitest';
import { refused } from '../../testing/readings.js';
import { en, eu, play, yearsEnd } from '../../testing/shortcuts.js';

describe('repair', () => {
  const mend = (...points: number[]) => points.map((each, n) => en.repair({ ship: `e${n + 1}`, points: each }));
  const yard = yearsEnd({
    england: [['portsmouth', 'e1+4 e2+4']],
    reserves: { portsmouth: 'e3+4', lisbon: 'e4+1', cadiz: 'e5+1' },
  });
  const left = (...points: number[]) => {
    const { squadrons, reserve: laidUp } = play(yard, [...mend(...points), en.done(), eu.done()]).forces.england;
    return [...(squadrons[0]?.ships ?? []), ...laidUp].slice(0, 3).map(({ damage }) => damage);
  };

  it('§9.2 §4.F a port rated 8 mends three ships with 4 damage as 4, 4, 0 or as 3, 3, 2', () => {
    expect([left(4, 4), left(3, 3, 2)]).toEqual([
      [0, 0, 4],
      [1, 1, 2],
    ]);
    expect(refused(play(yard, mend(3, 3)), en.repair({ ship: 'e3', points: 3 }))).toBe('DOCKYARD_SPENT');
    expect(refused(play(yard, mend(3)), en.repair({ ship: 'e1', points: 2 }))).toBe('NOT_THAT_DAMAGED');
  });

  it('§9.2 §10.1.1 neutral ports repair nothing, but an active ally’s do', () => {
    for (const ship of ['e4', 'e5']) expect(refused(yard, en.repair({ ship, points: 1 }))).toBe('NO_DOCKYARD');
    expect(
      refused(yearsEnd({ reserves: { cadiz: 'f1+1' }, year: 1762 }), eu.repair({ ship: 'f1', points: 1 })),
    ).toBeNull();
  });
});
