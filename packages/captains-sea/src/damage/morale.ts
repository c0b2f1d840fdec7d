import { clamp, must } from '@age-of-sail/core/authoring';
import { ROLLS, type RollResult, roll, throwOf } from '../cards/rolls.js';
import { forMorale, modifier } from '../concepts/modifiers.js';
import { inAction, type Ship } from '../ship.js';
import { editShip, shipOf } from '../sides.js';
import { MORALE_TRACK } from '../terms.js';
import type { Game } from '../types.js';
import { procedure } from '../types.js';

/** §1.8, §17.3 A modified die below this fails. */
export const TO_STAND_FIRM = 3;

/** §3.4 Whether a morale check could still cost her anything. */
export const canLoseMorale = (ship: Ship): boolean => inAction(ship) && ship.morale !== 'strikeCheck';

/** §3.4 Moves the morale marker up or down. §1.7.2 A fall may shrink the hand. */
export function shiftMorale(game: Game, id: string, levels: number, rule: string): void {
  const ship = editShip(game, id);
  const box = clamp(MORALE_TRACK.indexOf(ship.morale) - levels, 0, MORALE_TRACK.length - 1);
  ship.morale = must(MORALE_TRACK[box]);
  game.emit({ type: 'moraleChanged', rule, ship: id, morale: ship.morale });
  if (levels < 0) game.next({ kind: 'handLimit', side: ship.side });
}

/** §1.8 A morale check. §3.9 A red crew box takes its number off the die. */
export const moraleCheck = procedure('moraleCheck', (game, { ship: id, dice, penalty }) => {
  const ship = shipOf(game.state, id);
  const modifiers = [...forMorale(ship), ...modifier('red crew box', -penalty)];
  if (canLoseMorale(ship)) roll(game, 'morale', [throwOf(ship, dice, modifiers, TO_STAND_FIRM)]);
});

/** §1.8, §17.3 However many dice fail, the crew loses one level. */
export const moraleResult: RollResult = (game, [{ ship, rolls, successes }], frame) => {
  if (successes < rolls.length) shiftMorale(game, ship.id, -1, ROLLS[frame.roll].rule);
};
