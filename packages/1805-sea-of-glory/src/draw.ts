import type { ChanceLabel, Dice } from '@age-of-sail/core/authoring';
import type { Game } from './types.js';

/** Draws some pieces at random, none twice. If that is all of them, nothing need be drawn. */
export function drawSome(dice: Dice, label: ChanceLabel, pieces: readonly string[], count: number): string[] {
  const cup = [...pieces];
  if (count >= cup.length) return cup;
  return Array.from({ length: count }, () => cup.splice(cup.indexOf(dice.draw(label, cup)), 1)).flat();
}

/** The same from a cup whose size is secret. With manual dice `'chance'` is asked `count` times, whatever it holds. */
export function drawUnseen(game: Game, label: ChanceLabel, pieces: readonly string[], count: number): string[] {
  if (count >= pieces.length) game.drawBlanks(label, count);
  return drawSome(game, label, pieces, count);
}
