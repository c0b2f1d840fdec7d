import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { ship } from '../../testing/battles.js';
import { table } from '../../testing/shortcuts.js';

const options = { initiativeCards: true };

const cards = (terms = {}) =>
  table({
    red: [ship('a', 0, 0), ship('b', -9, 0, 1, { hullHits: 5, riggingHits: 4 })],
    blue: [ship('x', 3, -1), ship('y', 20, 0)],
    windTowards: 1,
    options,
    ...terms,
  });

test('§event-11 §3.7.11 a repair just before the strike checks can spare her the roll', () => {
  const t = cards({ red: [ship('a', 0, 0), ship('b', -9, 0, 1, { damaged: true, hullHits: 8 })], turns: 1 })
    .deal([11])
    .endActivations();
  const play = engine.suggestAction(t.view(), t.legal(), 0);
  expect(play).toMatchObject({ use: 'carpentersMates', ship: 'b' });
  expect(t.do('playCard', play, { repair: [3] }).state.outcome).not.toBeNull();
  expect(t.all('checked')).toEqual([]);
});

test('§event-1 an acting commodore can be appointed in a scenario whose ships are always in command', () => {
  expect(
    cards()
      .deal([1])
      .endActivations({ wind: [5] })
      .can('playCard', { use: 'actingCommodore', ship: 'b' }),
  ).toBe(true);
});
