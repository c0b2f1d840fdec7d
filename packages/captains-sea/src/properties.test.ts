// What a designer would say holds in any position.

import { sumOf } from '@age-of-sail/core/authoring';
import { applyScripted, legalMoves } from '@age-of-sail/core/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine } from './game.js';
import { previewShot, victoryPoints } from './index.js';
import { rangeBetween } from './model/grid.js';
import { shipOf } from './model/look-ups.js';
import { GUNS_OF, REPAIR_OF } from './model/terms.js';
import { defaultPack } from './pack/index.js';
import { isOnMap } from './pack/look-ups.js';
import { sectionsNamed } from './rules/gunnery/declare.js';
import { position, positions } from './testing/index.js';

/** Checks a property of many samples. It says whether the sample was a case in point, and some must be. */
function holds(arbitrary, check, numRuns = 120): void {
  let cases = 0;
  fc.assert(
    fc.property(arbitrary, (sample) => {
      cases += Number(Boolean(check(sample)));
    }),
    { seed: 1812, numRuns },
  );
  expect(cases).toBeGreaterThan(2);
}

const moves = (at?, where?) => legalMoves(engine, { from: positions({ at, dice: 'seeded' }), maxSteps: 6, where });
/** The same for one legal move, and the state after it. */
const acrossMoves = (arbitrary, check, numRuns?) =>
  holds(arbitrary, ({ state, action }) => check(state, engine.applyAction(state, action), action), numRuns);
/** The same for the events of a moment, once its dice are rolled and its questions passed. */
const afterMoment = (at, check, numRuns?) =>
  holds(
    positions({ at, hands: {}, dice: 'manual' }),
    ({ layout, state }) => check(state, position({ ...layout, dice: 'seeded' })),
    numRuns,
  );
const eventsOf = (state, type) => state.events.filter((event) => event.type === type);
const isShot = ({ action }) => action.type === 'fire';

test('§18.0 ships are conserved, and one that is lost stays lost and untouched', () =>
  acrossMoves(
    moves(),
    (before, after) => {
      expect(after.ships.map(({ id, side }) => [id, side])).toEqual(before.ships.map(({ id, side }) => [id, side]));
      const lost = before.ships.filter(({ fate }) => fate);
      for (const { id, fate, rigging, crew, hull } of lost)
        expect(shipOf(after, id)).toMatchObject({ fate, rigging, crew, hull });
      return lost.length;
    },
    250,
  ));

test('§3.9 a crew never grows', () =>
  acrossMoves(
    moves(['broadside', 'boarding', 'fire']),
    (before, after) => {
      const losses = after.ships.map(({ id, crew }) => shipOf(before, id).crew - crew);
      expect(Math.min(...losses)).toBeGreaterThanOrEqual(0);
      return Math.max(...losses);
    },
    250,
  ));

test('§17.2 a track gains one box at most in a turn, and only with a party on it', () =>
  afterMoment('repair', (before, after) => {
    const repairs = eventsOf(after, 'repaired');
    expect(new Set(repairs.map(({ ship, track }) => ship + track)).size).toBe(repairs.length);
    for (const { ship, track } of repairs) expect(shipOf(before, ship).tasks[REPAIR_OF[track]]).toBeGreaterThan(0);
    return repairs.length;
  }));

test('§1.7 the forty cards are always in the deck, a hand or the discards', () =>
  acrossMoves(moves(), (before, after) => {
    const { deckSize, sides, discards } = engine.viewFor(after, null);
    expect(deckSize).toBeGreaterThanOrEqual(0);
    const [drawn, spent] = [
      eventsOf(after, 'cardDrawn').filter(({ card }) => card),
      [...eventsOf(after, 'cardDiscarded'), ...eventsOf(after, 'cardPlayed')].filter(
        ({ why, ship }) => why !== 'setup' && ship !== null,
      ),
    ];
    const held = before.sides[0].hand.length + before.sides[1].hand.length + drawn.length - spent.length;
    expect([sides[0].handSize + sides[1].handSize, deckSize + discards.length]).toEqual([held, 40 - held]);
    return drawn.length + spent.length;
  }));

test('§1.7.2 a hand is over its limit only while its owner is about to discard', () =>
  acrossMoves(
    legalMoves(engine, {
      from: positions({
        at: 'draw',
        dice: 'seeded',
        where: ({ state }) => state.sides.some(({ hand }) => hand.length > 4),
      }),
      maxSteps: 1,
    }),
    (before, after) => {
      for (const state of [before, after].filter(({ outcome }) => !outcome)) {
        const over = engine.viewFor(state, null).sides.filter(({ handSize, handLimit }) => handSize > handLimit);
        for (const { player } of over)
          expect(engine.pendingDecisions(state)).toMatchObject([{ player, kind: 'discard' }]);
      }
      return engine.pendingDecisions(before)[0].kind === 'discard';
    },
    60,
  ));

test('§11.8 a rake never scores less than the same roll unraked', () =>
  holds(
    positions({ at: 'broadside', dice: 'manual', hands: {}, where: ({ state }) => state.attacks[0]?.rake }),
    ({ state }) => {
      const damage = (rake) => {
        const start = { ...state, attacks: state.attacks.with(0, { ...state.attacks[0], rake }) };
        const [{ rigging, hull, crew }] = eventsOf(
          applyScripted(engine, start, [], { rest: 'seeded' }, { until: 'load' }),
          'attackResolved',
        );
        return rigging + hull + crew;
      };
      const [raked, plain] = [damage(state.attacks[0].rake), damage(null)];
      expect(raked).toBeGreaterThanOrEqual(plain);
      return raked > plain;
    },
    50,
  ));

