import { describe, expect, test } from 'vitest';
import { atTheGuns, BROADSIDE, type Setting, times } from '../../testing/shortcuts.js';

describe('after a broadside', () => {
  const hit = (layout: Setting) =>
    atTheGuns(layout)
      .act('fire', BROADSIDE)
      .roll({ attack: times(6, 6), defense: times(4, 1), damage: [3, 3, 3] });

  test('§3.9 nobody is asked while melee points remain, or when one task has all the crew', () => {
    const spare = hit({ damage: [0, 0, 1], bold: { crew: 3, tasks: { sailing: 1, starboardAftGuns: 1 } } });
    expect([spare.asked, spare.events('taskReduced')]).toEqual(['american load', []]);
    const single = hit({ damage: [0, 0, 2], bold: { crew: 3, tasks: { starboardAftGuns: 3 } } });
    expect([single.asked, single.ship('bold').tasks.starboardAftGuns]).toEqual(['american load', 1]);
  });

  test('§3.9 each point lost beyond the melee points is a choice of its own', () => {
    const table = hit({ damage: [0, 0, 2], bold: { crew: 4, tasks: { riggingChange: 2, starboardAftGuns: 2 } } });
    expect(table.offers).toMatchObject([{ task: 'starboardAftGuns' }, { task: 'riggingChange' }]);
    expect(table.refusal('loseCrew', { ship: 'alert', task: 'riggingChange' })).toBe('WRONG_SHIP');
    for (const task of ['riggingChange', 'starboardAftGuns']) table.act('loseCrew', { ship: 'bold', task });
    expect(table.ship('bold').tasks).toMatchObject({ riggingChange: 1, starboardAftGuns: 1 });
  });

  test('§3.9 §11.4.11 the check for a red box comes before the check for the broadside', () => {
    const cards = { bold: { redBoxes: [{ box: 9, penalty: 2 }] } };
    const table = hit({ cards, damage: [0, 0, 1], moraleDice: 1 }).roll({ morale: [3, 3] });
    expect([table.results('morale'), table.ship('bold').morale]).toEqual([[2, 3], 'fair']);
  });
});

describe('marking hits', () => {
  /** Six net hits at range 8, and then the damage dice. */
  const hit = (layout: Setting, aim = 'low', dice = [3, 3, 3]) =>
    atTheGuns(layout)
      .act('fire', { ...BROADSIDE, aim })
      .roll({ attack: times(6, 6), defense: times(4, 1), damage: dice });

  test('§3.9 crew hits take the melee points first, and then the tasks that the owner picks', () => {
    const table = hit({ damage: [0, 0, 2], bold: { crew: 5, tasks: { sailing: 1, starboardAftGuns: 3 } } });
    expect([table.asked, table.refusal('loseCrew', { ship: 'bold', task: 'portAftGuns' })]).toEqual([
      'british loseCrew',
      'NO_CREW_AT_TASK',
    ]);
    table.act('loseCrew', { ship: 'bold', task: 'starboardAftGuns' });
    expect([table.asked, table.ship('bold')]).toMatchObject([
      'american load',
      { crew: 3, tasks: { sailing: 1, starboardAftGuns: 2 } },
    ]);
  });

  test('§3.9 a ship with no crew left has nobody at any task', () => {
    const table = hit({ damage: [0, 0, 3], bold: { crew: 2, tasks: { sailing: 1, starboardAftGuns: 1 } } });
    expect(table.ship('bold')).toMatchObject({ crew: 0, tasks: { sailing: 0, starboardAftGuns: 0 } });
  });

  test('§3.9 each red box that the crew marker reaches is a morale check, less its number, the first time only', () => {
    const cards = {
      bold: {
        redBoxes: [
          { box: 9, penalty: 3 },
          { box: 8, penalty: 1 },
          { box: 7, penalty: 2 },
          { box: 6, penalty: 3 },
        ],
      },
    };
    const table = hit({ cards, damage: [0, 0, 2], bold: { crew: 9 } }).roll({ morale: [2, 5] });
    expect([table.results('morale'), table.ship('bold').morale, table.asked]).toEqual([
      [2, 3],
      'fair',
      'american load',
    ]);
  });
});
