import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { sha256Of } from '../data/digest.js';
import { quoted } from '../english.js';
import { InvalidDataError } from '../errors.js';

/** The four words of a quick generator, all filled from a hash so that neighbouring seeds have nothing in common. */
export function wordsFromSeed(seed: string): readonly number[] {
  const digest = new DataView(sha256Of(seed).buffer);
  return [0, 4, 8, 12].map((offset) => digest.getInt32(offset));
}

/** Seeded chance for a computer player or a test. It is quick rather than secret, and never rolls a game's dice. */
export interface Random {
  /** A whole number from 0 up to but not including `count`. */
  below(count: number): number;
  /** A number from 0 up to but not including 1. */
  fraction(): number;
  /** One of the items, of which there must be at least one. */
  pick<Item>(items: readonly Item[]): Item;
}

const FRACTIONS = 2 ** 30;

/** A source of chance that gives the same answers for the same seed. */
export function createRandom(seed: string): Random {
  if (typeof seed !== 'string') throw new InvalidDataError({ path: 'seed', message: 'must be a string' });
  // Most computer choices never use it, so the seed is hashed only on demand.
  let generator: RandomGenerator | undefined;
  const below = (count: number): number => {
    if (!Number.isSafeInteger(count) || count < 1) {
      throw new InvalidDataError({ path: 'count', message: `is ${quoted(count)}, not a whole number from 1 up` });
    }
    generator ??= xoroshiro128plusFromState(wordsFromSeed(seed));
    return uniformInt(generator, 0, count - 1);
  };
  return {
    below,
    fraction: () => below(FRACTIONS) / FRACTIONS,
    pick<Item>(items: readonly Item[]): Item {
      if (!Array.isArray(items) || items.length === 0) {
        throw new InvalidDataError({ path: 'items', message: 'must be a list with something to pick from' });
      }
      return items[below(items.length)] as Item;
    },
  };
}

/** The items in a random order. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}
