import { defineRule, rollOn, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { shipId } from '../../model/ids.js';
import { isAfloat, isBattery, partnersOf, shipOf } from '../../model/ships.js';
import { check } from '../basics/dice.js';
import { editShip } from '../basics/ships.js';
import { procedure } from '../builders.js';
import { blowFrom, markHits } from './hits.js';
import { startFire } from './ignition.js';
import { sink } from './sinking.js';

const parts = defineRule({
  sections: ['3.7.11'],
  frames: {
    /** A burning ship rolls on the fire table. On 5 or more the fire may spread, and she may blow up. */
    burning: { ship: shipId },
    /** The fire may spread to each linked ship; then a 9 blows them all up. */
    explosion: { ship: shipId },
  },
  events: {
    /** A burning ship rolled on the fire table. */
    burned: {
      ship: shipId,
      roll: rollSchema,
      /** Whether the fire went out. */
      out: z.boolean(),
    },
    /** A ship blew up. */
    exploded: { ship: shipId },
  },
  rolls: {
    /** A burning ship's roll on the fire table. */
    fire: { ship: shipId },
    /** Whether a fire reaches a ship that is linked to the burning one. */
    spread: { ship: shipId },
    /** Whether a burning ship blows up. */
    explosion: { ship: shipId },
  },
});

/** A fire burns on in each status check, until it goes out or reaches the magazine. */
export const fire = parts.with(
  procedure('burning', {
    run(game, frame) {
      const ship = shipOf(game.state, frame.ship);
      if (!isAfloat(ship)) return;
      const { roll, result } = rollOn(game, game.pack.fire, { id: 'fire', params: { ship: ship.id } });
      game.emit({ type: 'burned', rule: '3.7.11', ship: ship.id, roll, out: result.out });
      if (result.out) editShip(game, ship.id).onFire = false;
      markHits(game, blowFrom(ship.id, 'fire', { hull: result.hull, rigging: result.rigging }));
      if (roll.total >= 5) game.next({ kind: 'explosion', ship: ship.id });
    },
  }),
  procedure('explosion', {
    run(game, frame) {
      const ship = shipOf(game.state, frame.ship);
      const partners = partnersOf(game.state, ship.id);
      const spread = { id: 'spread', rule: '3.7.11', atLeast: game.pack.fireSpread.spreadsOn } as const;
      for (const other of partners) {
        if (!other.onFire && !isBattery(other) && check(game, other, spread)) startFire(game, other.id);
      }
      if (!check(game, ship, { id: 'explosion', rule: '3.7.11', atLeast: 9 })) return;
      game.emit({ type: 'exploded', rule: '3.7.11', ship: ship.id });
      for (const { id } of [ship, ...partners]) sink(game, id, { blownUp: true });
    },
  }),
);
