// What a game's declarations say of an action's fields, for tools that work with any game.
import * as z from 'zod';
import type { BaseView, Engine, GameTypes } from '../engine.js';
import { recorderOf } from '../runtime/recorder.js';
import { tagOf } from '../text/tags.js';
import { Wording } from '../text/wording.js';

/** A ship, card, port or other thing that an action names. */
export interface Piece {
  /** What it is, such as `ship`. */
  readonly kind: string;
  /** Its id. */
  readonly id: string | number;
  /** Its name, in the engine's language. */
  readonly name: string;
}

/** One field of an action. */
export interface Field {
  readonly name: string;
  readonly schema: z.core.$ZodType;
  /** The kind of piece that it names, if it does. */
  readonly kind: string | undefined;
}

function kindOf(schema: z.core.$ZodType): string | undefined {
  const tag = tagOf(schema);
  if (tag?.reads === 'name') return schema._zod.values ? undefined : tag.kind;
  return schema instanceof z.ZodOptional || schema instanceof z.ZodNullable ? kindOf(schema.def.innerType) : undefined;
}

/** The fields of a type of action, but for `type` and `player`. */
export function fieldsOf(engine: Engine, type: unknown): readonly Field[] {
  const variants = (engine.actionSchema as z.ZodType as z.ZodUnion<readonly z.ZodObject[]>).options;
  const { type: _type, player: _player, ...shape } = variants.find((it) => it.shape.type.value === type)?.shape ?? {};
  return Object.entries(shape).map(([name, schema]) => ({ name, schema, kind: kindOf(schema) }));
}

/** The name of a piece, a place or a term in the engine's language: the catalogue's `name.<kind>.<id>`, or the pack's. */
export function nameOf<T extends GameTypes>(
  engine: Engine<T>,
  view: T['View'] | null,
  kind: string,
  id: string | number,
): string {
  const { rules, pack } = recorderOf(engine);
  return new Wording(rules.vocabulary, { state: view ?? undefined, pack }).name(kind, id);
}

/** A piece with its name. */
export const pieceOf = (engine: Engine, view: BaseView, kind: string, id: string | number): Piece => ({
  kind,
  id,
  name: nameOf(engine, view, kind, id),
});

/** The fields of some actions of one type that name a piece. One that is the same in all comes last, since it tells none apart. */
export function pieceFields(engine: Engine, actions: readonly { readonly type: string }[]): readonly Field[] {
  const named = fieldsOf(engine, actions[0]?.type).filter(({ kind }) => kind);
  const varies = ({ name }: Field): boolean => new Set(actions.map((it) => Reflect.get(it, name))).size > 1;
  return [...named.filter(varies), ...named.filter((field) => !varies(field))];
}
