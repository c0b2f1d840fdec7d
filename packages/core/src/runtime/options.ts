import * as z from 'zod';
import { isRecord, jsonCopy } from '../data/json.js';
import { checkSense, pathText, type Report } from '../data/report.js';
import { parseShape } from '../data/validate.js';
import type { OptionalRule } from '../engine.js';
import { listOf } from '../english.js';
import { InvalidDataError } from '../errors.js';
import { memo } from './draft.js';

/** One optional rule, as a game defines it. */
export interface OptionDefinition {
  /** Its rulebook section. */
  readonly rule: string;
  /** The options that it switches on with itself. */
  readonly requires?: readonly string[];
  /** The options that it cannot go with. Naming a pair once is enough. */
  readonly excludes?: readonly string[];
  /** Why it cannot go with those, to end the sentence that refuses them. */
  readonly because?: string;
  /** Present if it is on unless the caller or the scenario gives it `false`. */
  readonly byDefault?: true;
  /** Its settings, if it has any: an object in which every field has a default. */
  readonly settings?: z.ZodType<object>;
}

/** A game's optional rules, by id. */
export type OptionDefinitions = Readonly<Record<string, OptionDefinition>>;

/** The schema of `state.options`, in which an option that is on is `true` or its settings, and one that is off is absent. */
export function optionsSchema(definitions: OptionDefinitions): z.ZodType {
  const fields = Object.entries(definitions).map(([id, { settings }]) => [
    id,
    (settings ?? z.literal(true)).optional(),
  ]);
  return z.strictObject(Object.fromEntries(fields));
}

/** The public list of a game's optional rules, with each exclusion stated from both sides. */
export const listOptions = memo((definitions: OptionDefinitions): readonly Omit<OptionalRule, 'title'>[] => {
  const entries = Object.entries(definitions);
  return entries.map(([id, { rule, requires = [], excludes = [], byDefault, settings }]) => ({
    id,
    rule,
    requires,
    excludes: entries
      .filter(([other, it]) => excludes.includes(other) || it.excludes?.includes(id))
      .map(([other]) => other),
    ...(byDefault && { byDefault }),
    ...(settings && { defaults: settings.parse({}) }),
  }));
});

/** Reports the options that lack what they require, or cannot go together. */
export function reportOptionConflicts(definitions: OptionDefinitions, options: object, report: Report): void {
  const on = listOptions(definitions).filter(({ id }) => id in options);
  const whyNot = (id: string, other: string): string | undefined =>
    definitions[id]?.excludes?.includes(other) ? definitions[id].because : undefined;
  for (const [index, { id, rule, requires, excludes }] of on.entries()) {
    for (const needed of requires) if (!(needed in options)) report([id], `(${rule}) needs the option ${needed}`);
    for (const other of on.slice(index + 1)) {
      if (!excludes.includes(other.id)) continue;
      const why = whyNot(id, other.id) ?? whyNot(other.id, id);
      report([id], `(${rule}) cannot be used with ${other.id} (${other.rule})${why ? `: ${why}` : ''}`);
    }
  }
}

/** The options in force: the caller's and the scenario's, with their defaults and whatever they require. */
export function resolveOptions(definitions: OptionDefinitions, chosen: unknown, imposed: object): object {
  const root = 'setup.options';
  if (!isRecord(chosen)) throw new InvalidDataError({ path: root, message: 'must be an object of option ids' });
  const known = Object.keys(definitions);
  const wanted = new Map<string, unknown>();
  const switchOn = (id: string, value: unknown, why: string, report: Report): void => {
    if (wanted.has(id)) return;
    if (chosen[id] === false) report([id], `cannot be off: ${why} needs it`);
    wanted.set(id, chosen[id] || value);
    for (const needed of definitions[id]?.requires ?? []) switchOn(needed, true, `the option ${id}`, report);
  };
  checkSense(root, (report) => {
    for (const [id, value] of Object.entries(imposed)) if (value) switchOn(id, value, 'the scenario', report);
    for (const [id, value] of Object.entries(chosen)) {
      if (!Object.hasOwn(definitions, id)) {
        report(
          [id],
          `is not an option; ${known.length > 0 ? `the options are ${listOf(known)}` : 'this game has none'}`,
        );
      } else if (value === true || (isRecord(value) && definitions[id]?.settings)) switchOn(id, value, '', report);
      else if (value !== false && value !== undefined) {
        report([id], `must be true or false${definitions[id]?.settings ? ', or its settings' : ''}`);
      }
    }
    for (const id of known) {
      const isOff = chosen[id] === false || Reflect.get(imposed, id) === false;
      if (definitions[id]?.byDefault && !isOff) switchOn(id, true, '', report);
    }
    reportOptionConflicts(definitions, Object.fromEntries(wanted), report);
  });
  const settingsOf = (id: string): unknown => {
    const settings = definitions[id]?.settings;
    const value = wanted.get(id);
    return settings ? jsonCopy(parseShape(settings, value === true ? {} : value, pathText(root, [id]))) : true;
  };
  return Object.fromEntries(known.filter((id) => wanted.has(id)).map((id) => [id, settingsOf(id)]));
}
