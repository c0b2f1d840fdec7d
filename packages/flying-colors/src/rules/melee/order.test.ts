import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { ship } from '../../testing/battles.js';
import { active, NEXT_TURN, type Table } from '../../testing/shortcuts.js';

const link = (a: string, b: string, kind = 'grappled') => ({ ships: [a, b], kind });
const spare = ship('y', 20, 0);

const between = (a = {}) => ({
  red: [ship('a', 0, 0, 1, a)],
  blue: [ship('x', 1, 0), ship('w', -1, 1), spare],
  links: [link('a', 'x'), link('a', 'w')],
});

const split = (t: Table) => t.do('board').do('allot', { strength: 2 });
const targets = (t: Table) => t.all('boarded').map((it) => it.target);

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

test('§3.8.1 the side with the initiative chooses which fight comes first, and the last needs no choice', () => {
  const t = split(active(between()).endActivations());
  expect([t.asked, t.legal()]).toMatchObject([
    { player: 'red', kind: 'chooseMelee', rule: '3.8.1' },
    [{ ship: 'x' }, { ship: 'w' }],
  ]);
  expect(engine.describeAction(t.view(), t.legal()[1])).toBe(`Fight the melee round ${t.ship('w').name} next.`);
  expect(engine.suggestAction(t.view(), t.legal(), 0)).toMatchObject({ type: 'chooseMelee', ship: 'x' });
  expect(t.refusal('chooseMelee', { ship: 'a' })).toBe('NO_SUCH_MELEE');
  expect(
    targets(t.do('chooseMelee', { ship: 'w' }, { boarding: [0, 0], defending: [9, 9, 9, 9], ...NEXT_TURN })),
  ).toEqual(['w', 'x']);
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
    ).do('chooseMelee', { ship: 'x' }, { boarding: [9], defending: [0, 0] });
  expect(three().legal()).toMatchObject([{ ship: 'w' }, { ship: 'v' }]);
  const bridged = three(link('x', 'v', 'fouled')).do(
    'boardAcross',
    {},
    { boarding: [9, 0], defending: [0, 0, 0, 0, 9, 9, 9, 9], breakCheck: [9], ...NEXT_TURN },
  );
  expect(targets(bridged)).toEqual(['v', 'w']);
});

test('§3.8.1 ships that are only fouled fight no melee, and a ship that was attacked does not attack back', () => {
  const fouled = active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0)], links: [link('a', 'x', 'fouled')] });
  expect(fouled.endActivations(NEXT_TURN).state.turn).toBe(2);
  const t = active({
    red: [ship('a', 0, 0), ship('b', 2, 0)],
    blue: [ship('x', 1, 0), ship('w', 3, 0)],
    links: [link('a', 'x'), link('b', 'x'), link('b', 'w')],
  }).endActivations();
  t.do('board', { ship: 'a' }).do('done', {}, { boarding: [0], defending: [9] });
  expect([t.asked.player, t.offers('board').map((it) => it.ship)]).toEqual(['blue', ['w']]);
});
