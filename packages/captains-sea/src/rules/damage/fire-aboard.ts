import { defineRule } from '@age-of-sail/core/authoring';
import { shipOf } from '../../model/look-ups.js';
import type { Ship } from '../../model/ship.js';
import { shipId } from '../../model/terms.js';
import { editShip } from '../basics/command.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import type { Game } from '../builders.js';
import { FIRING } from '../places.js';

const parts = defineRule({
  sections: ['11.5'],
  events: {
    /** A ship caught fire. */
    caughtFire: { ship: shipId },
  },
  rolls: {
    /** The check for fire aboard a ship that was hit. Any die that fails starts one. */
    fireAboard: { ship: shipId },
  },
});

/** A die below this starts a fire. */
const TO_ESCAPE_FIRE = 2;

/** A ship that is not burning yet is checked for fire. */
export function checkForFire(game: Game, ship: Ship, dice: number): void {
  if (!ship.onFire) scheduleRoll(game, 'fireAboard', [throwOf(ship, dice, [], TO_ESCAPE_FIRE)]);
}

/** Sets a ship on fire, unless she is burning already. */
export function startFire(game: Game, ship: string, rule: string): void {
  if (shipOf(game.state, ship).onFire) return;
  editShip(game, ship).onFire = true;
  game.emit({ type: 'caughtFire', rule, ship });
}

/** Any 1 sets her on fire. */
export const fireAboardRoll: RollRules = {
  rule: '11.5',
  place: FIRING,
  result(game, [{ ship, rolls, successes }]) {
    if (successes < rolls.length) startFire(game, ship.id, '11.5');
  },
};

/** A heavy broadside may set its target on fire. */
export const fireAboard = parts.with();
