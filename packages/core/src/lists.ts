// What every game does with its lists of pieces and actions.

/** The item of most worth, the first of equals; `undefined` if none is worth more than `floor`. */
export function bestOf<Item>(
  items: readonly Item[],
  worth: (item: Item) => number,
  floor = Number.NEGATIVE_INFINITY,
): Item | undefined {
  let best: Item | undefined;
  let most = floor;
  for (const item of items) {
    const value = worth(item);
    if (value > most) [best, most] = [item, value];
  }
  return best;
}

/** The actions or events of some types, narrowed to them. */
export const ofType = <Item extends { readonly type: string }, Type extends Item['type']>(
  items: readonly Item[],
  ...types: readonly Type[]
): Extract<Item, { readonly type: Type }>[] =>
  items.filter((item): item is Extract<Item, { readonly type: Type }> => types.includes(item.type as Type));

/** The ids of some pieces, in order. */
export const idsOf = <Id>(pieces: readonly { readonly id: Id }[]): Id[] => pieces.map(({ id }) => id);

/** Pieces, to be looked up by id. */
export const byId = <Piece extends { readonly id: string }>(pieces: readonly Piece[]): ReadonlyMap<string, Piece> =>
  new Map(pieces.map((piece) => [piece.id, piece]));

/** The total of a measure over some items. */
export function sumBy<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += measure(item);
  return sum;
}
