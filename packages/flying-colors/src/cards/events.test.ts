import { describe, expect, test } from 'vitest';
import type { CardUse } from '../index.js';
import { byReason, flag, ship, type Table, table } from '../test-support/table.js';

const options = { initiativeCards: true };
/** `a` runs with `x` 3 hexes to starboard: firepower 8, whose hull row is H H R H M HR 2H 2HR 2H 3H 4H 3H* 3HR. */
const cards = (terms = {}) =>
  table({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -1), ship('y', 20, 0)], windTowards: 1, options, ...terms });
const play = (t: Table, use: CardUse, ...rolls: (number | string)[]) => t.do('playCard', { use }, ...rolls);
/** Passes every window, so that a card is kept for a later one. */
const aiming = (red: number[], blue: number[] = [], terms = {}, how = {}) =>
  cards(terms)
    .deal(red, blue)
    .activate('a')
    .idleUntil('sail')
    .do('backSails')
    .idleUntil('sail')
    .do('fire', { target: 'x' })
    .idleUntil('aim')
    .do('shoot', { aim: 'hull', rake: false, ...how });
const fired = (t: Table) => t.saw('fired');
const onTurn2 = (red: number[], terms: object) => cards(terms).deal(red).endActivations(5);
const RAKING = { blue: [ship('x', 3, 0, 3), ship('y', 20, 0)] };
const LED = {
  red: [ship('a', 0, 0), ship('b', -3, 0), ship('c', -9, 0), ship('d', -12, 0)],
  redSide: { commanders: [flag('a')] },
};

describe('command', () => {
  test('§event-1 an acting commodore leads a group within 3 hexes', () => {
    const t = onTurn2([1], LED)
      .do('playCard', { use: 'actingCommodore', ship: 'c' })
      .do('formCommand', { ship: 'c', kind: 'group' });
    expect(t.offers('addToCommand').map((it) => it.ship)).toEqual(['d']);
  });

  test("§event-2 Repeaters doubles a commander's range", () => {
    expect(
      play(onTurn2([2], LED), 'repeaters')
        .do('formCommand', { kind: 'group' })
        .offers('addToCommand')
        .map((it) => it.ship),
    ).toEqual(['b', 'c']);
  });

  test('§event-5 Miscommunication puts an enemy that is next to nobody out of command', () => {
    const t = onTurn2([5], { blue: [ship('x', 1, 0), ship('y', 20, 0)] });
    expect(t.offers('playCard').map((it) => it.ship)).toEqual(['y']);
    expect(t.do('playCard').ship('y').command).toBeNull();
  });

  test('§event-19 Orders from the Admiral spares a lone ship her check, or sets aside one effect of the card', () => {
    const t = cards().deal([19]).patch({ turn: 2 }).patchShip('a', { command: null }).activate('a');
    expect(play(t, 'ordersFromTheAdmiral').state.activation?.failedCheck).toBe(false);
    const low = play(
      cards().hold([1, 19], [12]).do('chooseCard', { player: 'red', card: 1 }).do('chooseCard'),
      'ignoreFire',
    );
    expect(low.do('chooseOrder', { first: true }).activate('a').state.orders?.card).toMatchObject({ fire: 0, wear: 2 });
  });

  test('§event-27 Blind Eye seizes the initiative, and the deck is shuffled next turn', () => {
    const t = play(
      cards().hold([12, 27], [11]).do('chooseCard', { player: 'red', card: 12 }).do('chooseCard'),
      'seizeInitiative',
    );
    expect(t.asked).toMatchObject({ player: 'red', kind: 'chooseOrder' });
    expect(t.endActivations(5).do('done', {}, '27', '12', '1', '1', '2').state.hands[0].held).toEqual([1, 12, 27]);
  });

  test('§event-27 or ignores a failed break check, with 1 more audacity next turn', () => {
    const t = cards().deal([27]);
    t.patch({ sides: [{ ...t.state.sides[0], shaken: ['danish'] }, t.state.sides[1]] }).endActivations(0);
    expect(play(t, 'blindEye', 5).do('done', {}, '1', '2', '3', '4', '1', '2').view().handSizes).toEqual([4, 3]);
  });
});

