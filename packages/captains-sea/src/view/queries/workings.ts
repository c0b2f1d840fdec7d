import type { Working } from '@age-of-sail/core';
import { type BareModifier, madeRoll, ofType, rating, rollsMade, sameJson } from '@age-of-sail/core/authoring';
import { bandOf, cardOf } from '../../pack/look-ups.js';
import { tableDamage } from '../../rules/gunnery/effects.js';
import type { GameEvent } from '../../rules/index.js';
import type { Scope } from './scope.js';

type Rolled = Extract<GameEvent, { type: 'rolled' }>;

/** One working for each set of dice that had the same modifiers. */
function throwsOf({ words }: Scope, { rolls, needs, ship, purpose }: Rolled, ...readings: string[]): Working[] {
  const firsts = rolls.filter((roll, nth) => rolls.findIndex((it) => sameJson(it.modifiers, roll.modifiers)) === nth);
  return firsts.map((first) => {
    const alike = rolls.filter(({ modifiers }) => sameJson(modifiers, first.modifiers));
    const faces = alike.flatMap(({ dice }) => dice);
    const roll = { ...first, id: purpose, ...(needs !== null && { atLeast: needs }) };
    const working = madeRoll(words, roll, { ship }, ...readings);
    const dice = { die: first.die, count: faces.length, faces, isEach: true };
    return alike.length > 1 ? { ...working, dice, total: null } : working;
  });
}

/** The whole working of an event: its dice, each modifier with its rule, and the cells that were read. */
export function workingOf(scope: Scope, event: GameEvent, history: readonly GameEvent[] = []): readonly Working[] {
  const { pack, words } = scope;
  const lastRolled = (purpose: Rolled['purpose'], ship: string): Rolled | undefined =>
    ofType(history, 'rolled').findLast((it) => it.purpose === purpose && it.ship === ship);
  switch (event.type) {
    case 'rolled':
      return throwsOf(scope, event);
    case 'fired': {
      const dice = (ship: string, isAttack: boolean, terms: readonly BareModifier[] = []): Working[] =>
        terms.length > 0 ? [rating(words, words.say('message.diceOf', { ship, isAttack }), terms)] : [];
      return [...dice(event.ship, true, event.firepower), ...dice(event.target, false, event.defense)];
    }
    case 'attackResolved': {
      const { netHits: hits, rigging, hull, crew, adjustments } = event;
      const rolled = lastRolled('damage', event.ship);
      const roll = rolled?.rolls[0]?.total;
      if (hits === 0 || !rolled || roll === undefined) return [];
      const cell = tableDamage(pack, hits, roll);
      const result = { rigging, hull, crew };
      const why = adjustments ?? { isHalved: false, chain: null, isRake: false };
      const changes =
        adjustments || !sameJson(cell, result) ? [words.say('message.damageAdjusted', { ...result, ...why })] : [];
      return throwsOf(scope, rolled, words.say('message.damageCell', { hits, roll, ...cell }), ...changes);
    }
    case 'moraleEffect': {
      const attack = ofType(history, 'attackResolved').at(-1);
      if (!attack) return rollsMade(words, event);
      const cell = words.say('message.moraleCell', { hits: attack.netHits, roll: event.roll.total, dice: event.dice });
      return [madeRoll(words, event.roll, { ship: attack.ship }, cell)];
    }
    case 'smokeLaid': {
      const terms = (event.sectionDice ?? []).map((dice) => {
        const { smoke2, smoke1 } = bandOf(pack.smoke.rows, dice);
        return { id: 'message.smokeCell', value: 2 * smoke2 + smoke1, params: { dice, smoke2, smoke1 } };
      });
      return terms.length > 0 ? [rating(words, words.say('message.smokeOf', { ship: event.ship }), terms)] : [];
    }
    case 'speedSet': {
      const { ship, base, hullBonus, speed, positions: [position = null, ...others] = [] } = event;
      const roll = lastRolled('hullBonus', ship)?.rolls[0]?.total;
      if (roll === undefined) return [];
      const terms = [
        { id: 'message.baseMovement', value: base, params: { position, others } },
        { id: 'message.hullBonus', value: hullBonus, params: { hull: cardOf(pack, { id: ship }).hullType, roll } },
      ];
      const left = speed === base + hullBonus ? [] : [words.say('message.speedLeft', { speed })];
      return [rating(words, words.say('message.movementPoints', { ship }), terms, ...left)];
    }
    default:
      return rollsMade(words, event);
  }
}
