import { oddsFor } from '@age-of-sail/core';
import { describe, expect, test } from 'vitest';
import {
  alongside,
  BRITISH_INITIATIVE,
  begin,
  type Layout,
  loading,
  type ShipChanges,
  times,
} from '../test-support/table.js';

const alert = { ship: 'alert' };
const bold = { ship: 'bold' };

describe('grappling', () => {
  const close = (layout: Layout = {}) =>
    begin('impulses', alongside({ ...layout, alert: { chasersDue: { bow: 1, stern: null }, ...layout.alert } }));
  const result = (layout: Layout) => close(layout).act('grapple', alert).dice(3).results('grapple')[0] - 3;

  test('§12.0 only in one square, and only in an impulse with a marker', () => {
    expect(close().asked).toBe('american grapple');
    expect(begin('impulses', alongside()).state.phase).toBe('bonusMove');
    expect(begin('impulses', { alert: { chasersDue: { bow: 1, stern: null } } }).state.phase).toBe('bonusMove');
  });

  test('§12.0 the other side may try if the initiative player does not, or fails; 5 succeeds', () => {
    expect(close().act('pass').asked).toBe('british grapple');
    const table = close().act('grapple', alert).dice(4).act('grapple', bold).dice(5);
    expect(table.state.ships.map(({ grapple }) => grapple)).toEqual(['grappled', 'grappled']);
    expect(close().refusal('grapple', bold)).toBe('WRONG_SHIP');
  });

  test('§12.0 the roll takes both morales, both melee crews, the difference of heading and a French flag', () => {
    expect([result({ bold: { morale: 'unfit' } }), result({ alert: { morale: 'fair' } })]).toEqual([2, -1]);
    expect([result({ bold: { crew: 7 } }), result({ alert: { tasks: { portAftGuns: 2 } } })]).toEqual([3, -2]);
    expect([2, 3, 4, 5, 8].map((heading) => result({ bold: { heading }, state: { wind: 3 } }))).toEqual([
      -1, -1, -2, -2, -1,
    ]);
    expect([
      result({ cards: { alert: { nation: 'french' } } }),
      result({ cards: { bold: { nation: 'french' } } }),
    ]).toEqual([1, 0]);
  });

  test.each([
    [2, 1],
    [8, 1],
    [3, 5],
    [4, 5],
    [5, 5],
  ])("§12.0 a ship heading %i swings to %i beside the initiative player's, which heads 1", (heading, after) => {
    const table = close({ bold: { heading, crew: 1 }, state: { wind: 3 } })
      .act('grapple', alert)
      .dice(1);
    expect(table.state.ships.map((ship) => ship.heading)).toEqual([1, after]);
  });

  test("§12.0 it is the initiative player's heading that holds, whoever grappled, though the other is put in irons", () => {
    const table = close({ bold: { heading: 3, crew: 1 }, state: { wind: 3, ...BRITISH_INITIATIVE } })
      .act('pass')
      .act('grapple', alert)
      .dice(1);
    expect(table.state.ships).toMatchObject([{ heading: 7, irons: { turning: null } }, { heading: 3 }]);
  });

  test('§12.0 §8.0 it follows fire, and the rest of the impulses are skipped', () => {
    const busy = { tasks: { starboardForeGuns: 1 }, loads: { portFore: loading('round', 6) }, activations: [6, 12] };
    const table = close({ alert: busy }).act('plot', { ship: 'alert', maneuver: 'advance' });
    expect(table.asked).toBe('american fire');
    table.act('done').act('grapple', alert).dice(6);
    expect([table.asked, table.ship('alert')]).toMatchObject([
      'american board',
      { plot: null, activations: [], loads: { portFore: { due: 6 } } },
    ]);
  });

  test('§12.0 a ship that lies parallel already does not turn', () => {
    const table = close().act('grapple', alert).dice(5);
    expect([table.events('grappled'), table.events('turned')]).toMatchObject([[{ ...alert, enemy: 'bold' }], []]);
  });

  test('§12.0 §10.0 in a later turn a load comes up on its impulse, and she may fire', () => {
    const busy = { tasks: { starboardForeGuns: 1 }, loads: { starboardFore: loading('round', 3) } };
    const table = begin('impulses', alongside({ alert: busy }, 'grappled'));
    expect([table.state.impulse, table.asked, table.act('done').asked]).toEqual([3, 'american fire', 'american board']);
  });

  test('§12.0 §7.0 §11.0 her Activate markers then give chances to fire, but no maneuver', () => {
    const table = begin('speed', alongside({ alert: { tasks: { starboardForeGuns: 1 } } }, 'grappled')).dice(5, 1);
    const asked = [1, 2].map(() => [table.state.impulse, table.asked, table.act('done').ship('alert').y]);
    expect([...asked, table.asked]).toEqual([[6, 'american fire', 0], [12, 'american fire', 0], 'american board']);
  });

  test('§12.0 §21.4 a grapple ends the impulses of a third ship too, and she sails on in the next turn', () => {
    const consort = { activations: [6, 12], plot: { maneuver: 'advance', cost: 2, paid: 0 } } as const;
    const table = close({ consort }).act('grapple', alert).dice(6);
    expect([table.asked, table.ship('consort')]).toMatchObject([
      'american board',
      { activations: [], plot: { paid: 0 } },
    ]);
    const later = begin('speed', alongside({ consort: {} }, 'grappled')).dice(1, 1, 1);
    expect([later.asked, later.offers.every(({ ship }) => ship === 'consort')]).toEqual(['american plot', true]);
  });
});

