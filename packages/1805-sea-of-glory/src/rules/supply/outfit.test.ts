import { expect, test } from 'vitest';
import { engine } from '../../index.js';
import { inPort } from '../../model/places.js';
import { newTurn } from '../../testing/shortcuts.js';

test('§5.2 both sides work at once, and a ship may be repaired and manned in either order', () => {
  for (const order of [
    ['man', 'repair'],
    ['repair', 'man'],
  ] as const) {
    const ship = 'fr-pluton';
    const at = newTurn({ ships: [{ id: ship, port: 'brest', status: 'ordinary', damage: 1 }] });
    expect(engine.pendingDecisions(at.state).map(({ player, secret }) => [player, secret])).toEqual([
      ['british', true],
      ['allied', true],
    ]);
    at.act('done').first(order[0]).first(order[1]).act('done');
    expect(at.harbour('brest')).toMatchObject({ ships: [{ id: ship, condition: 'sound' }], ordinary: [] });
  }
});

const manpower = (british: number, french: number, spanish = 0) => ({
  level: { british, french, spanish },
  surge: { british: 0, french: 0, spanish: 0 },
});

test('§5.2.1 a ship costs her front defence, the marker stays, and nothing is carried over', () => {
  const at = newTurn({
    manpower: manpower(8, 0),
    ports: { portsmouth: { ordinary: 2 }, malta: { ordinary: 1 } },
  }).first('man', 2);
  expect(at.refusal('man', { ship: at.harbour('malta').ordinary[0]?.id })).toBe('NO_MANPOWER');
  at.act('done').act('done');
  expect(at.tally(at.harbour('portsmouth'))).toEqual([2, 0, 0]);
  expect(at.state.manpower).toEqual(manpower(8, 0));
});

test('§5.2.1 a convoy advances for manpower, and once ready is placed in one of its ports', () => {
  const at = newTurn({
    manpower: manpower(4, 4),
    convoys: [
      { id: 'craig', step: 3 },
      { id: 'transport', step: 4 },
    ],
  }).first('prepare');
  expect(at.offers('prepare').map(({ port }) => port)).toEqual(['portsmouth', 'plymouth']);
  expect(at.offers('prepare', 'allied').map(({ port }) => port)).toEqual(['brest', 'rochefort', 'toulon']);
  expect(at.refusal('prepare', { block: 'craig', port: 'gibraltar' })).toBe('WRONG_ASSEMBLY_PORT');
  expect(at.refusal('prepare', { block: 'transport', port: null })).toBe('NOT_PREPARING');
  at.act('prepare', { block: 'craig', port: 'plymouth' }).act('done').act('done');
  expect(at.block('craig').place).toEqual(inPort('plymouth'));
  expect(at.state.convoys).toEqual([{ id: 'transport', step: 4 }]);
});
