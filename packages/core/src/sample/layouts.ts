import * as z from 'zod';
import { idSchema } from '../authoring/index.js';
import { defineLayouts, layoutHeader } from '../testing/index.js';
import { engine } from './engine.js';
import { countSchema, sideSchema } from './model.js';

const cards = z.array(z.enum(['brace', 'carpenter', 'blank'])).default([]);
const ship = z.strictObject({
  id: idSchema,
  side: sideSchema.default('red'),
  damage: countSchema.max(4).default(0),
  loaded: z.boolean().default(false),
});

/** A position of Skirmish. */
export const layoutSchema = z.strictObject({
  ...layoutHeader(engine),
  ships: z.array(ship).max(20).default([]),
  hands: z.strictObject({ red: cards, blue: cards }).prefault({}),
  /** The start of a turn, red's orders, or the reaction to a shot by red's first ship at blue's first. */
  at: z.enum(['turn', 'orders', 'reaction']).default('orders'),
});

/** Skirmish's positions. */
export const { position, positions } = defineLayouts(engine, {
  schema: layoutSchema,
  arrange: ({ ships, hands, at }, { start }) => ({
    ...start('patrol'),
    ships: ships.map(({ id, side, damage }) => ({ id, side, hull: 4 - damage })),
    loaded: ships.filter(({ loaded }) => loaded).map(({ id }) => id),
    hands,
    agenda:
      at === 'turn'
        ? [{ kind: 'turn' } as const]
        : ([{ kind: 'turnEnd' }, { kind: 'orders', side: 'blue' }, { kind: 'orders', side: 'red' }] as const),
  }),
  leadIn({ at, ships }, state, on, report) {
    if (at !== 'reaction' || on.pendingDecisions(state)[0]?.kind === 'reaction') return null;
    const [own, target] = sideSchema.options.map((side) => ships.find((it) => it.side === side)?.id);
    if (own && target) return { type: 'fire', player: 'red', ship: own, target } as const;
    report(['ships'], 'must have a ship of each side');
    return null;
  },
  generate: (draw, { maxShips = 8 }) => ({
    ships: Array.from({ length: draw.edgy(2, maxShips) }, (_, index) => ({
      id: `ship-${index + 1}`,
      side: sideSchema.options[index % 2],
      damage: draw.edgy(0, 3),
      loaded: draw.chance(0.7),
    })),
    hands: { red: draw.some(['brace', 'carpenter'] as const, draw.between(0, 2)), blue: ['brace' as const] },
    at: draw.weighted({ turn: 1, orders: 2, reaction: 1 }),
  }),
});
