import { describe, expect, test } from 'vitest';
import { begin, NO_CHASERS, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

describe('the map edge', () => {
  const sailing = (alert: ShipChanges, layout: Setting = {}) =>
    begin('impulses', {
      ...layout,
      alert: { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS, ...alert },
      bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold },
    });
  const plot = (maneuver: string, more = {}) => ({ ship: 'alert', maneuver, ...more });
  const smoke = [{ x: 6, y: 1, smoke2: 1, smoke1: 0 }];

  test('§9.3 both ships and the smoke are shifted toward the centre, keeping their places and headings', () => {
    const table = sailing({ x: 8, y: 2, heading: 3 }, { bold: { x: 5, y: 4 }, smoke }).act('plot', plot('advance'));
    expect(table.state.ships).toMatchObject([
      { x: 2, y: -1, heading: 3 },
      { x: -2, y: 1, heading: 1 },
    ]);
    expect(table.state.smoke).toMatchObject([{ x: -1, y: -2 }]);
  });

  test('§9.3 §18.0 the game ends when the map can no longer hold both', () => {
    const off = (y: number) => sailing({ y: 8 }, { bold: { x: 0, y } }).act('plot', plot('advance')).state.outcome;
    expect(off(-7)).toBeNull();
    expect(off(-8)).toMatchObject({ winner: null, rule: '9.3', scores: { american: 0, british: 0 } });
  });
});

describe('moving', () => {
  const SIX = { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS };
  const sailing = (alert: ShipChanges, layout: Setting = {}) =>
    begin('impulses', { ...layout, alert: { ...SIX, ...alert }, bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold } });
  const ready = (maneuver) => ({ activations: [12], plot: { maneuver, cost: 2, paid: 1 }, ...NO_CHASERS });

  test('§9.3 the map is 8 squares each way from its centre, and is shifted only when a ship would leave it', () => {
    const shifts = (alert: ShipChanges) =>
      sailing({ ...ready('advance'), ...alert }, { bold: { x: 2, y: 2 } })
        .events('recentred')
        .map(({ by }) => by);
    expect([shifts({ y: 7 }), shifts({ y: 8 }), shifts({ x: -7, heading: 7 }), shifts({ x: -8, heading: 7 })]).toEqual([
      [],
      [{ x: -1, y: -5 }],
      [],
      [{ x: 3, y: -1 }],
    ]);
  });

  test('§9.3 §21.4 a ship that has struck neither limits the shift nor moves with it', () => {
    const table = sailing(
      { ...ready('advance'), y: 8 },
      { bold: { x: 0, y: 5 }, dash: { x: 0, y: -8, fate: 'struck' } },
    );
    expect(table.state.ships.map(({ y }) => y)).toEqual([2, -2, -8]);
  });
});
