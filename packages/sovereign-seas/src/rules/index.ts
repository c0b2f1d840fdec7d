import type { MessagesIn, StateHeader, TypesIn } from '@age-of-sail/core/authoring';
import type { Player } from '../model/nations.js';
import type { Position } from '../model/position.js';
import * as basics from './basics/index.js';
import * as combat from './combat/index.js';
import * as forces from './forces/index.js';
import * as movement from './movement/index.js';
import * as port from './port/index.js';
import * as scoring from './scoring/index.js';
import * as turn from './turn/index.js';

/** Every rule of the game, by chapter, in the order of play. */
export const chapters = { basics, turn, forces, movement, combat, scoring, port };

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
/** What dice may be rolled, or a counter drawn, for. */
export type RollId = Declared['RollId'];

/** The whole position, with both sides' secrets. It is for the host alone. */
export interface State extends StateHeader<Declared>, Position {}
