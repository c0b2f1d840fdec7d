import { describe, expect, test } from 'vitest';
import { conditionOf, engine } from '../index.js';
import { active, flag, NEXT_TURN, ship, type Table, table } from '../test-support/table.js';
import { meleeDice } from './odds.js';

const link = (a: string, b: string, kind = 'grappled') => ({ ships: [a, b], kind });
const spare = ship('y', 20, 0);
const melee = (a = {}, x = {}, terms = {}) =>
  active({
    red: [ship('a', 0, 0, 1, a)],
    blue: [ship('x', 1, 0, 1, x), spare],
    links: [link('a', 'x')],
    ...terms,
  }).endActivations();
const marines = (t: Table, ...ids: string[]) => ids.map((id) => conditionOf(t.view(), id).marines);
const CARRY_ON = [9, ...NEXT_TURN];

test('§3.8.1 the examples: a 4 may board a 2 but not a 1, which a 2 or a 3 may', () => {
  const mayBoard = (a: string, x: string) => melee({ counter: a }, { counter: x }).can('board', { ship: 'a' });
  expect([mayBoard('british-64', 'british-98'), mayBoard('british-64', 'british-100')]).toEqual([true, false]);
  expect([mayBoard('british-98', 'british-100'), mayBoard('british-74', 'british-100')]).toEqual([true, true]);
});

test('§2.2.1.3 a ship with one marine boards only another with one, unless the scenario says otherwise', () => {
  expect(melee({ marineHits: 3 }).can('board', { ship: 'a' })).toBe(false);
  expect(melee({ marineHits: 3 }, { marineHits: 3 }).can('board', { ship: 'a' })).toBe(true);
  expect(melee({ marineHits: 3 }, {}, { special: { desperateBoarders: true } }).can('board', { ship: 'a' })).toBe(true);
});

test('§3.8.1 the example: 11 against 4 is 2 dice to 1, or 3 with the better rate, and never more than 4', () => {
  expect([meleeDice(11, 4, false), meleeDice(11, 4, true), meleeDice(11, 1, true), meleeDice(2, 5, false)]).toEqual([
    { attack: 2, defence: 1 },
    { attack: 3, defence: 1 },
    { attack: 4, defence: 1 },
    { attack: 1, defence: 3 },
  ]);
});

test('§3.8.1 strength is marines plus every commander, and hull hits count against the rounding', () => {
  const redSide = { commanders: [flag('a', 'able'), flag('a', 'ordinary', 1)] };
  const fought = (hullHits: number, ...dice: number[]) =>
    melee({}, { hullHits }, { redSide })
      .do('board', {}, ...dice, 9, 0, 0, 5)
      .saw('boarded');
  expect(fought(0, 0)).toMatchObject({ attackStrength: 7, defenceStrength: 4, attack: { dice: [0] } });
  expect(fought(6, 0, 0).attack.dice).toHaveLength(2);
});

test('§3.8.1 a repulse costs the attacker a marine, and a tie costs both one', () => {
  expect(marines(melee().do('board', {}, 4, 5, ...NEXT_TURN), 'a', 'x')).toEqual([3, 4]);
  expect(marines(melee().do('board', {}, 5, 5, ...NEXT_TURN), 'a', 'x')).toEqual([3, 3]);
});

test('§3.8.1 §3.7.11 a win takes the ship and her commander, for one marine', () => {
  const t = melee(
    {},
    {},
    { blueSide: { commanders: [flag('x', 'poor'), flag('y', 'poor')] }, special: { alwaysInCommand: true } },
  ).do('board', {}, 6, 5, ...CARRY_ON);
  expect([t.ship('x').side, t.saw('commanderLost').fate, ...marines(t, 'a', 'x')]).toEqual(['red', 'captured', 3, 1]);
});

test('§3.8.1 the other side may attack if the side with the initiative does not', () => {
  expect(melee().do('done').do('board', { ship: 'x' }, 6, 5, 9).ship('a').captured).toBe(true);
});

const between = (a = {}) => ({
  red: [ship('a', 0, 0, 1, a)],
  blue: [ship('x', 1, 0), ship('w', -1, 1), spare],
  links: [link('a', 'x'), link('a', 'w')],
});

test('§3.8.1 the example: strength 5 may be split 3 and 2 between two enemies', () => {
  const t = active(between({ counter: 'british-98' }))
    .endActivations()
    .do('board');
  expect(t.offers('allot').map((it) => it.strength)).toEqual([1, 2, 3, 4]);
  expect(t.refusal('allot', { ...t.offers('allot')[0], strength: 5 })).toBe('BAD_ALLOTMENT');
  expect(
    t
      .do('allot', { strength: 3 })
      .do('chooseMelee', { ship: 'x' }, 0, 9, 0, 9, 9, ...NEXT_TURN)
      .all('boarded')
      .map((it) => it.attackStrength),
  ).toEqual([3, 2]);
});

