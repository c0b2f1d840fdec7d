import { defineRule } from '@age-of-sail/core/authoring';
import { squadronAt } from '../../model/look-ups.js';
import { SIDES } from '../../model/nations.js';
import { standing } from '../../model/politics.js';
import { seizeForcesIn } from '../basics/losses.js';
import { invariant, procedure } from '../builders.js';

const parts = defineRule({ sections: ['6.1', '6.22', '3.46'], frames: { endMovement: {} } });

/** Ships left in a port that has turned hostile are lost (6.22), and unattended control markers come off (6.1). */
export const endMovement = parts.with(
  procedure('endMovement', {
    place: { phases: ['movement'], next: [] },
    run(game) {
      for (const side of SIDES)
        seizeForcesIn(game, side, (port) => standing(game.state, port, side) === 'hostile', '6.22');
      game.edit().control = game.state.control.filter((area) => squadronAt(game.state, 'europe', area));
      game.edit().phase = 'combat';
      game.next({ kind: 'chooseBattle' });
    },
  }),
  invariant(({ state }, report) => {
    if (state.outcome || (state.phase !== 'combat' && state.phase !== 'scoring')) return;
    for (const side of SIDES) {
      const { squadrons, reserve } = state.forces[side];
      if ([...squadrons, ...reserve].some(({ port }) => port !== null && standing(state, port, side) === 'hostile'))
        report(['forces', side], 'lie in an enemy port after movement');
    }
  }),
);
