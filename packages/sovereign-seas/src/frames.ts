import { frameKind, idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { HIGHEST_BID } from './actions.js';
import { idsSchema } from './forces/schema.js';
import { nationSchema, sideSchema } from './nations.js';

const side = sideSchema;
/** Marks a sealed choice that was under way in a save of format 1: the limits that came later do not bind it. */
const lenient = z.literal(true).optional();

/** The steps of play. Each schedules the next, so the agenda is one step, or two while a squadron moves. */
export const frameSchema = z.discriminatedUnion('kind', [
  frameKind('bidding', {}),
  frameKind('chooseSide', { player: side, bid: wholeSchema(0, HIGHEST_BID) }),
  frameKind('beginGame', {}),
  frameKind('beginWar', {}),
  frameKind('beginYear', {}),
  frameKind('demobilize', {}),
  frameKind('draw', { nation: nationSchema }),
  frameKind('prize', {}),
  frameKind('reorganize', { lenient }),
  frameKind('placeSquadron', { side }),
  frameKind('frigates', { side, alone: z.boolean() }),
  frameKind('orders', { side, moves: wholeSchema(1, 2), alone: z.boolean() }),
  frameKind('move', {}),
  frameKind('search', {}),
  frameKind('station', {}),
  frameKind('wear', { points: wholeSchema(1, 18) }),
  frameKind('endMovement', {}),
  frameKind('chooseBattle', {}),
  frameKind('engage', {}),
  frameKind('gunfire', {}),
  frameKind('retreats', {}),
  frameKind('retreat', { ship: idSchema }),
  frameKind('reform', {}),
  frameKind('control', {}),
  frameKind('capture', { side, tried: idsSchema }),
  frameKind('score', {}),
  frameKind('return', { lenient }),
  frameKind('repair', {}),
  frameKind('endYear', {}),
]);
