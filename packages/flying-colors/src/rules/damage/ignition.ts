import { defineRule } from '@age-of-sail/core/authoring';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import { isAfloat, isBattery, shipOf } from '../../model/ships.js';
import type { Hits } from '../../model/shots.js';
import { check } from '../basics/dice.js';
import { editShip } from '../basics/ships.js';
import { effect, type Game } from '../builders.js';

const parts = defineRule({
  sections: ['3.7.11'],
  events: {
    /** A ship caught fire. */
    caughtFire: { ship: shipId },
    /** A house rule put out a fire. One that goes out by itself is told by `burned`. */
    fireOut: { ship: shipId },
  },
  rolls: {
    /** Whether a hit starts a fire. */
    ignition: { ship: shipId },
  },
  effects: {
    /** Sets a ship on fire. A battery, or a ship that is not afloat, is left alone. */
    startFire: { ship: shipId },
    /** Puts out the fire in a ship, if there is one. */
    putOutFire: { ship: shipId },
  },
});

/** A 9 never starts a fire, however many the hits. */
const MOST_TO_IGNITE = 8;

const canCatchFire = (ship: Ship): boolean => isAfloat(ship) && !ship.onFire && !isBattery(ship);

/** Sets a ship on fire, if she can burn and is not burning already. */
export function startFire(game: Game, ship: string, rule = '3.7.11'): void {
  if (!canCatchFire(shipOf(game.state, ship))) return;
  editShip(game, ship).onFire = true;
  game.emit({ type: 'caughtFire', rule, ship });
}

/** Puts out the fire in a ship, if there is one. */
function putOutFire(game: Game, ship: string, rule: string): void {
  if (!shipOf(game.state, ship).onFire) return;
  editShip(game, ship).onFire = false;
  game.emit({ type: 'fireOut', rule, ship });
}

/** A fire starts on a roll no higher than the hull and rigging hits. */
export function rollForFire(game: Game, ship: Ship, { hull, rigging }: Hits): void {
  const atMost = Math.min(MOST_TO_IGNITE, hull + rigging);
  if (canCatchFire(ship) && check(game, ship, { id: 'ignition', rule: '3.7.11', atMost })) startFire(game, ship.id);
}

/** Some hits may set a ship on fire. */
export const ignition = parts.with(
  effect('startFire', (game, { ship }, rule) => startFire(game, ship, rule)),
  effect('putOutFire', (game, { ship }, rule) => putOutFire(game, ship, rule)),
);