test('§11.4 a preview has the dice that are then rolled', () =>
  holds(
    moves('fire', isShot),
    ({ state, action }) => {
      const previews = previewShot(engine.viewFor(state, action.player), action);
      const after = applyScripted(engine, state, action, { rest: 'seeded' }, { until: 'load' });
      const fired = eventsOf(after, 'fired').filter(
        ({ ship, target }) => ship === action.ship && target === action.target,
      );
      expect(fired.map(({ dice, rake, range }) => ({ dice, rake, range }))).toEqual(
        previews.map(({ dice, rake, range }) => ({ dice, rake, range })),
      );
      return fired.length;
    },
    60,
  ));

test('§11.2 §11.4.1 a section is offered fire only when loaded, manned and within 24', () =>
  holds(
    moves('fire', isShot),
    ({ state, action }) => {
      const ship = shipOf(state, action.ship);
      expect(rangeBetween(ship, shipOf(state, action.target))).toBeLessThanOrEqual(24);
      for (const section of sectionsNamed(action)) {
        expect([ship.loads[section].stage, ship.tasks[GUNS_OF[section]] > 0, ship.hull[section] > 0]).toEqual([
          'loaded',
          true,
          true,
        ]);
      }
      return true;
    },
    60,
  ));

test('§11.4.4 an attack has just the dice that its guns give', () =>
  afterMoment('broadside', (_before, after) => {
    for (const { dice, firepower } of eventsOf(after, 'fired')) expect(sumOf(firepower)).toBe(dice);
    return eventsOf(after, 'fired').length;
  }));

test('§11.4.9 chain shot never harms a hull', () =>
  afterMoment(
    'broadside',
    (_before, after) => {
      const results = eventsOf(after, 'attackResolved');
      const chained = eventsOf(after, 'fired').flatMap(({ shot }, place) => (shot === 'chain' && results[place]) || []);
      for (const { hull } of chained) expect(hull).toBe(0);
      return chained.some(({ netHits }) => netHits > 0);
    },
    200,
  ));

test('§11.4.7 the defense never adds a hit', () =>
  afterMoment('broadside', (_before, after) => {
    const attacks = eventsOf(after, 'rolled').filter(({ purpose }) => purpose === 'attack');
    return eventsOf(after, 'attackResolved').filter(({ netHits }, place) => {
      const hits = attacks[place].rolls.filter(({ total }) => total >= 5).length;
      expect(netHits).toBeLessThanOrEqual(hits);
      return netHits < hits;
    }).length;
  }));

test('§9.1.1 a ship moves one square at a time, and stays on the map', () =>
  afterMoment('maneuver', (_before, after) => {
    for (const { from, to } of eventsOf(after, 'moved')) {
      expect([Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)), isOnMap(defaultPack.map, to)]).toEqual([
        1,
        true,
      ]);
    }
    return eventsOf(after, 'moved').length;
  }));

test('§7.0 §3.6 fighting sail is never faster than medium sail on the same roll', () =>
  holds(
    positions({ at: 'speed', dice: 'seeded', hands: {} }),
    ({ layout }) => {
      const speeds = (sail) =>
        eventsOf(position({ ...layout, ships: layout.ships.map((ship) => ({ ...ship, sail })) }), 'speedSet').map(
          ({ speed }) => speed,
        );
      const [short, full] = [speeds('fighting'), speeds('medium')];
      for (const [place, speed] of short.entries()) expect(speed).toBeLessThanOrEqual(full[place]);
      return short.some((speed, place) => speed < full[place]);
    },
    60,
  ));

test('§17.4 only a ship with a marker in Strike Check strikes', () =>
  afterMoment(
    'strike',
    (before, after) => {
      const struck = eventsOf(after, 'shipLost').map(({ ship }) => shipOf(before, ship));
      for (const { morale, rigging, crew } of struck)
        expect(morale === 'strikeCheck' || rigging === 0 || crew === 0).toBe(true);
      return struck.length;
    },
    200,
  ));

test('§15.0 a round of melee costs one side only, and never a man at another task', () =>
  acrossMoves(moves('boarding'), (_before, after) => {
    if (eventsOf(after, 'meleeFought').length === 0) return false;
    expect([eventsOf(after, 'crewHit').length <= 1, eventsOf(after, 'taskReduced')]).toEqual([true, []]);
    return eventsOf(after, 'crewHit').length;
  }));

test('§19.0 a further hit on the enemy never lowers a score, nor raises hers', () =>
  holds(
    positions({ at: 'crew' }),
    ({ layout, state }) => {
      const [first, ...others] = layout.ships;
      if (state.ships[0].rigging === 0) return false;
      const worse = position({
        ...layout,
        ships: [{ ...first, damage: { ...first.damage, rigging: (first.damage?.rigging ?? 0) + 1 } }, ...others],
      });
      const [before, after] = [state, worse].map((it) =>
        victoryPoints(engine.viewFor(it, null)).map(({ total }) => total),
      );
      expect([after[0], after[1] > before[1]]).toEqual([before[0], true]);
      return true;
    },
    60,
  ));

test("§1.6 §3.10.2 no view shows an enemy's face-down shot or unfinished maneuver", () =>
  holds(positions(), ({ state }) => {
    const enemies = engine.viewFor(state, state.sides[0].player).ships.filter(({ side }) => side === 1);
    for (const { loads } of enemies)
      expect(Object.values(loads).filter(({ shot, faceUp }) => shot && !faceUp)).toEqual([]);
    const plotting = enemies.filter(({ id, plot }) => plot && plot.paid < shipOf(state, id).plot.cost);
    for (const { plot } of plotting) expect(plot.maneuver).toBeNull();
    return plotting.length;
  }));
