import { TO_HIT } from '../rules/gunnery/broadside.js';

/** The chance that a die with this modifier reaches a number. */
export const chanceOf = (needed: number, modifier: number): number =>
  Math.max(0, Math.min(6, 7 - needed + modifier)) / 6;

/** The chance of each number of successes among some dice. */
function successes(dice: number, chance: number): number[] {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const before = chances;
    chances = [...before, 0].map((none, count) => none * (1 - chance) + (before[count - 1] ?? 0) * chance);
  }
  return chances;
}

/** More defense dice than this stop practically every broadside. */
const MOST_DEFENSE = 60;
const known = new Map<number, number>();

/** The hits expected to get through, where each side's chance is given in thirty-sixths. */
function expected(attack: number, hitChance: number, defense: number, cancelChance: number): number {
  const key = ((attack * 64 + defense) * 64 + hitChance) * 64 + cancelChance;
  let net = known.get(key);
  if (net === undefined) {
    const cancels = successes(defense, cancelChance / 36);
    net = 0;
    for (const [hits, chance] of successes(attack, hitChance / 36).entries()) {
      for (let stopped = 0; stopped < hits; stopped++) net += chance * (cancels[stopped] ?? 0) * (hits - stopped);
    }
    known.set(key, net);
  }
  return net;
}

/** The net hits that a broadside can expect. A hull's rerolls are taken at their average worth. */
export function expectedHits(
  attack: number,
  attackModifier: number,
  defense: number,
  defenseModifier: number,
  hull: 'fragile' | 'average' | 'firm',
): number {
  if (attack === 0) return 0;
  const plain = chanceOf(TO_HIT, defenseModifier);
  const rerolled = { firm: plain / 6, average: 0, fragile: -(1 - plain) / 8 }[hull];
  const cancelChance = Math.round(36 * Math.max(0, Math.min(1, plain + rerolled)));
  return expected(
    attack,
    Math.round(36 * chanceOf(TO_HIT, attackModifier)),
    Math.min(defense, MOST_DEFENSE),
    cancelChance,
  );
}
