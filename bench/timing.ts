const ROUNDS = 7;

/** A piece of work. It returns how many operations it did. */
export type Work = () => number;

/** The middle value. */
export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** Microseconds for each operation of each piece of work: the median of rounds taken in turn, after one to warm up. */
export function sideBySide<Name extends string>(
  works: Readonly<Record<Name, Work>>,
  rounds = ROUNDS,
): Record<Name, number> {
  const timed = (Object.entries(works) as [Name, Work][]).map(([name, work]) => ({
    name,
    work,
    costs: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { work, costs } of timed) {
      const began = performance.now();
      const operations = work();
      if (round > 0) costs.push(((performance.now() - began) * 1000) / operations);
    }
  }
  return Object.fromEntries(timed.map(({ name, costs }) => [name, median(costs)])) as Record<Name, number>;
}
