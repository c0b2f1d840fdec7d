// The one place where a user's house rules are applied. An engine with none never comes here.
import * as z from 'zod';
import { copyOf, deepFreeze, isRecord, jsonCopy, sameJson } from '../data/json.js';
import { checkSense } from '../data/report.js';
import { idSchema, parseShape, textSchema, wholeSchema } from '../data/validate.js';
import { type BareModifier, type ChanceLabel, dieSchema, type Needs, succeeds } from '../dice/rolls.js';
import type { BaseAction, BaseState, BaseView, HouseStamp } from '../engine.js';
import { listOf, quoted } from '../english.js';
import { InvalidDataError } from '../errors.js';
import type { HouseGame, HouseModifier, HouseRules } from '../house-rules.js';
import type { Cause } from '../text/wording.js';
import { ChanceNeeded } from './chance.js';
import type { AnyGame, Runtime } from './loose.js';

/** A roll as house rules see it. */
export type Adjustable = ChanceLabel & Needs;

const MOST_EVENTS = 10_000;
const hook = z.custom((given) => typeof given === 'function', 'must be a function');
const hooks = z.record(z.string(), hook).optional();
const small = wholeSchema(-100, 100);
const rulesSchema = z.strictObject({
  id: idSchema,
  version: z.int().min(1),
  rolls: hooks,
  forbid: hook.optional(),
  after: hooks,
});
const needs = {
  add: z.array(z.strictObject({ reason: textSchema, value: small })).optional(),
  atLeast: small.optional(),
  atMost: small.optional(),
};
const changeSchema = z.strictObject({ ...needs, drop: z.array(z.string()).optional() });
const rollSchema = z.strictObject({
  ...needs,
  label: textSchema,
  die: dieSchema,
  count: wholeSchema(1, 100).optional(),
});

const bare = (added: readonly HouseModifier[] = []): BareModifier[] =>
  added.map(({ reason, value }) => ({ id: 'modifier.verbatim', value, params: { text: reason } }));

/** What is said of house rules after which the game cannot go on. */
export const IMPOSSIBLE = 'left an impossible position';

/** The error that lays another at the door of some house rules. */
export function blamed(ids: string, what: string, cause: unknown): InvalidDataError {
  const message = `the house rule ${quoted(ids)} ${what}: ${cause instanceof Error ? cause.message : cause}`;
  return Object.assign(new InvalidDataError({ path: 'houseRules', message }), { cause });
}

/** Runs a hook, and blames it for whatever goes wrong. */
export function blaming<Result>(ids: string, what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof ChanceNeeded ? error : blamed(ids, what, error);
  }
}

/** Some house rules by name, for a message. */
export const stampsText = (stamps: unknown): string =>
  Array.isArray(stamps)
    ? `the house rules ${listOf(stamps.slice(0, 10).map((it) => `${quoted(it?.id)} version ${quoted(it?.version)}`))}`
    : 'no house rules';

/** The game's rules with one more set of house rules. Throws `InvalidDataError` for a bad one. */
export function withHouseRules(rules: Runtime, given: unknown): Runtime {
  const own = parseShape(rulesSchema, given, 'houseRules') as HouseRules;
  const { declared } = rules.vocabulary.language.messages;
  checkSense('houseRules', (report) => {
    if (rules.house?.some(({ id }) => id === own.id)) report(['id'], 'is the id of house rules that this engine has');
    for (const id in own.rolls) if (!rules.rollIds.includes(id)) report(['rolls', id], 'is not one of engine.rollIds');
    for (const type in own.after) if (!declared.has(`event.${type}`)) report(['after', type], 'is not a type of event');
  });
  const house = [...(rules.house ?? []), own];
  return {
    ...rules,
    house,
    houseStamps: house.map(({ id, version }): HouseStamp => ({ id, version })),
    rollIds: [...new Set([...rules.rollIds, 'houseRule'])],
    // A copy that is written out field by field would lose the stamps.
    copyState: undefined,
  };
}

/** A roll as the house rules have it. */
export function adjusted<Request extends Adjustable>(
  { house, houseStamps }: Runtime,
  request: Request,
  position: BaseState | BaseView,
): Request {
  if (!sameJson(houseStamps, position.houseRules)) {
    const message = `was played with ${stampsText(position.houseRules)}: ask that game's own engine.queries`;
    throw new InvalidDataError({ path: 'view', message });
  }
  let now = request;
  for (const { id, rolls } of house ?? []) {
    const { params = {}, modifiers = [], atLeast, atMost } = now;
    const change = rolls?.[request.id];
    if (!change) continue;
    now = blaming(id, `failed on the roll ${request.id}`, () => {
      const given = change(copyOf({ params, modifiers, atLeast, atMost }), copyOf(position));
      const { add, drop, ...moved } = jsonCopy(parseShape(changeSchema, given || {}, 'change'));
      for (const bound in moved)
        if (Reflect.get(now, bound) === undefined) throw new Error(`it has no ${bound} to move`);
      return { ...now, ...moved, modifiers: [...modifiers.filter((it) => !drop?.includes(it.id)), ...bare(add)] };
    });
  }
  return now;
}

/** Why the house rules forbid an offer, if they do. */
export function forbidding({ house = [] }: Runtime, action: BaseAction, view: BaseView): Cause | null {
  for (const { id, forbid } of house) {
    const text = blaming(id, `failed on ${action.type}`, () => {
      const given = forbid?.(deepFreeze(action), deepFreeze(view));
      return given && parseShape(textSchema, given, 'sentence');
    });
    if (text) return { code: 'HOUSE_RULE', rule: 'house', params: { name: id, text } };
  }
  return null;
}

function gameFor(rules: Runtime, run: AnyGame, name: string): HouseGame {
  const log = (text: string, roll: object | null): void => {
    const event = { type: 'houseRule', rule: 'house', name, text, roll };
    run.emit(event);
  };
  return {
    get state() {
      return copyOf(run.state);
    },
    roll(request) {
      const { label, add, ...rest } = parseShape(rollSchema, request, 'roll');
      const roll = run.roll({ id: 'houseRule', rule: 'house', params: { text: label }, modifiers: bare(add), ...rest });
      log(label, roll);
      return { ...copyOf(roll), made: succeeds(roll) };
    },
    say: (text) => log(parseShape(textSchema, text, 'sentence'), null),
    apply(...effects) {
      for (const effect of effects) run.apply(parseShape(rules.schemas.effect, effect, 'effect'), 'house');
    },
  };
}

/** Follows each event from `first` on, those that the hooks cause included. Gives the ids of the rules that were run. */
export function followEvents(
  rules: Runtime,
  run: AnyGame & { readonly events: readonly object[] },
  first: number,
): string[] {
  const acted: string[] = [];
  for (let index = first; index < run.events.length && !run.state.outcome; index++) {
    const event = run.events[index];
    if (!isRecord(event) || event.hiddenFrom) continue;
    for (const { id, after } of rules.house ?? []) {
      const follow = after?.[event.type as string];
      if (!follow) continue;
      acted.push(id);
      blaming(id, `failed after ${event.type}`, () => {
        if (index - first > MOST_EVENTS) throw new Error('its events follow each other without end');
        follow(copyOf(event) as never, gameFor(rules, run, id));
      });
    }
  }
  return acted;
}
