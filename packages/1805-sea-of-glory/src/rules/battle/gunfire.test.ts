import { expect, test } from 'vitest';
import { battle, signal, wind } from '../../testing/shortcuts.js';
import { inshore, loose } from '../../testing/sketch.js';

const five = { ships: 5 };

test('§17.7 §18.3 firing on Full Sail may take a bonus die, and then wrecks nothing', () => {
  const at = signal(battle(five, { ships: 3, damaged: 1 }), 'form-line', 'form-line', ['allied'])
    .act('fireHigh', { take: true })
    .roll({ fire: [6, 6, 6, 1, 1] });
  expect(at.refusal('hit', { ship: at.block('brest').ships[3]?.id })).toBe('CANNOT_WRECK');
});

test('§17.9 §18.1 every ship but the wrecks stands in the line, is seen, and fires from her face-up side', () => {
  const at = signal(battle({ ships: 2, damaged: 1, wrecked: 1 }, five), 'form-line', 'form-line').roll({
    fire: [1, 1, 6, 6],
  });
  expect(
    at
      .view('allied')
      .battle?.lines.british.ships.map(({ condition }) => condition)
      .sort(),
  ).toEqual(['damaged', 'sound', 'sound']);
  expect(at.all('fired')[0]?.firepower).toBe(4 + 4 + 2);
  expect(at.refusal('hit', { ship: at.block('channel').ships[3]?.id })).toBe('NOT_IN_LINE');
});

const raiders = (place = inshore('lisbon')) =>
  wind('westerlies', 'british', { blocks: { channel: [loose('lisbon'), five], transport: [place, five] } })
    .act('done')
    .roll({ search: [6, 6] });
const anchored = () =>
  raiders()
    .roll({ weatherGauge: [6, 1] })
    .act('takeGauge', { windward: true, catchAtAnchor: true })
    .act('engage')
    .act('adjustDay', { by: 0 });

test('§19.2 §17.7 a fleet that is weighing anchor is not offered the Full Sail die', () => {
  const against = (sail: 'anchor' | 'weigh') =>
    anchored()
      .act('signal', { tactic: 'form-line', sail: 'full' })
      .act('signal', { tactic: 'repeat', sail })
      .roll({ command: [1, 1] }).asked;
  expect([against('anchor'), against('weigh')]).toEqual(['allied:fullSailDie', 'chance']);
});
