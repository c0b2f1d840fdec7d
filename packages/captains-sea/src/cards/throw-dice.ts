import type { Modifier, Roll } from '@age-of-sail/core';
import { must, sumOf } from '@age-of-sail/core/authoring';
import { divided } from '../concepts/modifiers.js';
import { cardOf } from '../pack/look-up.js';
import { nameOf } from '../refusals.js';
import { shipOf } from '../sides.js';
import type { RollKind } from '../terms.js';
import type { Game, Throw } from '../types.js';
import { eachDie, ROLLS, type Thrown } from './rolls.js';

/** §11.4.7 A firm hull rerolls every natural 1, and a fragile one half its natural 6s. The new faces stand. */
function afterRerolls(game: Game, { ship, modifiers, needs }: Throw, faces: readonly number[]): readonly number[] {
  const { hullStrength, name } = cardOf(game.pack, { id: ship });
  if (hullStrength === 'average') return faces;
  const face = hullStrength === 'firm' ? 1 : 6;
  const showing = faces.filter((rolled) => rolled === face).length;
  const count = hullStrength === 'firm' ? showing : divided(showing, 2);
  if (count === 0) return faces;
  game.emit({ type: 'rerolled', rule: '11.4.7', ship, faces: Array.from({ length: count }, () => face) });
  const { dice } = game.roll({ die: 'd6', count, label: `${name}'s defense rerolls`, rule: '11.4.7' });
  // Dice with a discard come first. They are the best to reroll, unless a 6 succeeds only with one.
  const places = [...faces.keys()].filter((place) => faces[place] === face);
  const chosen = face + sumOf(modifiers) < (needs ?? 0) ? places.slice(-count) : places.slice(0, count);
  return faces.map((rolled, place) => dice[chosen.indexOf(place)] ?? rolled);
}

function rollsOf(game: Game, purpose: RollKind, planned: Throw): Roll[] {
  const { ship, dice, modifiers, bonuses, bonusValue, contrary } = planned;
  const { rule, name } = ROLLS[purpose];
  // The prompt for real dice already says "Roll".
  const label = `${nameOf(game, ship)}'s ${name.replace(' roll', '')}`;
  const request = { die: 'd6', count: dice, label, rule } as const;
  const discarded = (cards: number): Modifier => ({ reason: 'discard', value: cards * bonusValue });
  if (purpose === 'damage')
    return [game.roll({ ...request, modifiers: [...modifiers, discarded(bonuses - 2 * contrary)] })];
  const natural = game.roll(request).dice;
  const faces = purpose === 'defense' ? afterRerolls(game, planned, natural) : natural;
  const net = sumOf(modifiers);
  if (bonuses === 0) return eachDie(faces, modifiers, net);
  return [
    ...eachDie(faces.slice(0, bonuses - contrary), [...modifiers, discarded(1)], net + bonusValue),
    ...eachDie(faces.slice(bonuses - contrary, bonuses), [...modifiers, discarded(-1)], net - bonusValue),
    ...eachDie(faces.slice(bonuses), modifiers, net),
  ];
}

/** Throws one ship's dice, with the cards that were declared for them. */
export function throwDice(game: Game, purpose: RollKind, planned: Throw): Thrown {
  const { ship, needs } = planned;
  const rolls = rollsOf(game, purpose, planned);
  game.emit({ type: 'rolled', rule: ROLLS[purpose].rule, purpose, ship, rolls, needs });
  const successes = needs === null ? 0 : rolls.filter(({ total }) => total >= needs).length;
  return { ship: shipOf(game.state, ship), rolls, total: must(rolls[0]).total, successes };
}
