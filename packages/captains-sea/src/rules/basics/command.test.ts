import { expect, test } from 'vitest';
import { atTheGuns, BROADSIDE } from '../../testing/shortcuts.js';

const reply = { ship: 'bold', target: 'alert', battery: 'port', sections: 'both', aim: 'low' };

test('§11.0 a captain orders his own ships only', () => {
  expect(atTheGuns().refusal('fire', reply)).toBe('NOT_YOUR_SHIP');
  expect(atTheGuns().refusal('fire', { ...BROADSIDE, ship: 'victory' })).toBe('UNKNOWN_SHIP');
});
