import { describe, expect, test } from 'vitest';
import { victoryPoints } from '../index.js';
import { active, flag, NEXT_TURN, ship, table } from '../test-support/table.js';

const WRECK = { damaged: true, hullHits: 11 };
const CARRY_ON = [9, ...NEXT_TURN];
const special = { alwaysInCommand: true };
const status = (blue: ReturnType<typeof ship>[], terms = {}) =>
  active({ red: [ship('a', -20, 0)], blue: [...blue, ship('y', 20, 0)], ...terms });
const tows = { id: 'brig', counter: 'gun-brig' };

describe('hits', () => {
  /** Firepower 12: the hull row is M HR 2H 2HR 3H 3H 4H 3H* 3HR 4H*. */
  const hit = (more: object, ...rolls: number[]) =>
    active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 1, more)], windTowards: 1 })
      .sail('backSails')
      .shoot('x', {}, ...rolls);

  test('§3.7.11 the counter turns on the hit that fills it, and hits beyond its back are lost', () => {
    expect([8, 9].map((hullHits) => hit({ hullHits }, 2).ship('x'))).toMatchObject([
      { damaged: false, hullHits: 10 },
      { damaged: true, hullHits: 0 },
    ]);
    const t = hit({ damaged: true, hullHits: 10 }, 6);
    expect([t.ship('x').hullHits, t.ship('x').status, t.all('damaged')]).toEqual([11, 'afloat', []]);
  });

  test('§3.6.3 a Damaged ship loses her full sail, and five rigging hits leave it', () => {
    expect(
      [hit({ hullHits: 9, fullSail: true }, 2), hit({ riggingHits: 4, fullSail: true }, 1)].map(
        (t) => t.ship('x').fullSail,
      ),
    ).toEqual([false, true]);
  });

  test('§3.7.11 masts are lost once, and a burning ship rolls for no second fire', () => {
    expect(hit({ riggingHits: 15 }, 1).events.map(({ type }) => type)).toEqual(['fired', 'hit']);
    expect(hit({ onFire: true }, 7).all('checked')).toEqual([]);
  });

  test('§3.7.11 a miss puts no commander at risk, and a hit each one aboard', () => {
    const blueSide = { commanders: [flag('x'), flag('x', 'poor', 1)] };
    const fire = (q: number, ...rolls: number[]) =>
      active({ red: [ship('a', 0, 0)], blue: [ship('x', q, 0 - (q >> 1))], blueSide, special })
        .sail('backSails')
        .shoot('x', {}, ...rolls);
    expect(fire(10, 0).all('hit')).toEqual([]);
    expect(fire(1, 2, 0, 9, 1).all('commanderWounded')).toMatchObject([{ commander: 'blue-2' }]);
  });

  test('§3.7.11 a second wound changes nothing, but may kill', () => {
    const blueSide = { commanders: [{ ...flag('x'), wounded: true }] };
    const t = active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0)], blueSide, special })
      .sail('backSails')
      .shoot('x', {}, 2, 9, 0);
    expect(t.saw('commanderLost').fate).toBe('killed');
  });

  test('§3.7.11 a fire does damage that can wound a commander, and spreads on 5 but not on 4', () => {
    const t = status([ship('x', 0, 0, 1, { onFire: true })], { blueSide: { commanders: [flag('x')] }, special });
    expect(t.endActivations(8, 9, 5, 0, ...NEXT_TURN).ship('x')).toMatchObject({ hullHits: 2, riggingHits: 2 });
    expect(t.state.commanders[0].wounded).toBe(true);
    const pair = status([ship('x', 0, 0, 1, { onFire: true }), ship('w', 1, 0)], {
      links: [{ ships: ['x', 'w'], kind: 'grappled' }],
    });
    expect(pair.endActivations(5, 4, 0, ...NEXT_TURN).ship('w').onFire).toBe(false);
  });

  test('§3.7.11 §4.7 ships that blow up leave no hulk, dismast nobody else, and roll no more', () => {
    const burning = { onFire: true };
    const t = status([ship('x', 0, 0, 1, burning), ship('w', 1, 0, 1, burning), ship('v', 2, 0)], {
      links: [
        { ships: ['x', 'w'], kind: 'fouled' },
        { ships: ['w', 'v'], kind: 'fouled' },
      ],
      options: { awashShips: true },
    }).endActivations(5, 9, ...CARRY_ON);
    expect(['x', 'w', 'v'].map((id) => t.ship(id))).toMatchObject([
      { status: 'sunk', onFire: false },
      { status: 'sunk' },
      { status: 'afloat', riggingHits: 0 },
    ]);
  });
});

