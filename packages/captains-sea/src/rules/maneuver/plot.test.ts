import { describe, expect, test } from 'vitest';
import { begin, NO_CHASERS, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

describe('selecting', () => {
  const sailing = (alert: ShipChanges, layout: Setting = {}) =>
    begin('impulses', {
      ...layout,
      alert: { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS, ...alert },
      bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold },
    });
  const plot = (maneuver: string, more = {}) => ({ ship: 'alert', maneuver, ...more });
  const shownIn = (table) => table.state.impulse;

  test('§1.6 §9.0 the opponent sees what has been paid, and the maneuver only once it is complete', () => {
    const table = sailing({ heading: 2 }, { bold: { activations: [4, 12] } });
    table.act('plot', plot('advance')).act('plot', { ship: 'bold', maneuver: 'backSail' });
    expect(table.view('british').ships[0].plot).toEqual({ maneuver: null, cost: null, paid: 2 });
    expect(table.view('american').ships[0].plot).toEqual({ maneuver: 'advance', cost: 3, paid: 2 });
    table.act('plot', { ship: 'bold', maneuver: 'advance', strain: 1 });
    expect(table.view('british').events).toContainEqual(
      expect.objectContaining({ type: 'maneuverShown', maneuver: 'advance' }),
    );
  });

  test("§9.1 §9.1.1 the rulebook's example: a 3-point maneuver is still for two activations and completes on the third", () => {
    const table = sailing({ heading: 2 }).act('plot', plot('advance'));
    expect([shownIn(table), table.asked]).toEqual([6, 'american plot']);
    expect(table.ship('alert')).toMatchObject({ x: 1, y: 1, heading: 2, activations: [8, 10, 12] });
  });

  test('§9.1 a maneuver that runs into the next turn needs a Strain block, and one that does not takes none', () => {
    const table = sailing({ heading: 2, activations: [6, 12] });
    const codes = [
      plot('advance'),
      plot('advance', { strain: 1 }),
      plot('advance', { strain: 2 }),
      plot('wearStarboard'),
      plot('wearStarboard', { strain: 1 }),
    ];
    expect(codes.map((fields) => table.refusal('plot', fields))).toEqual([
      'STRAIN_REQUIRED',
      undefined,
      undefined,
      undefined,
      'STRAIN_NOT_NEEDED',
    ]);
  });

  test('§9.1 §4.0 a maneuver carried over keeps what was paid, and is not selected again', () => {
    const table = sailing({ heading: 2, plot: { maneuver: 'advance', cost: 3, paid: 2 } });
    expect([shownIn(table), table.ship('alert').x]).toEqual([2, 1]);
  });

  test('§4.0 §9.0 the next maneuver is selected in any impulse but the twelfth, even after her last activation', () => {
    const early = sailing({ speed: 1, activations: [7] }).act('plot', plot('backSail'));
    expect([shownIn(early), early.asked]).toEqual([7, 'american plot']);
    expect(early.refusal('plot', plot('advance'))).toBe('STRAIN_REQUIRED');
    expect(early.offers).toContainEqual(early.engine.suggestAction(early.view('american'), early.offers, 1));
    early.act('plot', plot('advance', { strain: 1 })).act('pass');
    expect(early.ship('alert')).toMatchObject({ y: 1, plot: { maneuver: 'advance', paid: 0 } });

    const late = sailing({ speed: 1, activations: [12] }).act('plot', plot('backSail'));
    expect([late.asked, late.ship('alert').plot]).toEqual(['british bonusMove', null]);
  });

  test('§9.1 only a tack may bring her head to wind', () => {
    expect(sailing({ heading: 4 }).refusal('plot', plot('wearStarboard'))).toBe('INTO_IRONS');
    expect(sailing({ heading: 6 }).refusal('plot', plot('wearPort'))).toBe('INTO_IRONS');
    expect(sailing({ heading: 3 }).refusal('plot', plot('tack'))).toBe('NOT_ON_PANEL');
  });
});

describe('advancing, wearing and backing', () => {
  const sailing = (alert: ShipChanges, layout: Setting = {}) =>
    begin('impulses', {
      ...layout,
      alert: { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS, ...alert },
      bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold },
    });
  const plot = (maneuver: string, more = {}) => ({ ship: 'alert', maneuver, ...more });

  test('§9.1 she may not wear twice in one square, even after backing sail, but may after an Advance', () => {
    const table = sailing({ heading: 2, activations: [1, 2, 3, 4, 5, 6, 7, 8] }).act('plot', plot('wearStarboard'));
    expect(table.refusal('plot', plot('wearStarboard'))).toBe('REPEATED_WEAR');
    expect(table.act('plot', plot('backSail')).refusal('plot', plot('wearStarboard'))).toBe('REPEATED_WEAR');
    expect(table.act('plot', plot('advance')).act('pass').refusal('plot', plot('wearStarboard'))).toBeUndefined();
  });

  test('§9.1 the free turn counts as a wear', () => {
    const table = sailing({ heading: 3 }).act('plot', plot('advance')).act('turn', { ship: 'alert', to: 'port' });
    expect(table.refusal('plot', plot('wearPort'))).toBe('REPEATED_WEAR');
  });
});

describe('selecting', () => {
  const SIX = { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS };
  const sailing = (alert: ShipChanges, layout: Setting = {}) =>
    begin('impulses', { ...layout, alert: { ...SIX, ...alert }, bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold } });
  const plot = (maneuver: string, ship = 'alert') => ({ ship, maneuver });

  test('§9.1 a ship selects once, for herself, and only if she has movement', () => {
    const table = sailing({}, { consort: SIX, bold: SIX }).act('plot', plot('advance'));
    expect(table.offers).toMatchObject([plot('advance', 'consort'), plot('backSail', 'consort')]);
    expect(['alert', 'bold'].map((ship) => table.refusal('plot', plot('backSail', ship)))).toEqual([
      'WRONG_SHIP',
      'NOT_YOUR_SHIP',
    ]);
    expect(sailing({}, { consort: {} }).refusal('plot', plot('advance', 'consort'))).toBe('WRONG_SHIP');
  });

  test('§9.1.4 a refused tack cites the rule for tacking', () => {
    const { engine, state } = sailing({});
    const rule = (maneuver: string) =>
      engine.checkAction(state, { type: 'plot', player: 'american', ...plot(maneuver) })?.rule;
    expect([rule('tack'), rule('wearPort')]).toEqual(['9.1.4', '9.1']);
  });

  test('§1.6 §9.1.5 her captain is told the maneuver and the block, and his opponent neither', () => {
    const table = sailing({ activations: [12] }).act('plot', { ...plot('advance'), strain: 2 });
    expect(table.view('american').events.slice(0, 2)).toMatchObject([{ maneuver: 'advance' }, { block: 2 }]);
    expect(table.view('british').events.slice(0, 2)).toMatchObject([
      { maneuver: null },
      { block: null, reveals: true },
    ]);
  });

  test('§9.1 a maneuver that fits takes no Strain block, and no bonus move is owed', () => {
    expect(sailing({}).act('plot', plot('advance')).ship('alert').strain).toBeNull();
  });
});
