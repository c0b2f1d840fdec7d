import { defineRule, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import type { Game } from '../builders.js';

const parts = defineRule({
  sections: ['11.L'],
  options: {
    /** A ship that is hit or disabled may be taken as a prize, for double points and an extra ship next year. */
    boarding: { rule: '11.L' },
  },
  events: {
    /** A ship that was hit or disabled may be boarded. */
    boardingRolled: {
      /** The ship that may be taken. */
      ship: shipId,
      /** Two dice, which take her on 11 or more. */
      roll: rollSchema,
      /** Whether she is taken. */
      captured: z.boolean(),
    },
  },
  rolls: {
    /** The roll to take a ship. */
    boarding: { ship: shipId },
  },
});

const CAPTURES_ON = 11;

/** Rolls once for each result that would damage or disable a ship, until one takes her. */
export function isBoarded(game: Game, { id: ship }: Ship, chances: number): boolean {
  if (!game.state.options.boarding) return false;
  for (let chance = 0; chance < chances; chance++) {
    const roll = game.roll({ id: 'boarding', params: { ship }, die: 'd6', count: 2, atLeast: CAPTURES_ON });
    const captured = succeeds(roll);
    game.emit({ type: 'boardingRolled', rule: '11.L', ship, roll, captured });
    if (captured) return true;
  }
  return false;
}

/** The prize goes to the nation of the ship that faced her, and Russians count as English (11.L, 11.O). */
export function takePrize(game: Game, ship: string, captor: Ship): void {
  const { nation } = componentsOf(game.pack).ship(captor.id);
  game.edit('losses').push({ ship, captured: true });
  game.edit('prizes').push({ ship, nation: nation === 'russia' ? 'england' : nation });
}

/** Each result that would damage or disable a ship gives a chance to take her. */
export const boarding = parts.with();
