import { searchAction } from '@age-of-sail/core';
import { describe, expect, test } from 'vitest';
import { engine } from '../game.js';
import { position } from '../testing/index.js';

const choice = (state, seat) => engine.suggestAction(engine.viewFor(state, seat), engine.legalActions(state, seat), 1);
const searched = (state, seat) => searchAction(engine, state, seat, { seed: 1 });

/** A seat's first ship's crew, once it has assigned them. */
function crewOf(layout, seat, choose = choice) {
  let state = position({ at: 'crew', turn: 3, ...layout });
  for (let action = choose(state, seat); action.type !== 'done'; action = choose(state, seat))
    state = engine.applyAction(state, action);
  const view = engine.viewFor(state, seat);
  return engine.queries.crewSheet(view, view.ships.find(({ player }) => player === seat).id);
}

const GUNNERS = { portForeGuns: 4, portAftGuns: 4, sailing: 1 };

describe('boarders', () => {
  // Chesapeake comes down on Shannon's starboard beam, with a fair wind.
  const threatened = (chesapeake) => ({
    wind: 6,
    score: { american: { multiplier: 3 } },
    ships: [
      { id: 'shannon', x: 0, y: 0, heading: 1 },
      { id: 'chesapeake', x: 2, y: 0, heading: 7, ...chesapeake },
    ],
  });

  test('it matches a crew that has massed within reach', () => {
    expect(crewOf(threatened({}), 'british').melee).toBeGreaterThanOrEqual(6);
  });

  test('it mans the side that bears while the boarders are far off, or few', () => {
    for (const chesapeake of [
      { x: 6, sail: 'fighting' },
      { heading: 1, tasks: GUNNERS, x: 4 },
    ]) {
      const { melee, tasks } = crewOf(threatened(chesapeake), 'british');
      expect(melee).toBeLessThanOrEqual(2);
      expect(tasks.starboardForeGuns + tasks.starboardAftGuns).toBeGreaterThanOrEqual(5);
    }
  });

  test('a frigate does not let a brig alongside outnumber her guard', () => {
    const ships = [{ id: 'congress' }, { id: 'curlew', x: 0 }];
    expect(crewOf({ ships, score: { british: { multiplier: 3, bonus: 10 } } }, 'american').melee).toBeGreaterThan(5);
  });

  test('it does not take a prize that would lose the game on points', () => {
    const holding = (bonus) =>
      position({
        at: 'melee',
        score: { british: { bonus } },
        ships: [
          { id: 'constitution', grappled: 'java' },
          { id: 'java', x: 0, tasks: GUNNERS },
        ],
      });
    expect([0, 17].map((bonus) => choice(holding(bonus), 'american').type)).toEqual(['board', 'pass']);
  });
});

describe('the helm', () => {
  // Curlew lies five squares ahead of Congress, and both are on a broad reach.
  const chase = (score, curlew = {}, congress = {}) =>
    position({
      at: 'impulses',
      wind: 4,
      score,
      ships: [
        { id: 'congress', x: 0, y: 0, heading: 3, speed: 4, ...congress },
        { id: 'curlew', x: 5, y: 0, heading: 3, speed: 4, ...curlew },
      ],
    });
  const AHEAD = { british: { bonus: 10 } };

  test('it runs when that wins, and wears away from the enemy to do so', () => {
    expect(choice(chase(AHEAD), 'british').maneuver).toBe('advance');
    expect(choice(chase(AHEAD, { x: 0, y: -5, heading: 2 }), 'british').maneuver).toBe('advance');
    expect(choice(chase(AHEAD, { x: -5, heading: 3 }), 'british').maneuver).toBe('wearStarboard');
  });

  test('it refuses a hopeless battle for a draw', () => {
    expect(choice(chase({}, { x: -5, heading: 3 }), 'british').maneuver).toBe('wearStarboard');
  });

  test('it pursues a runner, and loads chain to bring down her rigging', () => {
    expect(choice(chase(AHEAD, { x: 8 }), 'american').maneuver).toBe('advance');
    const ships = [
      { id: 'president', x: 0, heading: 3, loads: { portFore: { due: 1 } } },
      { id: 'belvidera', x: 6, heading: 3 },
    ];
    expect(choice(position({ at: 'reload', wind: 4, ships }), 'american')).toMatchObject({
      type: 'load',
      shot: 'chain',
    });
  });

  test('it tacks with a card that takes her through the wind, and not without', () => {
    const beating = (american) =>
      position({
        at: 'impulses',
        wind: 5,
        hands: { american },
        ships: [
          { id: 'constitution', x: -4, y: -4, heading: 8, speed: 4 },
          { id: 'java', x: 6, y: 4, heading: 2, damage: { rigging: 11 } },
        ],
      });
    expect(choice(beating(['smart-helm']), 'american').maneuver).toBe('tack');
    expect(choice(beating([]), 'american').maneuver).not.toBe('tack');
  });

  test('it spends its last card to get out of irons', () => {
    const ships = [{ id: 'constitution', heading: 5 }, { id: 'java' }];
    const state = position({ at: 'impulses', ships, hands: { american: ['damp-powder'] } });
    expect(choice(state, 'american').type).toBe('discardForBonus');
  });
});

describe('the guns', () => {
  const firing = (smoke, congress = {}) =>
    position({
      at: 'fire',
      impulse: 4,
      smoke,
      ships: [
        { id: 'congress', ...congress },
        { id: 'galatea', x: 3, tasks: {} },
      ],
    });
  const OWN_SMOKE = [{ x: 0, y: 0, smoke2: 4 }];

  test('it holds its fire in its own smoke, whether it is about to sail clear or must wait for the turn to end', () => {
    const moving = { speed: 6, plot: { maneuver: 'advance', paid: 1 } };
    expect(choice(firing([]), 'american')).toMatchObject({ type: 'fire', sections: 'both' });
    expect(choice(firing(OWN_SMOKE, moving), 'american').type).toBe('done');
    expect(choice(firing(OWN_SMOKE), 'american').type).toBe('done');
  });

  test('of two enemies, it fires at the one that it can hurt more', () => {
    const ships = [{ id: 'president' }, { id: 'java', x: 7, tasks: {} }, { id: 'shannon', x: 2, y: 1, tasks: {} }];
    expect(choice(position({ at: 'fire', ships }), 'american')).toMatchObject({ type: 'fire', target: 'shannon' });
  });
});

describe('the search', () => {
  test('it carries a whole assignment through, pick by pick, and takes a beaten crew', () => {
    const ships = [
      { id: 'constitution', grappled: 'java' },
      { id: 'java', x: 0, damage: { crew: 6 } },
    ];
    expect(crewOf({ ships }, 'american', searched).melee).toBeGreaterThan(4);
  });

  test('far from the enemy, it answers as the quick player does', () => {
    const state = position({ scenario: 'chesapeake-v-shannon' });
    expect(searched(state, 'british')).toEqual(choice(state, 'british'));
  });
});
