import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { openWindow } from '../basics/card-moments.js';
import { editShip } from '../basics/ships.js';
import { procedure } from '../builders.js';
import { maySink } from '../damage/sinking.js';
import { strikesOn } from '../damage/striking.js';
import { driftShips } from '../movement/drift.js';

const parts = defineRule({
  sections: ['3.1', '3.7.11'],
  frames: {
    /** One segment of the status check. Who must roll is settled before anyone does. */
    status: { step: z.enum(['fires', 'drift', 'strikes', 'sinking', 'markers']) },
  },
});

const UNFIRED = { port: false, starboard: false };

/** The ship status check: fires, drift, striking, sinking and markers. */
export const statusCheck = parts.with(
  procedure('status', {
    run(game, { step }) {
      const { state } = game;
      if (step === 'drift') {
        driftShips(game);
        return openWindow(game, 'status');
      }
      if (step === 'markers') {
        for (const { id, fired } of state.ships) if (fired.port || fired.starboard) editShip(game, id).fired = UNFIRED;
        return;
      }
      game.edit().phase = 'status';
      for (const ship of state.ships) {
        if (step === 'fires' && ship.onFire) game.next({ kind: 'burning', ship: ship.id });
        if (step === 'sinking' && maySink(ship)) game.next({ kind: 'sinkingRoll', ship: ship.id });
        const on = step === 'strikes' ? strikesOn(state, ship) : null;
        if (on !== null) game.next({ kind: 'strikeRoll', ship: ship.id, on });
      }
    },
  }),
);
