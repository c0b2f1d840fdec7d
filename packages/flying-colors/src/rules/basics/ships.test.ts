import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { ship } from '../../testing/battles.js';
import { active } from '../../testing/shortcuts.js';

const sailing = () => active({ red: [ship('a', 0, 0), ship('b', -5, 0)], blue: [ship('x', 3, -1)] }).sail('backSails');

test('the wrong side, the wrong moment, an unknown ship and a shot out of arc each have their own code, rule and sentence', () => {
  const fire = { type: 'fire', player: 'red', ship: 'a', target: 'x', guns: 'starboard' };
  const wrong = [
    { ...fire, player: 'blue' },
    { type: 'board', player: 'red', ship: 'a' },
    { ...fire, target: 'ghost' },
    { ...fire, guns: 'port' },
    { ...fire, ship: 'b' },
  ];
  expect(wrong.map((action) => engine.checkAction(sailing().state, action))).toMatchObject([
    { code: 'WRONG_PLAYER', rule: '3.1' },
    { code: 'WRONG_MOMENT', rule: '3.6' },
    { code: 'UNKNOWN_SHIP', rule: '2.2.1', message: '"ghost" is not in this battle.' },
    { code: 'OUT_OF_ARC', rule: '3.7.4', message: "x is outside the arc of a's port broadside." },
    { code: 'NOT_ACTIVE_SHIP', rule: '3.5' },
  ]);
});
