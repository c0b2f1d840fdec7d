// From a game's list of chapters to its schemas, its table of frames and its messages.
import * as z from 'zod';
import { capitalised } from '../english.js';
import type { AnyFrameRules, AnyRules, Runtime } from '../runtime/loose.js';
import type { OptionDefinition } from '../runtime/options.js';
import { assembleSchemas } from '../runtime/schemas.js';
import { CHANCE_KINDS, COMMON_MESSAGES, COMMON_REFUSALS } from '../text/common.js';
import { Language, Messages } from '../text/language.js';
import type { Fields } from '../text/parameters.js';
import { tagOf } from '../text/tags.js';
import type { Code, Entries, Rule } from './rule.js';

const PREFIXES = {
  decisions: 'prompt',
  actions: 'action',
  events: 'event',
  refusals: 'refusal',
  rolls: 'roll',
  modifiers: 'modifier',
  outcomes: 'outcome',
  messages: 'message',
} as const;

/** One entry of a rule, with the section that it cites. */
export interface Declaration {
  readonly name: string;
  readonly rule: string;
  readonly fields: Fields;
  readonly extra: Fields | undefined;
}

/** A table by name. It throws if two rules claim one name. */
function tableOf<Value>(what: string, pairs: readonly (readonly [string, Value])[]): Record<string, Value> {
  const table: Record<string, Value> = {};
  for (const [name, value] of pairs) {
    if (name in table) throw new Error(`Two rules have the ${what} ${name}.`);
    table[name] = value;
  }
  return table;
}

const declarationsOf = (entries: Entries, section: string): readonly Declaration[] =>
  Object.entries(entries).map(([name, { rule = section, extra, ...fields }]) => ({
    name,
    rule,
    fields: fields as Fields,
    extra,
  }));

/** Whether a refusal reads as a sentence with no action to hand, and so can stand as the meaning of its code. */
const explainsItself = (fields: Fields): boolean =>
  Object.values(fields).every((field) => tagOf(field)?.reads === 'name');

function optionsOf(rules: readonly Rule[]): Readonly<Record<string, OptionDefinition>> {
  const bySection = new Intl.Collator('en', { numeric: true });
  const options = rules.flatMap(({ parts }) => Object.entries(parts.options ?? {}));
  return tableOf(
    'option',
    options.sort(([, a], [, b]) => bySection.compare(a.rule, b.rule)),
  );
}

/** Checks that just these names have code, since types cannot. */
function insistOnCode(what: string, declared: readonly string[], coded: object): void {
  const names = [...declared, ...Object.keys(coded)];
  const odd = names.find((name) => !(declared.includes(name) && name in coded));
  if (odd !== undefined) throw new Error(`The ${what} ${odd} must be both declared and given code.`);
}

/** All that the runtime needs of a game, in English. */
export function assemble(game: AnyRules): Runtime {
  const rules = Object.values(game.chapters).flatMap((chapter) => Object.values(chapter));
  const declared = (part: keyof typeof PREFIXES | 'frames' | 'effects'): readonly Declaration[] =>
    rules.flatMap(({ parts }) => declarationsOf(parts[part] ?? {}, parts.sections[0]));
  const code = (role: Code['role']): readonly (readonly [string, never])[] =>
    rules.flatMap((rule) =>
      rule.code.filter((it) => it.role === role).map((it) => [it.name, it.body as never] as const),
    );
  const namesOf = (all: readonly Declaration[]): string[] => all.map(({ name }) => name);

  const options = optionsOf(rules);
  const refusals = [...declarationsOf(COMMON_REFUSALS, game.sections.sequenceOfPlay), ...declared('refusals')];
  const said = Object.entries(PREFIXES).flatMap(([part, prefix]) =>
    (part === 'refusals' ? refusals : declared(part as keyof typeof PREFIXES)).map((it) => ({
      ...it,
      name: `${prefix}.${it.name}`,
    })),
  );
  const messages = tableOf<Fields>('message', [
    ...Object.entries(COMMON_MESSAGES),
    ...said.map(({ name, fields, extra }) => [name, { ...fields, ...extra }] as const),
    ...refusals.filter(({ fields }) => !explainsItself(fields)).map(({ name }) => [`meaning.${name}`, {}] as const),
    ...Object.keys(options).map((id) => [`option.${id}`, {}] as const),
  ]);
  const frames = tableOf<AnyFrameRules>('frame', code('frame'));
  const extras = tableOf('extras of', code('extras'));
  insistOnCode('frame', namesOf(declared('frames')), frames);
  insistOnCode('extras of', namesOf(said.filter(({ extra }) => extra)), extras);
  const effects = tableOf('effect', code('effect'));
  insistOnCode('effect', namesOf(declared('effects')), effects);
  const decisionKinds = [...namesOf(declared('decisions')), ...CHANCE_KINDS];
  return {
    ...game,
    frames,
    anyTime: tableOf('any-time code', code('anyTime'))[''],
    invariants: code('invariant').map(([, check]) => check),
    extras,
    effects,
    house: undefined,
    houseStamps: undefined,
    options,
    decisionKinds,
    rollIds: namesOf(declared('rolls')),
    refusalCodes: namesOf(refusals),
    schemas: assembleSchemas(game, {
      options,
      decisionKind: z.enum(decisionKinds),
      frames: declared('frames'),
      actions: declared('actions'),
      events: declared('events'),
      effects: declared('effects'),
    }),
    vocabulary: {
      language: new Language(new Messages(new Map(Object.entries(messages)), game.catalogue)),
      names: {
        seat: (_scene, id) => capitalised(id),
        piece: (_scene, id) => id,
        scenario: ({ pack }, id) => game.scenarios(pack).find((it) => it.id === id)?.title,
        ...(game.names as object),
      },
      sections: new Map(said.map(({ name, rule }) => [name, rule])),
    },
  };
}
