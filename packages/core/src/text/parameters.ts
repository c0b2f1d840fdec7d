// From the fields of a message to the ICU parameters that its sentence may use. docs/translating.md lists the rules.
import * as z from 'zod';
import { capitalised } from '../english.js';
import type { Message, Params } from './message.js';
import { tagOf } from './tags.js';

/** The fields of a message. */
export type Fields = Readonly<Record<string, z.core.$ZodType>>;

/** What turns the parts of a message into text. */
export interface Speaker {
  say(id: string, params?: Params): string;
  name(kind: string, id: unknown): string;
}

/** One ICU parameter. */
export interface Parameter {
  /** Text is shown, a choice is selected on, and a number may be shown or counted. */
  readonly type: 'text' | 'choice' | 'number';
  /** The values of a choice or the ids of a name, where they are known. */
  readonly values?: readonly string[] | undefined;
  /** The kind of name that it shows. */
  readonly kind?: string | undefined;
  read(params: Params, speaker: Speaker): string | number;
}

type Get = (params: Params) => unknown;

const YES_OR_NO = ['true', 'false'];
const SIGNS = ['minus', 'zero', 'plus'];

/** The fields of each phrase that has been met, by id. */
export type Phrases = Map<string, Fields>;

function fieldsOf(schema: z.core.$ZodType): Fields {
  if (schema instanceof z.ZodObject) return schema.shape;
  if (schema instanceof z.ZodRecord) {
    return Object.fromEntries([...(schema.keyType._zod.values ?? [])].map((key) => [key, schema.valueType]));
  }
  const branches = schema instanceof z.ZodUnion ? schema.options.flatMap((it) => Object.entries(fieldsOf(it))) : [];
  const merged: Record<string, z.core.$ZodType> = {};
  for (const [key, field] of branches) {
    const earlier = merged[key];
    merged[key] =
      earlier?._zod.values && field._zod.values ? z.union([earlier, field]) : (earlier ?? z.optional(field));
  }
  return merged;
}

function valuesOf({ _zod: { values } }: z.core.$ZodType): readonly string[] | undefined {
  return values && [...values].filter((value) => value !== undefined && value !== null).map(String);
}

/** The parameters that a message's fields give. */
export function parametersOf(fields: Fields, phrases: Phrases): ReadonlyMap<string, Parameter> {
  const found = new Map<string, Parameter>();
  const choice = (name: string, values: readonly string[] | undefined, get: Get): unknown =>
    found.set(name, { type: 'choice', values, read: (params) => String(get(params) ?? 'none') });
  const number = (name: string, get: (params: Params) => number): unknown =>
    found.set(name, { type: 'number', read: get });

  function addList(name: string, element: z.core.$ZodType, get: Get): void {
    const items = (params: Params): readonly unknown[] => (get(params) ?? []) as readonly unknown[];
    number(`${name}Count`, (params) => items(params).length);
    const item = parametersOf({ item: element }, phrases).get('item');
    if (!item) return;
    const joined = (suffix: string, between: string, beforeLast: string): unknown =>
      found.set(name + suffix, {
        ...item,
        type: 'text',
        read(params, speaker) {
          const texts = items(params).map((it) => item.read({ item: it }, speaker));
          const last = texts.pop() ?? '';
          return texts.length > 0 ? texts.join(speaker.say(between)) + speaker.say(beforeLast) + last : `${last}`;
        },
      });
    joined('', 'list.comma', 'list.and');
    joined('List', 'list.comma', 'list.comma');
    if (item.type === 'number') joined('Sum', 'list.plus', 'list.plus');
  }

  function add(name: string, schema: z.core.$ZodType, get: Get, getHolder: Get): void {
    const tag = tagOf(schema);
    const text = (read: (value: never, speaker: Speaker) => string, from = get, more = {}): unknown =>
      found.set(name, {
        type: 'text',
        ...more,
        read(params, speaker) {
          const value = from(params);
          return value === undefined || value === null ? '' : read(value as never, speaker);
        },
      });
    const said = ({ id, params }: Message, speaker: Speaker): string => speaker.say(id, params);
    if (tag?.reads === 'name') {
      const [{ kind }, values] = [tag, valuesOf(schema)];
      found.set(name, { type: 'text', kind, values, read: (params, speaker) => speaker.name(kind, get(params)) });
      choice(`${name}Id`, values, get);
    } else if (tag && tag.reads !== 'phrase') text(said, tag.reads === 'reason' ? getHolder : get);
    else if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) {
      choice(`has${capitalised(name)}`, YES_OR_NO, (params) => (get(params) ?? null) !== null);
      add(name, schema.def.innerType, get, getHolder);
    } else if (schema instanceof z.ZodDefault) add(name, schema.def.innerType, get, getHolder);
    else if (schema instanceof z.ZodArray) addList(name, schema.element, get);
    else if (schema instanceof z.ZodTuple) addList(name, schema.def.items[0] ?? z.never(), get);
    else if (schema instanceof z.ZodBoolean) choice(name, YES_OR_NO, get);
    else if (schema instanceof z.ZodNumber || typeof [...(schema._zod.values ?? [])][0] === 'number') {
      const value = (params: Params): number => (get(params) ?? 0) as number;
      number(name, value);
      number(`${name}Size`, (params) => Math.abs(value(params)));
      choice(`${name}Sign`, SIGNS, (params) => SIGNS[Math.sign(value(params)) + 1]);
    } else if (schema._zod.values) choice(name, valuesOf(schema), get);
    else if (schema instanceof z.ZodString) text(String);
    else {
      const inner = fieldsOf(schema);
      if (tag) {
        phrases.set(tag.id, inner);
        text((value: Params, speaker) => speaker.say(tag.id, value));
      }
      addAll(name, inner, get);
    }
  }

  function addAll(prefix: string, all: Fields, get: Get): void {
    for (const [key, schema] of Object.entries(all)) {
      const name = prefix ? prefix + capitalised(key) : key;
      add(name, schema, (params) => (get(params) as Params | null | undefined)?.[key], get);
    }
  }

  addAll('', fields, (params) => params);
  return found;
}
