import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { previewShot } from '../../index.js';
import { flag, scenarioFor, ship } from '../../testing/battles.js';
import { byReason, type Table, table } from '../../testing/shortcuts.js';

const a = ship('a', 0, 0);
const small = (id: string, q: number, r: number, more = {}) => ship(id, q, r, 1, { counter: 'frigate', ...more });

const shot = (t: Table, guns = 'starboard', from = 'a', target = 'x') =>
  previewShot(t.view(), { ship: from, target, guns });

const fort = { id: 'fort', name: 'Fort', at: { q: 4, r: -2 } };

const harbour = (terms = {}, batteries = [fort], more = {}) =>
  table({ red: [ship('a', 0, 0)], blueSide: { batteries, ...more }, options: { batteries: true }, ...terms });

test('§4.6.1 a battery is blocked by enemies, cannot be raked, and hides no ship unless it floats', () => {
  const harbour = (floating: boolean, red = [a]) =>
    table({
      red,
      blue: [small('x', 4, 0)],
      blueSide: { batteries: [{ id: 'fort', name: 'Fort', at: { q: 2, r: 0 }, floating }] },
      options: { batteries: true },
    });
  const hides = (floating: boolean) => shot(harbour(floating, [small('a', 0, 0)])).refusal?.code;
  expect([hides(false), hides(true)]).toEqual([undefined, 'NO_LINE_OF_SIGHT']);
  expect(shot(harbour(false, [small('a', 0, 0), small('b', 1, 0)]), 'port', 'fort', 'a').refusal?.code).toBe(
    'NO_LINE_OF_SIGHT',
  );
  expect(shot(harbour(false, [ship('a', 2, 3, 3)]), 'port', 'a', 'fort')).toMatchObject({
    refusal: null,
    rake: null,
  });
  expect(shot(harbour(false), 'starboard', 'fort', 'a').refusal?.code).toBe('ALREADY_FIRED');
});

test('§4.6 a battery is in command, fires twice in any direction, and is there only with the option', () => {
  expect(
    engine.createGame({ scenario: scenarioFor({ red: [ship('a', 0, 0)], blueSide: { batteries: [fort] } }), seed: '' })
      .battle.roster,
  ).toEqual(['a', 'far']);
  const t = harbour({
    redSide: { commanders: [flag('a', 'poor')] },
    red: [ship('a', 9, 9), ship('b', 4, -5)],
  }).activate('fort');
  expect(
    t
      .shoot('b', {}, { broadside: [0] })
      .shoot('b', {}, { broadside: [0] })
      .can('fire'),
  ).toBe(false);
});

test('§4.6 batteries act together, or some now and some later', () => {
  const t = harbour({}, [fort, { ...fort, id: 'tower', at: { q: 9, r: 0 } }])
    .activate('tower')
    .do('endActivation');
  expect([t.can('activateShip', { ship: 'fort' }), t.do('done').asked.player]).toEqual([true, 'red']);
});

test('§4.6.1 it adds 2, ignores wind and carronades, and fires over friends', () => {
  const t = harbour({ year: 1805, blue: [ship('x', 2, -1)] }, [{ ...fort, at: { q: 3, r: -1 } }], {
    audacity: { british: 0 },
  });
  const { firepower, rollModifiers, refusal } = previewShot(t.view(), { ship: 'fort', target: 'a', guns: 'port' });
  expect([refusal, firepower?.total, byReason(rollModifiers.hull)]).toEqual([null, 6, { battery: 2 }]);
});

test('§4.6.1 a shot at it is at the hull, with no wind or nation, and only hull hits count', () => {
  const t = harbour({ redSide: { audacity: { british: 0 } } })
    .activate('a')
    .sail('backSails')
    .do('fire')
    .do('pass');
  expect(t.offers('shoot').map((it) => [it.aim, it.rake])).toEqual([['hull', false]]);
  expect(t.do('shoot', {}, { broadside: [9] }).saw('fired')).toMatchObject({
    roll: { modifiers: [] },
    hits: { hull: 2, rigging: 0 },
  });
});

test('§4.6.2 a floating battery is fouled but not boarded, sinks at once, and dismasts the ship that fouled it', () => {
  const floating = [{ ...fort, at: { q: -1, r: 0 }, floating: true, capacity: 1 }];
  const t = harbour({ red: [ship('a', 0, 0, 6)], weather: 'calm' }, floating)
    .activate('a')
    .do('ahead', {}, { collision: [9] });
  expect([t.state.links.length, t.can('grapple')]).toEqual([1, false]);
  // She is given the battery on her beam.
  t.withShip('a', { heading: 1 });
  t.shoot('fort', {}, { broadside: [5] });
  expect([t.ship('fort').status, t.ship('a').riggingHits, t.state.sides[1].shaken]).toEqual(['sunk', 15, []]);
});

test('§4.6 §3.7.7 a floating battery bears all round, so it fires only at a ship that has fouled it, wherever she lies', () => {
  const refused = (q: number, r: number) => {
    const red = [ship('a', q, r, 1, { counter: 'frigate' }), ship('b', 3, -3)];
    const t = harbour({ red }, [{ ...fort, at: { q: 0, r: 0 }, floating: true }]);
    t.with({ links: [{ ships: ['a', 'fort'], kind: 'fouled' }] });
    return ['a', 'b'].map((target) => previewShot(t.view(), { ship: 'fort', target, guns: 'port' }).refusal?.code);
  };
  const bound = [undefined, 'BOUND_TO_PARTNER'];
  expect([refused(-1, 0), refused(1, 0), refused(0, 1)]).toEqual([bound, bound, bound]);
});

test("§4.6.3 a battery's own audacity adds to its firepower", () => {
  const { firepower } = previewShot(harbour({}, [fort], { batteryAudacity: 3 }).view(), {
    ship: 'fort',
    target: 'a',
    guns: 'port',
  });
  expect(byReason(firepower?.modifiers)).toEqual({ audacity: 3 });
});
