import { describe, expect, test } from 'vitest';
import { previewShot } from '../index.js';
import { active, byReason, flag, ship, table } from '../test-support/table.js';

describe('§4.5 fire at moving ships', () => {
  const options = { fireAtMovingShips: true };
  const passing = (terms = {}) => active({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -2)], options, ...terms });

  test('§4.5 a ship may fire at an enemy that spends a point in her arc, but not after a free turn', () => {
    expect(passing({ options: {} }).do('ahead').asked.kind).toBe('sail');
    const t = passing().do('ahead').do('fire').do('shoot', { aim: 'hull' }, 9);
    expect([t.saw('fired').defensive, t.asked.kind]).toEqual([true, 'sail']);
    expect(passing({ windTowards: 1 }).do('ahead').do('pass').do('wear').asked.kind).toBe('sail');
  });

  test('§4.5 such fire may rake', () => {
    expect(
      passing({ blue: [ship('x', 0, -4, 3)] })
        .do('ahead')
        .do('fire')
        .do('shoot', { rake: true }, 0, 0)
        .saw('fired').rake,
    ).toBe('bow');
  });

  test('§4.5 an out-of-command mover may answer first', () => {
    const t = passing().patchShip('a', { command: null }).do('ahead').do('fire');
    expect(t.asked).toMatchObject({ player: 'red', kind: 'defensiveFire' });
    expect(t.do('fire').do('shoot', { aim: 'hull' }, 0).asked).toMatchObject({ player: 'blue', kind: 'aim' });
  });

  test('§4.5 an out-of-command firer needs an unmodified check, or cannot fire so in this activation', () => {
    const trying = (roll: number) =>
      passing({ blueSide: { audacity: { swedish: 2 } } })
        .patchShip('x', { command: null })
        .do('ahead')
        .do('fire', {}, roll);
    expect(trying(2).asked.kind).toBe('aim');
    expect(trying(3).do('backSails').asked.kind).toBe('sail');
  });
});

test('§4.5 a firer that has failed that check cannot answer the mover with defensive fire either', () => {
  const t = active({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -2)], options: { fireAtMovingShips: true } })
    .patchShip('x', { command: null })
    .do('ahead')
    .do('fire', {}, 1);
  expect(t.do('fire').asked).toMatchObject({ player: 'red', kind: 'aim' });
});

describe('§4.6 batteries', () => {
  const fort = { id: 'fort', name: 'Fort', at: { q: 4, r: -2 } };
  const harbour = (terms = {}, batteries = [fort], more = {}) =>
    table({ red: [ship('a', 0, 0)], blueSide: { batteries, ...more }, options: { batteries: true }, ...terms });

  test('§4.6 a battery is in command, fires twice in any direction, and is there only with the option', () => {
    expect(harbour({ options: {} }).state.battle.roster).toEqual(['a', 'far']);
    const t = harbour({
      redSide: { commanders: [flag('a', 'poor')] },
      red: [ship('a', 9, 9), ship('b', 4, -5)],
    }).activate('fort');
    expect(t.shoot('b', {}, 0).shoot('b', {}, 0).can('fire')).toBe(false);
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
    expect(t.do('shoot', {}, 9).saw('fired')).toMatchObject({ roll: { modifiers: [] }, hits: { hull: 2, rigging: 0 } });
  });

  test('§4.6.2 a floating battery is fouled but not boarded, sinks at once, and dismasts the ship that fouled it', () => {
    const floating = [{ ...fort, at: { q: -1, r: 0 }, floating: true, capacity: 1 }];
    const t = harbour({ red: [ship('a', 0, 0, 6)], weather: 'calm' }, floating)
      .activate('a')
      .do('ahead', {}, 9);
    expect([t.state.links.length, t.can('grapple')]).toEqual([1, false]);
    // She is given the battery on her beam.
    t.patchShip('a', { heading: 1 });
    t.shoot('fort', {}, 5);
    expect([t.ship('fort').status, t.ship('a').riggingHits, t.state.sides[1].shaken]).toEqual(['sunk', 15, []]);
  });

  test('§4.6 §3.7.7 a floating battery bears all round, so it fires only at a ship that has fouled it, wherever she lies', () => {
    const refused = (q: number, r: number) => {
      const red = [ship('a', q, r, 1, { counter: 'frigate' }), ship('b', 3, -3)];
      const t = harbour({ red }, [{ ...fort, at: { q: 0, r: 0 }, floating: true }]);
      t.patch({ links: [{ ships: ['a', 'fort'], fouled: true, grappled: false }] });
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
});
