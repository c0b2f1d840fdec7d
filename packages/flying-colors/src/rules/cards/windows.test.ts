import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { table } from '../../testing/shortcuts.js';

/** A duel at the start of a round, with these hands. */
const duel = (red, blue) =>
  table({
    red: [ship('a', 0, 0, 1, { hullHits: 4, riggingHits: 4 })],
    blue: [ship('far', 12, 0)],
    options: { meetingDuel: true },
    map: undefined,
  }).hold(red, blue);

test.each([
  [11, 'carpentersMates'],
  [12, 'riggingRepairs'],
  [17, 'fireWhenReady'],
  [19, 'ordersFromTheAdmiral'],
  [22, 'masterHelmsman'],
  [23, 'masterGunner'],
])("§5.3 a duellist's last card, %i, may be played at once as %s", (card, use) => {
  expect(duel([card], [1, 3]).offers('playCard')).toEqual([{ type: 'playCard', player: 'red', card, use, ship: 'a' }]);
});

test('§5.3 §event-12 §event-22 the event takes effect, and the ship then acts without a card', () => {
  const t = duel([12], [1, 3]).do('playCard', {}, { repair: [0] });
  expect([t.ship('a').riggingHits < 4, t.asked]).toMatchObject([true, { player: 'blue', kind: 'chooseCard' }]);
  const steered = duel([22], [1, 3])
    .do('playCard')
    .do('chooseCard')
    .do('chooseOrder', { first: true })
    .do('activateCommand');
  steered.idleUntil('activate').do('useOutOfCommandOption');
  expect(steered.state.effects).toMatchObject([{ use: 'masterHelmsman' }]);
});

test('§5.3 a last card may be played as an event in place of initiative', () => {
  const red = [ship('a', 0, 0, 1, { activated: true }), ship('b', 3, 0)];
  const blue = [ship('far', 12, 0, 1, { activated: true })];
  const t = table({
    red,
    blue,
    redSide: { hand: [21] },
    options: { meetingDuel: true },
    map: undefined,
    at: 'chooseCard',
  });
  expect(t.asked.prompt).toMatch(/last card/);
  expect(t.do('playCardNow').do('setFullSail', { ship: 'b' }).can('useOutOfCommandOption', { ship: 'b' })).toBe(true);
});
