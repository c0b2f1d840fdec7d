import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { routesOf } from '../../index.js';
import { ship } from '../../testing/battles.js';
import { active, Table, table } from '../../testing/shortcuts.js';

const beating = () => active({ red: [ship('a', 0, 0, 6), ship('b', 9, 0)], blue: [ship('x', 0, -3, 6)] });

test('every route is accepted, and ends where it says', () => {
  const t = beating();
  const routes = routesOf(t.view());
  for (const { actions, bow, heading, mayEnd } of routes) {
    const after = new Table(engine.applyActions(t.state, actions));
    expect([after.pose('a'), after.can('endActivation')]).toEqual([[bow.q, bow.r, heading], mayEnd]);
  }
  expect(routes.filter(({ mayEnd }) => mayEnd).map(({ bow, heading }) => `${bow.q},${bow.r},${heading}`)).toEqual(
    expect.arrayContaining(['-2,0,6', '-1,0,6', '-1,-1,1', '0,-1,1']),
  );
});

test('there are no routes outside an activation, for a ship that is held, or in the middle of a tack', () => {
  const views = [
    table({ red: [ship('a', 0, 0)] }),
    active({ red: [ship('a', 0, 0, 1, { anchored: 'bow' })] }),
    active({ red: [ship('a', 0, 0, 6)] }).do('tack'),
  ].map((t) => t.view());
  expect(views.map(routesOf)).toEqual([[], [], []]);
});
