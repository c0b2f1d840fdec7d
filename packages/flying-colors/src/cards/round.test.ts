import { describe, expect, test } from 'vitest';
import { byReason, flag, ship, type Table, table } from '../test-support/table.js';
import { handLimit } from './hands.js';

const options = { initiativeCards: true };
const two = { red: [ship('a', 0, 0), ship('b', -9, 0)], blue: [ship('x', 3, -1), ship('y', 20, 0)], windTowards: 1 };
const cards = (terms = {}) => table({ ...two, options, ...terms });
const reveal = (t: Table, red: number, blue: number) =>
  t.do('chooseCard', { player: 'red', card: red }).do('chooseCard', { player: 'blue', card: blue });
const finish = (t: Table) => t.sail('ahead', 'backSails', 'ahead', 'backSails', 'endActivation');

describe('hands', () => {
  test('§4.8 §4.8.2 the examples: audacity 2, an admiral of 4 and two juniors hold 8 cards; audacity 2 alone holds 5', () => {
    const commanders = [flag('a', 'outstanding'), flag('b', 'poor', 2), flag('b', 'poor', 1)];
    const t = cards({
      redSide: { audacity: { danish: 2 }, commanders },
      blueSide: { audacity: { swedish: 2 } },
    }).idleUntil('chooseCard');
    expect([t.view().handSizes, handLimit(t.state, 'blue')]).toEqual([[8, 5], 5]);
  });

  test('§4.8.1 §4.8.2 each turn, after the wind and commands, both discard and draw up to the limit', () => {
    const t = cards()
      .deal([1, 2, 3])
      .endActivations(5)
      .idleUntil('discard')
      .do('discard', { player: 'red', card: 2 })
      .do('done', { player: 'red' })
      .do('done', {}, '20', '21', '22');
    expect(t.state.hands.map(({ held }) => held)).toEqual([
      [1, 3, 20],
      [10, 21, 22],
    ]);
    expect(t.state.hands[0].discarded).toEqual([2]);
  });

  test('§4.8.2 the deck is shuffled when its last card is drawn', () => {
    const t = cards().deal([1, 2], [1, 2, 3]).endActivations(5).idleUntil('discard');
    const played = Array.from({ length: 24 }, (_, index) => index + 3);
    t.patch({ sides: [{ ...t.state.sides[0], played }, t.state.sides[1]] })
      .do('done', { player: 'blue' })
      .do('done', {}, '27');
    expect([t.saw('shuffled').side, t.state.sides[0].played]).toEqual(['red', []]);
  });
});

describe('initiative', () => {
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
    const t = cards().deal([]).patchShip('b', { command: null });
    expect(t.offers('useOutOfCommandOption').map((it) => it.ship)).toEqual(['b']);
    finish(t.do('useOutOfCommandOption')).do('pass');
    expect(t.state.hands.map(({ held }) => held)).toEqual([[10], [10]]);
    expect(finish(cards().deal([]).activate('b')).can('pass')).toBe(false);
  });

  test('§4.8.1 on turn 1 an undeclared ship acts alone but needs no check', () => {
    const t = cards({ redSide: { commanders: [flag('a')] } })
      .deal([])
      .activate('b');
    expect([t.ship('b').command, t.state.activation?.failedCheck]).toEqual([null, false]);
  });
});

describe('initiative effects', () => {
  const led = (card: number, terms = {}) => cards(terms).deal([], [], 'red', card);

  test("§4.8.2 a card's firing modifier applies to its command's own shots, not to defensive fire", () => {
    const t = led(20).activate('a').sail('backSails').do('fire').do('fire').do('shoot', { aim: 'hull' }, 0);
    expect(t.saw('fired').roll?.modifiers).toEqual([]);
    expect(byReason(t.do('shoot', { aim: 'hull' }, 0).saw('fired').roll?.modifiers)).toEqual({ 'initiative card': 1 });
  });

  test('§4.8.2 its wear requirement, tacking modifier and command modifier apply', () => {
    expect([
      led(1).activate('a').sail('ahead').can('wear'),
      led(1).activate('a').sail('ahead', 'ahead').can('wear'),
    ]).toEqual([false, true]);
    expect(
      led(1, { windTowards: 3 }).activate('a').do('tack').do('completeTack', {}, 5).saw('tacked').roll.modifiers,
    ).toContainEqual({ reason: 'initiative card', value: -1 });
    expect(
      led(1).patch({ turn: 2 }).patchShip('b', { command: null }).activate('b', 0).state.activation?.failedCheck,
    ).toBe(true);
  });

  test('§4.8.2 its speed adjustment is optional, once, before she moves', () => {
    const t = led(10).activate('a');
    expect(t.offers('adjustSpeed').map((it) => it.by)).toEqual([-1, 1]);
    expect([t.do('adjustSpeed', { by: 1 }).state.activation?.allowance, t.can('adjustSpeed')]).toEqual([5, false]);
  });
});

describe('manoeuvres', () => {
  const helm = (card: number, terms = {}) =>
    cards({ options: { maneuvers: true }, ...terms })
      .deal([], [], 'red', card)
      .activate('b');

  test('§4.8.2 "ahead" allows no turn, and a side arrow must be turned to first', () => {
    expect(helm(15).refusal('ahead')).toBe('CHOOSE_COURSE');
    expect(helm(15).do('steer').sail('ahead').refusal('wear', { to: 'port' })).toBe('OFF_COURSE');
    const t = helm(16).do('steer', { course: 'port' }).sail('ahead', 'ahead', 'ahead', 'ahead');
    expect([t.can('wear', { to: 'starboard' }), t.can('endActivation'), t.do('wear').can('endActivation')]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('§4.8.2 the example: audacity 2 on a port card with -1 rolls 5 to go ahead, then 7 and fails to go to starboard', () => {
    const t = helm(16, { redSide: { audacity: { danish: 2 } } }).do('changeCourse', { course: 'ahead' }, 5);
    expect(t.saw('checked').roll.total).toBe(2);
    expect(t.do('changeCourse', { course: 'starboard' }, 7).saw('courseSet').course).toBe('ahead');
  });

  test('§4.8.2 §3.6.6 a ship with no movement points tacks only as her card allows', () => {
    const torn = (card: number) =>
      helm(card, { red: [ship('a', 0, 0), ship('b', -9, 0, 5, { riggingHits: 6 })] })
        .do('steer')
        .can('tack');
    expect([15, 16, 17].map(torn)).toEqual([false, true, false]);
  });

  test('§4.8.2 with several arrows she takes any one, and a failed roll leaves her those', () => {
    const t = helm(11).do('changeCourse', { course: 'starboard' }, 4);
    expect([t.offers('steer').map((it) => it.course), t.can('changeCourse')]).toEqual([['ahead', 'port'], false]);
  });
});
