import { sha256 } from '@noble/hashes/sha2';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The four words of the generator. */
export type GeneratorState = readonly number[];

/** Fills the generator's whole state from a hash, since a 32-bit seed could be found from a few rolls. */
export function stateFromSeed(seed: string): GeneratorState {
  const digest = new DataView(sha256(seed).buffer);
  return [0, 4, 8, 12].map((offset) => digest.getInt32(offset));
}

/** A generator that can be saved. */
export interface Generator {
  /** A whole number from 0 up to but not including `count`. */
  below(count: number): number;
  /** Its words, to be resumed from later. */
  save(): GeneratorState;
}

/** Resumes a generator from its saved words. */
export function resumeGenerator(state: GeneratorState): Generator {
  const generator = xoroshiro128plusFromState(state);
  return {
    below: (count) => uniformInt(generator, 0, count - 1),
    save: () => generator.getState().map((word) => word | 0),
  };
}

/** Seeded chance for a computer player or a test. It has nothing to do with a game's dice. */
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
  // Most computer choices never use it, so the seed is hashed only on demand.
  let generator: Generator | undefined;
  const below = (count: number): number => {
    generator ??= resumeGenerator(stateFromSeed(seed));
    return generator.below(count);
  };
  return {
    below,
    fraction: () => below(FRACTIONS) / FRACTIONS,
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new RangeError('There is nothing to pick from.');
      return items[below(items.length)] as Item;
    },
  };
}
