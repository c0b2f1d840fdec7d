import { expect, test } from 'vitest';
import type { Heading } from '../../model/compass.js';
import { ship } from '../../testing/battles.js';
import { active, NEXT_TURN, Table } from '../../testing/shortcuts.js';

const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });
const special = { anchoring: true };
const fouledWithX = { blue: [ship('x', 1, 0)], links: [{ ships: ['a', 'x'], kind: 'fouled' }] };
const types = (t: Table) => [...new Set(t.legal().map(({ type }) => type))].sort();

test('§3.6.19 §3.6.17 a fouled ship may anchor where she lies, and then neither ship drifts', () => {
  const t = alone(1, {}, { ...fouledWithX, special })
    .do('dropAnchor', {}, { sternway: [9] })
    .do('letGo', { fall: false });
  expect(t.endActivations(NEXT_TURN).pose('x')).toEqual([1, 0, 1]);
});

test('§3.7.1 a free ship with no movement points fires only once she has begun her sternway', () => {
  for (const t of [
    alone(5, {}, { blue: [ship('x', 0, -3)] }),
    alone(2, { riggingHits: 12 }, { blue: [ship('x', 0, 4)] }),
  ]) {
    const shot = { ...new Table(t.state).do('makeSternway', {}, { sternway: [0] }).offers('fire')[0] };
    expect([shot.target, t.refusal('fire', shot)]).toEqual(['x', 'MUST_MOVE_FIRST']);
  }
});

test('§3.6.18 after a try to get clear she may only change sail', () => {
  const t = alone(1, {}, fouledWithX).do('disengage', {}, { disengage: [0] });
  expect([types(t), types(t.do('setFullSail'))]).toEqual([['endActivation', 'setFullSail'], ['endActivation']]);
});
