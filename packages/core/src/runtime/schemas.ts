// The parts of a game's schemas that are the same in every game.
import * as z from 'zod';
import { idSchema } from '../data/validate.js';
import { type Die, dieSchema } from '../dice/rolls.js';
import type { BaseEvent } from '../engine.js';
import { refereeViewFields } from '../referee/schemas.js';
import { hasReferee } from '../referee/seat.js';
import { HOUSE_RULE_EVENT } from '../text/common.js';
import type { Message } from '../text/message.js';
import type { Fields } from '../text/parameters.js';
import { messageIdSchema, paramsSchema, reasonSchema } from '../text/tags.js';
import { type OptionDefinitions, optionsSchema } from './options.js';

/** No game goes on past this turn. */
export const MOST_TURNS = 1_000_000;

/** A number of turns. */
export const turnLimitSchema = z.int().min(1).max(MOST_TURNS);

/** @describedBy BasePack */
const packName = { id: idSchema, version: z.int().min(1) };

/**
 * The fields that start every pack.
 * @describedBy BasePack
 */
export const packHeader = {
  ...packName,
  replaces: z.array(z.string().max(200)).max(1000).optional(),
};

/** An action of the `'chance'` seat, which exists only with manual dice. */
export type ChanceAction =
  | {
      /** With manual dice, gives the face that one die shows. */
      readonly type: 'rollDie';
      /** The host's seat for dice and draws. */
      readonly player: 'chance';
      /** Which die. */
      readonly die: Die;
      /** Its face. */
      readonly value: number;
    }
  | {
      /** With manual dice, gives the card or chit that was drawn. */
      readonly type: 'drawPiece';
      /** The host's seat for dice and draws. */
      readonly player: 'chance';
      /** Its place among those that are left. */
      readonly index: number;
      /** Its id. */
      readonly piece: string;
    };

/** The event that core adds when any game ends. `outcome` has the scores. */
export interface GameEnded extends BaseEvent, Message {
  /** The game is over. `outcome` has the scores. */
  readonly type: 'gameEnded';
  /** The seat that won, or `null` in a draw. */
  readonly winner: string | null;
  /** Why, in the engine's language. */
  readonly reason: string;
}

/** A frame, action or event, as its rule declares it. */
export interface Variant {
  readonly name: string;
  readonly fields: Fields;
}

/** The schemas that a game writes itself. */
export interface OwnSchemas<Scenario = unknown, Pack = unknown> {
  /** A seat. */
  readonly player: z.ZodType<string>;
  /** The game's own fields of a state, with no defaults and no transforms. */
  readonly state: z.ZodObject;
  /** The game's own fields of a view. */
  readonly view: z.ZodObject;
  /** A scenario. */
  readonly scenario: z.ZodType<Scenario>;
  /** The components. */
  readonly pack: z.ZodType<Pack>;
}

/** What a game's rules declare. */
export interface DeclaredSchemas {
  readonly options: OptionDefinitions;
  readonly decisionKind: z.ZodType;
  readonly frames: readonly Variant[];
  readonly actions: readonly Variant[];
  readonly events: readonly Variant[];
  readonly effects: readonly Variant[];
}

const chance = z.literal('chance');
/** @describedBy Message */
const message = { id: messageIdSchema, params: paramsSchema };
/** @describedBy Outcome */
const ending = { reason: reasonSchema, ...message, id: messageIdSchema.startsWith('outcome.') };

/** @describedBy ChanceAction */
const CHANCE_ACTIONS: readonly Variant[] = [
  { name: 'rollDie', fields: { player: chance, die: dieSchema, value: z.int().min(0).max(9) } },
  { name: 'drawPiece', fields: { player: chance, index: z.int().min(0), piece: z.string() } },
];
/** @describedBy GameEnded */
const GAME_ENDED: Variant = { name: 'gameEnded', fields: { winner: z.string().nullable(), ...ending } };
const HOUSE_RULE: Variant = { name: 'houseRule', fields: HOUSE_RULE_EVENT };
/** @describedBy BaseEvent */
const EVENT_HEADER: Fields = {
  rule: z.string(),
  seenBy: z.string().optional(),
  hiddenFrom: z.string().optional(),
  reveals: z.literal(true).optional(),
};

function unionOf(tag: string, header: Fields, variants: readonly Variant[]): z.ZodType {
  const objects = variants.map(({ name, fields }) => z.strictObject({ [tag]: z.literal(name), ...header, ...fields }));
  return z.discriminatedUnion(tag, objects as never);
}

/** A game's whole schemas. `BaseState` and `BaseView` say what the common fields mean. */
export function assembleSchemas(
  { game, schemas: own }: { readonly game: string; readonly schemas: OwnSchemas },
  declared: DeclaredSchemas,
): Readonly<Record<'state' | 'action' | 'event' | 'effect' | 'view' | 'scenario' | 'pack', z.ZodType<never>>> {
  const { player } = own;
  const isRefereed = hasReferee(declared);
  const seat = z.union(isRefereed ? [player, chance, z.literal('referee')] : [player, chance]);
  /** @describedBy BaseAction */
  const action = unionOf('type', { player }, [...declared.actions, ...CHANCE_ACTIONS]);
  const event = unionOf('type', EVENT_HEADER, [...declared.events, GAME_ENDED, HOUSE_RULE]);
  const scores = z.record(z.string(), z.number());
  /** @describedBy CommonFields */
  const common = {
    game: z.literal(game),
    /** @describedBy PackStamp */
    pack: z.strictObject({ ...packName, digest: z.string().max(64).optional() }),
    /** @describedBy HouseStamp */
    houseRules: z.array(z.strictObject({ id: idSchema, version: z.int().min(1) })).optional(),
    players: z.array(player).min(2),
    options: optionsSchema(declared.options),
    turn: z.int().min(0).max(MOST_TURNS),
    turnLimit: turnLimitSchema.nullable(),
    events: z.array(event),
    /** @describedBy Outcome */
    outcome: z.strictObject({ winner: player.nullable(), rule: z.string(), scores, ...ending }).nullable(),
  };
  const waiting = z.strictObject({ action: action.nullable(), results: z.array(z.int().min(0)).max(100_000) });
  /** @describedBy BaseState */
  const state = z.strictObject({
    ...common,
    dice: z.discriminatedUnion('mode', [
      z.strictObject({ mode: z.literal('seeded'), key: z.string().regex(/^[0-9a-f]{64}$/), drawn: z.uint32() }),
      z.strictObject({ mode: z.literal('manual'), waiting: waiting.nullable() }),
    ]),
    agenda: z.array(unionOf('kind', {}, declared.frames)).max(10_000),
    picks: z.record(z.string(), z.array(action).max(5000)).nullable(),
    ...own.state.shape,
  });
  const text = z.string();
  /** @describedBy Decision */
  const question = { kind: declared.decisionKind, rule: text, prompt: text, roll: text, label: text, ...message };
  /** @describedBy BaseView */
  const view = z.strictObject({
    ...common,
    player: seat.nullable(),
    /** @describedBy Decision */
    pending: z.array(
      z
        .strictObject({ ...question, secret: z.boolean() })
        .partial()
        .extend({ player: seat }),
    ),
    picks: z.array(action),
    ...(isRefereed && refereeViewFields),
    ...own.view.shape,
  });
  const effect = unionOf('op', {}, declared.effects);
  return { state, action, event, effect, view, scenario: own.scenario, pack: own.pack } as never;
}
