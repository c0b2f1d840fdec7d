import { describe, expect, it } from 'vitest';
import { fleet } from '../../testing/readings.js';
import { en, play, toMove } from '../../testing/shortcuts.js';

const first = { squadron: 'england-1' };
const via = (...areas: string[]) => areas.map((area) => en.move({ area }));

describe('moving', () => {
  it('§3.2 the map wraps from east to west and back', () => {
    const start = toMove({ england: [['manila', 'e1:E5']], ports: { manila: 'england' } });
    const state = play(start, [en.sail(first), ...via('northwest-pacific', 'northeast-pacific', 'northwest-pacific')]);
    expect(fleet(state, 'england')).toEqual(['northwest-pacific: e1:E5']);
  });
});
