// Why a choice is not on offer. Each reason is the refusal of an action made from what the seat can see, so none holds a secret.
import * as z from 'zod';
import { sameJson } from '../data/json.js';
import { parseShape } from '../data/validate.js';
import type { BaseAction, BaseState, BaseView, Engine, GameTypes, Seat } from '../engine.js';
import type { Refusal } from '../errors.js';
import { codeFor, topFrame } from '../runtime/loose.js';
import { recorderOf } from '../runtime/recorder.js';
import { type Field, fieldsOf, type Piece, pieceFields, pieceOf } from './fields.js';

/** Part of an action: its type, its player, and as many of its fields as the player has pointed at. */
export type Wish<Action extends BaseAction = BaseAction> = Action extends unknown
  ? Pick<Action, 'type' | 'player'> & Partial<Action>
  : never;

/** A choice that the present question could have, and has not. */
export interface MissingChoice<T extends GameTypes = GameTypes> {
  /** Its type of action. */
  readonly type: T['Action']['type'];
  /** The piece that it cannot be made for; `null` if no action of the type is on offer at all. */
  readonly piece: Piece | null;
  /** Why not: one refusal for each cause. */
  readonly reasons: readonly Refusal<T['RefusalCode']>[];
}

type Fields = Readonly<Record<string, unknown>>;

const wishSchema = z.looseObject({ type: z.string(), player: z.string() });
const MOST_TRIED = 300;
/** Refusals that say only that a guess was a poor one. */
const UNTELLING = /^(UNKNOWN_|NOT_YOUR_|WRONG_SHIP$|NOT_OFFERED$|MALFORMED_ACTION$)/;

function scalarsIn(data: unknown, found = new Set<unknown>()): ReadonlySet<unknown> {
  if (typeof data !== 'object' || data === null) return found.add(data);
  for (const [key, value] of Object.entries(data)) scalarsIn(value, Array.isArray(data) ? found : found.add(key));
  return found;
}

/** One seat's guesses at what he might do. */
class Guesses {
  readonly view: BaseView;
  readonly legal: readonly (BaseAction & Fields)[];
  private readonly seen: readonly unknown[];

  constructor(
    private readonly engine: Engine,
    private readonly state: BaseState,
    player: string,
  ) {
    this.view = engine.viewFor(state, player);
    this.legal = engine.legalActions(state, player) as readonly (BaseAction & Fields)[];
    this.seen = [...scalarsIn({ ...this.view, events: null })];
  }

  /** The pieces in the view that a field could name. */
  piecesFor({ kind = '', schema }: Field): readonly unknown[] {
    const { rules, pack } = recorderOf(this.engine);
    const printed = rules.vocabulary.names[kind];
    return this.seen.filter(
      (id) => id && z.safeParse(schema, id).success && printed?.({ state: this.view, pack }, `${id}`),
    );
  }

  /** One refusal for each cause that stops the wish, or none if it can be had. */
  reasonsAgainst(wish: BaseAction & Fields): readonly Refusal[] {
    const isWished = (offer: Fields): boolean => Object.keys(wish).every((key) => sameJson(offer[key], wish[key]));
    if (this.legal.some(isWished)) return [];
    let tries: readonly Fields[] = [wish];
    for (const field of fieldsOf(this.engine, wish.type).filter(({ name }) => !(name in wish))) {
      const values = this.valuesFor(field, wish.type);
      if (values.length > 0)
        tries = values.flatMap((value) => tries.map((it) => ({ ...it, [field.name]: value }))).slice(0, MOST_TRIED);
    }
    const byCode = new Map<string, Refusal>();
    for (const refusal of tries.map((action) => this.engine.checkAction(this.state, action)))
      if (refusal && !byCode.has(refusal.code)) byCode.set(refusal.code, refusal);
    const telling = [...byCode.values()].filter(({ code }) => !UNTELLING.test(code));
    return telling.length > 0 ? telling : [...byCode.values()].slice(0, 1);
  }

  /** What a field might hold: what the question or the offers have there, or else anything that could be meant. */
  private valuesFor(field: Field, type: string): readonly unknown[] {
    const { name, schema, kind } = field;
    const fits = (value: unknown): boolean => value !== undefined && z.safeParse(schema, value).success;
    const asked = this.view.pending.find(({ player }) => player === this.view.player)?.params?.[name];
    if (kind && fits(asked)) return [asked];
    if (schema._zod.values) return [...schema._zod.values];
    const own = this.legal.filter((offer) => offer.type === type);
    const offered = [...new Set((own.length > 0 ? own : this.legal).map((offer) => offer[name]))].filter(fits);
    const guessed = kind ? this.piecesFor(field) : [false, true, 1, 0].filter(fits);
    const blank = [undefined, null].filter((value) => z.safeParse(schema, value).success);
    return [...blank, ...(offered.length > 0 ? offered : guessed)];
  }
}

/**
 * Why no legal action is like the wish, such as `{ type: 'fire', player, target }`: one refusal for each cause. It gives
 * none if there is such an action. It takes the state, so a host asks it for a client; the answer is safe to show.
 */
export function whyNot<T extends GameTypes>(
  engine: Engine<T>,
  state: T['State'],
  wish: Wish<T['Action']>,
): readonly Refusal<T['RefusalCode']>[] {
  recorderOf(engine);
  const given = parseShape(wishSchema, wish, 'wish');
  return new Guesses(engine, state, given.player).reasonsAgainst(given);
}

/**
 * What a player may look for in the present question and not find, each with its reasons. It is safe to show him.
 * Given `types`, it looks only for those, and only where none of a type is on offer, which is far quicker.
 */
export function missingChoices<T extends GameTypes>(
  engine: Engine<T>,
  state: T['State'],
  player: Seat<T>,
  types?: readonly string[],
): readonly MissingChoice<T>[] {
  const { rules } = recorderOf(engine);
  const guesses = new Guesses(engine, state, player);
  if (player === 'chance' || guesses.legal.length === 0) return [];
  const code = codeFor(rules, topFrame(engine.applyActions(state, [])));
  const missing = ('takes' in code ? code.takes : []).flatMap((type): readonly MissingChoice[] => {
    const offers = guesses.legal.filter((offer) => offer.type === type);
    if (types && (offers.length > 0 || !types.includes(type))) return [];
    if (offers.length === 0) return [{ type, piece: null, reasons: guesses.reasonsAgainst({ type, player }) }];
    const named = pieceFields(engine, offers);
    // In "she fires at him", with one of each on offer, it is the last that the player chooses.
    const field = offers.every((it) => named.every(({ name }) => it[name] === offers[0]?.[name]))
      ? named.at(-1)
      : named[0];
    if (!field) return [];
    return guesses.piecesFor(field).map((id) => ({
      type,
      piece: pieceOf(engine, guesses.view, field.kind as string, id as string),
      reasons: guesses.reasonsAgainst({ type, player, [field.name]: id }),
    }));
  });
  return missing.filter(({ reasons }) => reasons.some((it) => !UNTELLING.test(it.code))) as MissingChoice<T>[];
}