describe('melee', () => {
  const grappled = (own: ShipChanges, hers: ShipChanges, layout: Layout = {}) =>
    begin(
      'melee',
      alongside({ ...layout, alert: { morale: 'fair', ...own }, bold: { morale: 'fair', ...hers } }, 'grappled'),
    );
  const round = (crews: number[], fighting: number[]) =>
    grappled({ crew: crews[0] }, { crew: crews[1] })
      .act('board', alert)
      .act('splitCrew', { ...alert, fighting: fighting[0] })
      .act('splitCrew', { ...bold, fighting: fighting[1] });

  test('§15.0 the initiative player may board, and then the other; with no melee there is still no bonus move', () => {
    const table = grappled({}, {});
    expect([table.asked, table.act('pass').asked, table.act('pass').asked]).toEqual([
      'american board',
      'british board',
      'american disengage',
    ]);
    expect(grappled({ crew: 1, tasks: { sailing: 1 } }, {}).asked).toBe('british board');
  });

  test('§15.0 the attacker divides his melee points, and then the defender', () => {
    const table = grappled({ crew: 4, tasks: { sailing: 1 } }, { crew: 2 }).act('board', alert);
    expect(table.offers).toMatchObject([{ fighting: 3 }, { fighting: 2 }, { fighting: 1 }, { fighting: 0 }]);
    expect(table.refusal('splitCrew', { ...alert, fighting: 4 })).toBe('BAD_SPLIT');
    expect(table.act('splitCrew', { ...alert, fighting: 1 }).asked).toBe('british splitCrew');
  });

  test('§15.0 a side with every point in support rolls no dice, and its supporters then take the hits', () => {
    expect(
      round([2, 2], [2, 0])
        .dice(5, 1)
        .state.ships.map(({ crew }) => crew),
    ).toEqual([2, 1]);
    expect(round([2, 2], [0, 0]).asked).toBe('american pressAttack');
  });

  test('§15.0 §21.4 a melee is followed by housekeeping, with no bonus move for a captor or a third ship', () => {
    const table = grappled({}, { crew: 0 }, { dash: {} }).act('board', alert);
    expect(table.state.phase).toBe('housekeeping');
    expect(grappled({}, {}, { dash: {} }).act('pass').act('pass').asked).toBe('british bonusMove');
  });

  test('§15.0 dice take quality and morale, and +1 for French attackers but not French defenders', () => {
    const cards = { alert: { nation: 'french' }, bold: { nation: 'french' } } as const;
    const table = grappled(
      { crew: 1, quality: 'crack', morale: 'handy' },
      { crew: 1, quality: 'green', morale: 'unfit' },
      { cards },
    );
    expect(table.act('board', alert).dice(1, 3).results('melee')).toEqual([4, 1]);
  });

  test("§15.0 the rulebook's example: two support points add 1 to two dice or 2 to one", () => {
    const spread = round([4, 4], [2, 4])
      .dice(4, 4, ...times(4, 1))
      .act('support', { ...alert, die: 0 });
    expect(spread.refusal('support', { ...alert, die: 0 })).toBe('NO_SUCH_DIE');
    expect(spread.act('support', { ...alert, die: 1 }).ship('bold').crew).toBe(2);
    const piled = round([4, 4], [2, 4])
      .dice(1, 3, ...times(4, 1))
      .act('support', { ...alert, die: 1 })
      .act('support', { ...alert, die: 1 });
    expect(piled.ship('bold').crew).toBe(3);
  });

  test('§15.0 the defender spends his support after the attacker', () => {
    const table = round([2, 2], [1, 1]).dice(1, 4);
    expect([table.asked, table.act('done').asked]).toEqual(['american support', 'british support']);
    expect(table.act('support', { ...bold, die: 0 }).ship('alert').crew).toBe(1);
  });

  test('§15.0 hits of 5 or more cancel one for one, and the attacker then goes on or breaks off', () => {
    const fought = () => round([3, 3], [3, 3]).dice(5, 6, 4, 5, 4, 1);
    expect([fought().asked, fought().state.ships.map(({ crew }) => crew)]).toEqual(['american pressAttack', [3, 2]]);
    expect(fought().act('board', alert).asked).toBe('american splitCrew');
    expect(fought().act('pass').state).toMatchObject({ phase: 'housekeeping', melee: null });
  });

  test('§15.0 §18.0 a defender with no melee points left is captured, and hits beyond them are lost', () => {
    const table = grappled({ crew: 3 }, { crew: 4, tasks: { portAftGuns: 3 } })
      .act('board', alert)
      .act('splitCrew', { ...alert, fighting: 3 });
    expect(table.dice(6, 6, 6, 1).ship('bold')).toMatchObject({ fate: 'captured', crew: 3 });
    expect(table.state.outcome).toMatchObject({ rule: '15.0', scores: { american: 7 + 10 } });
  });

  test('§15.0 a defender who had none is captured as soon as she is boarded', () => {
    expect(
      grappled({}, { crew: 1, tasks: { sailing: 1 } })
        .act('board', alert)
        .ship('bold').fate,
    ).toBe('captured');
  });

  test('§15.0 an attacker with no melee points left is repulsed, and is not boarded in return', () => {
    const table = grappled({ crew: 2, tasks: { sailing: 1 } }, { crew: 1 })
      .act('board', alert)
      .dice(4, 5);
    expect([table.events('meleeEnded')[0].why, table.asked]).toEqual(['repulsed', 'american disengage']);
  });

  test('§15.0 each question is about one ship, and is refused for the other', () => {
    expect(grappled({}, {}).refusal('board', bold)).toBe('WRONG_SHIP');
    expect(
      grappled({}, {})
        .act('board', alert)
        .refusal('splitCrew', { ...bold, fighting: 1 }),
    ).toBe('WRONG_SHIP');
    const table = round([3, 2], [2, 2]).dice(5, 1, 5, 1);
    expect(table.offers).toMatchObject([{ die: 1 }, { type: 'done' }]);
    expect(table.refusal('support', { ...bold, die: 1 })).toBe('WRONG_SHIP');
    expect(table.act('done').refusal('board', bold)).toBe('WRONG_SHIP');
    expect(table.act('pass').events('meleeEnded')).toMatchObject([{ ...alert, why: 'brokeOff' }]);
  });

  test('§15.0 support is not asked for when every die has hit', () => {
    expect(round([2, 2], [1, 1]).dice(5, 4).asked).toBe('british support');
  });

  test('§15.0 the other side boards as the attacker, and only the loser of a round is hit', () => {
    const table = grappled({ crew: 3 }, { crew: 1 }).act('pass').act('board', bold);
    table.act('splitCrew', { ...alert, fighting: 3 }).dice(5, 1, 1, 1);
    expect([table.asked, table.events('meleeFought')]).toMatchObject([
      'british pressAttack',
      [{ ...bold, enemy: 'alert', hits: 1, enemyHits: 0 }],
    ]);
    expect(table.state.ships).toMatchObject([
      { crew: 2, hitThisTurn: true },
      { crew: 1, hitThisTurn: false },
    ]);
  });

  test('§15.0 an even round hurts nobody, and a casualty starts the count of even rounds again', () => {
    const table = round([2, 2], [2, 2]).dice(5, 1, 6, 1);
    expect([table.state.melee?.quietRounds, table.state.ships.some((it) => it.hitThisTurn)]).toEqual([1, false]);
    table
      .act('board', alert)
      .act('splitCrew', { ...alert, fighting: 2 })
      .act('splitCrew', { ...bold, fighting: 2 });
    expect(table.dice(1, 1, 5, 1).state).toMatchObject({
      melee: { quietRounds: 0 },
      ships: [{ crew: 1 }, { crew: 2 }],
    });
  });

  test('§21.4 §15.0 a capture frees the captor, and the game goes on against the other ship', () => {
    const table = grappled({}, { crew: 0 }, { dash: {} }).act('board', alert);
    expect([table.state.outcome, table.state.melee, table.ship('alert').grapple]).toEqual([null, null, null]);
  });

  test("§15.0 a long run of even rounds leaves going on to the attacker's choice", () => {
    const table = grappled({ crew: 1 }, { crew: 1 });
    for (let rounds = 0; rounds < 30; rounds++) table.act('board', alert).dice(4, 4);
    expect(table.act('board', alert).dice(5, 4).ship('bold').fate).toBe('captured');
  });

  test('§15.0 crews that cannot hurt each other are parted after a hundred rounds, so that the turn ends', () => {
    const helpless = { crew: 1, quality: 'green', morale: 'unfit' } as const;
    const table = grappled(helpless, helpless);
    for (let rounds = 0; rounds < 100; rounds++) table.act('board', alert).dice(6, 6);
    expect(table.events('meleeEnded')).toMatchObject([{ why: 'stalemate' }]);
  });

  test("§15.0 a face-down load or maneuver does not hide a round's odds: one die each captures 2 times in 9", () => {
    const { engine, state } = grappled({ crew: 1 }, { crew: 1, loads: { portFore: loading('chain', 6) } });
    const odds = oddsFor(engine, state, { type: 'board', player: 'american', ...alert }, (view) => view.ships[1].fate);
    expect(odds?.results.find(({ value }) => value === 'captured')?.probability).toBeCloseTo(2 / 9, 9);
  });
});

