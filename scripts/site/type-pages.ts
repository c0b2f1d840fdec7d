// What the page of an inferred type shows in place of its definition, and how other pages link to it.
import type * as z from 'zod';
import type { DescribedGame, Part } from '../descriptions/game.js';
import { Meanings } from '../descriptions/meanings.js';
import type { Notes } from '../descriptions/notes.js';
import { bare, fieldsOf, originOf, partsOf } from '../descriptions/shapes.js';
import { ENTRIES, GAME_IDS } from '../entries.js';
import { type Setting, Tables } from './fields.js';
import { code, escaped, paragraphs, table } from './markdown.js';
import { constantsIn, nameOf, parse } from './syntax.js';
import { type Declaration, schemaOf, typesOf } from './types.js';

/** The text that stands in place of each type's definition. */
export type TypePages = ReadonlyMap<Declaration, string>;

interface Inferred {
  readonly type: Declaration;
  readonly schema: z.ZodType;
  readonly entry: string;
}

/** A game's types that are lists of its entries. */
const LISTS: Readonly<Record<string, Part>> = {
  Action: 'actions',
  GameEvent: 'events',
  DecisionKind: 'decisions',
  RefusalCode: 'refusals',
  RollId: 'rolls',
  Options: 'options',
  Effect: 'effects',
};
/** The entries that are no game's. */
const SHARED = Object.keys(ENTRIES).filter((name) => !GAME_IDS.includes(name.split('/')[0] ?? ''));
/** What a user writes, and so may leave defaults out of. */
const INPUTS = /^(Layout|Pack|Scenario|\w+Input)$/;
/** Core's schemas that have an interface written for them. */
const IN_CORE = { 'dice/rolls.ts#rollSchema': 'Roll', 'dice/rolls.ts#modifierSchema': 'Modifier' };

function inferredIn(entries: readonly string[], notes: Notes, whole = {}): readonly Inferred[] {
  return entries.flatMap((entry) =>
    (ENTRIES[entry] ? typesOf(ENTRIES[entry]) : []).flatMap((type) => {
      const schema = schemaOf(type, notes, whole);
      return schema ? { type, schema, entry } : [];
    }),
  );
}

function inferredOf({ engine: { game }, schemas }: DescribedGame, notes: Notes): readonly Inferred[] {
  const whole = { View: schemas.view, State: schemas.state, Action: schemas.action, GameEvent: schemas.event };
  return inferredIn([game, `${game}/testing`], notes, whole);
}

const linkTo = (entry: string, name: string): string => `{@link ${entry}!${name} ${name}}`;

/** The first type of each schema. A short list of values says more than a link to it. */
const linksAmong = (all: readonly Inferred[]): Map<z.ZodType, string> =>
  new Map(
    all
      .filter(({ schema }) => !bare(schema)._zod.values)
      .map(({ type, schema, entry }) => [originOf(bare(schema)), linkTo(entry, nameOf(type))] as const)
      .reverse(),
  );

const tablesFor = (all: readonly Inferred[], setting: Setting): Map<Declaration, string> =>
  new Map(
    all.map(({ type, schema }) => [type, new Tables(setting, INPUTS.test(nameOf(type))).ofType(schema, nameOf(type))]),
  );

/** For each schema in a game that has a page, a link to it. */
export function linksIn(game: DescribedGame, notes: Notes): ReadonlyMap<z.ZodType, string> {
  const { engine, schemas, testing } = game;
  const links = linksAmong([...inferredIn(SHARED, notes), ...inferredOf(game, notes)]);
  const [view, state] = [fieldsOf(schemas.view), fieldsOf(schemas.state)];
  const page = (text: string, part: Part): string => `[${text}](~/${engine.game}/${part}.md)`;
  const others = [
    ...Object.entries(IN_CORE).map(
      ([key, name]) => [notes.values.get(`packages/core/src/${key}`) as z.ZodType, linkTo('core', name)] as const,
    ),
    [view.options, page('optional rules', 'options')],
    [testing && fieldsOf(bare(testing.layoutSchema)).options, page('optional rules', 'options')],
    [view.pending && fieldsOf(partsOf(view.pending)[0] as z.ZodType).kind, page('kind of decision', 'decisions')],
    [schemas.effect, page('effect', 'effects')],
    [state.agenda, "list of the engine's own frames"],
    [state.dice, linkTo('core', 'DiceState')],
  ] as const;
  for (const [schema, link] of others) if (schema) links.set(originOf(bare(schema)), link);
  return links;
}

/** The pages of the inferred types that are no game's. */
export function sharedTypePages(notes: Notes): TypePages {
  const [all, meanings] = [inferredIn(SHARED, notes), new Meanings(notes)];
  const links = linksAmong(all);
  return tablesFor(all, {
    meaningOf: (it) => meanings.of(it),
    linkTo: (it) => links.get(it),
    cite: (rules) => rules.join(', '),
  });
}

/** The pages of a game's inferred types. `listing` gives the list of one kind of its entries. */
export function typePagesOf(
  game: DescribedGame,
  notes: Notes,
  setting: Setting,
  listing: (part: Part) => string,
): TypePages {
  const { game: id, scenarios, queries } = game.engine;
  const entry = ENTRIES[id] ?? '';
  const exported = constantsIn(parse(entry)).map(nameOf);
  const texts: Readonly<Record<string, string>> = {
    ...Object.fromEntries(Object.entries(LISTS).map(([name, part]) => [name, listing(part)])),
    ScenarioId: table(
      ['Id', 'Title', 'Seats'],
      scenarios.map((it) => [code(it.id), escaped(it.title), it.players.map(code).join(', ')]),
    ),
    Queries: paragraphs(
      "Each is the function of the same name, over the engine's own pack and in its language.",
      Object.keys(queries)
        .map((it) => `- ${exported.includes(it) ? linkTo(id, it) : code(it)}`)
        .join('\n'),
    ),
  };
  const pages = tablesFor(inferredOf(game, notes), setting);
  for (const type of typesOf(entry)) {
    const text = texts[nameOf(type)];
    if (text) pages.set(type, text);
  }
  return pages;
}
