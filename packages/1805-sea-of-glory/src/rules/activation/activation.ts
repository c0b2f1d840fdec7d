import { defineRule, must } from '@age-of-sail/core/authoring';
import { chitId } from '../../model/ids.js';
import { enemyOf, sideSchema } from '../../model/terms.js';
import { chitOf, componentsOf } from '../../pack/components.js';
import { hexOf } from '../../pack/waters.js';
import { activationOf, beginActivation, isActive } from '../basics/active-blocks.js';
import { editBlock } from '../basics/placing.js';
import { BATTLE_STEPS, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { countFromPorts, countMasts } from '../blockade/masts.js';
import { procedure } from '../builders.js';

const parts = defineRule({
  sections: ['6.3', '6.4'],
  frames: {
    /** One side's use of a wind or bonus chit: it moves, then searches, then merges (9.2, 9.6). */
    activation: {
      /** The side. */
      side: sideSchema,
      /** The wind or bonus chit. */
      chit: chitId,
    },
    /** Ends an activation. */
    standDown: {},
  },
});

/** A wind chit activates both sides in its sea area, and a bonus chit one block. */
export const activation = parts.with(
  procedure('activation', {
    place: { ...OUTSIDE_ACTIVATION, before: ['drawChit'] },
    validate({ pack }, { chit }, report) {
      if (!['wind', 'bonus'].includes(chitOf(pack, chit).kind)) report([], 'needs a wind or bonus chit');
    },
    run(game, { side, chit: id }) {
      const chit = chitOf(game.pack, id);
      if (chit.kind === 'wind') {
        const { area } = must(componentsOf(game.pack).winds.get(chit.wind));
        beginActivation(game, { side, kind: 'wind', area, allowance: chit.points });
        for (const block of game.state.blocks[side]) {
          if (block.place.kind === 'zone' && isActive(game, block)) countMasts(game, block);
        }
        countFromPorts(game, side, ({ place }) => hexOf(game, place)?.area === area);
      } else if (chit.kind === 'bonus')
        beginActivation(game, { side, kind: 'bonus', area: null, allowance: chit.hexes });
      else return;
      // Damaged ships go home as their fleet is activated, before it divides or moves (6.9.3, 7.6).
      if (side === 'british' && chit.kind === 'wind') game.next({ kind: 'homeward', side, zones: [] });
      game.next({ kind: 'impulse' }, { kind: 'searches' }, { kind: 'rendezvous' }, { kind: 'standDown' });
    },
  }),
  procedure('standDown', {
    place: { outside: BATTLE_STEPS, once: true },
    run(game) {
      const { side } = activationOf(game);
      countFromPorts(game, enemyOf(side), (block) => isActive(game, block));
      for (const block of game.state.blocks[side]) if (block.move) editBlock(game, block).move = null;
      game.edit().activation = null;
    },
  }),
);
