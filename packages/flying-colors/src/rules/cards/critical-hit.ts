import { defineRule, rollSchema } from '@age-of-sail/core/authoring';
import { hasEffect } from '../../model/card-events.js';
import { shipId } from '../../model/ids.js';
import { isBattery, shipOf } from '../../model/ships.js';
import { blowSchema, hitsSchema, NO_HITS } from '../../model/shots.js';
import { endEffects } from '../basics/card-moments.js';
import { check } from '../basics/dice.js';
import { procedure } from '../builders.js';
import { markHits } from '../damage/hits.js';
import { cellFor } from '../gunnery/hit-tables.js';

const parts = defineRule({
  sections: ['4.8.2'],
  frames: {
    /** If a Critical Hit was played, rolls for a second, unmodified result on the same table. */
    criticalHit: { blow: blowSchema },
  },
  events: {
    /** A Critical Hit was rolled on the hit table. */
    criticalHit: { ship: shipId, roll: rollSchema, hits: hitsSchema },
  },
  rolls: {
    /** Whether the card takes effect. */
    criticalHit: { ship: shipId },
    /** The second roll on the hit table. */
    criticalDamage: { ship: shipId },
  },
});

/** Critical Hit: a broadside that has hit may score a second result. */
export const criticalHit = parts.with(
  procedure('criticalHit', {
    run(game, { blow }) {
      const ship = shipOf(game.state, blow.ship);
      const { shot } = blow;
      if (!shot || !hasEffect(game.state, 'criticalHit', ship.id)) return;
      endEffects(game, 'roll');
      if (!check(game, ship, { id: 'criticalHit', rule: '4.8.2', atMost: shot.printed >> 1 })) return;
      const roll = game.roll({ id: 'criticalDamage', params: { ship: ship.id }, die: 'd10' });
      const result = cellFor(game.pack, ship, shot.aim, shot.firepower, roll.total);
      const hits = isBattery(ship) ? { ...NO_HITS, hull: result.hits.hull } : result.hits;
      game.emit({ type: 'criticalHit', rule: '4.8.2', ship: ship.id, roll, hits });
      markHits(game, { ...blow, cause: 'criticalHit', hits, mayIgnite: result.mayIgnite });
    },
  }),
);
