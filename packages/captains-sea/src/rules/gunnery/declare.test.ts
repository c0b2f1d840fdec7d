import { describe, expect, test } from 'vitest';
import { alongside, atTheGuns, BRITISH_INITIATIVE, BROADSIDE, loading, NO_CHASERS } from '../../testing/shortcuts.js';

const armed = { tasks: { portForeGuns: 3, portAftGuns: 3 } };
const reply = { ship: 'bold', target: 'alert', battery: 'port', sections: 'both', aim: 'low' };
const shapes = (table) => table.offers.map(({ type, sections, aim }) => [sections, aim].join(' ').trim() || type);

describe('arcs and range', () => {
  test('§11.4.1 a section must be loaded and manned, with guns that reach', () => {
    const carronades = [{ long: 0, carronades: 2 }];
    const sections = {
      portFore: carronades,
      portAft: carronades,
      starboardFore: [{ long: 1, carronades: 0 }],
      starboardAft: carronades,
    };
    const codes = [
      { alert: { loads: { starboardAft: loading('round', 5) } } },
      { alert: { tasks: { starboardForeGuns: 3 } } },
      { alert: { hull: { starboardAft: 0 } } },
      { cards: { alert: { sections } }, alert: { tasks: { starboardForeGuns: 1, starboardAftGuns: 1 } } },
    ].map((layout) => atTheGuns(layout).refusal('fire', BROADSIDE));
    expect(codes).toEqual(['NOT_LOADED', 'NOT_MANNED', 'NOT_MANNED', 'NO_GUNS']);
  });

  test('§9.2.2 a ship that is crossed is told why she cannot fire', () => {
    const consort = { x: -2, tasks: { starboardForeGuns: 1 }, chasersDue: { bow: 1, stern: null } };
    const crossed = alongside({
      consort,

      bold: { heading: 3, alongside: [{ enemy: 'alert', rake: 'stern' }] },
      ...BRITISH_INITIATIVE,
    });
    expect(atTheGuns(crossed).refusal('fire', BROADSIDE)).toBe('CROSSED');
  });
});

describe('declaring', () => {
  test('§11.0 the side without the initiative declares first, and cannot change its mind', () => {
    const table = atTheGuns({ bold: armed });
    expect([table.asked, table.act('done').asked]).toEqual(['british fire', 'american fire']);
    expect(table.act('fire', BROADSIDE).events('fired')).toMatchObject([{ ship: 'alert' }]);
  });

  test('§11.0 the shot stays hidden until both have declared', () => {
    const table = atTheGuns({ bold: { ...armed, loads: { portFore: 'chain', portAft: 'chain' } } }).act('fire', reply);
    expect(JSON.stringify(table.view('american'))).not.toContain('chain');
    expect(table.act('done').events('fired')).toMatchObject([{ shot: 'chain' }]);
  });
});

describe('orders', () => {
  test('§11.4.1 §11.4.2 each section that can fire may do so alone or with the other, high or low', () => {
    expect(shapes(atTheGuns())).toEqual([
      'both low',
      'both high',
      'fore low',
      'fore high',
      'aft low',
      'aft high',
      'done',
    ]);
    expect(shapes(atTheGuns({ alert: { tasks: { starboardForeGuns: 1 } } }))).toEqual([
      'fore low',
      'fore high',
      'done',
    ]);
    expect(shapes(atTheGuns({ alert: { tasks: { starboardAftGuns: 1 } } }))).toEqual(['aft low', 'aft high', 'done']);
  });

  test("§11.0 one ship's orders do not use up her consort's guns", () => {
    const table = atTheGuns({ consort: { x: 0, y: 1, tasks: { starboardForeGuns: 1 }, ...NO_CHASERS } });
    table.act('fire', BROADSIDE).act('fire', { ...BROADSIDE, ship: 'consort', sections: 'fore' });
    expect(table.state.attacks).toMatchObject([
      { ship: 'alert', sections: [{ dice: 3 }, { dice: 3 }] },
      { ship: 'consort', sections: [{ dice: 1 }] },
    ]);
  });

  test('§21.4 a ship that has struck masks nothing, nor does one in the square of the target', () => {
    expect(atTheGuns({ consort: { x: 2, fate: 'struck' } }).refusal('fire', BROADSIDE)).toBeUndefined();
    expect(atTheGuns({ dash: { x: 4, ...NO_CHASERS } }).refusal('fire', BROADSIDE)).toBeUndefined();
  });
});
