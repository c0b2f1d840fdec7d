import { describe, expect, test } from 'vitest';
import { conditionOf } from '../index.js';
import { active, byReason, flag, NEXT_TURN, ship } from '../test-support/table.js';

/** `a` fires with firepower 12 and no modifier: the hull row is M HR 2H 2HR 3H 3H 4H 3H* 3HR 4H*. */
const under = (more = {}, terms = {}) =>
  active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0, 1, more), ship('y', 9, 0)], windTowards: 1, ...terms }).sail(
    'backSails',
  );
const far = ship('a', -20, 0);
const status = (blue: ReturnType<typeof ship>[], terms = {}) =>
  active({ red: [far], blue: [...blue, ship('y', 20, 0)], ...terms });
/** A passed break check, and the start of the next turn. */
const CARRY_ON = [9, ...NEXT_TURN];

describe('hits', () => {
  test('§3.7.11 §2.2.1.2 the example: hits beyond the capacity carry over to the Damaged face, with the other hits', () => {
    const t = under({ hullHits: 9, riggingHits: 2, marineHits: 1 }).shoot('x', {}, 6);
    expect(t.ship('x')).toMatchObject({ damaged: true, hullHits: 2, riggingHits: 2 });
    expect(conditionOf(t.view(), 'x')).toMatchObject({
      face: { rate: '5' },
      marines: 2,
      hullLeft: 9,
      vulnerable: false,
    });
  });

  test('§3.7.9 §3.7.11 marines never fall below 1', () => {
    expect(conditionOf(under({ marineHits: 3 }).shoot('x', {}, 0).view(), 'x').marines).toBe(1);
  });

  test('§3.7.11 §2.2.1.1 a ship with no hull left, or no rate on her back, cannot fire', () => {
    const refusal = (more: object) =>
      under({}, { red: [ship('a', 0, 0, 1, more)] }).refusal('fire', { target: 'x', guns: 'starboard' });
    expect([refusal({ damaged: true, hullHits: 11 }), refusal({ counter: 'gunboat', damaged: true })]).toEqual([
      'GUNS_SILENT',
      'GUNS_SILENT',
    ]);
  });

  test('§3.7.11 §3.6.3 the sixth rigging hit takes full sail, and the fifteenth the masts', () => {
    expect(under({ riggingHits: 5, fullSail: true }).shoot('x', {}, 1).ship('x').fullSail).toBe(false);
    expect(under({ riggingHits: 14 }).shoot('x', {}, 1).all('dismasted')).toHaveLength(1);
  });

  test('§3.7.11 a starred result starts a fire on a roll up to its hull and rigging hits, but never on 9', () => {
    expect([3, 4].map((roll) => under().shoot('x', {}, 7, roll).ship('x').onFire)).toEqual([true, false]);
    const raked = under({}, { blue: [ship('x', 2, 0, 3)], redSide: { audacity: { danish: 4 } } }).shoot(
      'x',
      { rake: true },
      0,
      8,
      9,
    );
    expect([raked.ship('x').hullHits, raked.ship('x').onFire]).toEqual([10, false]);
  });
});