test('§3.8.1 an attacker that cannot put 1 against each enemy is taken', () => {
  expect(
    active({ ...between({ marineHits: 3 }), special: { desperateBoarders: true } })
      .endActivations()
      .do('board', {}, 9)
      .ship('a').side,
  ).toBe('blue');
});

test('§3.8.1 several attackers add their strength, and choose which loses the marine', () => {
  const t = active(between())
    .endActivations()
    .do('done')
    .do('board', { ship: 'x' })
    .do('board', { ship: 'w' }, 5, 5, 9);
  expect(t.saw('boarded').attackStrength).toBe(8);
  expect(t.refusal('takeLoss', { ship: 'a' })).toBe('NOT_AN_ATTACKER');
  expect(marines(t.do('takeLoss', { ship: 'w' }, 9), 'x', 'w')).toEqual([4, 3]);
});

test('§3.8.1 the side with the initiative chooses the order of the fights', () => {
  const t = active({
    red: [ship('a', 0, 0), ship('b', 9, 0)],
    blue: [ship('x', 1, 0), ship('w', 10, 0)],
    links: [link('a', 'x'), link('b', 'w')],
  });
  expect(
    t
      .endActivations()
      .do('chooseMelee', { ship: 'b' })
      .offers('board')
      .map((it) => it.ship),
  ).toEqual(['b']);
});

describe('§3.8.1 when several ships of one group are boarded', () => {
  const split = (t: Table) => t.do('board').do('allot', { strength: 2 });
  const targets = (t: Table) => t.all('boarded').map((it) => it.target);

  test('§3.8.1 the side with the initiative chooses which fight comes first, and the last needs no choice', () => {
    const t = split(active(between()).endActivations());
    expect([t.asked, t.legal()]).toMatchObject([
      { player: 'red', kind: 'chooseMelee', rule: '3.8.1' },
      [{ ship: 'x' }, { ship: 'w' }],
    ]);
    expect(engine.describeAction(t.view(), t.legal()[1])).toBe(`Fight the melee round ${t.ship('w').name} next.`);
    expect(engine.suggestAction(t.view(), t.legal(), 0)).toMatchObject({ type: 'chooseMelee', ship: 'x' });
    expect(t.refusal('chooseMelee', { ship: 'a' })).toBe('NO_SUCH_MELEE');
    expect(targets(t.do('chooseMelee', { ship: 'w' }, 0, 9, 9, 0, 9, 9, ...NEXT_TURN))).toEqual(['w', 'x']);
  });

  test('§3.8.1 it chooses even when the other side attacks', () => {
    const { red, blue, links } = between();
    const t = split(active({ red: blue, blue: red, links }).endActivations().do('done'));
    expect(t.asked).toMatchObject({ player: 'red', kind: 'chooseMelee' });
  });

  test('§3.8.1 §3.8.2 it chooses again after each fight, but not a ship that the bridge has taken', () => {
    const { red, blue, links } = between();
    const three = (...more: object[]) =>
      split(
        active({ red, blue: [...blue, ship('v', 1, -2)], links: [...links, link('a', 'v'), ...more] }).endActivations(),
      ).do('chooseMelee', { ship: 'x' }, 9, 0, 0);
    expect(three().legal()).toMatchObject([{ ship: 'w' }, { ship: 'v' }]);
    const bridged = three(link('x', 'v', 'fouled')).do('boardAcross', {}, 9, 0, 0, 0, 0, 0, 9, 9, 9, 9, ...CARRY_ON);
    expect(targets(bridged)).toEqual(['v', 'w']);
  });
});

test('§3.8.2 the captors may cross their prize to a ship fouled with her, with the marines that they have left', () => {
  const t = melee(
    {},
    {},
    {
      blue: [ship('x', 1, 0), ship('w', 2, 0, 1, { marineHits: 1 }), spare],
      links: [link('a', 'x'), link('x', 'w', 'fouled')],
    },
  );
  t.do('board', {}, 9, 0).do('boardAcross', { target: 'w' }, 9, 0, ...CARRY_ON);
  expect([t.saw('boarded').attackStrength, t.ship('w').side]).toEqual([3, 'red']);
});

