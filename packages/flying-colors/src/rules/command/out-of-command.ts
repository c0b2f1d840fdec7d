import { defineRule } from '@age-of-sail/core/authoring';
import type { Activation } from '../../model/activation.js';
import { hasEffect } from '../../model/card-events.js';
import type { CardEffects } from '../../model/cards.js';
import { admiralQuality } from '../../model/commanders.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isBattery } from '../../model/ships.js';
import { shipAudacity } from '../../model/sides.js';
import { check } from '../basics/dice.js';
import { type Game, modifier } from '../builders.js';

const parts = defineRule({
  sections: ['3.5.1'],
  refusals: {
    /** She failed her command check. */
    FAILED_COMMAND_CHECK: { ship: shipId },
  },
  rolls: {
    /** The check of a ship that is out of command. */
    command: { ship: shipId },
  },
});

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
    modifier('admiralsQuality', -admiralQuality(state, ship.side)),
    modifier('initiativeCard', cardEffectsOn(state, ship)?.commandCheck ?? 0),
  ];
  return !check(game, ship, { id: 'command', rule: '3.5.1', modifiers, atMost: shipAudacity(state, ship) });
}

/** Whether she may neither fire nor end next to an enemy. */
export const isRestricted = (activation: Activation): boolean => activation.failedCheck && !activation.startedAdjacent;

/** A ship that is out of command must pass a check to act freely. */
export const outOfCommand = parts.with();