describe('sailing', () => {
  const speeds = (t: Table) => t.offers('adjustSpeed').map((it) => it.by);

  test('§event-3 Local Breezes, from either side, lets ships within its reach change speed by 2 more, up to 3', () => {
    const t = play(cards().deal([], [3]).activate('a'), 'localBreezes', 4);
    expect([t.saw('breezeRose').radius, speeds(t), t.state.effects.map((it) => it.ship)]).toEqual([
      4,
      [-3, -2, -1, 1, 2, 3],
      ['a', 'x'],
    ]);
  });

  test('§event-22 Master Helmsman does so for one ship', () => {
    expect(speeds(play(cards().deal([22], [], 'red', 1).activate('a'), 'masterHelmsman'))).toEqual([-2, -1, 1, 2]);
  });

  test('§event-4 §event-20 Tack in Succession adds 2 to a tack, and Excellence Aloft 3', () => {
    const t = play(cards({ windTowards: 3 }).deal([4, 20]).activate('a'), 'tackInSuccession')
      .do('tack')
      .do('completeTack');
    expect(byReason(play(t, 'excellenceAloft', 0).saw('tacked').roll.modifiers)).toMatchObject({
      'Tack in Succession': 2,
      'Excellence Aloft': 3,
    });
  });

  test("§event-21 Expert Topmen changes sail at any of its holder's decisions", () => {
    const t = cards()
      .deal([], [21])
      .activate('a')
      .sail('backSails')
      .do('fire')
      .do('playCardNow')
      .do('setFullSail', { ship: 'y' });
    expect([t.ship('y').fullSail, t.asked.kind]).toEqual([true, 'defensiveFire']);
  });

  test('§event-18 Hard Over evades without a roll', () => {
    const t = cards({ blue: [ship('x', 0, -2)] })
      .deal([], [18])
      .activate('a')
      .do('ahead')
      .do('passAlong')
      .do('evade');
    expect(play(t, 'hardOver').asked).toMatchObject({ player: 'blue', kind: 'passAlong' });
  });

  test('§event-11 §event-12 repairs remove 3, 2, 1 or no hits, and are harder near the enemy', () => {
    const repaired = (use: CardUse, roll: number, terms = {}) =>
      play(
        cards({ red: [ship('a', 0, 0, 1, { hullHits: 5, riggingHits: 5 })], ...terms })
          .deal([11, 12])
          .activate('a'),
        use,
        roll,
      ).ship('a');
    const far = { blue: [ship('y', 20, 0)] };
    expect([0, 3, 7, 8].map((roll) => repaired('carpentersMates', roll, far).hullHits)).toEqual([2, 3, 4, 5]);
    expect([0, 1, 5].map((roll) => repaired('riggingRepairs', roll).riggingHits)).toEqual([3, 4, 5]);
  });

  test('§4.8.2 a side plays one event on a ship in an activation', () => {
    expect(play(cards().deal([22, 23]).activate('a'), 'masterHelmsman').asked.kind).toBe('sail');
  });
});

