// What the host puts in a store: a record in two parts. The head is replaced at each write, and an entry is added.
import { migrateEntry } from '../data/migration.js';
import type { Save } from '../data/save.js';
import type { BaseAction, BaseEvent, Engine, Setup } from '../engine.js';
import type { Happening } from '../match/history.js';
import { recorderOf } from '../runtime/recorder.js';
import type { StandingOrder } from '../standing-orders.js';
import type { Params } from '../text/message.js';
import type { GameFacts, HostNote } from './types.js';

/** The format of the host's own fields. Saves, actions and events go by the game's format. */
export const HOST_FORMAT = 1;

/** What is kept for a seat or for the spectators. */
export interface Onlooker {
  /** `null` for the spectators. */
  readonly seat: string | null;
  version: number;
  /** The oldest version that a request may carry. It lags when only the other side's sealed run has come between. */
  freshFrom: number;
  /** What he saw of the last action that he saw anything of. */
  events: readonly BaseEvent[];
  /** For each action that he can take back, the latest last, how many steps go with it. */
  undoable: number[];
  orders: readonly StandingOrder[];
  /** The kind of his last question, if an order answered it. */
  orderedKind: string | null;
  /** The fingerprints of his latest requests: of each one's id, and of what it asked. */
  requests: (readonly [string, string])[];
  /** The latest turn in which he took back an action or set his orders, and how often he did. */
  rethinks?: { readonly turn: number; readonly count: number };
}

/** How a game stands. */
export interface Head extends GameFacts {
  readonly host: number;
  /** Seeds the computer's choices. */
  readonly secret: string;
  /** Present if the computer searches. */
  readonly opponent?: 'search';
  readonly onlookers: readonly Onlooker[];
  /** The revision whose entry has the latest checkpoint, and how many steps have followed that. */
  readonly checkpoint: { readonly revision: number; readonly age: number };
  readonly latest: Save;
}

/** A line of the host's own, for one onlooker. */
export interface Note extends Omit<HostNote, 'type' | 'rule'> {
  readonly to: string | null;
  /** What the action's sentence needs beyond its fields. */
  readonly extras?: Params;
}

/** One thing that happened. It is a step of the record, an undo, or only some notes. */
export interface StoredStep {
  /** Each onlooker's version afterwards, by which his cursor finds it. */
  readonly versions: readonly number[];
  /** `null` for the set-up, and for what corrected rules went on to do when the game was next opened. */
  readonly action: BaseAction | null;
  readonly happening: Happening;
  readonly setup?: Setup;
  /** How many of a seat's latest actions were taken back. */
  readonly undone?: { readonly seat: string; readonly count: number };
  readonly notes?: readonly Note[];
  /** The state afterwards. No undo goes back past a step that has one. */
  readonly checkpoint?: Save;
}

/** What one write adds. */
export interface Entry {
  /** The game's format at the time. */
  readonly format: number;
  readonly steps: readonly StoredStep[];
}

/** Reads a head. */
export function readHead(text: string): Head {
  const head: Head = JSON.parse(text);
  if (head.host !== HOST_FORMAT) throw new Error(`Its format is ${head.host}, and this release reads ${HOST_FORMAT}.`);
  return head;
}

/** A head's onlookers, in today's format. */
export function onlookersOf(engine: Engine, { onlookers, latest }: Head): readonly Onlooker[] {
  const migrations = recorderOf(engine).migrationsFrom(latest.format);
  const migrated = (order: StandingOrder): StandingOrder => {
    if (order.type !== 'queue') return order;
    const moves = order.moves.map(({ kind, action }) => ({
      kind,
      action: migrateEntry(migrations, 'actions', action),
    }));
    return { ...order, moves };
  };
  return onlookers.map((onlooker) => ({
    ...onlooker,
    events: onlooker.events.map((event) => migrateEntry(migrations, 'events', event)),
    undoable: [...onlooker.undoable],
    orders: onlooker.orders.map(migrated),
    requests: [...onlooker.requests],
  }));
}

/** An entry's steps, in today's format. Its set-up and checkpoints are migrated only when they are used. */
export function readSteps(engine: Engine, text: string): readonly StoredStep[] {
  const { format, steps }: Entry = JSON.parse(text);
  const migrations = recorderOf(engine).migrationsFrom(format);
  if (migrations.length === 0) return steps;
  return steps.map((step) => {
    const events = step.happening.events?.map((event) => migrateEntry(migrations, 'events', event)) ?? null;
    const notes = step.notes?.map((note) =>
      note.action ? { ...note, action: migrateEntry(migrations, 'actions', note.action) } : note,
    );
    const action = migrateEntry(migrations, 'actions', step.action);
    return { ...step, action, happening: { ...step.happening, events }, ...(notes && { notes }) };
  });
}
