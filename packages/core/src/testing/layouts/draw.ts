// The chance that a game's generator of layouts is given.
import type * as fc from 'fast-check';
import { must } from '../../errors.js';

/** Draws for a generator of layouts. */
export interface Draw {
  /** A whole number from `least` to `most`, each as likely as another. */
  between(least: number, most: number): number;
  /** The same, but half the time it is at a limit: the least, one more, or the most. */
  edgy(least: number, most: number): number;
  /** `true` with this probability. */
  chance(probability: number): boolean;
  /** One of the items. */
  pick<Item>(items: readonly Item[]): Item;
  /** One of the keys, each as likely as its weight. */
  weighted<Key extends string>(weights: Readonly<Partial<Record<Key, number>>>): Key;
  /** That many different items, or all if there are fewer, in any order. */
  some<Item>(items: readonly Item[], count: number): Item[];
}

const FRACTIONS = 2 ** 30;

/** Draws from fast-check's generator. */
export function drawFrom(random: fc.Random): Draw {
  const between = (least: number, most: number): number => (most > least ? random.nextInt(least, most) : least);
  const fraction = (): number => between(0, FRACTIONS - 1) / FRACTIONS;
  const pick = <Item>(items: readonly Item[]): Item => {
    must(items.length || null, 'Something to pick');
    return items[between(0, items.length - 1)] as Item;
  };
  return {
    between,
    pick,
    edgy: (least, most) => (between(0, 1) ? between(least, most) : pick([least, Math.min(least + 1, most), most])),
    chance: (probability) => fraction() < probability,
    weighted<Key extends string>(weights: Readonly<Partial<Record<Key, number>>>): Key {
      const entries = Object.entries(weights) as [Key, number][];
      let left = fraction() * entries.reduce((sum, [, weight]) => sum + weight, 0);
      for (const [key, weight] of entries) {
        left -= weight;
        if (left < 0) return key;
      }
      throw new Error('No key has any weight.');
    },
    some(items, count) {
      const left = [...items];
      return Array.from({ length: Math.min(count, left.length) }, () =>
        left.splice(between(0, left.length - 1), 1),
      ).flat() as never;
    },
  };
}