describe('gunnery', () => {
  test('§event-17 Fire When Ready improves the row by one, but not past 1', () => {
    expect(fired(play(aiming([17]), 'fireWhenReady', 0)).firepower?.row).toBe('2');
    expect(
      fired(play(aiming([17], [], { red: [ship('a', 0, 0, 1, { counter: 'british-100' })] }), 'fireWhenReady', 0))
        .firepower?.row,
    ).toBe('1');
  });

  test('§event-23 Master Gunner adds 2 to the roll', () => {
    expect(fired(play(aiming([23]), 'masterGunner', 0)).roll?.total).toBe(2);
  });

  test('§event-24 Fire on the Roll doubles the helpful national and wind modifiers', () => {
    const british = { redSide: { audacity: { british: 0 } } };
    expect(
      [2, 6].map(
        (windTowards) => fired(play(aiming([24], [], { ...british, windTowards }), 'fireOnTheRoll', 0)).roll?.total,
      ),
    ).toEqual([4, 1]);
  });

  test('§event-7 Close Range Fire adds to carronades, or to the roll of a ship without them at 1 hex', () => {
    const shot = (q: number, terms: object) =>
      fired(
        play(
          cards({ blue: [ship('x', q, 0 - (q >> 1))], ...terms })
            .deal([7])
            .activate('a'),
          'closeRangeFire',
        )
          .sail('backSails')
          .shoot('x', {}, 0),
      );
    const armed = { year: 1805, redSide: { audacity: { spanish: 0 } } };
    expect([
      shot(1, armed).firepower?.total,
      shot(5, armed).firepower?.total,
      shot(1, {}).roll?.total,
      shot(2, {}).roll?.total,
    ]).toEqual([15, 6, 1, 0]);
  });

  test('§event-7 §2.2.1.1 a ship with a red rate has carronades, whatever her nation', () => {
    const face = { rate: '3', color: 'red', shape: 'circle', capacity: 11, marines: 4 } as const;
    const counter = { size: 'large', oars: false, points: 5, front: face, back: face } as const;
    const shot = (q: number) => {
      const t = cards({ year: 1801, red: [ship('a', 0, 0, 1, { counter })], blue: [ship('x', q, 0 - (q >> 1))] });
      return fired(
        play(t.deal([7]).activate('a'), 'closeRangeFire')
          .sail('backSails')
          .shoot('x', {}, 0),
      );
    };
    // Rate 3 has firepower 12 at 1 hex and 5 at 5.
    expect([shot(1).firepower?.total, shot(5).firepower?.total, shot(1).roll?.total]).toEqual([14, 6, 0]);
  });

  test('§event-1 §event-18 To Rule the Wave takes 2 from a rake roll, and Hard Over foils a rake', () => {
    expect(fired(play(aiming([1], [], RAKING, { rake: true }), 'rakeBonus', 6, 0)).rake).toBe('stern');
    expect(fired(play(aiming([], [18], RAKING, { rake: true }), 'hardOver', 0)).rake).toBeNull();
  });

  test('§event-2 a broadside can be reloaded', () => {
    expect(
      cards().deal([2]).activate('a').sail('backSails').shoot('x', {}, 0).do('playCardNow').do('reload').can('fire'),
    ).toBe(true);
  });

  test('§event-6 in the Fog of War she fires at the nearest ship in the arc, even a friend, and ties are drawn', () => {
    expect(fired(play(aiming([], [6], { red: [ship('a', 0, 0), ship('b', 2, 1)] }), 'fogOfWar', 0)).target).toBe('b');
    expect(fired(play(aiming([], [6], { red: [ship('a', 0, 0), ship('b', 3, 1)] }), 'fogOfWar', 'b', 0)).target).toBe(
      'b',
    );
  });

  test('§event-6 §4.6.1 a shot at the rigging that the fog turns on a battery is at its hull', () => {
    const blueSide = { batteries: [{ id: 'fort', name: 'Fort', at: { q: 1, r: 1 } }] };
    const t = aiming([], [6], { blueSide, options: { ...options, batteries: true } }, { aim: 'rigging' });
    expect(fired(play(t, 'fogOfWar', 0))).toMatchObject({ target: 'fort', aim: 'hull' });
  });

  test('§event-25 a Gunnery Accident costs a row on 0 to 6, the broadside on 7 or 8, and both on 9', () => {
    expect(fired(play(aiming([], [25]), 'gunneryAccident', 6, 0)).firepower?.row).toBe('4');
    expect([7, 9].map((roll) => play(aiming([], [25]), 'gunneryAccident', roll).ship('a').fired)).toEqual([
      { port: false, starboard: true },
      { port: true, starboard: true },
    ]);
  });

  test('§event-26 Dense Smoke round a ship that has fired spoils the shot on the range or less, and else costs a row', () => {
    const smoke = () =>
      cards()
        .deal([], [26])
        .activate('a')
        .patchShip('x', { fired: { port: true, starboard: false } })
        .sail('backSails')
        .shoot('x', {});
    expect(play(smoke(), 'denseSmoke', 3).all('fired')).toEqual([]);
    expect(fired(play(smoke(), 'denseSmoke', 4, 0)).firepower?.row).toBe('4');
    expect(cards().deal([], [26]).activate('a').sail('backSails').shoot('x', {}, 0).asked.kind).toBe('sail');
  });

  test('§event-8 a Critical Hit, on half the hits or less, rolls again unmodified', () => {
    const hit = () => cards().deal([8]).activate('a').sail('backSails').shoot('x', {}, 9);
    expect([
      play(hit(), 'criticalHit', 2).ship('x').hullHits,
      play(hit(), 'criticalHit', 1, 6).ship('x').hullHits,
    ]).toEqual([3, 5]);
  });

  test('§event-9 Fire As She Bears fires a spent broadside at the mover, at +2, with no answer', () => {
    const t = cards()
      .deal([], [9])
      .activate('a')
      .patchShip('x', { fired: { port: true, starboard: true } })
      .do('ahead');
    expect(fired(play(t, 'fireAsSheBears').do('shoot', { player: 'blue', aim: 'hull' }, 0))).toMatchObject({
      ship: 'x',
      roll: { total: 2 },
    });
  });

  test('§event-9 §3.7.5.1 where both sides of a gunboat bear, her owner says which fires', () => {
    const t = cards({ blue: [ship('x', 0, -4, 1, { counter: 'gunboat' })] })
      .deal([], [9])
      .activate('a')
      .do('ahead');
    expect(
      play(t, 'fireAsSheBears')
        .offers('fire')
        .map((it) => it.guns),
    ).toEqual(['port', 'starboard']);
    expect(t.do('fire', { guns: 'starboard' }).do('shoot', { rake: false }, 0).ship('x').fired).toEqual({
      port: false,
      starboard: true,
    });
  });

  test('§4.8.2 double shot adds 2 hull hits at 1 hex and 1 beyond, before a rake, and may burst a gun', () => {
    expect(play(aiming([12]), 'doubleShot', 3).ship('x').hullHits).toBe(2);
    expect(play(aiming([12], [], { blue: [ship('x', 1, 0)] }), 'doubleShot', 4).ship('x').hullHits).toBe(5);
    expect(play(aiming([12], [], RAKING, { rake: true }), 'doubleShot', 0, 5).ship('x').hullHits).toBe(6);
    expect([0, 2, 3].map((roll) => play(aiming([12]), 'doubleShot', roll).ship('a').hullHits)).toEqual([2, 1, 0]);
    expect(aiming([12, 23], [], { blue: [ship('x', 6, -3)] }).can('playCard', { use: 'doubleShot' })).toBe(false);
  });

  test('§4.8.2 chain shot helps at the rigging by range and hurts at the hull, and a broadside takes one load', () => {
    const roll = (q: number, aim: string) =>
      fired(play(aiming([15, 12], [], { blue: [ship('x', q, 0 - (q >> 1))] }, { aim }), 'chainShot', 0)).roll?.total;
    expect([roll(1, 'rigging'), roll(3, 'rigging'), roll(4, 'rigging'), roll(3, 'hull')]).toEqual([2, 1, 0, -2]);
  });
});