describe('the status check', () => {
  const burning = ship('x', 0, 0, 1, { onFire: true });
  const pair = { links: [{ ships: ['x', 'w'], kind: 'fouled' }] };

  test('§3.7.11 a fire goes out or does damage, and from 5 may blow her up', () => {
    expect(
      status([burning])
        .endActivations(2, ...NEXT_TURN)
        .ship('x'),
    ).toMatchObject({ onFire: false, riggingHits: 0 });
    expect(
      status([burning])
        .endActivations(4, ...NEXT_TURN)
        .ship('x'),
    ).toMatchObject({ onFire: true, riggingHits: 1 });
    expect(
      status([burning])
        .endActivations(5, 8, ...NEXT_TURN)
        .ship('x'),
    ).toMatchObject({ status: 'afloat', hullHits: 1 });
  });

  test('§3.7.11 it may spread to a linked ship, which rolls no sooner than next turn, and an explosion takes both', () => {
    expect(
      status([burning, ship('w', 1, 0)], pair)
        .endActivations(5, 5, 0, ...NEXT_TURN)
        .ship('w').onFire,
    ).toBe(true);
    const t = status([burning, ship('w', 1, 0)], pair).endActivations(5, 0, 9, ...CARRY_ON);
    expect([t.ship('x').status, t.ship('w').status]).toEqual(['sunk', 'sunk']);
  });

  const strikes = (blue: ReturnType<typeof ship>[], roll: number, terms = {}) => {
    const t = status(blue, terms);
    return t
      .patch({ battle: { ...t.state.battle, turns: 1 } })
      .endActivations(roll)
      .ship('x').struck;
  };
  const holds = (...args: Parameters<typeof strikes>) => !strikes(...args);
  const yields = (...args: Parameters<typeof strikes>) => expect(() => strikes(...args)).toThrow(/break check/);
  const weak = { damaged: true, hullHits: 8 };
  const bare = { riggingHits: 15, anchored: 'bow' };

  test('§3.7.11 a Damaged ship with 3 hull left strikes on 4, a dismasted one near the enemy on 6, and both on 2', () => {
    for (const [more, on] of [
      [weak, 4],
      [bare, 6],
      [{ ...weak, ...bare }, 2],
    ]) {
      expect(holds([ship('x', -15, 0, 1, more)], on - 1)).toBe(true);
      yields([ship('x', -15, 0, 1, more)], on);
    }
  });

  test('§3.7.11 there is no roll with 4 hull left, with the enemy 6 hexes off, or with a friend nearer', () => {
    const safe = [
      [ship('x', 0, 0, 1, { damaged: true, hullHits: 7 })],
      [ship('x', -14, 0, 1, bare)],
      [ship('x', -15, 0, 1, bare), ship('w', -11, 0)],
    ];
    for (const blue of safe)
      expect(
        status(blue)
          .endActivations(...NEXT_TURN)
          .all('checked'),
      ).toEqual([]);
  });

  test('§3.7.11 audacity and a commander aboard steady her; as printed, the senior one anywhere does', () => {
    const blueSide = { audacity: { swedish: 1 }, commanders: [flag('y', 'able'), flag('x', 'poor', 1)] };
    const special = { alwaysInCommand: true };
    expect(
      holds([ship('x', 0, 0, 1, weak)], 6, { blueSide, special, options: { strikeUsesCommanderAboard: false } }),
    ).toBe(true);
    yields([ship('x', 0, 0, 1, weak)], 5, { blueSide, special });
  });

  test('§3.7.11 a struck ship drifts, is no target, is not activated, and does not sink', () => {
    const t = under({ struck: true, damaged: true, hullHits: 11 });
    expect(t.refusal('fire', { target: 'x', guns: 'starboard' })).toBe('NOT_A_TARGET');
    t.endActivations(...NEXT_TURN).do('pass');
    expect([t.pose('x'), t.offers('activateCommand').length, t.can('activateShip')]).toEqual([[1, -1, 1], 1, false]);
  });

  const sinks = (counter: string, hullHits: number, roll: number, options = {}) => {
    const t = status([ship('x', 0, 0, 1, { counter, damaged: true, hullHits })], { options });
    try {
      t.endActivations(0, roll);
    } catch {
      // The turn goes on, and wants more rolls.
    }
    return t.ship('x').status === 'sunk';
  };

  test('§3.7.11 as printed, with no hull left she sinks on her original rate or less: black +1, white -1, yellow -2, G as 7', () => {
    for (const [counter, hull, most] of [
      ['british-74', 11, 3],
      ['spanish-74', 12, 2],
      ['french-74', 12, 4],
      ['french-120', 20, 3],
      ['gun-brig', 2, 7],
    ]) {
      const printed = { sinkingShiftsRate: false };
      expect([sinks(counter, hull, most, printed), sinks(counter, hull, most + 1, printed)]).toEqual([true, false]);
    }
  });

  test('§3.7.11 by default the colour changes the rate, so a heavier ship sinks no more often', () => {
    expect([2, 3].map((roll) => sinks('french-74', 12, roll))).toEqual([true, false]);
    expect([sinks('french-120', 20, 0), sinks('british-100', 16, 2), sinks('british-100', 16, 3)]).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('§3.7.11 a ship that sinks dismasts one that is only fouled with her', () => {
    const sunk = (kind: string) =>
      status([ship('x', 0, 0, 1, { damaged: true, hullHits: 11 }), ship('w', 1, 0)], {
        links: [{ ships: ['x', 'w'], kind }],
      }).endActivations(0, 0, ...CARRY_ON);
    expect([sunk('fouled').ship('w').riggingHits, sunk('grappled').ship('w').riggingHits]).toEqual([15, 0]);
  });
});

describe('commanders', () => {
  const blueSide = { audacity: { swedish: 1 }, commanders: [flag('x', 'able')] };
  const hit = (...rolls: number[]) =>
    under({}, { blueSide, special: { alwaysInCommand: true } }).shoot('x', {}, 2, ...rolls);

  test('§3.7.11 §2.2.2 a hit wounds him on 9, and the wound kills on his audacity or less', () => {
    expect(
      [hit(8), hit(9, 2), hit(9, 1)].map(({ state }) => [state.commanders[0].wounded, state.commanders[0].lost]),
    ).toEqual([
      [false, false],
      [true, false],
      [true, true],
    ]);
  });

  test('§2.2.2 a wounded commander has the values on his back', () => {
    const t = active({
      red: [ship('a', 0, 0, 5)],
      redSide: { commanders: [{ ...flag('a', 'outstanding'), wounded: true }] },
    });
    expect(byReason(t.do('makeSternway', {}, 0).saw('checked').roll.modifiers)).toEqual({ 'command quality': -2 });
  });

  const leaving = (more: object, others = [ship('b', 3, 0), ship('c', -5, 0)], wounded = false) =>
    active({
      red: [ship('a', 0, 0, 1, more), ...others],
      redSide: { audacity: { danish: 1 }, commanders: [{ ...flag('a'), wounded }] },
    });

  test('§3.3.2 §3.7.11 he may leave only a Damaged, dismasted, burning or struck ship, if unwounded and before she moves', () => {
    const may = [{ damaged: true }, { riggingHits: 15 }, { onFire: true }, { struck: true }, {}].map((more) =>
      leaving(more).can('transferCommander'),
    );
    expect(may).toEqual([true, true, true, true, false]);
    expect([
      leaving({ damaged: true }, undefined, true).can('transferCommander'),
      leaving({ damaged: true }).sail('ahead').can('transferCommander'),
    ]).toEqual([false, false]);
  });

  test('§3.7.11 on 7 with audacity he goes to the nearest sound ship, and his side settles a tie', () => {
    const failed = leaving({ damaged: true }).do('transferCommander', {}, 5);
    expect([failed.state.commanders[0].ship, failed.can('transferCommander')]).toEqual(['a', false]);
    expect(leaving({ damaged: true }).do('transferCommander', {}, 6).state.commanders[0].ship).toBe('b');
    const others = [ship('b', 2, 0, 1, { onFire: true }), ship('c', -4, 2), ship('d', 4, -2)];
    const tied = leaving({ damaged: true }, others).do('transferCommander', {}, 6);
    expect(tied.refusal('hoistFlag', { ship: 'b', commander: tied.state.commanders[0].id })).toBe('NO_REFUGE');
    expect(tied.do('hoistFlag', { ship: 'd' }).state.commanders[0].ship).toBe('d');
  });
});