test('§3.8.2 after each capture they may go on to any enemy that is fouled with one of their prizes', () => {
  const blue = [ship('x', 1, 0), ship('w', 2, 0, 1, { marineHits: 3 }), ship('v', 1, -2, 1, { marineHits: 3 }), spare];
  const links = [link('a', 'x'), link('x', 'w', 'fouled'), link('x', 'v', 'fouled')];
  const first = () => melee({}, {}, { blue, links }).do('board', {}, 9, 0);
  const t = first().do('boardAcross', { target: 'w' }, 9, 9, 9, 0);
  expect(t.offers('boardAcross')).toMatchObject([{ target: 'v' }]);
  t.state = engine.loadGame(engine.saveGame(t.state));
  t.do('boardAcross', {}, 9, 9, 0, ...CARRY_ON);
  expect([t.saw('boarded').attackStrength, t.ship('v').side]).toEqual([2, 'red']);
  expect(first().do('boardAcross', { target: 'w' }, 0, 0, 0, 9, ...CARRY_ON).state.turn).toBe(2);
});

test('§2.2.1.1 a Damaged ship whose back has no rate cannot board', () => {
  const boards = (damaged: boolean) =>
    active({
      red: [ship('a', 0, 0, 1, { counter: 'gunboat', damaged })],
      blue: [ship('x', 1, 0, 1, { counter: 'gunboat' }), spare],
      links: [link('a', 'x')],
    })
      .endActivations()
      .can('board', { ship: 'a' });
  expect([boards(false), boards(true)]).toEqual([true, false]);
});

test('§3.8.1 a brig counts as rate 8 and a gunboat as 9, and a prize or a struck ship never attacks', () => {
  const boards = (a: string, x: string) =>
    melee({ counter: a }, { counter: x, marineHits: 3 }).can('board', { ship: 'a' });
  expect([boards('gun-brig', 'sloop'), boards('gunboat', 'sloop'), boards('gun-brig', 'frigate')]).toEqual([
    true,
    false,
    false,
  ]);
  const idle = (changes: object) =>
    active({
      red: [ship('b', -9, 0), ship('a', 0, 0)],
      blue: [ship('x', 1, 0, 1, { marineHits: 3 })],
      links: [link('a', 'x')],
    })
      .patchShip('a', changes)
      .endActivations().asked.player;
  expect([idle({}), idle({ captured: true }), idle({ struck: true })]).toEqual(['red', 'blue', 'blue']);
});

test("§3.8.1 below 1:1 the defender has the dice, rounded the better rate's way, and the best attacker's rate counts", () => {
  expect([meleeDice(2, 5, true), meleeDice(4, 4, true), meleeDice(1, 9, true)]).toEqual([
    { attack: 1, defence: 2 },
    { attack: 1, defence: 1 },
    { attack: 1, defence: 4 },
  ]);
  const t = active({
    red: [ship('a', 0, 0, 1, { counter: 'british-98' }), ship('b', 2, 0, 1, { counter: 'british-64' })],
    blue: [ship('x', 1, 0, 1, { marineHits: 1 })],
    links: [link('a', 'x'), link('b', 'x')],
  }).endActivations();
  // 8 against 3 is rounded up for the second rate, and a repulse costs each ship a marine.
  t.do('board').do('board', {}, 0, 0, 0, 9, ...NEXT_TURN);
  expect(marines(t, 'a', 'b', 'x')).toEqual([4, 2, 3]);
});

test('§3.7.11 §3.8.1 a ship that strikes while grappled is boarded without dice or loss, even by a lesser ship', () => {
  const t = melee({ counter: 'sloop', marineHits: 1 }, { struck: true }).do('board', {}, ...CARRY_ON);
  expect([t.saw('captured'), t.all('boarded'), t.all('hit')]).toMatchObject([
    { ship: 'x', side: 'red', retaken: false },
    [],
    [],
  ]);
});

test('§3.8.1 ships that are only fouled fight no melee, and a ship that was attacked does not attack back', () => {
  const fouled = active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0)], links: [link('a', 'x', 'fouled')] });
  expect(fouled.endActivations(...NEXT_TURN).state.turn).toBe(2);
  const t = active({
    red: [ship('a', 0, 0), ship('b', 2, 0)],
    blue: [ship('x', 1, 0), ship('w', 3, 0)],
    links: [link('a', 'x'), link('b', 'x'), link('b', 'w')],
  }).endActivations();
  t.do('board', { ship: 'a' }).do('done', {}, 0, 9);
  expect([t.asked.player, t.offers('board').map((it) => it.ship)]).toEqual(['blue', ['w']]);
});

test('§3.8.1 with just 1 for each enemy there is nothing to split, and with three the split is asked twice', () => {
  const thin = active(between({ marineHits: 2 }))
    .endActivations()
    .do('board')
    .do('chooseMelee', {}, 0, 9, 9, 9, 9, 0, 9, 9, 9, 9, ...NEXT_TURN);
  expect(thin.all('boarded').map((it) => it.attackStrength)).toEqual([1, 1]);
  const { red, blue, links } = between({ counter: 'british-98' });
  const t = active({ red, blue: [...blue, ship('v', 0, 2)], links: [...links, link('a', 'v')] })
    .endActivations()
    .do('board');
  expect(t.offers('allot').map((it) => it.strength)).toEqual([1, 2, 3]);
  expect(t.do('allot', { strength: 2 }).offers('allot')).toMatchObject([
    { target: 'w', strength: 1 },
    { target: 'w', strength: 2 },
  ]);
});

