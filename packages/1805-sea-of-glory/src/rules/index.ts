import type { MessagesIn, StateHeader, TypesIn } from '@age-of-sail/core/authoring';
import type { Position } from '../model/position.js';
import type { Side } from '../model/terms.js';
import * as activation from './activation/index.js';
import * as admirals from './admirals/index.js';
import * as ashore from './ashore/index.js';
import * as basics from './basics/index.js';
import * as battle from './battle/index.js';
import * as blockade from './blockade/index.js';
import * as blocks from './blocks/index.js';
import * as events from './events/index.js';
import * as movement from './movement/index.js';
import * as objectives from './objectives/index.js';
import * as search from './search/index.js';
import * as supply from './supply/index.js';
import * as turn from './turn/index.js';
import * as weather from './weather/index.js';

/**
 * Every rule of the game, by chapter, of which each calls only on those before it, and schedules the frames of the
 * rest.
 */
export const chapters = {
  basics,
  admirals,
  blockade,
  objectives,
  blocks,
  supply,
  ashore,
  events,
  movement,
  battle,
  search,
  weather,
  activation,
  turn,
};

/** The types that the rules declare. */
export interface Declared extends TypesIn<typeof chapters, Side> {}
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
/** What dice may be rolled, or a chit drawn, for. */
export type RollId = Declared['RollId'];

/** The whole position, with both sides' secrets. It is for the host alone. */
export interface State extends StateHeader<Declared>, Position {}