describe('commanders, melee and striking', () => {
  const flagged = {
    red: [ship('a', 0, 0, 1, { damaged: true }), ship('b', -5, 0)],
    redSide: { commanders: [flag('a')] },
  };

  test("§event-10 Transfer the Flag moves the admiral without a roll, or has a commander's death rolled again", () => {
    expect(
      play(cards(flagged).deal([10], [], 'red', 11).activate('a').do('transferCommander'), 'transferTheFlag').state
        .commanders[0].ship,
    ).toBe('b');
    const t = cards(flagged).deal([10], [], 'blue', 11).activate('x').sail('backSails').shoot('a', {}, 0, 9, 0);
    expect(play(t, 'rerollDeath', 5).state.commanders[0]).toMatchObject({ wounded: true, lost: false });
  });

  test("§event-13 Don't Give Up the Ship ignores one failed strike check", () => {
    const t = cards({ red: [ship('a', 0, 0, 1, { damaged: true, hullHits: 9 })], turns: 1 })
      .deal([13])
      .endActivations(9);
    expect(play(t, 'dontGiveUpTheShip').ship('a').struck).toBe(false);
  });

  test('§event-14 §event-15 §event-16 Follow Me adds 4, and Repel Boarders and Grape Shot a die each', () => {
    const t = cards({ blue: [ship('x', 1, 0)], links: [{ ships: ['a', 'x'], kind: 'grappled' }], turns: 1 })
      .deal([14, 16], [15])
      .endActivations()
      .do('board');
    play(play(play(t, 'grapeShot'), 'repelBoarders'), 'followMeWhoCan', 1, 1, 9, 9);
    expect(t.saw('boarded')).toMatchObject({
      attack: { dice: [1, 1], total: 6 },
      defence: { dice: [9, 9], total: 18 },
    });
  });
});
