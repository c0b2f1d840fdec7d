// The parts of a game's schemas that are the same in every game.
import * as z from 'zod';
import { idSchema } from '../data/validate.js';
import { dieSchema } from '../dice/rolls.js';

type Strict<Shape extends z.ZodRawShape> = z.ZodObject<Shape, z.core.$strict>;
type Variants = readonly [z.ZodObject, ...z.ZodObject[]];

/** No game goes on past this turn. */
export const MOST_TURNS = 1_000_000;

/** A number of turns. */
export const turnLimitSchema = z.int().min(1).max(MOST_TURNS);

const packName = {
  /** A changed pack needs an id of its own, since each state names its pack. */
  id: idSchema,
  version: z.int().min(1),
};

/** The fields that start every pack. */
export const packHeader = {
  ...packName,
  /** The earlier packs whose games go on under this one, each as the error that refuses them gives it. */
  replaces: z.array(z.string().max(200)).max(1000).optional(),
};

/**
 * Makes a game's builder of action schemas. Each action gives its type, the rule that it serves, one sentence for the
 * reference, and its own fields.
 */
export function actionBuilder<Player extends z.ZodType<string>>(
  player: Player,
): <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  rule: string,
  description: string,
  shape: Shape,
) => Strict<{ type: z.ZodLiteral<Type>; player: Player } & Shape> {
  return (type, rule, description, shape) =>
    z.strictObject({ type: z.literal(type), player, ...shape }).meta({ rule, description }) as never;
}

const chanceAction = actionBuilder(z.literal('chance'));
const chanceActions = [
  chanceAction('rollDie', 'any', 'With manual dice, gives the face that one die shows.', {
    die: dieSchema,
    value: z.int().min(0).max(9),
  }),
  chanceAction('drawPiece', 'any', 'With manual dice, gives the card or chit that was drawn.', {
    index: z.int().min(0),
    piece: z.string(),
  }),
] as const;

/** An action of the `'chance'` seat, which exists only with manual dice. */
export type ChanceAction = Readonly<z.infer<(typeof chanceActions)[number]>>;

/** A game's `actionSchema`: its own actions and those of the `'chance'` seat. */
export function actionUnion<const Own extends Variants>(
  own: Own,
): z.ZodDiscriminatedUnion<[...Own, ...typeof chanceActions], 'type'> {
  return z.discriminatedUnion('type', [...own, ...chanceActions]) as never;
}

const eventHeader = {
  /** The section of the rulebook. */
  rule: z.string(),
  /** The only seat that sees it. */
  seenBy: z.string().optional(),
  /** The seat that sees a fuller form instead. */
  hiddenFrom: z.string().optional(),
  /** It shows a secret, so undo stops here. */
  reveals: z.literal(true).optional(),
};

/** The schema of one type of event, with the rule that it chiefly serves and one sentence for the reference. */
export function eventType<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  rule: string,
  description: string,
  shape: Shape,
): Strict<{ type: z.ZodLiteral<Type> } & typeof eventHeader & Shape> {
  return z.strictObject({ type: z.literal(type), ...eventHeader, ...shape }).meta({ rule, description }) as never;
}

const gameEnded = eventType('gameEnded', 'any', 'The game is over; `outcome` has the scores.', {
  winner: z.string().nullable(),
  reason: z.string(),
});

/** The event that core adds when any game ends. */
export type GameEnded = Readonly<z.infer<typeof gameEnded>>;

/** A game's event schema: its own events and `gameEnded`. */
export function eventUnion<const Own extends Variants>(
  own: Own,
): z.ZodDiscriminatedUnion<[...Own, typeof gameEnded], 'type'> {
  return z.discriminatedUnion('type', [...own, gameEnded]) as never;
}

/** The schema of one kind of frame. */
export function frameKind<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): Strict<{ kind: z.ZodLiteral<Kind> } & Shape> {
  return z.strictObject({ kind: z.literal(kind), ...shape }) as never;
}

/** The schemas from which the common fields of a game's states and views are made. */
export interface HeaderParts {
  /** The game's id. */
  readonly game: string;
  /** A seat. */
  readonly player: z.ZodType<string>;
  /** The options in force, from `optionsSchema`. */
  readonly options: z.ZodType;
  /** From `actionUnion`. */
  readonly action: z.ZodType;
  /** From `eventUnion`. */
  readonly event: z.ZodType;
}

function commonFields<Parts extends HeaderParts>(parts: Parts) {
  const player: Parts['player'] = parts.player;
  const outcome = z.strictObject({
    winner: z.nullable(player),
    reason: z.string(),
    rule: z.string(),
    scores: z.record(z.string(), z.number()),
  });
  return {
    game: z.literal<Parts['game']>(parts.game),
    /** The components that the game was made with. */
    pack: z.strictObject({ ...packName, digest: z.string().max(64).optional() }),
    /** The seats. */
    players: z.array(player).min(2),
    /** The optional rules in force. */
    options: parts.options as Parts['options'],
    turn: z.int().min(0).max(MOST_TURNS),
    /** The caller's limit, after which the game is scored as it stands. */
    turnLimit: turnLimitSchema.nullable(),
    /** What the last action brought about. */
    events: z.array<Parts['event']>(parts.event),
    /** `null` until the game is over. */
    outcome: outcome.nullable(),
  };
}

/** The fields that core keeps in every state. Spread them into the game's `stateSchema`. */
export function stateHeader<const Parts extends HeaderParts & { readonly frame: z.ZodType }>(parts: Parts) {
  const action: Parts['action'] = parts.action;
  const waiting = z.strictObject({ action: z.nullable(action), results: z.array(z.int().min(0)).max(100_000) });
  return {
    ...commonFields(parts),
    /** The key of the dice, or the roll that manual dice wait for. No view depends on it. */
    dice: z.discriminatedUnion('mode', [
      z.strictObject({ mode: z.literal('seeded'), key: z.string().regex(/^[0-9a-f]{64}$/), drawn: z.uint32() }),
      z.strictObject({ mode: z.literal('manual'), waiting: waiting.nullable() }),
    ]),
    /** What is left to do, with the next frame last. */
    agenda: z.array<Parts['frame']>(parts.frame).max(10_000),
    /** Each seat's answers so far in a sealed choice. */
    picks: z.record(z.string(), z.array(action).max(5000)).nullable(),
  };
}

/** The fields that core puts in every view. Spread them into the game's `viewSchema`. */
export function viewHeader<const Parts extends HeaderParts>(parts: Parts) {
  const seat = z.union([parts.player as Parts['player'], z.literal('chance')]);
  return {
    ...commonFields(parts),
    /** The seat whose view it is; `null` for a spectator. */
    player: seat.nullable(),
    /** Who is asked. Another seat's entry has only `player`. */
    pending: z.array(
      z.strictObject({
        player: seat,
        kind: z.string().optional(),
        rule: z.string().optional(),
        prompt: z.string().optional(),
        secret: z.boolean().optional(),
      }),
    ),
    /** This seat's answers so far in a sealed choice. */
    picks: z.array<Parts['action']>(parts.action),
  };
}
