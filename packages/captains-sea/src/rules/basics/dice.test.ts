import { expect, test } from 'vitest';
import { alongside, atTheGuns, BROADSIDE, begin, newTable } from '../../testing/shortcuts.js';

const faces = [1, 2, 3, 4, 5, 6];

test('§11.4.5 each die is judged alone, and carries the id of its roll and what it needed', () => {
  const [{ rolls }] = atTheGuns().act('fire', BROADSIDE).roll({ attack: faces }).events('rolled');
  expect(rolls).toMatchObject(faces.map((face) => ({ id: 'attack', dice: [face], total: face + 1, atLeast: 5 })));
});

test('a house rule that moves a threshold or adds a modifier does so for every die, and in the preview', () => {
  const attack = () => ({ atLeast: 4, add: [{ reason: 'flintlocks', value: 1 }] });
  const house = newTable().engine.withRules({ id: 'flintlocks', version: 1, rolls: { attack } });
  const table = begin('fire', { bold: { tasks: {} } }, house);
  const [preview] = house.queries.previewShot(table.view('american'), {
    type: 'fire',
    player: 'american',
    ...BROADSIDE,
  });
  expect(preview).toMatchObject({ hitsOn: 4, attackModifiers: [{ value: 1 }, { reason: 'flintlocks' }] });
  expect(table.act('fire', BROADSIDE).roll({ attack: faces }).state.attacks[0].hits).toBe(5);
});

test("a house rule's threshold for melee holds until the support is spent", () => {
  const house = newTable().engine.withRules({ id: 'cutlasses', version: 1, rolls: { melee: () => ({ atLeast: 3 }) } });
  const table = begin('boarding', alongside({ alert: { crew: 1 }, bold: { crew: 1 } }, 'grappled'), house);
  expect(table.roll({ melee: [2, 1] }).ship('bold').fate).toBe('captured');
});