test('§3.8.2 there is no bridge after a tie, to a ship too lofty, or to a friend, and it may be declined', () => {
  const beyond = (w: object, terms = {}) =>
    melee(
      { counter: 'british-64' },
      { marineHits: 1 },
      {
        blue: [ship('x', 1, 0, 1, { marineHits: 1 }), ship('w', 2, 0, 1, w), spare],
        links: [link('a', 'x'), link('x', 'w', 'fouled')],
        ...terms,
      },
    );
  expect(beyond({}).do('board', {}, 5, 5, ...NEXT_TURN).state.turn).toBe(2);
  expect(beyond({ counter: 'british-100' }).do('board', {}, 9, 0, ...CARRY_ON).state.turn).toBe(2);
  const friend = { red: [ship('a', 0, 0), ship('w', 2, 0)], blue: [ship('x', 1, 0), spare] };
  expect(beyond({}, friend).do('board', {}, 9, 0, ...CARRY_ON).state.turn).toBe(2);
  expect(
    beyond({})
      .do('board', {}, 9, 0)
      .do('pass', {}, ...CARRY_ON)
      .ship('w').side,
  ).toBe('blue');
});

test('§3.8.1 strength that must be set against a ship too lofty to board is wasted', () => {
  const { red, links } = between({ counter: 'british-64' });
  const t = active({
    red,
    blue: [ship('x', 1, 0), ship('w', -1, 1, 1, { counter: 'british-100' })],
    links,
  }).endActivations();
  t.do('board').do('allot', { strength: 2 }, 0, 9, 9);
  expect([t.all('boarded').map((it) => it.target), t.asked.player]).toEqual([['x'], 'blue']);
});

test('§3.8.2 §event-16 cards may be played before the melee across the bridge', () => {
  const t = table({
    red: [ship('a', 0, 0)],
    blue: [ship('x', 1, 0), ship('w', 2, 0), spare],
    links: [link('a', 'x'), link('x', 'w', 'fouled')],
    options: { initiativeCards: true },
  }).deal([16]);
  t.endActivations().do('board').do('pass', {}, 9, 0).do('boardAcross');
  expect(t.can('playCard', { use: 'grapeShot' })).toBe(true);
});

describe('§3.8.3 prizes', () => {
  const prize = (more = {}, terms = {}) =>
    table({ red: [ship('a', -9, 0)], blue: [ship('x', 0, 0, 1, more), ship('y', 3, -3)], ...terms })
      .idleUntil('activate')
      .patchShip('x', { side: 'red', captured: true });

  test('§3.8.3 a prize moves for her captor, cannot fire, and neither strikes nor sinks', () => {
    const t = prize({ damaged: true, hullHits: 11 }).activate('x').sail('ahead');
    expect(t.refusal('fire', { target: 'y', guns: 'starboard' })).toBe('GUNS_SILENT');
    expect(t.endActivations(...NEXT_TURN).ship('x')).toMatchObject({ status: 'afloat', struck: false });
  });

  test('§3.8.3 out of command, she must end as far from the nearest enemy as she can', () => {
    const t = prize({}, { blue: [ship('x', 0, 0), ship('y', 0, -7)] })
      .patchShip('x', { command: null })
      .activate('x', 9);
    expect(t.refusal('ahead')).toBe('MUST_KEEP_AWAY');
    expect(t.do('backSails').refusal('ahead')).toBe('MUST_KEEP_AWAY');
  });

  test('§3.8.3 a retaken ship fights for her old side again, and scores nothing', () => {
    const t = prize({}, { blue: [ship('x', 0, 0), ship('y', 1, 0)], links: [link('x', 'y')] })
      .endActivations()
      .do('board', { ship: 'y' }, 9, 9, 9, 9, 0, ...NEXT_TURN);
    expect([t.ship('x').side, t.ship('x').captured, ...marines(t, 'x')]).toEqual(['blue', false, 1]);
    expect(engine.concede(t.state, 'red').outcome?.scores).toEqual({ red: 0, blue: 0 });
  });

  test('§3.8.3 §3.6.18 grapples to her captor are dropped without a roll', () => {
    expect(
      melee()
        .do('board', {}, 6, 5, ...CARRY_ON)
        .activate('a')
        .do('disengage').state.links,
    ).toEqual([]);
  });
});
