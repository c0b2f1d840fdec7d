import { defineRule } from '@age-of-sail/core/authoring';
import { findBlock, NORTH_SEA } from '../../model/blocks.js';
import { hexSchema } from '../../model/terms.js';
import { activationOf, isBonusFree } from '../basics/active-blocks.js';
import type { Context } from '../builders.js';

const parts = defineRule({
  sections: ['14.7'],
  actions: {
    /** Has the North Sea Fleet search a hex. */
    patrol: {
      /** The hex. */
      hex: hexSchema,
    },
  },
  refusals: {
    /** The North Sea Fleet searches one hex of its waters that holds an Allied block. */
    CANNOT_PATROL: {},
  },
});

/** The hexes of the North Sea, and off Boulogne, in which the North Sea Fleet could search now (14.7). */
export function patrolHexes(context: Context): string[] {
  const { side, area, patrol } = activationOf(context);
  const { state, pack } = context;
  if (side !== 'british' || patrol || !(area === 'atlantic' || isBonusFree(context))) return [];
  const hexes: string[] = [];
  for (const { place } of state.blocks.allied) {
    if (place.kind !== 'sea' || hexes.includes(place.hex)) continue;
    if (place.hex === pack.sites.channel.hex || pack.chart.northSea.includes(place.hex)) hexes.push(place.hex);
  }
  return hexes.length > 0 && findBlock(state, side, NORTH_SEA) ? hexes.sort() : [];
}

/** The North Sea Fleet stays in its box, and searches one hex of its waters. */
export const northSea = parts.with();
