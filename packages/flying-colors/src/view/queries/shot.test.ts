import { must } from '@age-of-sail/core/authoring';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { previewShot } from '../../index.js';
import { layoutFor, ship } from '../../testing/battles.js';
import { position } from '../../testing/index.js';
import { active, byReason } from '../../testing/shortcuts.js';

const beating = () => active({ red: [ship('a', 0, 0, 6), ship('b', 9, 0)], blue: [ship('x', 0, -3, 6)] });

test('previewShot gives the firepower and modifiers that the shot then has', () => {
  const t = beating().sail('backSails');
  const { firepower, rollModifiers } = previewShot(t.view(), must(t.offers('fire')[0]));
  expect(t.shoot('x', {}, { broadside: [0] }).saw('fired')).toMatchObject({
    firepower,
    roll: { modifiers: rollModifiers.hull },
  });
  expect(firepower?.base).toBe(8);
});

test("a preview has a house rule's changes to the hit roll and to the rake", () => {
  const rolls = { broadside: () => ({ add: [{ reason: 'drill', value: 1 }] }), rake: () => ({ atMost: 6 }) };
  const house = engine.withRules({ id: 'drill', version: 1, rolls });
  const state = position(layoutFor({ red: [ship('a', 0, 0)], blue: [ship('x', 3, 0, 3)], windTowards: 1 }), house);
  const { rollModifiers, rake } = house.queries.previewShot(house.viewFor(state, null), {
    ship: 'a',
    target: 'x',
    guns: 'starboard',
  });
  expect([byReason(rollModifiers.hull), rake.atMost]).toEqual([{ drill: 1 }, 6]);
});
