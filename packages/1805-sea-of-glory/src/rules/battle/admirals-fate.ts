import { defineRule, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { admiralId } from '../../model/ids.js';
import type { Block } from '../../model/pieces.js';
import { loseAdmiral } from '../admirals/replacement.js';
import { type Game, modifier } from '../builders.js';
import { battleOf } from './fleets.js';

const parts = defineRule({
  sections: ['20.4'],
  events: {
    /** An admiral rolled for his life. */
    admiralRolled: {
      /** The admiral. */
      admiral: admiralId,
      /** The dice, with their modifiers. */
      roll: rollSchema,
      /** Whether he survives. */
      success: z.boolean(),
    },
  },
  rolls: {
    /** An admiral's roll for his life. */
    admiralFate: {
      /** The admiral. */
      admiral: admiralId,
    },
  },
  modifiers: {
    /** Some ship of his fleet was not hit. */
    shipsUnhit: {},
    /** The types of combat that were fought. */
    closeFighting: {},
  },
});

/** The lowest total with which an admiral lives. */
const SURVIVES = 3;

/** Each admiral who fought rolls for his life. `fleet` is his own as it was before the fate of ships (20.4). */
export function rollAdmirals(game: Game, fleet: Block): void {
  const { hit, toll } = battleOf(game);
  const { unscathed, worst } = game.pack.fate.admirals;
  const modifiers = [
    modifier('shipsUnhit', fleet.ships.every(({ id }) => hit.includes(id)) ? 0 : unscathed),
    modifier('closeFighting', Math.max(worst, toll)),
  ];
  for (const admiral of fleet.admirals) {
    const roll = game.roll({
      id: 'admiralFate',
      params: { admiral },
      die: 'd6',
      count: 2,
      modifiers,
      atLeast: SURVIVES,
    });
    game.emit({ type: 'admiralRolled', rule: '20.4', admiral, roll, success: succeeds(roll) });
    if (!succeeds(roll)) loseAdmiral(game, admiral, fleet.place, 'killed', '20.4');
  }
}

/** An admiral may fall in the battle. */
export const admiralsFate = parts.with();
