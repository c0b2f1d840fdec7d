import { defineRule } from '@age-of-sail/core/authoring';
import { hitFields, moveMarkerFields } from '../../model/effects.js';
import { sideOf } from '../../model/terms.js';
import { counterOf } from '../../pack/components.js';
import { damageShips } from '../blocks/losses.js';
import { effect } from '../builders.js';
import { moveManpower } from '../supply/manpower.js';

const parts = defineRule({
  sections: ['15.0'],
  effects: {
    /** Marks hits on a ship, if she is manned and in play. Only her own side is told. */
    hit: hitFields,
    /** Moves a navy's manpower marker, as far as its track goes. */
    moveMarker: moveMarkerFields,
  },
});

/** What a pack's events and house rules can do. */
export const effects = parts.with(
  effect('hit', (game, { ship, hits }, rule) => {
    const side = sideOf(counterOf(game.pack, ship).nation);
    const ships = damageShips(game, side, Array<string>(hits).fill(ship));
    if (ships.length > 0) game.tell(side, { type: 'shipsHit', rule, side, ships });
  }),
  effect('moveMarker', (game, { marker, by }) => moveManpower(game, marker, by)),
);
