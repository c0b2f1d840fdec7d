import { frameKind, idSchema, wholeSchema } from '@age-of-sail/core';
import * as z from 'zod';
import { countSchema, idsSchema } from './forces/schema.js';
import { nationSchema, sideSchema } from './nations.js';

const side = sideSchema;

/** The steps of play. Each schedules the next, so the agenda is one step, or two while a squadron moves. */
export const frameSchema = z.discriminatedUnion('kind', [
  frameKind('bidding', {}),
  frameKind('chooseSide', { player: side, bid: countSchema }),
  frameKind('beginGame', {}),
  frameKind('beginWar', {}),
  frameKind('beginYear', {}),
  frameKind('demobilize', {}),
  frameKind('draw', { nation: nationSchema }),
  frameKind('prize', {}),
  frameKind('reorganize', {}),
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
  frameKind('return', {}),
  frameKind('repair', {}),
  frameKind('endYear', {}),
]);