describe('disengaging', () => {
  const tied = (layout: Layout = {}) => begin('housekeeping', alongside(layout, 'grappled'));

  test('§17.5 each may try, the initiative player first, and 3 succeeds', () => {
    const table = tied().act('disengage', alert).dice(1);
    expect(table.asked).toBe('british disengage');
    expect(
      table
        .act('disengage', bold)
        .dice(2)
        .state.ships.map(({ grapple }) => grapple),
    ).toEqual(['disengaged', 'disengaged']);
    expect(tied().act('disengage', alert).dice(2).asked).toBe('chance');
  });

  test("§17.5 the roll takes her quality and morale, less the enemy's quality", () => {
    const table = tied({ alert: { quality: 'crack', morale: 'fair' }, bold: { quality: 'green' } });
    expect(table.act('disengage', alert).dice(1).results('disengage')).toEqual([3]);
  });

  test('§17.5 a captain tries for his own ship, and need not; once free, the other is not asked', () => {
    expect(tied().refusal('disengage', bold)).toBe('WRONG_SHIP');
    expect(tied().act('pass').act('pass').ship('alert').grapple).toBe('grappled');
    expect(tied().act('disengage', alert).dice(2).events('disengaged')).toMatchObject([alert]);
  });

  test('§17.5 the marker goes at the end of the next turn', () => {
    expect(begin('housekeeping', alongside({}, 'disengaged')).state.ships.map(({ grapple }) => grapple)).toEqual([
      null,
      null,
    ]);
  });
});
