import { expect, test } from 'vitest';
import type { CardUse } from '../../model/cards.js';
import { ship } from '../../testing/battles.js';
import { type Table, table } from '../../testing/shortcuts.js';

const options = { initiativeCards: true };

/** `a` runs with `x` 3 hexes to starboard: firepower 8, whose hull row is H H R H M HR 2H 2HR 2H 3H 4H 3H* 3HR. */
const cards = (terms = {}) =>
  table({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -1), ship('y', 20, 0)], windTowards: 1, options, ...terms });

const play = (t: Table, use: CardUse, rolls = {}) => t.do('playCard', { use }, rolls);
const fired = (t: Table) => t.saw('fired');

test('§event-9 Fire As She Bears fires a spent broadside at the mover, at +2, with no answer', () => {
  const t = cards()
    .deal([], [9])
    .activate('a')
    .withShip('x', { fired: ['port', 'starboard'] })
    .do('ahead');
  expect(
    fired(play(t, 'fireAsSheBears').do('shoot', { player: 'blue', aim: 'hull' }, { broadside: [0] })),
  ).toMatchObject({
    ship: 'x',
    roll: { total: 2 },
  });
});

test('§event-9 §3.7.5.1 where both sides of a gunboat bear, her owner says which fires', () => {
  const t = cards({ blue: [ship('x', 0, -4, 1, { counter: 'gunboat' })] })
    .deal([], [9])
    .activate('a')
    .do('ahead');
  expect(
    play(t, 'fireAsSheBears')
      .offers('fire')
      .map((it) => it.guns),
  ).toEqual(['port', 'starboard']);
  expect(
    t
      .do('fire', { guns: 'starboard' })
      .do('shoot', { rake: false }, { broadside: [0] })
      .ship('x').fired,
  ).toEqual({
    port: false,
    starboard: true,
  });
});
