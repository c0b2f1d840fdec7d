// Skirmish: a made-up game that uses every part of the runtime. Core's tests play it; it is not published.
import * as z from 'zod';
import {
  actionBuilder,
  actionUnion,
  type DeepReadonly,
  eventType,
  eventUnion,
  frameKind,
  idSchema,
  type OptionChoices,
  optionsSchema,
  packHeader,
  rollSchema,
  stateHeader,
  tableSchema,
  textSchema,
  viewHeader,
} from '../index.js';

const player = z.enum(['red', 'blue']);
const count = z.int().min(0).max(99);
const ship = z.strictObject({ id: idSchema, side: player, hull: count });

/** The optional rules. */
export const options = {
  heavyShot: {
    title: 'Heavy shot',
    rule: '4.1',
    settings: z.strictObject({ bonus: z.int().min(1).max(3).default(1) }),
  },
  carronades: { title: 'Carronades', rule: '4.2', requires: ['heavyShot'] },
  dampPowder: { title: 'Damp powder', rule: '4.3', excludes: ['heavyShot'], because: 'it cannot throw heavy shot' },
} as const;

const action = actionBuilder(player);

/** What a seat may do. */
export const actionSchema = actionUnion([
  action('load', '2.1', 'Secretly loads one ship.', { ship: idSchema }),
  action('done', '2.1', 'Ends the loading.', {}),
  action('fire', '3.1', 'Fires at an enemy.', { ship: idSchema, target: idSchema }),
  action('brace', '3.2', 'Plays a brace card against a shot.', {}),
  action('pass', '3.1', 'Does nothing.', {}),
  action('repair', '3.4', 'Plays a carpenter card, at any time.', { ship: idSchema }),
]);

/** What may happen. */
export const eventSchema = eventUnion([
  eventType('drew', '1.1', 'A side drew a card.', { side: player, card: idSchema.nullable() }),
  eventType('played', '3.2', 'A side played a card.', { side: player, card: idSchema }),
  eventType('fired', '3.3', 'A ship fired.', { ship: idSchema, target: idSchema, roll: rollSchema, hits: count }),
]);

const frame = z.discriminatedUnion('kind', [
  frameKind('turn', {}),
  frameKind('loading', {}),
  frameKind('orders', { side: player }),
  frameKind('reaction', { side: player }),
  frameKind('shot', { ship: idSchema, target: idSchema, braced: z.boolean() }),
  frameKind('turnEnd', {}),
]);

/** A scenario. */
export const scenarioSchema = z.strictObject({ id: idSchema, title: textSchema, ships: z.array(ship).min(2).max(20) });

/** The components. */
export const packSchema = z.strictObject({
  ...packHeader,
  gunnery: tableSchema(count),
  cards: z.array(z.enum(['brace', 'carpenter', 'blank'])).max(50),
  scenarios: z.array(scenarioSchema),
});

const parts = {
  game: 'skirmish',
  player,
  options: optionsSchema(options),
  action: actionSchema,
  event: eventSchema,
} as const;
const ids = z.array(idSchema);

/** The whole position. */
export const stateSchema = z.strictObject({
  ...stateHeader({ ...parts, frame }),
  ships: z.array(ship),
  loaded: ids,
  deck: ids,
  hands: z.record(player, ids),
});

/** What one seat may know. */
export const viewSchema = z.strictObject({ ...viewHeader(parts), ships: z.array(ship), loaded: ids, hand: ids });

/** The game's types. */
export interface Skirmish {
  readonly Player: z.infer<typeof player>;
  readonly State: DeepReadonly<z.infer<typeof stateSchema>>;
  readonly Action: DeepReadonly<z.infer<typeof actionSchema>>;
  readonly Event: DeepReadonly<z.infer<typeof eventSchema>>;
  readonly View: DeepReadonly<z.infer<typeof viewSchema>>;
  readonly Pack: DeepReadonly<z.infer<typeof packSchema>>;
  readonly Scenario: DeepReadonly<z.infer<typeof scenarioSchema>>;
  readonly ScenarioInput: DeepReadonly<z.input<typeof scenarioSchema>>;
  readonly Options: OptionChoices<typeof options>;
}
