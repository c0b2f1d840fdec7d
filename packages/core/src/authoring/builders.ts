import type { Report } from '../data/report.js';
import type { BareModifier } from '../dice/rolls.js';
import type {
  ActionOf,
  AnyTimeRules,
  Context,
  DecisionRules,
  FrameOf,
  Game,
  ProcedureRules,
  SealedRules,
} from '../runtime/rules.js';
import { type Message, NO_PARAMS, type Params } from '../text/message.js';
import type { AuthorTypes } from './declared.js';
import type { Code } from './rule.js';

/** The last argument of a builder: a message's parameters, if it needs any. */
export type ParamsArgument<Own> = object extends Own ? [params?: Own] : [params: Own];

/** Builders that give a rule's code the types of its game. */
export interface Builders<T extends AuthorTypes> {
  /** The code of a frame that asks nothing. */
  procedure<Kind extends FrameOf<T>['kind']>(kind: Kind, code: ProcedureRules<T, FrameOf<T, Kind>>): Code;
  /** The code of a frame that asks one side one question. */
  decision<
    Kind extends FrameOf<T>['kind'],
    Asked extends keyof T['Messages']['decisions'],
    Type extends ActionOf<T>['type'],
  >(
    kind: Kind,
    code: { readonly asks: readonly Asked[]; readonly takes: readonly Type[] } & DecisionRules<
      T,
      FrameOf<T, Kind>,
      NoInfer<Type>,
      NoInfer<Asked>
    >,
  ): Code;
  /** The code of a frame in which either side or both make a run of secret picks. */
  sealed<
    Kind extends FrameOf<T>['kind'],
    Asked extends keyof T['Messages']['decisions'],
    Type extends ActionOf<T>['type'],
  >(
    kind: Kind,
    code: { readonly asks: readonly Asked[]; readonly takes: readonly Type[] } & SealedRules<
      T,
      FrameOf<T, Kind>,
      NoInfer<Type>,
      NoInfer<Asked>
    >,
  ): Code;
  /** What may be done at any time. A game has one such at most. */
  anyTime<Type extends ActionOf<T>['type']>(
    code: { readonly takes: readonly Type[] } & AnyTimeRules<T, NoInfer<Type>>,
  ): Code;
  /** Reports what the rule makes impossible in a state from outside, such as a battle that no frame carries on. */
  invariant(check: (context: Context<T>, report: Report) => void): Code;
  /** Carries out one effect. Its events cite `rule`. It throws for a piece that does not exist, and leaves alone one that it cannot touch. */
  effect<Op extends T['Effect']['op']>(
    op: Op,
    apply: (game: Game<T>, effect: Extract<T['Effect'], { op: Op }>, rule: string) => void,
  ): Code;
  /** Works out the `extra` parameters of an action's sentence. */
  actionExtras<Type extends keyof T['Messages']['actionExtras']>(
    type: Type,
    find: (action: ActionOf<T, Type>, view: T['View'], pack: T['Pack']) => T['Messages']['actionExtras'][Type],
  ): Code;
  /** Works out the `extra` parameters of an event's sentence. A log has only the latest view, so use what never changes. */
  eventExtras<Type extends keyof T['Messages']['eventExtras']>(
    type: Type,
    find: (
      event: Extract<T['Event'], { type: Type }>,
      view: T['View'],
      pack: T['Pack'],
    ) => T['Messages']['eventExtras'][Type],
  ): Code;
  /** An addition to a roll or a rating. */
  modifier<Name extends keyof T['Messages']['modifiers']>(
    name: Name,
    value: number,
    ...params: ParamsArgument<T['Messages']['modifiers'][Name]>
  ): BareModifier;
  /** A modifier that is worth nothing unless its condition holds. */
  when<Name extends keyof T['Messages']['modifiers']>(
    holds: unknown,
    name: Name,
    value: number,
    ...params: ParamsArgument<T['Messages']['modifiers'][Name]>
  ): BareModifier;
  /** One of the rules' `messages`, for a field of `messageSchema` or for a query to say. */
  message<Name extends keyof T['Messages']['messages']>(
    name: Name,
    ...params: ParamsArgument<T['Messages']['messages'][Name]>
  ): Message;
}

// The computer players make modifiers by the million, so each id is joined once.
const modifierIds: Record<string, string> = Object.create(null);

function modifier(name: string, value: number, params?: Params): BareModifier {
  modifierIds[name] ??= `modifier.${name}`;
  const id = modifierIds[name];
  return params ? { id, value, params } : { id, value };
}

const frame = (name: string, body: object): Code => ({ role: 'frame', name, body });

type Given = Readonly<Record<string, unknown>>;

// All the frames of one builder get one shape, which V8 reads much faster than many.
const builders = {
  procedure: (kind: string, { run, place, validate }: Given) => frame(kind, { run, place, validate }),
  decision: (kind: string, { asks, takes, ask, offers, refuse, answer, otherwise, assumed, place, validate }: Given) =>
    frame(kind, { asks, takes, ask, offers, refuse, answer, otherwise, assumed, place, validate }),
  sealed: (kind: string, { asks, takes, ask, offers, refuse, resolve, place, validate }: Given) =>
    frame(kind, { asks, takes, ask, offers, refuse, resolve, place, validate }),
  anyTime: (body: object): Code => ({ role: 'anyTime', name: '', body }),
  invariant: (body: object): Code => ({ role: 'invariant', name: '', body }),
  effect: (op: string, body: object): Code => ({ role: 'effect', name: op, body }),
  actionExtras: (type: string, body: object): Code => ({ role: 'extras', name: `action.${type}`, body }),
  eventExtras: (type: string, body: object): Code => ({ role: 'extras', name: `event.${type}`, body }),
  modifier,
  when: (holds: unknown, name: string, value: number, params?: Params) => modifier(name, holds ? value : 0, params),
  message: (name: string, params = NO_PARAMS): Message => ({ id: `message.${name}`, params }),
};

/** The builders for one game's types. */
export const buildersFor = <T extends AuthorTypes>(): Builders<T> => builders as unknown as Builders<T>;
