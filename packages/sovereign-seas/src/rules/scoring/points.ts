import { clamp, defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaId, shipId } from '../../model/ids.js';
import { type Side, sideSchema } from '../../model/nations.js';
import { MOST_POINTS } from '../../model/position.js';
import type { War } from '../../model/war.js';
import { componentsOf } from '../../pack/components.js';
import type { Area } from '../../pack/schema.js';
import type { Game, GameEvent } from '../builders.js';

const parts = defineRule({
  sections: ['8.2', '10.2.2'],
  events: {
    /** A side gains or loses victory points. */
    scored: {
      /** The side whose total changes. */
      side: sideSchema,
      /** How many; below 0 for a loss. */
      points: z.int(),
      /** What they are for. */
      reason: z.enum(['area', 'sinking', 'loss', 'prize', 'commerce', 'alliance', 'bid', 'handicap']),
      /** The area that earned them, if one did. */
      area: areaId.nullable(),
      /** The ship that earned or cost them, if one did. */
      ship: shipId.nullable(),
    },
  },
});

/** Adds victory points to a side's total. */
export function award(
  game: Game,
  side: Side,
  points: number,
  reason: GameEvent<'scored'>['reason'],
  rule: string,
  { area, ship }: { area?: string; ship?: string } = {},
): void {
  if (points === 0) return;
  game.edit('vp')[side] = clamp(game.state.vp[side] + points, -MOST_POINTS, MOST_POINTS);
  game.emit({ type: 'scored', rule, side, points, reason, area: area ?? null, ship: ship ?? null, reveals: true });
}

/** What an area is worth in a war (8.2, 10.2.2). */
export const areaValue = (war: War, { id, vp }: Area): number => (war.doubled?.includes(id) ? 2 * vp : vp);

/** Gives Europe the points for each area that it controls. */
export function scoreAreas(game: Game): void {
  const { control, war } = game.state;
  for (const area of control)
    award(game, 'europe', areaValue(war, componentsOf(game.pack).area(area)), 'area', '8.2', { area });
}

/** Victory points, and those that Europe alone earns for areas. */
export const points = parts.with();
