// A rule declares the parts that it owns, and then gives its code. docs/architecture.md shows one from end to end.
import type * as z from 'zod';
import type { OptionDefinitions } from '../runtime/options.js';

/** The fields of a frame, action, event or message, each with its schema. Two keys are no fields. */
export interface Entry {
  /** The section that it cites, where that is not its rule's first. */
  readonly rule?: string;
  /** Of an action or an event: what its sentence needs beyond its own fields. */
  readonly extra?: Readonly<Record<string, z.ZodType>>;
  readonly [field: string]: z.ZodType | string | Readonly<Record<string, z.ZodType>> | undefined;
}

/** Entries by name. */
export type Entries = Readonly<Record<string, Entry>>;

/** What a rule owns. Each entry but a frame has a message, whose id is given here for the name `x`. */
export interface Parts {
  /** The sections of the rulebook that it carries out. Its entries cite the first unless they name another. */
  readonly sections: readonly [string, ...string[]];
  /** The optional rules that switch it on: `option.x`. */
  readonly options?: OptionDefinitions;
  /** Its steps on the agenda, by kind. */
  readonly frames?: Entries;
  /** Its questions, by kind: `prompt.x`. */
  readonly decisions?: Entries;
  /** The answers, by type: `action.x`. */
  readonly actions?: Entries;
  /** What it tells, by type: `event.x`. */
  readonly events?: Entries;
  /** Why it refuses, by code: `refusal.x`. */
  readonly refusals?: Entries;
  /** Its rolls and draws: `roll.x`. */
  readonly rolls?: Entries;
  /** What it adds to rolls and ratings: `modifier.x`. */
  readonly modifiers?: Entries;
  /** The ways in which it ends the game: `outcome.x`. */
  readonly outcomes?: Entries;
  /** What cards and house rules can have it do, by `op`. They have no message. */
  readonly effects?: Entries;
  /** Whatever else it has to say, as a part of another sentence or for a query: `message.x`. */
  readonly messages?: Entries;
}

/** A piece of a rule's code, as one of the game's builders makes it. */
export interface Code {
  /** What it is for. */
  readonly role: 'frame' | 'anyTime' | 'invariant' | 'extras' | 'effect';
  /** The kind of frame, the id of the message or the `op` of the effect. */
  readonly name: string;
  /** Core's own business. */
  readonly body: unknown;
}

/** A rule, ready for its chapter's list. */
export interface Rule<Own extends Parts = Parts> {
  /** What it owns. */
  readonly parts: Own;
  /** What it does. */
  readonly code: readonly Code[];
  /**
   * The rule with its code. This is not generic, so the rule's type is known before its code is checked, and the code
   * can use the types that are assembled from all the rules.
   */
  with(...code: readonly Code[]): Rule<Own>;
}

/** A game's rules: each chapter's by name. */
export type Chapters = Readonly<Record<string, Readonly<Record<string, Rule>>>>;

const ruleOf = <Own extends Parts>(parts: Own, code: readonly Code[]): Rule<Own> => ({
  parts,
  code,
  with: (...more) => ruleOf(parts, [...code, ...more]),
});

/** Declares a rule's parts. */
export const defineRule = <const Own extends Parts>(parts: Own): Rule<Own> => ruleOf(parts, []);
