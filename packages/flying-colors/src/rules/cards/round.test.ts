import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { byReason, type Table, table } from '../../testing/shortcuts.js';

/** A duel at the start of a round, with these hands. */
const duel = (red, blue) =>
  table({
    red: [ship('a', 0, 0, 1, { hullHits: 4, riggingHits: 4 })],
    blue: [ship('far', 12, 0)],
    options: { meetingDuel: true },
    map: undefined,
  }).hold(red, blue);

const options = { initiativeCards: true };
const two = { red: [ship('a', 0, 0), ship('b', -9, 0)], blue: [ship('x', 3, -1), ship('y', 20, 0)], windTowards: 1 };
const cards = (terms = {}) => table({ ...two, options, ...terms });

const reveal = (t: Table, red: number, blue: number) =>
  t.do('chooseCard', { player: 'red', card: red }).do('chooseCard', { player: 'blue', card: blue });

const finish = (t: Table) => t.sail('ahead', 'backSails', 'ahead', 'backSails', 'endActivation');
const led = (card: number, terms = {}) => cards(terms).deal([], [], 'red', card);

test('§5.3 in a duel, a side with a card cannot sit out after a ship that had none', () => {
  const t = duel([], [1])
    .do('chooseCard')
    .do('chooseOrder', { first: false })
    .do('useOutOfCommandOption')
    .idleUntil('activate');
  expect([t.asked.player, t.can('pass')]).toEqual(['blue', false]);
});

test('§4.8.2 the lower card says who goes first, and equal cards favour the higher audacity', () => {
  expect(
    reveal(cards().hold([12], [11]), 12, 11).do('chooseOrder', { player: 'blue', first: false }).asked.player,
  ).toBe('red');
  expect(reveal(cards({ blueSide: { audacity: { swedish: 1 } } }).hold([12], [12]), 12, 12).state.initiative).toBe(
    'blue',
  );
});

test('§4.8.1 each side activates once, and then cards are chosen again', () => {
  const t = finish(cards().deal([11], [11]).activate('b'));
  expect(t.asked).toMatchObject({ player: 'blue', kind: 'activate' });
  expect([finish(t.activate('y')).asked.kind, t.state.sides[0].played]).toEqual(['chooseCard', [10]]);
});

test('§4.8.2 §event-0 a side without cards loses the initiative, and its ships act singly, out of command, with penalties', () => {
  const t = cards().hold([], [27]).do('chooseCard').do('chooseOrder', { player: 'blue', first: false });
  expect(t.can('activateCommand')).toBe(false);
  t.do('useOutOfCommandOption', { ship: 'a' }).sail('ahead');
  expect([t.refusal('wear', { to: 'port' }), t.refusal('fire', { target: 'x', guns: 'starboard' })]).toEqual([
    'TOO_SOON_TO_WEAR',
    'FAILED_COMMAND_CHECK',
  ]);
  expect(t.state.orders?.card).toMatchObject({ wear: 2, tack: -3, fire: -3, arrows: ['ahead'], helm: 3 });
});

test.each([
  ['only the side with ships left has a card', [10], [11, 12], 'blue'],
  ['only the side that has finished has a card', [11, 12], [10], 'red'],
  ['both have a card', [10, 20], [11, 12], 'red'],
  ['neither has a card', [10], [11], 'red'],
])('§4.8.2 once one side has finished, cards against none still take the initiative: %s', (_, red, blue, holder) => {
  const t = reveal(cards({ red: [ship('b', -9, 0)] }).hold(red, blue), red[0], blue[0]);
  t.do('chooseOrder', { first: t.asked.player === 'red' });
  finish(finish(t.activate('b')).activate('y'));
  if (t.asked.kind === 'chooseCard') t.do('chooseCard');
  expect([t.idleUntil('activate').asked.player, t.state.initiative]).toEqual(['blue', holder]);
});

test('§4.8.2 §event-0 the option saves the card, only for a ship out of command, and lets the other side sit out', () => {
  const t = cards().deal([]).withShip('b', { command: null });
  expect(t.offers('useOutOfCommandOption').map((it) => it.ship)).toEqual(['b']);
  finish(t.do('useOutOfCommandOption')).do('pass');
  expect(t.state.hands.map(({ held }) => held)).toEqual([[10], [10]]);
  expect(finish(cards().deal([]).activate('b')).can('pass')).toBe(false);
});

test('§4.8.1 on turn 1 an undeclared ship acts alone but needs no check', () => {
  const t = cards({ redSide: { commanders: [flag('a')] }, at: 'commands' })
    .idleUntil('chooseCard', { precedence: [5, 4] })
    .deal([])
    .activate('b');
  expect([t.ship('b').command, t.state.activation?.failedCheck]).toEqual([null, false]);
});

test("§4.8.2 a card's firing modifier applies to its command's own shots, not to defensive fire", () => {
  const t = led(20)
    .activate('a')
    .sail('backSails')
    .do('fire')
    .do('fire')
    .do('shoot', { aim: 'hull' }, { broadside: [0] });
  expect(t.saw('fired').roll?.modifiers).toEqual([]);
  expect(byReason(t.do('shoot', { aim: 'hull' }, { broadside: [0] }).saw('fired').roll?.modifiers)).toEqual({
    'initiative card': 1,
  });
});

test('§4.8.2 its wear requirement, tacking modifier and command modifier apply', () => {
  expect([
    led(1).activate('a').sail('ahead').can('wear'),
    led(1).activate('a').sail('ahead', 'ahead').can('wear'),
  ]).toEqual([false, true]);
  expect(
    led(1, { windTowards: 3 })
      .activate('a')
      .do('tack')
      .do('completeTack', {}, { tack: [5] })
      .saw('tacked').roll.modifiers,
  ).toContainEqual(expect.objectContaining({ reason: 'initiative card', value: -1 }));
  expect(
    led(1)
      .with({ turn: 2 })
      .withShip('b', { command: null })
      .activate('b', { command: [0] }).state.activation?.failedCheck,
  ).toBe(true);
});
