import { describe, expect, it } from 'vitest';
import { battleLines } from '../../index.js';
import { game, pack } from '../../testing/plain-counters.js';
import { battle } from '../../testing/shortcuts.js';

describe('gunfire', () => {
  it('§7.5 a UI sees each target and the make-up of the dice before battle is given', () => {
    const lines = battleLines(game.viewFor(battle('e1:E1', 'fBig+1 s1', { year: 1762 }), 'england'), pack);
    expect(lines?.england).toMatchObject([{ target: 'fBig', dice: 2 }]);
    expect(lines?.europe.map(({ strength }) => strength.map(({ value }) => value))).toEqual([
      [3, -1, -1],
      [1, -1],
    ]);
  });
});
