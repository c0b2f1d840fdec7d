import { defineRule } from '@age-of-sail/core/authoring';
import { flagshipOf, playerOf } from '../../model/look-ups.js';
import { countSchema, LONGEST_RUN, playerSchema, SIDES, shipId } from '../../model/terms.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forQuality } from '../basics/ratings.js';
import { type Game, modifier } from '../builders.js';
import { passRakes } from '../maneuver/stacking.js';
import { inPhase } from '../places.js';

const parts = defineRule({
  sections: ['6.0'],
  events: {
    /** A player has the initiative. */
    initiativeWon: {
      player: playerSchema,
      /** For how many turns running. */
      turns: countSchema,
    },
  },
  rolls: {
    /** A side's roll for the initiative, made by its flagship. The higher wins. */
    initiative: { ship: shipId },
  },
  modifiers: {
    /** One off for each turn running that the side has held it. */
    turnsWithTheInitiative: {},
  },
});

/** Each side rolls, less one for each turn running that it has held the initiative. */
export function rollForInitiative(game: Game): void {
  const { initiative } = game.state;
  const throws = SIDES.map((side) => {
    const ship = flagshipOf(game.state, side);
    const held = modifier('turnsWithTheInitiative', side === initiative.side ? -initiative.turns : 0);
    return throwOf(ship, 1, [forQuality(ship), held], null);
  });
  scheduleRoll(game, 'initiative', throws);
}

/** The higher result wins, and a tie is rolled again. */
export const initiativeRoll: RollRules = {
  rule: '6.0',
  place: inPhase('initiative', 'phase'),
  isShared: true,
  isOpenEnded: true,
  result(game, [one, other = one]) {
    if (one.total === other.total) return rollForInitiative(game);
    const { side } = (one.total > other.total ? one : other).ship;
    const before = game.state.initiative;
    const turns = side === before.side ? Math.min(LONGEST_RUN, before.turns + 1) : 1;
    game.edit().initiative = { side, turns };
    passRakes(game);
    game.emit({ type: 'initiativeWon', rule: '6.0', player: playerOf(game.state, side), turns });
  },
};

/** Each turn the sides roll for the initiative. */
export const initiative = parts.with();
