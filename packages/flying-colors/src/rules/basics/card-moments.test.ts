import { expect, test } from 'vitest';
import type { CardUse } from '../../model/cards.js';
import { ship } from '../../testing/battles.js';
import { type Table, table } from '../../testing/shortcuts.js';

const options = { initiativeCards: true };

/** `a` runs with `x` 3 hexes to starboard: firepower 8, whose hull row is H H R H M HR 2H 2HR 2H 3H 4H 3H* 3HR. */
const cards = (terms = {}) =>
  table({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -1), ship('y', 20, 0)], windTowards: 1, options, ...terms });

const play = (t: Table, use: CardUse, rolls = {}) => t.do('playCard', { use }, rolls);

test('§4.8.2 a side plays one event on a ship in an activation', () => {
  expect(play(cards().deal([22, 23]).activate('a'), 'masterHelmsman').asked.kind).toBe('sail');
});
