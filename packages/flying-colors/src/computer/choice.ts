import type { Move } from '../types.js';

/** The first of the items with the highest worth. */
export function bestOf<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  let [best, most] = [items[0], Number.NEGATIVE_INFINITY];
  for (const item of items) {
    const value = worth(item);
    if (value > most) [best, most] = [item, value];
  }
  return best;
}

/** The legal actions of some types. */
export const ofType = <Type extends Move['type']>(legal: readonly Move[], ...types: Type[]): Move<Type>[] =>
  legal.filter((action): action is Move<Type> => types.some((type) => type === action.type));
