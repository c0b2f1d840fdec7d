// Skirmish: a made-up game that uses every part of the runtime. Core's tests play it; it is not published.
import * as z from 'zod';
import { idSchema, named, packHeader, tableSchema, textSchema } from '../authoring/index.js';
import type { DeepReadonly } from '../index.js';

/** A side, which is also a seat. */
export const sideSchema = z.enum(['red', 'blue']);
/** A side. */
export type Side = z.infer<typeof sideSchema>;
/** The id of a ship. */
export const shipId = named('ship');
/** A number of hits or hull points. */
export const countSchema = z.int().min(0).max(99);

const ships = z.array(z.strictObject({ id: idSchema, side: sideSchema, hull: countSchema }));
const ids = z.array(idSchema);

/** A scenario. */
export const scenarioSchema = z.strictObject({ id: idSchema, title: textSchema, ships: ships.min(2).max(20) });

/** The components. */
export const packSchema = z.strictObject({
  ...packHeader,
  gunnery: tableSchema(countSchema),
  cards: z.array(z.enum(['brace', 'carpenter', 'blank'])).max(50),
  scenarios: z.array(scenarioSchema),
});

/** The game's own fields of a state. */
export const positionSchema = z.strictObject({ ships, loaded: ids, deck: ids, hands: z.record(sideSchema, ids) });
/** The game's own fields of a state. */
export type Position = DeepReadonly<z.infer<typeof positionSchema>>;

/** The game's own fields of a view. */
export const seenSchema = z.strictObject({ ships, loaded: ids, hand: ids });

/** The other side. */
export const enemyOf = (side: Side): Side => (side === 'red' ? 'blue' : 'red');

/** A ship's place in the list of ships. */
export const indexOf = (position: Position, id: string): number => position.ships.findIndex((ship) => ship.id === id);

/** The ids of a side's ships that are still afloat. */
export const afloat = (position: Position, side: Side): string[] =>
  position.ships.filter((ship) => ship.side === side && ship.hull > 0).map(({ id }) => id);
