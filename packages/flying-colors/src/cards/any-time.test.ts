import { expect, test } from 'vitest';
import { engine } from '../engine.js';
import { ship, Table, table } from '../test-support/table.js';

const options = { initiativeCards: true };
const cards = (terms = {}) =>
  table({
    red: [ship('a', 0, 0), ship('b', -9, 0, 1, { hullHits: 5, riggingHits: 4 })],
    blue: [ship('x', 3, -1), ship('y', 20, 0)],
    windTowards: 1,
    options,
    ...terms,
  });

/** A duel at the start of a round, with these hands. */
function duel(red, blue) {
  const t = table({
    red: [ship('a', 0, 0, 1, { hullHits: 4, riggingHits: 4 })],
    options: { meetingDuel: true },
  }).idleUntil('chooseCard');
  const hands = [red, blue].map((held) => ({ held, discarded: [] }));
  const window = {
    kind: 'cardWindow',
    moment: 'lastCard',
    side: 'red',
    ships: [],
    target: null,
    about: null,
    passes: 0,
  };
  return t.patch({ hands, agenda: red.length === 1 ? [...t.state.agenda, window] : t.state.agenda });
}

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
  const t = duel([12], [1, 3]).do('playCard', {}, 0);
  expect([t.ship('a').riggingHits < 4, t.asked]).toMatchObject([true, { player: 'blue', kind: 'chooseCard' }]);
  const steered = duel([22], [1, 3])
    .do('playCard')
    .do('chooseCard')
    .do('chooseOrder', { first: true })
    .do('activateCommand');
  steered.idleUntil('activate').do('useOutOfCommandOption');
  expect(steered.state.effects).toMatchObject([{ use: 'masterHelmsman' }]);
});

test('§5.3 in a duel, a side with a card cannot sit out after a ship that had none', () => {
  const t = duel([], [1])
    .do('chooseCard')
    .do('chooseOrder', { first: false })
    .do('useOutOfCommandOption')
    .idleUntil('activate');
  expect([t.asked.player, t.can('pass')]).toEqual(['blue', false]);
});

test.each([
  [11, 'hullHits', 2],
  [12, 'riggingHits', 1],
])(
  '§event-11 §event-12 card %i repairs any ship at any time, not only one that is being activated',
  (card, field, left) => {
    const t = cards()
      .deal([card])
      .activate('a')
      .idleUntil('sail')
      .do('playCardNow', { card })
      .do('nameShip', { ship: 'b' }, 0);
    expect([t.ship('b')[field], t.asked.kind]).toEqual([left, 'sail']);
  },
);

test('§event-11 §3.7.11 a repair just before the strike checks can spare her the roll', () => {
  const t = cards({ red: [ship('a', 0, 0), ship('b', -9, 0, 1, { damaged: true, hullHits: 8 })], turns: 1 })
    .deal([11])
    .endActivations();
  const play = engine.suggestAction(t.view(), t.legal(), 0);
  expect(play).toMatchObject({ use: 'carpentersMates', ship: 'b' });
  expect(t.do('playCard', play, 3).state.outcome).not.toBeNull();
  expect(t.all('checked')).toEqual([]);
});

test('§event-17 §event-23 the gunnery events may go on a ship before the enemy comes within her reach', () => {
  const t = cards().deal([17, 23]);
  t.do('playCardNow', { card: 17 })
    .do('nameShip', { ship: 'b' })
    .do('playCardNow', { card: 23 })
    .do('nameShip', { ship: 'b' });
  expect(t.state.effects.map(({ use, ship }) => `${use} ${ship}`)).toEqual(['fireWhenReady b', 'masterGunner b']);
});

test('§event-19 Orders from the Admiral may wait for a failed check, or for the effect that it sets aside', () => {
  const t = cards()
    .deal([19])
    .patch({ turn: 2 })
    .patchShip('a', { command: null })
    .activate('a')
    .do('pass', {}, 9)
    .do('backSails');
  expect([t.can('fire'), t.do('playCardNow', { use: 'ordersFromTheAdmiral' }).do('nameShip').can('fire')]).toEqual([
    false,
    true,
  ]);
  const hasty = cards().deal([19], [], 'red', 4).activate('a').do('ahead');
  expect([hasty.can('wear'), hasty.do('playCardNow', { use: 'ignoreWear' }).can('wear')]).toEqual([false, true]);
});

test('§event-21 §3.6.19 Expert Topmen sets no full sail in a ship that has just slipped her anchor', () => {
  const t = cards({ red: [ship('a', 0, 0, 1, { anchored: 'bow' }), ship('b', -9, 0)] })
    .deal([21])
    .activate('a')
    .do('slipAnchor');
  expect(
    t
      .do('playCardNow')
      .offers('setFullSail')
      .map((it) => it.ship),
  ).toEqual(['b']);
});

test('§event-21 §3.6.3 a change of sail by card leaves her movement as it was, though she then adjusts her speed', () => {
  const points = (fullSail: boolean) =>
    cards({ red: [ship('a', 0, 0, 1, { fullSail })] })
      .deal([21])
      .activate('a')
      .do('playCardNow')
      .do(fullSail ? 'takeInSail' : 'setFullSail')
      .do('adjustSpeed', { by: 1 }).state.activation?.allowance;
  expect([points(false), points(true)]).toEqual([4 + 1, 6 + 1]);
});

test('§event-12 §3.7.11 so does a repair to her rigging once her movement is set', () => {
  const t = cards({ red: [ship('a', 0, 0, 1, { riggingHits: 3 })] })
    .deal([12])
    .activate('a')
    .idleUntil('sail')
    .do('playCardNow')
    .do('nameShip', {}, 3)
    .do('adjustSpeed', { by: 1 });
  expect([t.ship('a').riggingHits < 3, t.state.activation?.allowance]).toEqual([true, 4 - 1 + 1]);
});

test('§event-1 an acting commodore can be appointed in a scenario whose ships are always in command', () => {
  expect(cards().deal([1]).endActivations(5).can('playCard', { use: 'actingCommodore', ship: 'b' })).toBe(true);
});

test('§4.8.2 §event-27 the shuffle comes as the next turn begins, so a card played in its command phase stays out', () => {
  const t = cards().deal([5]);
  t.patch({ sides: [{ ...t.state.sides[0], shuffleDue: true }, t.state.sides[1]] }).endActivations(5);
  expect(t.saw('shuffled').side).toBe('red');
  expect(new Table(t.state).do('playCard', { card: 5 }).idleUntil('chooseCard').state.sides[0].played).toEqual([5]);
});
