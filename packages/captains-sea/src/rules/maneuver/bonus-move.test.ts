import { oddsFor } from '@age-of-sail/core';
import { describe, expect, test } from 'vitest';
import { begin, loading, NO_CHASERS, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const sailing = (alert: ShipChanges, layout: Setting = {}) =>
  begin('impulses', {
    ...layout,
    alert: { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS, ...alert },
    bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold },
  });
const plot = (maneuver: string, more = {}) => ({ ship: 'alert', maneuver, ...more });

describe('the bonus move', () => {
  const strain = (block: number, ship = 'alert') => ({ ship, strain: block });

  test('§9.1.5 §16.0 a ship that strained must make it, and keeps her maneuver for the next turn', () => {
    const table = sailing({ heading: 2, activations: [12], noWear: true }, { bold: { x: 8, y: -8, heading: 2 } });
    table.act('plot', plot('advance', { strain: 2 }));
    expect([table.asked, table.view('british').ships[0].strain?.block]).toEqual(['british bonusMove', null]);
    table.act('pass').roll({ strain: [4] });
    expect(table.ship('alert')).toMatchObject({
      x: 1,
      y: 1,
      rigging: 10,
      noWear: false,
      strain: null,
      plot: { paid: 1 },
    });
  });

  test('§16.0 the side without the initiative declares first, and both declare before either moves', () => {
    const table = begin('bonusMove');
    expect(table.asked).toBe('british bonusMove');
    expect(table.act('strain', strain(2, 'bold')).asked).toBe('american bonusMove');
    expect(table.view('american').ships[1]).toMatchObject({ y: 0, strain: { block: null } });
    expect(table.act('strain', strain(1)).asked).toBe('american moveOrder');
    expect(table.view('american').ships[1].strain?.block).toBe(2);
  });

  test.each([
    [1, 5, 10],
    [1, 4, 9],
    [2, 4, 10],
    [2, 3, 8],
  ])('§16.0 Strain %i and a die of %i leave %i rigging; she moves straight on either way', (block, die, rigging) => {
    const table = begin('bonusMove')
      .act('pass')
      .act('strain', strain(block))
      .roll({ strain: [die] });
    expect(table.ship('alert')).toMatchObject({ y: 1, heading: 1, rigging });
    expect(table.state.phase).toBe('housekeeping');
  });

  test('§16.0 §5.1.1 §3.3 the roll takes quality and the sailing point', () => {
    const table = begin('bonusMove', { alert: { quality: 'crack', tasks: { sailing: 1 } } })
      .act('pass')
      .act('strain', strain(1));
    expect(table.roll({ strain: [3] }).results('strain')).toEqual([6]);
  });

  test('§16.0 §3.8 a dismasted ship makes it only if she must, and one in irons never', () => {
    const committed = 1;
    expect(begin('bonusMove', { bold: { rigging: 0 } }).asked).toBe('american bonusMove');
    expect(begin('bonusMove', { bold: { heading: 5 } }).asked).toBe('american bonusMove');
    expect(
      begin('bonusMove', { bold: { rigging: 0, strain: committed } })
        .act('pass')
        .ship('bold').y,
    ).toBe(1);
    expect(
      begin('bonusMove', { bold: { heading: 5, strain: committed } })
        .act('pass')
        .ship('bold').y,
    ).toBe(0);
  });
});

describe('odds', () => {
  const strain = { type: 'strain', player: 'american', ship: 'alert', strain: 2 } as const;
  const odds = ({ engine, state }) => oddsFor(engine, state, strain, (view) => view.ships[0].rigging);

  test('§16.0 Strain 2 costs two rigging hits on 1 to 3', () => {
    const results = odds(begin('bonusMove').act('pass'))?.results;
    expect(results?.find(({ value }) => value === 8)?.probability).toBeCloseTo(1 / 2, 9);
  });

  test("§16.0 the enemy's face-down load does not bear on them", () => {
    const bold = { loads: { portFore: loading('chain', 6) } };
    expect(odds(begin('bonusMove', { bold }).act('pass'))?.method).toBe('exact');
  });

  test("§16.0 they are withheld while the enemy's block is hidden", () => {
    expect(odds(begin('bonusMove').act('strain', { ship: 'bold', strain: 1 }))).toBeNull();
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
    table.act('moveFirst', { ship: 'bold' }).roll({ strain: [4, 4] });
    expect(table.state.ships).toMatchObject([
      { y: 1, rigging: 9, strain: null },
      { y: 1, rigging: 10, strain: null },
    ]);
  });
});
