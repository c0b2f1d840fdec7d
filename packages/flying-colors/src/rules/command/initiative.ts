import { defineRule } from '@age-of-sail/core/authoring';
import { admiralOf, admiralQuality } from '../../model/commanders.js';
import { sideId } from '../../model/ids.js';
import { audacityOf, bolderSide } from '../../model/sides.js';
import { rollOff } from '../basics/dice.js';
import { type Game, modifier, procedure } from '../builders.js';

const parts = defineRule({
  sections: ['3.4'],
  frames: {
    /** The initiative roll (3.4). */
    initiative: {},
  },
  events: {
    /** A side has the initiative. */
    initiativeTaken: { side: sideId },
  },
  rolls: {
    /** A side's roll for the initiative. */
    initiative: { side: sideId },
  },
});

/** Gives a side the initiative. */
export function takeInitiative(game: Game, side: string, rule: string): void {
  game.edit().initiative = side;
  game.emit({ type: 'initiativeTaken', rule, side });
}

/** Without cards, the sides roll for the first activation of each turn. */
export const initiative = parts.with(
  procedure('initiative', {
    run(game) {
      const { state } = game;
      game.edit().phase = 'activations';
      // 6.1.1: the fleet that enters has the first initiative.
      const side =
        (state.turn === 1 ? state.initiative : null) ??
        rollOff(game, 'initiative', '3.4', {
          onTie: bolderSide(state),
          modifiers: ({ id }) => [
            admiralOf(state, id)
              ? modifier('admiralsQuality', admiralQuality(state, id))
              : modifier('audacity', audacityOf(state, id)),
          ],
        });
      takeInitiative(game, side, '3.4');
      game.next({ kind: 'activationChoice', side, mayPass: true });
    },
  }),
);
