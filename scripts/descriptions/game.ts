// All that a game says of itself: the one source of the reference, the editor's hover and the JSON Schemas.
import type { Engine } from 'age-of-sail/core';
import type { Chapters, Entries, Rule } from 'age-of-sail/core/authoring';
import type * as z from 'zod';
import { commentOnCoreType } from './interfaces.js';
import { loadWithNotes, type NotedGame } from './load.js';
import { type Meaning, Meanings } from './meanings.js';
import { isSchema, type Notes } from './notes.js';
import { bare, type Fields, fieldsOf, variantsIn } from './shapes.js';

/** The kinds of entry that users meet. */
export const PARTS = ['decisions', 'actions', 'events', 'refusals', 'rolls', 'options', 'effects'] as const;
/** A kind of entry that users meet. */
export type Part = (typeof PARTS)[number];

/** One action, event, refusal or the like. */
export interface Entry extends Meaning {
  readonly part: Part;
  readonly name: string;
  /** Its own fields, a message's parameters, or an option's settings. */
  readonly fields: Fields;
  /** The object that declares it, and that object's rule. Core's own entries have neither. */
  readonly declared?: object;
  readonly home?: RuleFile;
}

/** A rule, and where it is written. */
export interface RuleFile {
  readonly rule: Rule;
  readonly chapter: string;
  /** Its path in the checkout. */
  readonly file: string;
}

/** A game with its descriptions. */
export interface DescribedGame extends NotedGame {
  readonly rules: readonly RuleFile[];
  readonly entries: readonly Entry[];
  readonly schemas: Readonly<Record<'action' | 'event' | 'effect' | 'view' | 'state' | 'scenario' | 'pack', z.ZodType>>;
  readonly meanings: Meanings;
  /** The description of a field's schema, of an entry's declaration, or of one member of a union of entries. */
  meaningOf(value: unknown): Meaning | undefined;
}

/** Some games with their descriptions, and the notes of their source and of core's. */
export interface Described {
  readonly notes: Notes;
  readonly games: readonly DescribedGame[];
}

/** What core keeps of a game's rules in its engine. */
interface Runtime {
  readonly chapters: Chapters;
  readonly schemas: DescribedGame['schemas'];
  readonly sections: { readonly sequenceOfPlay: string };
}

const runtimeOf = (engine: Engine): Runtime => Reflect.get(engine, Symbol.for('age-of-sail.recorder')).rules;
const schemasIn = (entry: object): Fields => Object.fromEntries(Object.entries(entry).filter(([, it]) => isSchema(it)));

const UNIONS = [
  ['actions', 'action', 'type'],
  ['events', 'event', 'type'],
  ['effects', 'effect', 'op'],
] as const;

/** The fields that every action or every event has. */
export const HEADERS = { actions: ['player'], events: ['rule', 'seenBy', 'hiddenFrom', 'reveals'] };

function entriesOf(home: RuleFile, notes: Notes): readonly Entry[] {
  const { parts } = home.rule;
  return PARTS.flatMap((part) =>
    Object.entries((parts[part] ?? {}) as Entries).map(([name, declared]) => ({
      part,
      name,
      text: notes.properties.get(declared)?.comment ?? '',
      rules: [declared.rule ?? parts.sections[0]],
      fields: part === 'options' ? fieldsOf(declared.settings as z.ZodType) : schemasIn(declared),
      declared,
      home,
    })),
  );
}

