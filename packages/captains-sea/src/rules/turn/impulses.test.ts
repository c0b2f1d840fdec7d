import { expect, test } from 'vitest';
import { BRITISH_INITIATIVE, begin, NO_CHASERS, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const sailing = (alert: ShipChanges, layout: Setting = {}) =>
  begin('impulses', {
    ...layout,
    alert: { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS, ...alert },
    bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold },
  });
const plot = (maneuver: string, more = {}) => ({ ship: 'alert', maneuver, ...more });

test('§8.0 §9.0 both maneuvers are shown, the initiative player orders them, and then both select again', () => {
  const table = sailing({ heading: 2 }, { bold: { activations: [2, 12], heading: 2 }, ...BRITISH_INITIATIVE });
  table.act('plot', plot('wearPort')).act('plot', { ship: 'bold', maneuver: 'wearPort' });
  expect(table.asked).toBe('british moveOrder');
  expect(table.view().ships.map((ship) => ship.plot?.maneuver)).toEqual(['wearPort', 'wearPort']);
  table.act('moveFirst', { ship: 'bold' });
  expect(table.events('turned')).toMatchObject(['bold', 'alert'].map((ship) => ({ ship, from: 2, heading: 1 })));
  expect(table.asked).toBe('american plot, british plot');
});

test('§13.0 §14.0 only impulses with a marker are played, and nothing is selected after the twelfth', () => {
  const table = sailing(
    { heading: 2, activations: [4, 8, 12], chasersDue: { bow: 5, stern: null } },
    { bold: { x: 8, y: -8, heading: 2 } },
  );
  table.act('plot', plot('advance'));
  expect(table.events('impulseBegan').map(({ impulse }) => impulse)).toEqual([4, 5, 8, 12]);
  expect([table.state.phase, table.state.impulse, table.ship('alert').plot]).toEqual(['bonusMove', null, null]);
});
