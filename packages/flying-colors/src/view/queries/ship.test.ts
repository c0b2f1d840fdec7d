import { expect, test } from 'vitest';
import { movementOf } from '../../index.js';
import { ship } from '../../testing/battles.js';
import { active } from '../../testing/shortcuts.js';

const beating = () => active({ red: [ship('a', 0, 0, 6), ship('b', 9, 0)], blue: [ship('x', 0, -3, 6)] });

test("movementOf gives the active ship's remaining points, and what another would get", () => {
  const view = beating().sail('backSails').view();
  expect([movementOf(view, 'a'), movementOf(view, 'b')]).toEqual([
    { attitude: 'beating', allowance: 2, left: 1, backingLeft: 0 },
    { attitude: 'reaching', allowance: 5, left: 5, backingLeft: 2 },
  ]);
});