/** The entries that core adds to every game. */
function coreEntries(engine: Engine, own: readonly Entry[], notes: Notes): readonly Entry[] {
  const { schemas, sections } = runtimeOf(engine);
  const common = (table: string, key: string): object =>
    Reflect.get(notes.values.get(`packages/core/src/text/common.ts#${table}`) as object, key);
  const rest = (part: Part, names: Iterable<string>, read: (name: string) => Pick<Entry, 'text' | 'fields'>): Entry[] =>
    [...names]
      .filter((name) => !own.some((it) => it.part === part && it.name === name))
      .map((name) => ({ part, name, rules: part === 'refusals' ? [sections.sequenceOfPlay] : [], ...read(name) }));
  const message = (entry: object) => ({ text: notes.properties.get(entry)?.comment ?? '', fields: schemasIn(entry) });
  const variants = (part: keyof typeof HEADERS, union: z.ZodType): Entry[] => {
    const all = variantsIn(union, 'type');
    return rest(part, all.keys(), (name) => {
      const fields = Object.entries(fieldsOf(all.get(name) as z.ZodType));
      const isOwn = ([key]: readonly [string, unknown]) => key !== 'type' && !HEADERS[part].includes(key);
      return { text: commentOnCoreType(name), fields: Object.fromEntries(fields.filter(isOwn)) };
    });
  };
  return [
    ...rest('decisions', engine.decisionKinds, (name) => message(common('COMMON_MESSAGES', `prompt.${name}`))),
    ...variants('actions', schemas.action),
    ...variants('events', schemas.event),
    ...rest('refusals', Object.keys(engine.refusalCodes), (name) => message(common('COMMON_REFUSALS', name))),
    ...rest('rolls', ['houseRule'], (name) => message(common('COMMON_MESSAGES', `roll.${name}`))),
  ];
}

function describeGame(game: NotedGame, notes: Notes): DescribedGame {
  const { chapters, schemas } = runtimeOf(game.engine);
  const rules = Object.entries(chapters).flatMap(([chapter, all]) =>
    Object.values(all).map((rule) => ({ rule, chapter, file: notes.constants.get(rule)?.file ?? '' })),
  );
  const own = rules.flatMap((it) => entriesOf(it, notes));
  const entries = [...own, ...coreEntries(game.engine, own, notes)];
  const meanings = new Meanings(notes);
  const { agenda, dice } = fieldsOf(schemas.state);
  for (const it of [schemas.action, schemas.event, schemas.effect, agenda, dice]) if (it) meanings.skip(it);

  const byValue = new Map<unknown, Meaning>();
  for (const entry of entries) {
    const { part, name, text, declared, fields } = entry;
    const path = `${game.engine.game} ${part}.${name}`;
    if (!text) meanings.fault(declared && notes.properties.get(declared), path, 'has no doc comment');
    // A message's parameters need no more than their names, since its sentence shows what they are.
    meanings.gather(fields, entry.rules, path, !['decisions', 'refusals', 'rolls'].includes(part));
    if (declared) byValue.set(declared, entry);
    const [, union, tag] = UNIONS.find(([it]) => it === part) ?? [];
    const variant = union && tag && variantsIn(schemas[union], tag).get(name);
    if (variant && tag) byValue.set(variant, entry).set(fieldsOf(variant)[tag], entry);
  }
  const { view, state, pack, scenario } = schemas;
  // Core makes these fields from the rules' options.
  for (const holder of [view, game.testing?.layoutSchema]) {
    const { options } = holder ? fieldsOf(bare(holder)) : {};
    if (!options) continue;
    meanings.skip(bare(options));
    const choices = fieldsOf(bare(options));
    for (const it of entries) if (it.part === 'options' && choices[it.name]) byValue.set(choices[it.name], it);
  }
  for (const [name, schema] of Object.entries({ view, state, pack, scenario, layout: game.testing?.layoutSchema })) {
    if (schema) meanings.gather(fieldsOf(bare(schema)), [], name, true);
  }
  const meaningOf = (value: unknown) => byValue.get(value) ?? (isSchema(value) ? meanings.of(value) : undefined);
  return { ...game, rules, entries, schemas, meanings, meaningOf };
}

/** Reads the descriptions of some games, by id. */
export async function describeGames(ids: readonly string[]): Promise<Described> {
  const { notes, games } = await loadWithNotes(ids);
  return { notes, games: games.map((game) => describeGame(game, notes)) };
}

/** Each field or entry that lacks a doc comment or a rule number, by its place in the source. */
export const faultsIn = ({ games }: Described): readonly string[] =>
  [...new Map(games.flatMap(({ meanings }) => [...meanings.faults])).values()].sort(
    new Intl.Collator('en', { numeric: true }).compare,
  );
