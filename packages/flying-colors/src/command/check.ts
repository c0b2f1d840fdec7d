// Ships that are out of command (3.5.1).
import { hasEffect } from '../cards/effects.js';
import { admiralQuality } from '../fleet/commanders.js';
import { isBattery } from '../fleet/ships.js';
import { shipAudacity } from '../fleet/sides.js';
import type { CardEffects } from '../pack/pieces.js';
import { check, plus } from '../rolls.js';
import type { Activation, Game, Position, Ship } from '../types.js';

const isExcused = (position: Position, ship: Ship): boolean =>
  isBattery(ship) || hasEffect(position, 'ordersFromTheAdmiral', ship.id);

/** Whether she is out of command; `isActive` if she is the ship whose side holds the orders. */
export function isOutOfCommand(position: Position, ship: Ship, isActive: boolean): boolean {
  if (isExcused(position, ship)) return false;
  if (isActive && position.orders?.outOfCommandOption) return true;
  // 4.8.1 a: with cards, every ship is in command on turn 1.
  return ship.command === null && !(position.turn === 1 && position.options.initiativeCards);
}

/** The card effects that apply to the active ship. */
export function cardEffectsOn(position: Position, ship: Ship): CardEffects | null {
  const { orders } = position;
  return orders && !(orders.outOfCommandOption && isExcused(position, ship)) ? orders.card : null;
}

/** Makes the command check of a ship that needs one, and returns whether she must act as out of command. */
export function failsCommandCheck(game: Game, ship: Ship): boolean {
  const { state } = game;
  if (ship.struck || !isOutOfCommand(state, ship, true)) return false;
  // 4.8.2 e: the out-of-command option allows no roll.
  if (state.orders?.outOfCommandOption) return true;
  const modifiers = [
    plus("admiral's quality", -admiralQuality(state, ship.side)),
    plus('initiative card', cardEffectsOn(state, ship)?.commandCheck ?? 0),
  ];
  return !check(game, 'command', ship, modifiers, (total) => total <= shipAudacity(state, ship));
}

/** Whether she may neither fire nor end next to an enemy. */
export const isRestricted = (activation: Activation): boolean => activation.failedCheck && !activation.startedAdjacent;
