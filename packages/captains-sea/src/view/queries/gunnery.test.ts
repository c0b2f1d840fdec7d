import { expect, test } from 'vitest';
import { previewShot } from '../../index.js';
import { atTheGuns, BROADSIDE } from '../../testing/shortcuts.js';

const both = (shot) => ({ loads: { starboardFore: shot, starboardAft: shot } });

test('§11.4 a preview refuses a malformed order, and has nothing for a die', () => {
  const view = atTheGuns().view('american');
  expect(() => previewShot(view, { type: 'fire', player: 'american', ...BROADSIDE, battery: 'larboard' })).toThrow(
    expect.objectContaining({ name: 'InvalidDataError', message: expect.stringContaining('action.battery') }),
  );
  expect(previewShot(view, { type: 'rollDie', player: 'chance', die: 'd6', value: 3 })).toEqual([]);
});

test('§11.4 a preview shows the dice and modifiers that are then rolled', () => {
  const table = atTheGuns({ alert: both('double'), bold: { x: 6, onFire: true }, wind: 3 });
  expect(previewShot(table.view('american'), { type: 'fire', player: 'american', ...BROADSIDE })).toMatchObject([
    {
      guns: ['starboardFore', 'starboardAft'],
      shot: 'double',
      aim: 'low',
      range: 12,
      rake: null,
      dice: 6,
      hitsOn: 5,
      attackModifiers: [
        { reason: 'handy crew', value: 1 },
        { reason: 'double shot', value: 1 },
      ],
      defenseDice: 7,
      oddDie: false,
      defenseSources: [
        { reason: 'range', value: 6 },
        { reason: 'fire aboard', value: 1 },
      ],
      defenseModifiers: [{ reason: 'long range', value: 1 }],
      damageModifiers: [
        { reason: 'firing to leeward', value: -1 },
        { reason: 'handy crew aiming low', value: -2 },
      ],
    },
  ]);
});
