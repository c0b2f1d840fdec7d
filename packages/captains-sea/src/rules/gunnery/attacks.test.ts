import { describe, expect, test } from 'vitest';
import { previewShot } from '../../index.js';
import { atTheGuns, BROADSIDE, NO_CHASERS, type Setting } from '../../testing/shortcuts.js';

const fire = (layout: Setting = {}, order = {}) => atTheGuns(layout).act('fire', { ...BROADSIDE, ...order });

describe('arcs and range', () => {
  const dice = (layout: Setting, sections = 'both') => {
    const table = atTheGuns(layout);
    return previewShot(table.view('american'), { type: 'fire', player: 'american', ...BROADSIDE, sections })[0].dice;
  };

  test.each([
    [3, 1, 6],
    [3, 0, 10],
    [2, 0, 10],
    [1, 1, 14],
    [1, 0, 14],
  ])('§11.2 §11.4.4 at (%i, %i), sections of 3 long guns and 2 carronades roll %i dice', (x, y, expected) => {
    expect(dice({ bold: { x, y } })).toBe(expected);
  });

  test('§11.4.4 §3.10.1 a section reads its highest box that is both manned and undamaged', () => {
    expect(dice({ alert: { tasks: { starboardForeGuns: 2 } } }, 'fore')).toBe(2);
    expect(dice({ alert: { hull: { starboardAft: 1 } } }, 'aft')).toBe(1);
  });
});

describe('declaring', () => {
  test('§11.3 sections with the same aim and shot make one attack, even if ordered one by one', () => {
    const table = fire({}, { sections: 'aft' });
    expect(table.refusal('fire', BROADSIDE)).toBe('ALREADY_FIRING');
    expect(table.act('fire', { ...BROADSIDE, sections: 'fore' }).events('fired')).toMatchObject([{ dice: 6 }]);
  });

  test('§11.3 different shot makes two attacks', () => {
    const table = fire({ alert: { loads: { starboardAft: 'chain' } } });
    expect(table.state.attacks).toMatchObject([
      { shot: 'round', defenseDice: 2 },
      { shot: 'chain', defenseDice: 2 },
    ]);
  });
});

describe('attack and defense', () => {
  const defense = (layout: Setting) => fire(layout).state.attacks[0].defenseDice;

  test('§11.4.6 the defender has half the range in dice, rounded up', () => {
    expect([defense({}), defense({ bold: { y: 1 } })]).toEqual([4, 5]);
  });

  test("§11.4.6 each point of smoke in either ship's square or on the line adds a die", () => {
    const smoke = [
      [0, 0, 1, 0],
      [2, 0, 2, 1],
      [4, 0, 0, 1],
      [2, 1, 3, 3],
      [5, 0, 3, 3],
    ].map(([x, y, smoke2, smoke1]) => ({ x, y, smoke2, smoke1 }));
    expect(defense({ smoke })).toBe(4 + 2 + 5 + 1);
  });

  test("§11.4.6 the rulebook's example: one ship on fire adds a die, and both add two", () => {
    const onFire = { onFire: true };
    expect([defense({ alert: onFire }), defense({ bold: onFire }), defense({ alert: onFire, bold: onFire })]).toEqual([
      5, 5, 6,
    ]);
  });
});

describe('orders', () => {
  test('§11.3 §21.4 two ships that fire at one target make an attack each, with their own orders', () => {
    const consort = { x: 4, y: -3, heading: 7, tasks: { starboardForeGuns: 3, starboardAftGuns: 3 }, ...NO_CHASERS };
    const table = atTheGuns({ consort })
      .act('fire', { ...BROADSIDE, sections: 'fore' })
      .act('fire', { ...BROADSIDE, ship: 'consort', sections: 'aft', aim: 'high' })
      .act('done');
    expect(table.events('fired')).toMatchObject([
      { ship: 'alert', sections: ['starboardFore'], aim: 'low', rake: null },
      { ship: 'consort', sections: ['starboardAft'], aim: 'high', rake: 'stern' },
    ]);
  });

  test('§11.4.2 sections that fire at two ships each meet a whole defense', () => {
    const table = atTheGuns({ dash: { x: 4, y: 3, ...NO_CHASERS } });
    table
      .act('fire', { ...BROADSIDE, sections: 'fore' })
      .act('fire', { ...BROADSIDE, target: 'dash', sections: 'aft' });
    expect(table.state.attacks).toMatchObject([
      { target: 'bold', sections: [{ section: 'starboardFore' }], defenseDice: 4 },
      { target: 'dash', sections: [{ section: 'starboardAft' }], defenseDice: 6 },
    ]);
  });
});

test('§11.4.4 §11.2 an attack says which guns gave its dice', () => {
  const firepower = (x: number) =>
    atTheGuns({ bold: { x } })
      .act('fire', BROADSIDE)
      .events('fired')[0]
      .firepower.map(({ value }) => value);
  expect([firepower(4), firepower(3), firepower(1)]).toEqual([[6], [6, 4], [6, 4, 4]]);
});
