import { resumeMatch } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { destinationsOf, engine, ordersForMany, routesOf, warningFor } from '../../index.js';
import { position } from '../../testing/index.js';

const viewOf = ({ state }) => engine.viewFor(state, 'british');
const ordersIn = (match) =>
  ordersForMany(
    viewOf(match),
    engine.legalActions(match.state, 'british'),
    match.log('british').map(({ event }) => event),
  );

function carryOut(start, id) {
  const find = (match) => ordersIn(match).find((order) => order.id === `message.${id}`);
  let match = start.play(...find(start).actions);
  for (let order = find(match); order?.followsOn; order = find(match)) match = match.play(...order.actions);
  return match;
}

const column = (enemyAt) =>
  resumeMatch(
    engine,
    position({
      ships: [
        { id: 'victory', at: { q: 0, r: 0 }, heading: 1 },
        { id: 'leviathan', at: { q: 0, r: 6 }, heading: 1 },
        { id: 'conqueror', at: { q: 0, r: 3 }, heading: 1 },
        { id: 'redoutable', at: enemyAt, heading: 1 },
      ],
      commanders: [{ ship: 'victory' }, { ship: 'redoutable' }],
    }),
  );

test('§3.6.5 a column follows its leader round a turn, in her wake, from the van to the rear', () => {
  const order = { player: 'british', ship: 'victory' };
  let match = column({ q: -25, r: 12 }).play({ ...order, type: 'ahead' }, { ...order, type: 'wear', to: 'starboard' });
  match = carryOut(match, 'follow');
  const moves = match.log('british').flatMap(({ event }) => (event.type === 'moved' ? event : []));
  expect([...new Set(moves.map(({ ship }) => ship))]).toEqual(['victory', 'conqueror', 'leviathan']);
  const turns = moves.filter(({ motion }) => motion === 'wear').map(({ ship, bow }) => [ship, bow]);
  expect(turns.slice(0, 2)).toEqual(['victory', 'conqueror'].map((ship) => [ship, { q: 0, r: -1 }]));
  expect(engine.pendingDecisions(match.state)[0].player).toBe('french');
});

test('§3.7.1 the order waits where a ship has moved and could fire', () => {
  const match = carryOut(column({ q: 4, r: -7 }), 'follow');
  expect(engine.legalActions(match.state, 'british')).toContainEqual(
    expect.objectContaining({ type: 'fire', ship: 'victory' }),
  );
  expect(ordersIn(match)).toMatchObject([{ followsOn: false, actions: [{ type: 'endActivation' }] }]);
});

test('§3.6.3 full sail for all is one order', () => {
  const start = resumeMatch(engine, position({ scenario: 'cape-ortugal', at: 'openingSail' })).play({
    type: 'done',
    player: 'french',
  });
  const { ships } = viewOf(carryOut(start, 'fullSailForAll'));
  expect(ships.filter(({ side, fullSail }) => side === 'british' && !fullSail)).toEqual([]);
});

test('§3.6.5 the third hex ahead can be reached on each heading, or part-way', () => {
  const { routes } = destinationsOf(viewOf(column({ q: -25, r: 12 }))).find(({ hex }) => hex.q === 0 && hex.r === -3);
  expect(routes[0]).toMatchObject({ heading: 1, mayEnd: false, actions: Array(3).fill({ type: 'ahead' }) });
  expect(new Set(routes.map(({ heading }) => heading))).toEqual(new Set([6, 1, 2]));
});

test('§3.9.1 only the step that leaves the map has a warning', () => {
  let match = resumeMatch(engine, position({ ships: [{ id: 'victory', at: { q: 0, r: -29 }, heading: 1 }] }));
  const { actions } = routesOf(viewOf(match)).find(({ offMap }) => offMap);
  const warnings = actions.map((action) => {
    const warning = warningFor(viewOf(match), action);
    match = match.play(action);
    return warning?.rule;
  });
  expect(warnings).toEqual([undefined, '3.9.1']);
});
