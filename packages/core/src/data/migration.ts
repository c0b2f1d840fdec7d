// How what an earlier release stored is brought up to date. Core does the walking; a game says only what changed.
import { diceFromSeed } from '../dice/stream.js';
import type { Catalogue } from '../text/message.js';
import { rewritten } from '../text/reasons.js';
import { isRecord } from './json.js';

/** A stored object of an earlier format. It has not been validated. */
export type Stored = Readonly<Record<string, unknown>>;

/** What changed in a game from one format to the next. Whatever is not named stays as it is. */
export interface Migration {
  /** By kind, what takes the place of a frame: one, none or several, the next one last. `state` is still the old one. */
  readonly frames?: Readonly<Record<string, (frame: Stored, state: Stored) => object | readonly object[]>>;
  /** By type, an action's new form, in sealed picks, a waiting roll and records. */
  readonly actions?: Readonly<Record<string, (action: Stored) => object>>;
  /** By type, an event's new form, in states and records. */
  readonly events?: Readonly<Record<string, (event: Stored) => object>>;
  /** By type, the fields that events have gained. A format-1 record's fingerprints were made without them. */
  readonly addedFields?: Readonly<Record<string, readonly string[]>>;
  /** The fields of a state that remember what earlier formats did not keep. An audit does not compare them. */
  readonly addedMemory?: readonly string[];
  /** The state's other changes, made after those above. */
  state?(state: Stored): object;
  /** The set-up that starts the same game today, for a record. */
  setup?(setup: Stored): object;
}

function changeFor<Change>(table: Readonly<Record<string, Change>> | undefined, name: unknown): Change | undefined {
  return table && typeof name === 'string' && Object.hasOwn(table, name) ? table[name] : undefined;
}

/** An action or an event after some migrations. */
export function migrateEntry<Entry>(steps: readonly Migration[], part: 'actions' | 'events', entry: Entry): Entry {
  let now: unknown = entry;
  for (const step of steps) if (isRecord(now)) now = changeFor(step[part], now.type)?.(now) ?? now;
  return now as Entry;
}

/** A record's set-up after some migrations. */
export const migrateSetup = (steps: readonly Migration[], setup: Stored): Stored =>
  steps.reduce((old, step) => (step.setup?.(old) as Stored | undefined) ?? old, setup);

function migrateOnce(old: Stored, step: Migration): Stored {
  const action = (entry: unknown): unknown => migrateEntry([step], 'actions', entry);
  const picks = old.picks as Readonly<Record<string, readonly unknown[]>> | null;
  const dice = old.dice as Stored;
  const state = {
    ...old,
    agenda: (old.agenda as readonly Stored[]).flatMap(
      (frame) => changeFor(step.frames, frame.kind)?.(frame, old) ?? frame,
    ),
    events: step.events
      ? (old.events as readonly unknown[]).map((it) => migrateEntry([step], 'events', it))
      : old.events,
    picks: picks && Object.fromEntries(Object.entries(picks).map(([seat, list]) => [seat, list.map(action)])),
    dice: isRecord(dice.waiting)
      ? { ...dice, waiting: { ...dice.waiting, action: action(dice.waiting.action) } }
      : dice,
  };
  return (step.state?.(state) as Stored | undefined) ?? state;
}

/** The four words of a format-1 state's generator, if it has them. */
export function formatOneGenerator(state: unknown): readonly number[] | null {
  const words = isRecord(state) && isRecord(state.dice) ? state.dice.generator : null;
  const isWord = (word: unknown): boolean => typeof word === 'number' && word === (word | 0);
  return Array.isArray(words) && words.length === 4 && words.every(isWord) && words.some(Boolean) ? words : null;
}

/** A state after some migrations. Format 1's generator becomes the seed of the keyed dice. */
export function migrateState(steps: readonly Migration[], old: Stored): Stored {
  const words = formatOneGenerator(old);
  return steps.reduce(migrateOnce, words ? { ...old, dice: diceFromSeed(words.join()) } : old);
}

/**
 * Format 1 kept the reasons for modifiers and outcomes as English. Each becomes the message that reads the same, or
 * else one that repeats the stored words.
 */
export function withMessageIds(old: Stored, english: Catalogue): Stored {
  const withId = (part: string, { reason: text, ...rest }: Stored): object => {
    const id = Object.keys(english).find((key) => key.startsWith(part) && english[key] === text);
    if (!id) return { ...rest, id: `${part}verbatim`, params: { text } };
    return 'value' in rest ? { id, ...rest } : { ...rest, id, params: {} };
  };
  const { events, agenda, outcome } = old;
  const told = rewritten({ events, agenda, outcome }, (entry) => {
    if (typeof entry.reason !== 'string' || 'id' in entry) return undefined;
    if (entry === outcome || entry.type === 'gameEnded') return withId('outcome.', entry);
    return 'value' in entry ? withId('modifier.', entry) : undefined;
  });
  return { ...old, ...told };
}
