// What a game's player aids are made with.
import { type BareModifier, counted, type Die, FACES, type Needs, type Roll, sumOf } from '../dice/rolls.js';
import { capitalised } from '../english.js';
import type { Params, WordedMessage } from '../text/message.js';
import type { Likelihood, Ruling, SeatScore, Term, VictoryCondition, Working } from './aids.js';

/** The part of a query's `words` that is needed here. */
export interface Speech {
  /** A message's sentence. */
  say(id: string, params?: Params): string;
  /** A piece's name. */
  name(kind: string, id: string | number): string;
  /** The section that a message cites. */
  ruleOf(id: string): string | null;
}

/** A message with its sentence. */
export const worded = (words: Speech, id: string, params: Params = {}): WordedMessage => ({
  id,
  params,
  text: words.say(id, params),
});

/** The same with its section. */
export const ruling = (words: Speech, id: string, params?: Params): Ruling => ({
  ...worded(words, id, params),
  rule: words.ruleOf(id) ?? '',
});

/** A condition that is done, or else open until it is too late. */
export const condition = (said: Ruling, isDone: boolean, isTooLate: boolean): VictoryCondition => ({
  ...said,
  status: isDone ? 'done' : isTooLate ? 'lapsed' : 'open',
});

/** A modifier, which may cite another section than its message does. */
export interface Part extends BareModifier {
  /** That section. */
  readonly rule?: string | null | undefined;
}

const termsOf = (words: Speech, parts: readonly Part[]): Term[] =>
  parts.map((it) => ({ ...it, reason: words.say(it.id, it.params), rule: it.rule ?? words.ruleOf(it.id) }));

/** A seat's score from its parts. Those that are worth nothing are left out. */
export const seatScore = (words: Speech, player: string, parts: readonly Part[]): SeatScore => ({
  player,
  total: sumOf(parts),
  parts: termsOf(words, counted(parts)),
});

/** A rating that is the sum of some terms. */
export const rating = (
  words: Speech,
  title: string,
  terms: readonly BareModifier[],
  ...readings: string[]
): Working => ({
  title: capitalised(title),
  owner: null,
  dice: null,
  terms: termsOf(words, terms),
  total: sumOf(terms),
  readings,
});

/** A roll that is yet to be made. */
export const plannedRoll = (
  words: Speech,
  title: string,
  die: Die,
  count: number,
  { modifiers = [], atLeast, atMost }: Needs,
  isEach = false,
): Working => ({
  ...rating(words, title, counted(modifiers)),
  dice: { die, count, faces: [], isEach },
  total: null,
  ...(atLeast !== undefined && { atLeast }),
  ...(atMost !== undefined && { atMost }),
});

/** A roll that has been made. `about` has the parameters of its label, and the `ship`, `nation` or `side` that made it. */
export function madeRoll(words: Speech, roll: Roll, about: Params, ...readings: string[]): Working {
  const { id, die, dice: faces, total } = roll;
  const kind = ['ship', 'nation', 'side'].find((field) => typeof about[field] === 'string');
  return {
    ...plannedRoll(words, id ? words.say(`roll.${id}`, about) : '', die, faces.length, roll),
    owner: kind ? words.name(kind, about[kind] as string) : null,
    dice: { die, count: faces.length, faces, isEach: false },
    total,
    readings,
  };
}

/** Every roll in an event, wherever it keeps them. The readings go with the last. */
export function rollsMade(words: Speech, event: object, ...readings: string[]): Working[] {
  const within = (value: unknown, about: Params): Working[] => {
    if (typeof value !== 'object' || value === null) return [];
    if ('die' in value && 'total' in value) return [madeRoll(words, value as Roll, about)];
    return Object.values(value).flatMap((part) => within(part, { ...about, ...value }));
  };
  return within(event, {}).map((working, nth, all) => (nth === all.length - 1 ? { ...working, readings } : working));
}

/** A value with its probability. */
export type Weighted<Value> = readonly [value: Value, probability: number];

/** The same chances, with equal values gathered. */
export function gathered<Value>(chances: Iterable<Weighted<Value>>): Weighted<Value>[] {
  const byKey = new Map<string, Weighted<Value>>();
  for (const [value, probability] of chances) {
    const key = JSON.stringify(value);
    if (probability > 0) byKey.set(key, [value, probability + (byKey.get(key)?.[1] ?? 0)]);
  }
  return [...byKey.values()];
}

/** The chance of each sum of some dice, lowest first. `worth` is what a face counts for. */
export function sumsOf(die: Die, count: number, worth = (face: number): number => face): Weighted<number>[] {
  const faces = gathered(FACES[die].map((face) => [worth(face), 1 / FACES[die].length]));
  let sums: Weighted<number>[] = [[0, 1]];
  for (let rolled = 0; rolled < count; rolled++) sums = combined(sums, faces, (sum, face) => sum + face);
  return sums.sort(([a], [b]) => a - b);
}

/** The chances of what two independent things come to. */
export const combined = <A, B, Value>(
  first: readonly Weighted<A>[],
  second: readonly Weighted<B>[],
  join: (a: A, b: B) => Value,
): Weighted<Value>[] => gathered(first.flatMap(([a, p]) => second.map(([b, q]) => [join(a, b), p * q] as const)));

/** The mean of a measure. That of a test is its probability. */
export const meanOf = <Value>(
  chances: readonly Weighted<Value>[],
  measure: (value: Value) => number | boolean,
): number => chances.reduce((sum, [value, probability]) => sum + probability * Number(measure(value)), 0);

/** Chances in words. Each value gives the parameters of the message. */
export const likelihoods = <Value>(
  words: Speech,
  id: string,
  chances: readonly Weighted<Value>[],
  paramsOf: (value: Value) => Params,
): Likelihood[] =>
  gathered(chances.map(([value, probability]) => [paramsOf(value), probability])).map(([params, probability]) => ({
    ...worded(words, id, params),
    probability,
  }));
