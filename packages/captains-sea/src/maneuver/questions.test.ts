// Who is asked about a maneuver, what he may answer, and what is then announced.
import { describe, expect, test } from 'vitest';
import { controlPanel } from '../helpers/displays.js';
import { alongside, begin, type Layout, NO_CHASERS, type ShipChanges } from '../test-support/table.js';

const SIX = { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS };
const sailing = (alert: ShipChanges, layout: Layout = {}) =>
  begin('impulses', { ...layout, alert: { ...SIX, ...alert }, bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold } });
const plot = (maneuver: string, ship = 'alert') => ({ ship, maneuver });
const ready = (maneuver) => ({ activations: [12], plot: { maneuver, cost: 2, paid: 1 }, ...NO_CHASERS });

describe('selecting', () => {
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

  test('§9.1 the panel leads to the heading of each wear and tack, and has no line in irons', () => {
    const headings = (heading: number) =>
      controlPanel(begin('crew', { alert: { heading } }).view(), 'alert').map(({ to }) => to.heading);
    expect([headings(2), headings(6), headings(5)]).toEqual([[2, 1, 3, 2], [6, 6, 4], []]);
  });
});

describe('moving', () => {
  test('§9.0 three ships are ordered one at a time, and the last is not asked about', () => {
    const back = ready('backSail');
    const table = begin('impulses', {
      alert: ready('advance'),
      consort: ready('advance'),
      bold: back,
      dash: NO_CHASERS,
      state: { wind: 2 },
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
      state: { wind: 2 },
    });
    expect(table.ship('alert')).toMatchObject({ y: 1, closeAction: null });
  });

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

  test('§9.2.1 the side is named for the ship that moved', () => {
    const table = begin('impulses', { bold: { x: 0, y: -1, ...ready('advance') }, state: { wind: 2 } });
    expect(table.offers).toMatchObject([
      { ship: 'bold', side: 'port' },
      { ship: 'bold', side: 'starboard' },
    ]);
    expect(table.refusal('passingSide', { ship: 'alert', side: 'port' })).toBe('WRONG_SHIP');
    expect(table.act('passingSide', { ship: 'bold', side: 'port' }).events('closed')).toMatchObject([
      { rule: '9.2.1', relation: 'parallel' },
    ]);
  });
});

describe('in irons', () => {
  test('§9.1.4 any one enemy within 6 hinders a tack', () => {
    const table = sailing({ heading: 4, ...ready('tack') }, { dash: { x: 2, y: 2 } });
    expect(table.dice(5).results('tack')).toEqual([4]);
    expect(table.events('inIrons')).toMatchObject([{ ship: 'alert' }]);
  });

  test('§9.1.4 a roll that fails again leaves her as she lay against the enemy', () => {
    const irons = { turning: 'port', repeats: 0 } as const;
    const table = begin('impulses', alongside({ alert: { heading: 5, irons } })).dice(1);
    expect([table.events('closed'), table.ship('alert').closeAction?.battery]).toEqual([[], 'starboard']);
  });

  test('§9.1.4 §12.0 a grappled ship does not try to get out', () => {
    expect(begin('impulses', alongside({ alert: { heading: 5 } }, 'grappled')).asked).toBe('american board');
  });

  test('§9.1.4 her captain chooses for her alone', () => {
    expect(sailing({ heading: 5, activations: [] }).dice(5).refusal('turn', { ship: 'bold', to: 'port' })).toBe(
      'WRONG_SHIP',
    );
  });
});

describe('the bonus move', () => {
  test('§16.0 a volunteer names either block in secret, for his own ship', () => {
    const table = begin('bonusMove');
    expect(table.offers).toMatchObject([{ type: 'pass' }, { strain: 1 }, { strain: 2 }]);
    expect(table.engine.pendingDecisions(table.state)).toMatchObject([{ secret: true }]);
    expect(table.refusal('strain', { ship: 'alert', strain: 1 })).toBe('WRONG_SHIP');
    expect(table.act('pass').events('bonusMoveDeclined')).toMatchObject([{ ship: 'bold' }]);
  });

  test('§16.0 when both strain, both blocks are shown, and each rolls with her own', () => {
    const table = begin('bonusMove')
      .act('strain', { ship: 'bold', strain: 2 })
      .act('strain', { ship: 'alert', strain: 1 });
    expect(table.view().events.slice(-2)).toMatchObject([
      { block: 1, reveals: true },
      { block: 2, reveals: true },
    ]);
    table.act('moveFirst', { ship: 'bold' }).dice(4, 4);
    expect(table.state.ships).toMatchObject([
      { y: 1, rigging: 9, strain: null },
      { y: 1, rigging: 10, strain: null },
    ]);
  });
});
