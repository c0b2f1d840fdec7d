// What a designer would say must always hold, tried on generated positions and the play that follows them.

import { autoplay, hexKey, hexsidesBetween } from '@age-of-sail/core';
import { sameJson } from '@age-of-sail/core/authoring';
import { applyScripted, legalMoves } from '@age-of-sail/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { engine } from './game.js';
import { movementOf, previewShot } from './index.js';
import { stepFrom } from './model/compass.js';
import { gapBetween, hexesOf } from './model/hull.js';
import { isLinked, isOnMap, shipOf } from './model/ships.js';
import { pointsOf } from './rules/victory/points.js';
import { position, positions } from './testing/index.js';

const seeded = positions({ dice: 'seeded' });
const hulls = (state) => state.ships.filter((ship) => isOnMap(ship) && !ship.towedBy);
const eventsOf = (state, type) => state.events.filter((event) => event.type === type);

/** Steps of random play from generated positions, which the properties of a step share. */
const steps = fc.sample(seeded, { seed: 1805, numRuns: 500 }).flatMap(({ layout, state: start }, index) => {
  const line = [];
  let before = start;
  for (const { action, state: after } of autoplay(engine, start, { seed: `${index}` })) {
    if (line.push({ layout, before, action, after }) === 40) break;
    before = after;
  }
  return line;
});

/** Checks each case that a step gives, and that there were enough of them. */
function forEach(casesOf, holds, least = 20) {
  let count = 0;
  for (const step of steps) {
    for (const found of casesOf(step)) {
      count++;
      if (!holds(found, step))
        expect.fail(
          `${JSON.stringify(found)} after ${JSON.stringify(step.action)}, from position(${JSON.stringify(step.layout)})`,
        );
    }
  }
  expect(count).toBeGreaterThanOrEqual(least);
}

const happened =
  (type) =>
  ({ after }) =>
    eventsOf(after, type);
const changedShips = ({ before, after }) =>
  after.ships.flatMap((now, index) => (now === before.ships[index] ? [] : [{ was: before.ships[index], now }]));
const repairs = ({ after }) => eventsOf(after, 'repaired').length > 0;

describe('after any step', () => {
  test('§2.2.1 ships and commanders are conserved, and no counter is reprinted', () => {
    forEach(
      changedShips,
      ({ was, now }, { before, after }) =>
        was.id === now.id &&
        sameJson(was.counter, now.counter) &&
        after.ships.length === before.ships.length &&
        after.commanders.length === before.commanders.length,
    );
  });

  test('§3.7.11 damage only grows, unless a card repairs it, and a counter never turns back', () => {
    forEach(
      changedShips,
      ({ was, now }, step) =>
        now.damaged >= was.damaged &&
        (repairs(step) ||
          (now.riggingHits >= was.riggingHits && (now.damaged > was.damaged || now.hullHits >= was.hullHits))),
    );
  });

  test('§3.7.11 §3.9.1 a ship that has sunk or left never comes back, and holds nobody', () => {
    const gone = ({ before }) => before.ships.filter(({ status }) => status === 'sunk' || status === 'left');
    forEach(gone, ({ id, status }, { after }) => shipOf(after, id).status === status && !isLinked(after, id));
  });

  test('§3.6.11 between activations no two ships share a hex', () => {
    const moved = ({ before, after }) =>
      before.activation && !after.activation ? [hulls(after).flatMap(hexesOf).map(hexKey)] : [];
    forEach(moved, (hexes) => new Set(hexes).size === hexes.length);
  });

  test('§3.6.17 fouled or grappled ships are always side by side', () => {
    forEach(
      ({ after }) => after.links,
      ({ ships: [a, b] }, { after }) => gapBetween(shipOf(after, a), shipOf(after, b)) === 1,
    );
  });

  test('§3.6.3 no Damaged or badly torn ship carries full sail', () => {
    const hurt = (step) =>
      changedShips(step).filter(({ was, now }) => was.fullSail && (now.damaged || now.riggingHits >= 6));
    forEach(hurt, ({ now }) => !now.fullSail, 3);
  });

  test('§3.6.5 no ship under sail wears into the wind', () => {
    const wears = ({ action, before }) =>
      action.type === 'wear' && !before.activation.doneSoFar.includes('oars') ? [action] : [];
    forEach(
      wears,
      (_, { before, after }) => hexsidesBetween(eventsOf(after, 'moved')[0].heading, before.windTowards) < 3,
    );
  });

  test('§3.6.8 a ship drifts just one hex, downwind, and keeps her heading', () => {
    const drifts = (step) => happened('moved')(step).filter(({ motion }) => motion === 'drift');
    const lastDrift = (step) => (eventsOf(step.after, 'turnBegan').length > 1 ? [] : drifts(step));
    forEach(
      lastDrift,
      ({ from, bow, heading }, { before }) =>
        heading === from.heading && sameJson(bow, stepFrom(from.bow, before.windTowards)),
    );
  });

  test('§3.7.1 §3.8.3 a prize or a struck ship never declares a shot, and no ship declares one at a friend', () => {
    forEach(happened('shotDeclared'), ({ ship, target }, { before }) => {
      const firer = shipOf(before, ship);
      return !firer.captured && !firer.struck && firer.side !== shipOf(before, target).side;
    });
  });

  test('§3.7.7 a broadside is fired at up to 10 hexes, and its modifiers add at most 5', () => {
    const broadsides = (step) => happened('fired')(step).filter(({ firepower, roll }) => firepower && roll);
    forEach(broadsides, ({ range, roll }) => range <= 10 && roll.total - roll.dice[0] <= 5);
  });

  test('§3.7.11 no commander outlives his ship, or stays free in a prize', () => {
    const lostShips = ({ after }) =>
      after.commanders.filter(
        ({ ship }) => shipOf(after, ship).captured || ['sunk', 'awash'].includes(shipOf(after, ship).status),
      );
    forEach(lostShips, ({ lost }) => lost);
  });

  test('§3.8.1 boarders take a ship just when they roll higher, and one side of a melee has at most 4 dice before cards', () => {
    forEach(happened('boarded'), ({ attack, defence, target }, { after }) => {
      const isTaken = eventsOf(after, 'captured').some(({ ship }) => ship === target);
      const most = after.options.initiativeCards ? 5 : 4;
      return (attack.total <= defence.total || isTaken) && Math.max(attack.dice.length, defence.dice.length) <= most;
    });
  });

  test("§3.9.1 hits lower no score, unless they fall on a prize or decide a ship's fate", () => {
    const harmed = (step) =>
      changedShips(step).every(({ was, now }) => !now.captured && was.side === now.side && was.status === now.status) &&
      eventsOf(step.after, 'hit').length > 0
        ? step.after.sides
        : [];
    forEach(harmed, ({ id }, { before, after }) => pointsOf(after, id) >= pointsOf(before, id));
  });

  test('§4.8.2 no card is ever in two places', () => {
    const dealt = ({ before, after }) => (after.hands === before.hands ? [] : [0, 1]);
    forEach(dealt, (index, { after: { hands, sides } }) => {
      const cards = [...hands[index].held, ...hands[index].discarded, ...sides[index].played, sides[index].card];
      return new Set(cards).size === cards.length;
    });
  });

  test('§3.2 the wind shifts only as a turn begins', () => {
    const shifts = ({ before, after }) =>
      before.windTowards === after.windTowards || before.phase === 'setUp' ? [] : [after];
    forEach(shifts, (after) => eventsOf(after, 'windChecked').length > 0, 5);
  });
});

