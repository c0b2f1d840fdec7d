import type { MessagesIn, StateHeader, TypesIn } from '@age-of-sail/core/authoring';
import type { Position } from '../model/position.js';
import type { Player } from '../model/terms.js';
import * as basics from './basics/index.js';
import * as boarding from './boarding/index.js';
import * as cards from './cards/index.js';
import * as crew from './crew/index.js';
import * as damage from './damage/index.js';
import * as gunnery from './gunnery/index.js';
import * as housekeeping from './housekeeping/index.js';
import * as maneuver from './maneuver/index.js';
import * as speed from './speed/index.js';
import * as turn from './turn/index.js';
import * as victory from './victory/index.js';

/** Every rule of the game, by chapter, in the order of play. */
export const chapters = {
  basics,
  turn,
  cards,
  crew,
  speed,
  maneuver,
  gunnery,
  damage,
  boarding,
  housekeeping,
  victory,
};

/** The types that the rules declare. */
export interface Declared extends TypesIn<typeof chapters, Player> {}
/** The parameters of each message that the rules declare. */
export interface Messages extends MessagesIn<typeof chapters> {}

/** Something that a seat may do. `type` narrows the rest. */
export type Action = Declared['Action'];
/** Something that happened. `type` narrows the rest. */
export type GameEvent = Declared['Event'];
/** Something that a card or a house rule can do. */
export type Effect = Declared['Effect'];
/** The optional rules as a caller chooses them. */
export type Options = Declared['Options'];
/** What a seat may be asked. */
export type DecisionKind = Declared['DecisionKind'];
/** Why an action may be refused. */
export type RefusalCode = Declared['RefusalCode'];
/** What dice may be rolled, or a card drawn, for. */
export type RollId = Declared['RollId'];

/** The whole position, with both sides' secrets. It is for the host alone. */
export interface State extends StateHeader<Declared>, Position {}
