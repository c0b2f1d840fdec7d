import type { ChanceLabel, Dice } from '@age-of-sail/core';

/** Draws some pieces at random, none twice. If that is all of them, nothing need be drawn. */
export function drawSome(dice: Dice, label: ChanceLabel, pieces: readonly string[], count: number): string[] {
  const cup = [...pieces];
  if (count >= cup.length) return cup;
  return Array.from({ length: count }, () => cup.splice(cup.indexOf(dice.draw(label, cup)), 1)).flat();
}
