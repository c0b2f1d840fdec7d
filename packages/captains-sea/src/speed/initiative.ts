// §6.0 The initiative.
import { type RollResult, roll, throwOf } from '../cards/rolls.js';
import { forQuality, modifier } from '../concepts/modifiers.js';
import { passRakes } from '../maneuver/stacking.js';
import { flagshipOf, playerOf } from '../sides.js';
import { LONGEST_RUN, SIDES } from '../terms.js';
import type { Game } from '../types.js';

/** Each side rolls, less one for each turn running that it has held the initiative. */
export function rollForInitiative(game: Game): void {
  const { initiative } = game.state;
  const throws = SIDES.map((side) => {
    const ship = flagshipOf(game.state, side);
    const held = modifier('turns with the initiative', side === initiative.side ? -initiative.turns : 0);
    return throwOf(ship, 1, [...forQuality(ship), ...held], null);
  });
  roll(game, 'initiative', throws);
}

/** The higher result wins, and a tie is rolled again. */
export const initiativeResult: RollResult = (game, [one, other = one]) => {
  if (one.total === other.total) return rollForInitiative(game);
  const { side } = (one.total > other.total ? one : other).ship;
  const before = game.state.initiative;
  const turns = side === before.side ? Math.min(LONGEST_RUN, before.turns + 1) : 1;
  game.edit().initiative = { side, turns };
  passRakes(game);
  game.emit({ type: 'initiativeWon', rule: '6.0', player: playerOf(game.state, side), turns });
};
