import type { DeepReadonly } from '@age-of-sail/core';
import type { MessagesIn, StateHeader, TypesIn } from '@age-of-sail/core/authoring';
import type * as z from 'zod';
import type { Player } from '../model/ids.js';
import type { Position, positionSchema } from '../model/position.js';
import * as basics from './basics/index.js';
import * as cards from './cards/index.js';
import * as command from './command/index.js';
import * as damage from './damage/index.js';
import * as gunnery from './gunnery/index.js';
import * as melee from './melee/index.js';
import * as movement from './movement/index.js';
import * as sea from './sea/index.js';
import * as setup from './setup/index.js';
import * as turn from './turn/index.js';
import * as victory from './victory/index.js';

/** Every rule of the game, by chapter. Each chapter imports only from those before it. */
export const chapters = { basics, command, victory, sea, damage, melee, gunnery, movement, cards, setup, turn };

/** The types that the rules declare. */
export interface Declared extends TypesIn<typeof chapters, Player> {}
/** The parameters of each message that the rules declare. */
export interface Messages extends MessagesIn<typeof chapters> {}

/** Something that a seat may do. */
export type Action = Declared['Action'];
/** Something that happened. */
export type GameEvent = Declared['Event'];
/** The optional rules as a caller chooses them. */
export type Options = Declared['Options'];
/** What a seat may be asked. */
export type DecisionKind = Declared['DecisionKind'];
/** Why an action may be refused. */
export type RefusalCode = Declared['RefusalCode'];
/** What dice may be rolled, or a card drawn, for. */
export type RollId = Declared['RollId'];

/** The whole position, with both sides' secrets. It is for the host alone. */
export interface State
  extends StateHeader<Declared>,
    Omit<Position, 'options' | 'turn'>,
    DeepReadonly<Pick<z.infer<typeof positionSchema>, 'hands'>> {}
