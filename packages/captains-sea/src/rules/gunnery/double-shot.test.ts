import { describe, expect, test } from 'vitest';
import { atTheGuns, BROADSIDE, times } from '../../testing/shortcuts.js';

const both = (shot) => ({ loads: { starboardFore: shot, starboardAft: shot } });

describe('adjustments', () => {
  test('§11.4.9 each double-shotted section takes a hull hit on 2 or less, even if it missed', () => {
    const table = atTheGuns({ alert: both('double') })
      .act('fire', BROADSIDE)
      .roll({ attack: times(6, 1), doubleShot: [2, 3] });
    expect([table.ship('alert').hull, table.asked]).toEqual([
      { portFore: 3, portAft: 3, starboardFore: 2, starboardAft: 3 },
      'american load',
    ]);
  });
});

describe('two attacks', () => {
  test('§11.4.9 only the double-shotted section rolls for its guns', () => {
    const table = atTheGuns({ alert: { loads: { starboardAft: 'double' } } }).act('fire', BROADSIDE);
    expect(table.roll({ attack: times(6, 1), doubleShot: [2] }).ship('alert').hull).toMatchObject({
      starboardFore: 3,
      starboardAft: 2,
    });
  });
});
