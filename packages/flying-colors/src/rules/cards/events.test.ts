import { overridePack } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import type { CardUse } from '../../model/cards.js';
import { flag, ship } from '../../testing/battles.js';
import { position } from '../../testing/index.js';
import { byReason, type Table, table } from '../../testing/shortcuts.js';

const options = { initiativeCards: true };

/** `a` runs with `x` 3 hexes to starboard: firepower 8, whose hull row is H H R H M HR 2H 2HR 2H 3H 4H 3H* 3HR. */
const cards = (terms = {}) =>
  table({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -1), ship('y', 20, 0)], windTowards: 1, options, ...terms });

const onTurn2 = (red: number[], terms: object) =>
  cards(terms)
    .deal(red)
    .endActivations({ wind: [5] });

const LED = {
  red: [ship('a', 0, 0), ship('b', -3, 0), ship('c', -9, 0), ship('d', -12, 0)],
  redSide: { commanders: [flag('a')] },
};

const play = (t: Table, use: CardUse, rolls = {}) => t.do('playCard', { use }, rolls);
const speeds = (t: Table) => t.offers('adjustSpeed').map((it) => it.by);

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
const RAKING = { blue: [ship('x', 3, 0, 3), ship('y', 20, 0)] };

const flagged = {
  red: [ship('a', 0, 0, 1, { damaged: true }), ship('b', -5, 0)],
  redSide: { commanders: [flag('a')] },
};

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
  const t = cards().deal([19]).with({ turn: 2 }).withShip('a', { command: null }).activate('a');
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
  expect(
    t.endActivations({ wind: [5] }).do('done', {}, { card: ['27', '12', '1', '1', '2'] }).state.hands[0].held,
  ).toEqual([1, 12, 27]);
});

test('§event-27 or ignores a failed break check, with 1 more audacity next turn', () => {
  const t = cards().deal([27]);
  t.withSide('red', { shaken: ['danish'] }).endActivations({ breakCheck: [0] });
  expect(
    play(t, 'blindEye', { wind: [5] })
      .do('done', {}, { card: ['1', '2', '3', '4', '1', '2'] })
      .view().handSizes,
  ).toEqual([4, 3]);
});

test('§event-3 Local Breezes, from either side, lets ships within its reach change speed by 2 more, up to 3', () => {
  const t = play(cards().deal([], [3]).activate('a'), 'localBreezes', { breeze: [4] });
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
  expect(byReason(play(t, 'excellenceAloft', { tack: [0] }).saw('tacked').roll.modifiers)).toMatchObject({
    'Tack in Succession': 2,
    'Excellence Aloft': 3,
  });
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
      { repair: [roll] },
    ).ship('a');
  const far = { blue: [ship('y', 20, 0)] };
  expect([0, 3, 7, 8].map((roll) => repaired('carpentersMates', roll, far).hullHits)).toEqual([2, 3, 4, 5]);
  expect([0, 1, 5].map((roll) => repaired('riggingRepairs', roll).riggingHits)).toEqual([3, 4, 5]);
});

test('§event-17 Fire When Ready improves the row by one, but not past 1', () => {
  expect(fired(play(aiming([17]), 'fireWhenReady', { broadside: [0] })).firepower?.row).toBe('2');
  expect(
    fired(
      play(aiming([17], [], { red: [ship('a', 0, 0, 1, { counter: 'british-100' })] }), 'fireWhenReady', {
        broadside: [0],
      }),
    ).firepower?.row,
  ).toBe('1');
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
        .shoot('x', {}, { broadside: [0] }),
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
        .shoot('x', {}, { broadside: [0] }),
    );
  };
  // Rate 3 has firepower 12 at 1 hex and 5 at 5.
  expect([shot(1).firepower?.total, shot(5).firepower?.total, shot(1).roll?.total]).toEqual([14, 6, 0]);
});

test('§event-1 §event-18 To Rule the Wave takes 2 from a rake roll, and Hard Over foils a rake', () => {
  expect(fired(play(aiming([1], [], RAKING, { rake: true }), 'rakeBonus', { rake: [6], broadside: [0] })).rake).toBe(
    'stern',
  );
  expect(fired(play(aiming([], [18], RAKING, { rake: true }), 'hardOver', { broadside: [0] })).rake).toBeNull();
});

test("§event-10 Transfer the Flag moves the admiral without a roll, or has a commander's death rolled again", () => {
  expect(
    play(cards(flagged).deal([10], [], 'red', 11).activate('a').do('transferCommander'), 'transferTheFlag').state
      .commanders[0].ship,
  ).toBe('b');
  const t = cards(flagged)
    .deal([10], [], 'blue', 11)
    .activate('x')
    .sail('backSails')
    .shoot('a', {}, { broadside: [0], wound: [9], death: [0] });
  expect(play(t, 'rerollDeath', { death: [5] }).state.commanders[0]).toMatchObject({ wounded: true, lost: false });
});

test("§event-13 Don't Give Up the Ship ignores one failed strike check", () => {
  const t = cards({ red: [ship('a', 0, 0, 1, { damaged: true, hullHits: 9 })], turns: 1 })
    .deal([13])
    .endActivations({ strike: [9] });
  expect(play(t, 'dontGiveUpTheShip').ship('a').struck).toBe(false);
});

test('§event-14 §event-15 §event-16 Follow Me adds 4, and Repel Boarders and Grape Shot a die each', () => {
  const t = cards({ blue: [ship('x', 1, 0)], links: [{ ships: ['a', 'x'], kind: 'grappled' }], turns: 1 })
    .deal([14, 16], [15])
    .endActivations()
    .do('board');
  play(play(play(t, 'grapeShot'), 'repelBoarders'), 'followMeWhoCan', { boarding: [1, 1], defending: [9, 9] });
  expect(t.saw('boarded')).toMatchObject({
    attack: { dice: [1, 1], total: 6 },
    defence: { dice: [9, 9], total: 18 },
  });
});

test('a pack can retitle a card, and give its event more effects on the ship that it is played on', () => {
  const mine = engine.createEngine(
    overridePack(engine.defaultPack, {
      id: 'mine',
      deck: {
        cards: [{ id: engine.defaultPack.deck.cards[16].id, title: 'Hot Shot' }],
        extras: [{ id: 'fireWhenReady', effects: [{ op: 'hit', track: 'rigging', hits: 2 }, { op: 'startFire' }] }],
      },
    }),
  );
  const ships = [{ id: 'victory' }, { id: 'redoutable' }];
  const aimed = position(
    { at: 'aim', ships, sides: [{ id: 'british', hand: [17] }], since: [{ type: 'shoot' }] },
    mine,
  );
  const card = mine.legalActions(aimed, 'british').find((it) => it.use === 'fireWhenReady');
  expect(mine.describeAction(mine.viewFor(aimed, 'british'), card)).toContain('Hot Shot');
  expect(mine.applyAction(aimed, card).ships[0]).toMatchObject({ id: 'victory', riggingHits: 2, onFire: true });
});
