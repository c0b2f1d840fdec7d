import { describe, expect, test } from 'vitest';
import { begin, NO_CHASERS, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

describe('advancing, wearing and backing', () => {
  const sailing = (alert: ShipChanges, layout: Setting = {}) =>
    begin('impulses', {
      ...layout,
      alert: { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS, ...alert },
      bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold },
    });
  const plot = (maneuver: string, more = {}) => ({ ship: 'alert', maneuver, ...more });
  const shownIn = (table) => table.state.impulse;

  test('§9.1.1 crossing a side costs 2, and she may then turn free to a better position, or not', () => {
    const table = sailing({ heading: 3 }).act('plot', plot('advance'));
    expect([shownIn(table), table.asked, table.refusal('turn', { ship: 'alert', to: 'starboard' })]).toEqual([
      4,
      'american freeTurn',
      'NO_FREE_TURN',
    ]);
    expect(table.act('turn', { ship: 'alert', to: 'port' }).ship('alert')).toMatchObject({ x: 1, y: 0, heading: 2 });
    expect(sailing({ heading: 3 }).act('plot', plot('advance')).act('pass').ship('alert')).toMatchObject({
      heading: 3,
      noWear: false,
    });
  });

  test('§9.1.2 a wear turns one point to a worse position, for 1 or 2 by its direction', () => {
    const [toPort, toStarboard] = ['wearPort', 'wearStarboard'].map((wear) =>
      sailing({ heading: 2 }).act('plot', plot(wear)),
    );
    expect([
      shownIn(toPort),
      toPort.ship('alert').heading,
      shownIn(toStarboard),
      toStarboard.ship('alert').heading,
    ]).toEqual([2, 1, 4, 3]);
    expect(sailing({ heading: 3 }).refusal('plot', plot('wearPort'))).toBe('NOT_ON_PANEL');
  });

  test('§9.1.3 backing sail holds her square and heading, but not twice running', () => {
    const table = sailing({ heading: 2 }).act('plot', plot('backSail'));
    expect(table.ship('alert')).toMatchObject({ x: 0, y: 0, heading: 2 });
    expect(table.refusal('plot', plot('backSail'))).toBe('REPEATED_BACK_SAIL');
    expect(table.act('plot', plot('wearPort')).refusal('plot', plot('backSail'))).toBeUndefined();
  });
});

describe('moving', () => {
  const SIX = { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS };
  const sailing = (alert: ShipChanges, layout: Setting = {}) =>
    begin('impulses', { ...layout, alert: { ...SIX, ...alert }, bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold } });
  const plot = (maneuver: string, ship = 'alert') => ({ ship, maneuver });
  const ready = (maneuver) => ({ activations: [12], plot: { maneuver, cost: 2, paid: 1 }, ...NO_CHASERS });

  test('§9.0 three ships are ordered one at a time, and the last is not asked about', () => {
    const back = ready('backSail');
    const table = begin('impulses', {
      alert: ready('advance'),
      consort: ready('advance'),
      bold: back,
      dash: NO_CHASERS,
      wind: 2,
    });
    expect(table.refusal('moveFirst', { ship: 'dash' })).toBe('WRONG_SHIP');
    expect(table.act('moveFirst', { ship: 'consort' }).offers).toMatchObject([{ ship: 'alert' }, { ship: 'bold' }]);
    expect(table.act('moveFirst', { ship: 'bold' }).events('moved')).toMatchObject([
      { ship: 'consort', to: { x: -4, y: 1 } },
      { ship: 'alert', to: { x: 0, y: 1 } },
    ]);
  });

  test('§9.1.1 a running ship may turn free either way, and only she', () => {
    const table = sailing({}).act('plot', plot('advance'));
    expect(table.offers).toMatchObject([{ type: 'pass' }, { to: 'port' }, { to: 'starboard' }]);
    expect(table.refusal('turn', { ship: 'bold', to: 'port' })).toBe('WRONG_SHIP');
  });

  test('§9.1.3 §16.0 a bonus move lifts the bar on backing sail', () => {
    const table = begin('bonusMove', { alert: { noBackSail: true } })
      .act('pass')
      .act('strain', { ship: 'alert', strain: 1 });
    expect(table.ship('alert').noBackSail).toBe(false);
  });

  test('§21.4 a ship may share a square with one other, and one that has struck does not count', () => {
    const table = begin('impulses', {
      alert: ready('advance'),
      consort: { x: 0, y: 1 },
      dash: { x: 0, y: 1, fate: 'struck' },
      wind: 2,
    });
    expect(table.ship('alert')).toMatchObject({ y: 1, closeAction: null });
  });
});
