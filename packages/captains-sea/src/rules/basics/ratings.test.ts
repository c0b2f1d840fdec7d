import { describe, expect, test } from 'vitest';
import { begin } from '../../testing/shortcuts.js';

describe('initiative', () => {
  test('§6.0 §3.3 a crack crew adds 1 and a green one takes 1', () => {
    const layout = {
      alert: { quality: 'crack' },
      bold: { quality: 'green' },
      initiative: { side: 'american', turns: 0 },
    } as const;
    expect(
      begin('initiative', layout)
        .roll({ initiative: [3, 4] })
        .results('initiative'),
    ).toEqual([4, 3]);
  });
});

describe('movement rates', () => {
  test('§7.0 §3.3 the hull bonus die takes crew quality', () => {
    const table = begin('speed', { alert: { quality: 'crack' }, bold: { quality: 'green' } }).roll({
      hullBonus: [3, 3],
    });
    expect(table.results('hullBonus')).toEqual([4, 2]);
  });
});
