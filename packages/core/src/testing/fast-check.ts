// What our arbitraries share of fast-check.
import * as fc from 'fast-check';
import { xorshift128plus } from 'pure-rand/generator/xorshift128plus';

/** What `Arbitrary.shrink` returns: a stream of fast-check's own in version 4, and an iterator in version 5. */
export type Shrinks<Value> = ReturnType<fc.Arbitrary<Value>['shrink']>;

/** Values as `shrink` must give them. 1 shrinks only to 0, so this borrows a stream of one item and fills it. */
export const asShrinks = <Value>(values: IterableIterator<fc.Value<Value>>): Shrinks<Value> =>
  fc
    .nat()
    .shrink(1, undefined)
    .flatMap(() => values);

type Generator = ReturnType<typeof xorshift128plus>;

/** A generator that any version takes: the early ones of 4 know `next` as `unsafeNext`. */
const forAnyVersion = (generator: Generator): Generator & { unsafeNext(): number } => ({
  next: () => generator.next(),
  unsafeNext: () => generator.next(),
  jump: () => generator.jump(),
  getState: () => generator.getState(),
  clone: () => forAnyVersion(generator.clone()),
});

/** Some values of an arbitrary. `fc.sample` would do, but in version 5 it gives a promise. */
export function samplesOf<Value>(arbitrary: fc.Arbitrary<Value>, count: number, seed: number): Value[] {
  const generator = xorshift128plus(seed);
  return Array.from({ length: count }, () => {
    generator.jump();
    return arbitrary.generate(new fc.Random(forAnyVersion(generator)), undefined).value;
  });
}

/** Has fast-check print a value as code. */
export const printedAs = <Value extends object>(value: Value, code: () => string): Value =>
  Object.defineProperty(value, fc.toStringMethod, { value: code });

/** The error for a `where` that is hardly ever met. */
export const hardlyEverMet = (tries: string, advice: string): Error =>
  new Error(`"where" is hardly ever met: it held in none of ${tries}. ${advice}`);
