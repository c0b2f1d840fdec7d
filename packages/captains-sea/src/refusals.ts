import type { Refusal } from '@age-of-sail/core';
import { quoted } from '@age-of-sail/core/authoring';
import { cardOf } from './pack/look-up.js';
import { inAction } from './ship.js';
import { captainOf } from './sides.js';
import type { Player } from './terms.js';
import type { Context } from './types.js';

/** Why an order can be refused, beyond the causes that all the games share. */
export const refusalCodes = {
  UNKNOWN_SHIP: 'No ship of that id is in action.',
  NOT_YOUR_SHIP: 'The ship belongs to the other side.',
  WRONG_SHIP: 'The present question is not about that ship.',
  ALREADY_CHOSEN: 'That choice has been made, and cannot be taken back.',
  UNKNOWN_SIDE: 'That side is not being bid for.',
  BID_TOO_LOW: 'The bid does not beat the last one.',
  TASK_FULL: 'The task cannot take so many crew points.',
  NOT_ENOUGH_CREW: 'The ship has too few crew points left.',
  FIGHTING_SAIL_ONLY: 'The rigging is too damaged for medium sail.',
  CARD_NOT_HELD: 'The card is not in your hand.',
  CARD_NOT_PLAYABLE: 'The card does not apply at this moment or to that ship.',
  NO_DIE_FOR_BONUS: 'No such die is left for you to change in that way.',
  NOT_ON_PANEL: 'The control panel has no such maneuver for her wind position.',
  INTO_IRONS: 'Only a tack may bring a ship head to wind.',
  REPEATED_WEAR: 'She has already turned in this square.',
  REPEATED_BACK_SAIL: 'She backed sail in her last maneuver.',
  STRAIN_REQUIRED: 'The maneuver runs into the next turn, and needs a Strain block.',
  STRAIN_NOT_NEEDED: 'The maneuver finishes this turn, and takes no Strain block.',
  NO_FREE_TURN: 'That turn does not lead to a better wind position.',
  BAD_TARGET: 'The target is not an enemy that she can attack.',
  OUT_OF_ARC: 'Those guns do not bear on the target.',
  CROSSED: 'When ships cross in one square, only the raking ship may fire.',
  OUT_OF_RANGE: 'The target is more than 24 movement points away.',
  NOT_LOADED: 'The guns are not loaded.',
  NOT_MANNED: 'The section has no crew at an undamaged gun.',
  NO_GUNS: 'The guns would roll no dice.',
  ALREADY_FIRING: 'The guns already have their orders for this impulse.',
  NOT_ATTACKING: 'That section makes neither of the two attacks.',
  UNEVEN_HITS: 'The hits are not shared as the rules require.',
  NO_CREW_AT_TASK: 'The task has no crew point to lose.',
  BAD_SPLIT: 'The ship has not so many melee points.',
  NO_SUCH_DIE: 'The melee roll has no such die, or it has hit already.',
} as const;

/** One of this game's own refusal codes. */
export type RefusalCode = keyof typeof refusalCodes;

/** A refusal with one of this game's codes. */
export const refusal = (code: RefusalCode, rule: string, message: string): Refusal => ({ code, rule, message });

/** A ship's name, for a prompt or a refusal. */
export const nameOf = ({ pack }: Context, id: string): string => cardOf(pack, { id }).name;

/** Why an order cannot be given to that ship, if she is not the player's own. */
export function refuseShip(context: Context, action: { player: Player; ship: string }, rule: string): Refusal | null {
  const { state } = context;
  if (!state.ships.some((ship) => ship.id === action.ship && inAction(ship))) {
    return refusal('UNKNOWN_SHIP', rule, `No ship ${quoted(action.ship)} is in action.`);
  }
  if (captainOf(state, action.ship) === action.player) return null;
  return refusal('NOT_YOUR_SHIP', rule, `${nameOf(context, action.ship)} is not yours to command.`);
}

/** Why an action is refused, if it names a ship other than the one that the question is about. */
export function refuseOtherShip(context: Context, asked: string, action: object, rule: string): Refusal | null {
  if (!('ship' in action) || action.ship === asked) return null;
  return refusal('WRONG_SHIP', rule, `The question is about ${nameOf(context, asked)}, not ${quoted(action.ship)}.`);
}
