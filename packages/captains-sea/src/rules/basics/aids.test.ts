import { expect, test } from 'vitest';
import { crewSheet, engine, ordersForMany, warningFor } from '../../index.js';
import { position } from '../../testing/index.js';

const viewOf = (state) => engine.viewFor(state, 'american');

test("§5.0 last turn's crew goes back to its tasks, and the assignment stays open", () => {
  const tasks = { portForeGuns: 3, starboardAftGuns: 2, sailing: 1 };
  let state = position({ turn: 2, ships: [{ id: 'constitution', tasks }, { id: 'java' }] });
  const next = () => ordersForMany(viewOf(state), engine.legalActions(state, 'american'))[0];
  for (let order = next(); order; order = next()) state = engine.applyActions(state, order.actions);
  expect(crewSheet(viewOf(state), 'constitution').tasks).toMatchObject({ ...tasks, portAftGuns: 0 });
  expect(engine.legalActions(state, 'american')).toContainEqual({ type: 'done', player: 'american' });
});

test('§9.3 a maneuver has a warning only where the map could no longer hold both ships', () => {
  const edge = (engine.pack.map.height - 1) / 2;
  const advance = { type: 'plot', player: 'american', ship: 'constitution', maneuver: 'advance' };
  const warning = (y) =>
    warningFor(
      viewOf(
        position({
          ships: [
            { id: 'constitution', x: 0, y: edge },
            { id: 'java', x: 0, y },
          ],
        }),
      ),
      advance,
    );
  expect([warning(0), warning(-edge)?.rule]).toEqual([null, '9.3']);
});
