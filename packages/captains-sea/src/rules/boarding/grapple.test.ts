import { describe, expect, test } from 'vitest';
import { alongside, BRITISH_INITIATIVE, begin, loading, NO_CHASERS, type Setting } from '../../testing/shortcuts.js';

const alert = { ship: 'alert' };
const bold = { ship: 'bold' };
const tasks = { portForeGuns: 1, starboardForeGuns: 1 };
const advancing = { activations: [12], plot: { maneuver: 'advance', cost: 2, paid: 1 }, tasks, ...NO_CHASERS } as const;
const crowd = () =>
  begin('impulses', {
    alert: { tasks, ...NO_CHASERS },
    consort: { x: 0, heading: 3, tasks, ...NO_CHASERS },
    bold: { x: 0, y: -1, ...advancing, activations: [6, 12] },
    wind: 2,
  }).act('passingSide', { ship: 'bold', side: 'starboard' });

describe('grappling', () => {
  const close = (layout: Setting = {}) =>
    begin('impulses', alongside({ ...layout, alert: { chasersDue: { bow: 1, stern: null }, ...layout.alert } }));
  const result = (layout: Setting) =>
    close(layout)
      .act('grapple', alert)
      .roll({ grapple: [3] })
      .results('grapple')[0] - 3;

  test('§12.0 only in one square, and only in an impulse with a marker', () => {
    expect(close().asked).toBe('american grapple');
    expect(begin('impulses', alongside()).state.phase).toBe('bonusMove');
    expect(begin('impulses', { alert: { chasersDue: { bow: 1, stern: null } } }).state.phase).toBe('bonusMove');
  });

  test('§12.0 the other side may try if the initiative player does not, or fails; 5 succeeds', () => {
    expect(close().act('pass').asked).toBe('british grapple');
    const table = close()
      .act('grapple', alert)
      .roll({ grapple: [4] })
      .act('grapple', bold)
      .roll({ grapple: [5] });
    expect(table.state.ships.map(({ grapple }) => grapple)).toEqual(['grappled', 'grappled']);
    expect(close().refusal('grapple', bold)).toBe('WRONG_SHIP');
  });

  test('§12.0 the roll takes both morales, both melee crews, the difference of heading and a French flag', () => {
    expect([result({ bold: { morale: 'unfit' } }), result({ alert: { morale: 'fair' } })]).toEqual([2, -1]);
    expect([result({ bold: { crew: 7 } }), result({ alert: { tasks: { portAftGuns: 2 } } })]).toEqual([3, -2]);
    expect([2, 3, 4, 5, 8].map((heading) => result({ bold: { heading }, wind: 3 }))).toEqual([-1, -1, -2, -2, -1]);
    expect([
      result({ cards: { alert: { nation: 'french' } } }),
      result({ cards: { bold: { nation: 'french' } } }),
    ]).toEqual([1, 0]);
  });

  test.each([
    [2, 1],
    [8, 1],
    [3, 5],
    [4, 5],
    [5, 5],
  ])("§12.0 a ship heading %i swings to %i beside the initiative player's, which heads 1", (heading, after) => {
    const table = close({ bold: { heading, crew: 1 }, wind: 3 })
      .act('grapple', alert)
      .roll({ grapple: [1] });
    expect(table.state.ships.map((ship) => ship.heading)).toEqual([1, after]);
  });

  test("§12.0 it is the initiative player's heading that holds, whoever grappled, though the other is put in irons", () => {
    const table = close({ bold: { heading: 3, crew: 1 }, wind: 3, ...BRITISH_INITIATIVE })
      .act('pass')
      .act('grapple', alert)
      .roll({ grapple: [1] });
    expect(table.state.ships).toMatchObject([{ heading: 7, irons: { turning: null } }, { heading: 3 }]);
  });

  test('§12.0 §8.0 it follows fire, and the rest of the impulses are skipped', () => {
    const busy = { tasks: { starboardForeGuns: 1 }, loads: { portFore: loading('round', 6) }, activations: [6, 12] };
    const table = close({ alert: busy }).act('plot', { ship: 'alert', maneuver: 'advance' });
    expect(table.asked).toBe('american fire');
    table
      .act('done')
      .act('grapple', alert)
      .roll({ grapple: [6] });
    expect([table.asked, table.ship('alert')]).toMatchObject([
      'american board',
      { plot: null, activations: [], loads: { portFore: { due: 6 } } },
    ]);
  });

  test('§12.0 a ship that lies parallel already does not turn', () => {
    const table = close()
      .act('grapple', alert)
      .roll({ grapple: [5] });
    expect([table.events('grappled'), table.events('turned')]).toMatchObject([[{ ...alert, enemy: 'bold' }], []]);
  });

  test('§12.0 §10.0 in a later turn a load comes up on its impulse, and she may fire', () => {
    const busy = { tasks: { starboardForeGuns: 1 }, loads: { starboardFore: loading('round', 3) } };
    const table = begin('impulses', alongside({ alert: busy }, 'grappled'));
    expect([table.state.impulse, table.asked, table.act('done').asked]).toEqual([3, 'american fire', 'american board']);
  });

  test('§12.0 §7.0 §11.0 her Activate markers then give chances to fire, but no maneuver', () => {
    const table = begin('speed', alongside({ alert: { tasks: { starboardForeGuns: 1 } } }, 'grappled')).roll({
      hullBonus: [5, 1],
    });
    const asked = [1, 2].map(() => [table.state.impulse, table.asked, table.act('done').ship('alert').y]);
    expect([...asked, table.asked]).toEqual([[6, 'american fire', 0], [12, 'american fire', 0], 'american board']);
  });

  test('§12.0 §21.4 a grapple ends the impulses of a third ship too, and she sails on in the next turn', () => {
    const consort = { activations: [6, 12], plot: { maneuver: 'advance', cost: 2, paid: 0 } } as const;
    const table = close({ consort })
      .act('grapple', alert)
      .roll({ grapple: [6] });
    expect([table.asked, table.ship('consort')]).toMatchObject([
      'american board',
      { activations: [], plot: { paid: 0 } },
    ]);
    const later = begin('speed', alongside({ consort: {} }, 'grappled')).roll({ hullBonus: [1, 1, 1] });
    expect([later.asked, later.offers.every(({ ship }) => ship === 'consort')]).toEqual(['american plot', true]);
  });
});

describe('enemies in one square', () => {
  test('§12.0 §21.4 she chooses which of them to grapple, and the other cannot grapple her too', () => {
    const table = crowd().act('plot', { ship: 'bold', maneuver: 'backSail' }).act('done').act('done');
    table.act('pass').act('pass');
    expect(table.offers).toMatchObject([{ type: 'pass' }, { enemy: 'consort' }, { enemy: 'alert' }]);
    table.act('grapple', { ship: 'bold', enemy: 'alert' }).roll({ grapple: [6] });
    expect(table.state.ships.map(({ grapple }) => grapple)).toEqual(['grappled', null, 'grappled']);
    const other = crowd().act('plot', { ship: 'bold', maneuver: 'backSail' }).act('done').act('done');
    expect(other.act('grapple', { ship: 'alert' }).roll({ grapple: [6] }).asked).toBe('american board');
  });
});
