import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { ship } from '../../testing/battles.js';
import { active, NEXT_TURN, table } from '../../testing/shortcuts.js';

const link = (a: string, b: string, kind = 'grappled') => ({ ships: [a, b], kind });
const spare = ship('y', 20, 0);

const melee = (a = {}, x = {}, terms = {}) =>
  active({
    red: [ship('a', 0, 0, 1, a)],
    blue: [ship('x', 1, 0, 1, x), spare],
    links: [link('a', 'x')],
    ...terms,
  }).endActivations();

/** `a` takes `x`, which has struck alongside. */
const taken = (more = {}, others = [], links = []) =>
  active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 1, { struck: true, ...more }), spare, ...others], links })
    .do('backSails')
    .do('grapple');

test('§3.8.2 the captors may cross their prize to a ship fouled with her, with the marines that they have left', () => {
  const t = melee(
    {},
    {},
    {
      blue: [ship('x', 1, 0), ship('w', 2, 0, 1, { marineHits: 1 }), spare],
      links: [link('a', 'x'), link('x', 'w', 'fouled')],
    },
  );
  t.do('board', {}, { boarding: [9], defending: [0] }).do(
    'boardAcross',
    { target: 'w' },
    { boarding: [9], defending: [0], breakCheck: [9], ...NEXT_TURN },
  );
  expect([t.saw('boarded').attackStrength, t.ship('w').side]).toEqual([3, 'red']);
});

test('§3.8.2 after each capture they may go on to any enemy that is fouled with one of their prizes', () => {
  const blue = [ship('x', 1, 0), ship('w', 2, 0, 1, { marineHits: 3 }), ship('v', 1, -2, 1, { marineHits: 3 }), spare];
  const links = [link('a', 'x'), link('x', 'w', 'fouled'), link('x', 'v', 'fouled')];
  const first = () => melee({}, {}, { blue, links }).do('board', {}, { boarding: [9], defending: [0] });
  const t = first().do('boardAcross', { target: 'w' }, { boarding: [9, 9, 9], defending: [0] });
  expect(t.offers('boardAcross')).toMatchObject([{ target: 'v' }]);
  t.state = engine.loadGame(engine.saveGame(t.state));
  t.do('boardAcross', {}, { boarding: [9, 9], defending: [0], breakCheck: [9], ...NEXT_TURN });
  expect([t.saw('boarded').attackStrength, t.ship('v').side]).toEqual([2, 'red']);
  expect(
    first().do('boardAcross', { target: 'w' }, { boarding: [0, 0, 0], defending: [9], breakCheck: [9], ...NEXT_TURN })
      .state.turn,
  ).toBe(2);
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
  expect(beyond({}).do('board', {}, { boarding: [5], defending: [5], ...NEXT_TURN }).state.turn).toBe(2);
  expect(
    beyond({ counter: 'british-100' }).do('board', {}, { boarding: [9], defending: [0], breakCheck: [9], ...NEXT_TURN })
      .state.turn,
  ).toBe(2);
  const friend = { red: [ship('a', 0, 0), ship('w', 2, 0)], blue: [ship('x', 1, 0), spare] };
  expect(
    beyond({}, friend).do('board', {}, { boarding: [9], defending: [0], breakCheck: [9], ...NEXT_TURN }).state.turn,
  ).toBe(2);
  expect(
    beyond({})
      .do('board', {}, { boarding: [9], defending: [0] })
      .do('pass', {}, { breakCheck: [9], ...NEXT_TURN })
      .ship('w').side,
  ).toBe('blue');
});

test('§3.8.2 §event-16 cards may be played before the melee across the bridge', () => {
  const t = table({
    red: [ship('a', 0, 0)],
    blue: [ship('x', 1, 0), ship('w', 2, 0), spare],
    links: [link('a', 'x'), link('x', 'w', 'fouled')],
    options: { initiativeCards: true },
  }).deal([16]);
  t.endActivations()
    .do('board')
    .do('pass', {}, { boarding: [9], defending: [0] })
    .do('boardAcross');
  expect(t.can('playCard', { use: 'grapeShot' })).toBe(true);
});

test('§3.8.2 §3.7.11 the captors of a struck ship may at once board an enemy that is fouled with her', () => {
  const t = taken({}, [ship('w', 2, 0)], [link('x', 'w', 'fouled')]).do(
    'boardAcross',
    { target: 'w' },
    { boarding: [9], defending: [0] },
  );
  expect([t.saw('boarded').attackStrength, t.ship('w').side, t.asked.kind]).toEqual([4, 'red', 'sail']);
});

test('§3.8.2 §3.8.1 so may the captors of an attacker that was too weak', () => {
  const t = active({
    red: [ship('a', 0, 0, 1, { marineHits: 3 }), ship('b', 0, -2)],
    blue: [ship('x', 1, 0), ship('w', -1, 1)],
    links: [link('a', 'x'), link('a', 'w'), link('a', 'b', 'fouled')],
    special: { desperateBoarders: true },
  });
  expect(t.endActivations().do('board').offers('boardAcross')).toMatchObject([{ player: 'blue', target: 'b' }]);
});