describe('of any shot', () => {
  const from = positions({ at: 'aim', dice: 'seeded', options: {} });
  const shots = (where) =>
    legalMoves(engine, { from, maxSteps: 2, where: ({ action }) => action.type === 'shoot' && where(action) });
  const die = fc.integer({ min: 0, max: 9 });
  const fired = (state, action, rolls) =>
    eventsOf(applyScripted(engine, state, action, { ...rolls, rest: 'seeded' }), 'fired')[0];
  const settings = { seed: 377, numRuns: 60 };

  test('§3.7.7 a rake never scores less than the same roll unraked', () => {
    let gains = 0;
    const property = fc.property(
      shots(({ rake }) => rake),
      die,
      ({ state, action }, roll) => {
        fc.pre(previewShot(engine.viewFor(state, null), action).firepower.total !== null);
        const [raked, plain] = [true, false].map(
          (rake) => fired(state, { ...action, rake }, { broadside: [roll] }).hits,
        );
        expect([raked.hull >= plain.hull, raked.rigging, raked.marines]).toEqual([true, plain.rigging, plain.marines]);
        gains += Number(raked.hull > plain.hull);
      },
    );
    fc.assert(property, settings);
    expect(gains).toBeGreaterThan(3);
  });

  test('§3.7.7 its preview has the firepower and the modifiers that it is then fired with', () => {
    const property = fc.property(
      shots(() => true),
      ({ state, action }) => {
        const { firepower, rollModifiers } = previewShot(engine.viewFor(state, null), action);
        const shot = fired(state, action, {});
        expect([shot.firepower, shot.roll?.modifiers]).toEqual([
          firepower,
          shot.roll ? rollModifiers[action.aim] : undefined,
        ]);
      },
    );
    fc.assert(property, settings);
  });
});

test('§3.6.2 more rigging hits never give a ship more movement', () => {
  let slowed = 0;
  const property = fc.property(
    positions({ at: 'activate', dice: 'seeded' }),
    fc.integer({ min: 1, max: 15 }),
    ({ layout, state }, more) => {
      const [first, ...others] = layout.ships;
      fc.pre(!first.fullSail && state.turn === (layout.turn ?? 1));
      const torn = position({
        ...layout,
        ships: [{ ...first, riggingHits: Math.min(15, (first.riggingHits ?? 0) + more) }, ...others],
      });
      const [sound, hurt] = [state, torn].map((it) => movementOf(engine.viewFor(it, null), first.id).allowance);
      expect(hurt).toBeLessThanOrEqual(sound);
      slowed += Number(hurt < sound);
    },
  );
  fc.assert(property, { seed: 362, numRuns: 100 });
  expect(slowed).toBeGreaterThan(20);
});
