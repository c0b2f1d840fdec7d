import { frameKind, idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { placeSchema } from './pieces.js';
import { bySide, destinationSchema, ids, sideSchema as side, stationSchema, weatherKindSchema } from './terms.js';

const block = idSchema;
const port = idSchema;
const zones = ids(20);
const blocks = ids(100);

/** What is left to do, one frame for each procedure. */
export const frameSchema = z.discriminatedUnion('kind', [
  frameKind('setUp', {}),
  frameKind('deployment', { forces: ids(200), frigates: z.boolean() }),
  frameKind('turn', {}),
  frameKind('outfit', {}),
  frameKind('frigateReturn', { block }),
  frameKind('reinforcements', {}),
  frameKind('crossings', {}),
  frameKind('arrivals', { side }),
  frameKind('landings', { side }),
  frameKind('landfall', { destination: destinationSchema }),
  frameKind('housekeeping', {}),
  frameKind('provisions', { maySortie: wholeSchema(0, 10), mayNot: wholeSchema(0, 10) }),
  frameKind('conseil', {}),
  frameKind('drawChit', {}),
  frameKind('turnEnd', {}),
  frameKind('nextTurn', {}),

  frameKind('activation', { side, chit: idSchema }),
  frameKind('impulse', {}),
  frameKind('muster', { side, port, block: block.nullable(), transfer: z.boolean() }),
  frameKind('split', { side, block }),
  frameKind('move', {}),
  frameKind('watch', { station: stationSchema.nullable(), met: z.enum(['inshore', 'loose']).nullable() }),
  frameKind('passage', {}),
  frameKind('fog', { most: wholeSchema(1, 2), block }),
  frameKind('heading', { side, block }),
  frameKind('searches', {}),
  frameKind('sweep', { places: z.array(placeSchema).max(200) }),
  frameKind('search', {
    side,
    place: placeSchema,
    active: z.boolean(),
    waiting: blocks,
    found: blocks,
  }),
  frameKind('rendezvous', {}),
  frameKind('standDown', {}),

  frameKind('weatherDamage', {
    sides: z.array(side).max(2),
    hits: z.array(z.strictObject({ side, ships: ids(400), count: wholeSchema(1, 800) })).max(200),
  }),
  frameKind('afterWeather', { zones, weather: weatherKindSchema, severity: wholeSchema(1, 9) }),
  frameKind('homeward', { side, zones }),
  frameKind('frigateLoss', { zone: idSchema.nullable(), delay: wholeSchema(1, 36).nullable() }),
  frameKind('blowOff', { zones }),

  frameKind('gauge', { side }),
  frameKind('offerBattle', {}),
  frameKind('day', { side }),
  frameKind('signals', {}),
  frameKind('admiralsChoice', { side }),
  frameKind('volley', {}),
  frameKind('hits', {
    fire: bySide(z.strictObject({ points: wholeSchema(0, 500), wreck: z.enum(['no', 'yes', 'last']) })),
  }),
  frameKind('withdrawal', { side }),
  frameKind('roundEnd', {}),
  frameKind('fate', {}),
  frameKind('prize', { side, ship: idSchema }),
  frameKind('reform', {}),
  frameKind('newCourse', { block }),
  frameKind('release', {}),
  frameKind('battleEnd', {}),

  frameKind('raids', { side, tried: z.array(z.string().max(200)).max(300) }),
  frameKind('directive', { claimable: z.boolean() }),
  frameKind('naming', { block }),
  frameKind('escort', { side, block: block.nullable(), from: block, keeps: wholeSchema(1, 100) }),
  frameKind('forcedSortie', { side, block }),
  frameKind('levy', { count: wholeSchema(2, 12) }),
  frameKind('randomEvent', {}),
  frameKind('passInitiative', {}),
  frameKind('spies', { side }),
  frameKind('judgeOrder', { order: idSchema }),
  frameKind('rockets', { order: idSchema }),
]);
