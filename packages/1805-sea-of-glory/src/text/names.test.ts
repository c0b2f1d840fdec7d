import { expect, test } from 'vitest';
import { describeAction, describeEvent } from '../index.js';
import { encounter, table } from '../testing/shortcuts.js';

const view = table().view('british');

test('ships that share a name are told apart by their nation', () => {
  const ships = ['fr-neptune', 'gb-neptune', 'gb-victory'];
  expect(describeEvent(view, { type: 'shipsLost', rule: '20.1', ships, fate: 'sunk' })).toBe(
    'Sunk: the French Neptune, the British Neptune and Victory.',
  );
  expect(describeAction(view, { type: 'hit', player: 'british', ship: 'es-terrible' })).toBe(
    'Hit the Spanish Terrible.',
  );
});

test('a battle says where it is fought, and that it ended without a shot', () => {
  const at = encounter({ ships: 1 }, { ships: 1 })
    .roll({ weatherGauge: [6, 1] })
    .first('takeGauge')
    .act('deny');
  expect(describeEvent(view, at.last('engaged'))).toContain('in hex 0410');
  expect(describeEvent(view, { ...at.last('engaged'), hex: '0807' })).toContain('off Brest');
  expect(describeEvent(view, at.last('battleEnded'))).toBe('The fleets part without a shot.');
});
