import { describe, expect, test } from 'vitest';
import { alongside, begin, NO_CHASERS, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

describe('tacking', () => {
  const sailing = (alert: ShipChanges, layout: Setting = {}) =>
    begin('impulses', {
      ...layout,
      alert: { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS, ...alert },
      bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold },
    });
  const plot = (maneuver: string, more = {}) => ({ ship: 'alert', maneuver, ...more });
  const tack = (alert: ShipChanges, layout?: Setting) =>
    sailing({ heading: 4, ...alert }, layout).act('plot', plot('tack'));

  test('§9.1.4 on 5 or more she comes round to beat on the other tack', () => {
    expect(
      tack({})
        .roll({ tack: [5] })
        .ship('alert'),
    ).toMatchObject({
      x: 0,
      y: 0,
      heading: 6,
      irons: null,
      activations: [6, 8, 10, 12],
    });
    expect(
      tack({ heading: 6 })
        .roll({ tack: [5] })
        .ship('alert').heading,
    ).toBe(4);
  });

  test('§9.1.4 on 4 or less she stays in irons, and loses her other activations', () => {
    expect(
      tack({})
        .roll({ tack: [4] })
        .ship('alert'),
    ).toMatchObject({
      heading: 5,
      activations: [],
      irons: { turning: 'starboard' },
    });
  });

  test('§9.1.4 the roll takes crew quality, and -1 for an enemy within 6', () => {
    expect(
      tack({ quality: 'crack' })
        .roll({ tack: [4] })
        .results('tack'),
    ).toEqual([5]);
    expect(
      tack({}, { bold: { x: 3, y: 0 } })
        .roll({ tack: [5] })
        .results('tack'),
    ).toEqual([4]);
    expect(
      tack({}, { bold: { x: 3, y: 1 } })
        .roll({ tack: [5] })
        .results('tack'),
    ).toEqual([5]);
  });

  test('§9.1.4 in later turns she rolls again, +1 for each earlier repeat, and never falls back on the old tack', () => {
    const inIrons = (repeats: number) => sailing({ heading: 5, activations: [], irons: { turning: 'port', repeats } });
    expect(
      inIrons(0)
        .roll({ tack: [4] })
        .ship('alert').irons,
    ).toEqual({ turning: 'port', repeats: 1 });
    expect(
      inIrons(2)
        .roll({ tack: [3] })
        .ship('alert'),
    ).toMatchObject({ heading: 4, irons: null });
  });

  test('§9.1.4 a ship that did not tack into irons chooses her way out', () => {
    const table = sailing({ heading: 5, activations: [] }).roll({ tack: [5] });
    expect([table.asked, table.offers.length]).toEqual(['american chooseTack', 2]);
    expect(table.act('turn', { ship: 'alert', to: 'starboard' }).ship('alert').heading).toBe(6);
  });
});

describe('in irons', () => {
  const SIX = { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS };
  const sailing = (alert: ShipChanges, layout: Setting = {}) =>
    begin('impulses', { ...layout, alert: { ...SIX, ...alert }, bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold } });
  const ready = (maneuver) => ({ activations: [12], plot: { maneuver, cost: 2, paid: 1 }, ...NO_CHASERS });

  test('§9.1.4 any one enemy within 6 hinders a tack', () => {
    const table = sailing({ heading: 4, ...ready('tack') }, { dash: { x: 2, y: 2 } });
    expect(table.roll({ tack: [5] }).results('tack')).toEqual([4]);
    expect(table.events('inIrons')).toMatchObject([{ ship: 'alert' }]);
  });

  test('§9.1.4 a roll that fails again leaves her as she lay against the enemy', () => {
    const irons = { turning: 'port', repeats: 0 } as const;
    const table = begin('impulses', alongside({ alert: { heading: 5, irons } })).roll({ tack: [1] });
    expect([table.events('closed'), table.ship('alert').closeAction?.battery]).toEqual([[], 'starboard']);
  });

  test('§9.1.4 §12.0 a grappled ship does not try to get out', () => {
    expect(begin('impulses', alongside({ alert: { heading: 5 } }, 'grappled')).asked).toBe('american board');
  });

  test('§9.1.4 her captain chooses for her alone', () => {
    expect(
      sailing({ heading: 5, activations: [] })
        .roll({ tack: [5] })
        .refusal('turn', { ship: 'bold', to: 'port' }),
    ).toBe('WRONG_SHIP');
  });
});