describe('striking and sinking', () => {
  test('§3.7.11 a friend only as near as the enemy does not spare a dismasted ship her roll, nor does a struck one', () => {
    const bare = ship('x', -15, 0, 1, { riggingHits: 15, anchored: 'bow' });
    for (const friend of [ship('w', -10, 0), ship('w', -13, 0, 1, { struck: true, anchored: 'bow' })]) {
      expect(
        status([bare, friend])
          .endActivations(0, ...NEXT_TURN)
          .saw('checked').check,
      ).toBe('strike');
    }
  });

  test('§3.7.11 §3.9.3 a ship that strikes leaves her command, and her fleet must check to break', () => {
    const t = status([ship('x', 0, 0, 1, WRECK)]).endActivations(9, ...CARRY_ON);
    expect([t.ship('x'), t.saw('struck').ship, t.state.sides[1].shaken]).toMatchObject([
      { struck: true, command: null, status: 'afloat' },
      'x',
      ['swedish'],
    ]);
  });

  test('§3.7.11 with 1 hull left she does not roll to sink', () => {
    expect(
      status([ship('x', 0, 0, 1, { damaged: true, hullHits: 10 })])
        .endActivations(0, ...NEXT_TURN)
        .all('checked'),
    ).toHaveLength(1);
  });

  test('§3.7.11 her commanders go down with her, and ships fouled only with each other keep their masts', () => {
    const t = status([ship('x', 0, 0, 1, { ...WRECK, anchored: 'bow' }), ship('v', 5, 0), ship('w', 6, 0)], {
      blueSide: { commanders: [flag('x', 'poor', 1), flag('y', 'poor')] },
      links: [{ ships: ['v', 'w'], kind: 'fouled' }],
      special,
    }).endActivations(0, 0, ...CARRY_ON);
    expect([t.saw('commanderLost'), t.saw('sank').rule, t.ship('x').anchor]).toMatchObject([
      { commander: 'blue-1', fate: 'sunk' },
      '3.7.11',
      null,
    ]);
    expect([t.ship('v').riggingHits, t.ship('w').riggingHits, t.state.links.length]).toEqual([0, 0, 1]);
  });

  test('§4.4 §4.7 a tug that sinks frees her tow: where it is, or astern of the hulk', () => {
    const freed = (awashShips: boolean) =>
      status([ship('x', 0, 0, 1, { ...WRECK, tows })], { options: { awashShips } }).endActivations(0, 0, ...CARRY_ON);
    expect([false, true].map(freed).map((t) => [t.ship('x').status, t.pose('brig'), t.ship('brig').towedBy])).toEqual([
      ['sunk', [0, 1, 1], null],
      ['awash', [0, 2, 1], null],
    ]);
  });

  test('§4.4 §4.7 a tow that sinks leaves no hulk in her tug', () => {
    const t = status([ship('x', 0, 0, 1, { tows: { ...tows, damaged: true, hullHits: 2 } })], {
      options: { awashShips: true },
    }).endActivations(0, 0, ...CARRY_ON);
    expect([t.ship('brig').status, t.ship('x').tows]).toEqual(['sunk', null]);
  });

  test('§4.4 a tug takes her tow off the map', () => {
    const t = active({ red: [ship('a', 0, -30, 1, { tows }), ship('b', 9, 0)] }).do('ahead');
    expect(t.all('leftMap').map((it) => it.ship)).toEqual(['brig', 'a']);
  });

  test('§4.7 a hulk that drifts off the map is still sunk', () => {
    const t = status([ship('x', 0, -30)], { windTowards: 1, options: { awashShips: true } })
      .patchShip('x', { status: 'awash' })
      .endActivations(...NEXT_TURN);
    expect([t.ship('x').status, t.all('leftMap'), victoryPoints(t.view()).red]).toEqual(['sunk', [], 5]);
  });

  test('§6.2.2 in a tournament a ship that strikes brings a check at once, but not one that sails away', () => {
    const options = { suddenBreakChecks: true };
    expect(status([ship('x', 0, 0, 1, WRECK)], { options }).endActivations(9, 0).state.outcome?.winner).toBe('red');
    expect(
      active({ red: [ship('a', 0, -30), ship('b', 9, 0)], options })
        .do('ahead')
        .all('breakChecked'),
    ).toEqual([]);
  });
});

test('§3.7.11 a commander goes to no enemy, prize, struck or Damaged ship, and stays if there is no other', () => {
  const others = [ship('b', 2, 0, 1, { damaged: true }), ship('c', 3, 0, 1, { struck: true }), ship('d', 4, 0)];
  const leaving = (more: ReturnType<typeof ship>[]) =>
    table({
      red: [ship('a', 0, 0, 1, { riggingHits: 15 }), ...others, ...more],
      blue: [ship('x', -2, 0)],
      redSide: { commanders: [flag('a')] },
    })
      .idleUntil('activate')
      .patchShip('d', { captured: true })
      .activate('a');
  expect(leaving([]).can('transferCommander')).toBe(false);
  expect(
    leaving([ship('e', 9, 0)])
      .do('transferCommander', {}, 7)
      .saw('commanderTransferred').ship,
  ).toBe('e');
});
