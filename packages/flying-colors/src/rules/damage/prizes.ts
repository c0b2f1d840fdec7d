import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { commandersAboard } from '../../model/commanders.js';
import { shipId, sideId } from '../../model/ids.js';
import { faceOf, shipOf } from '../../model/ships.js';
import { editShip } from '../basics/ships.js';
import type { Game } from '../builders.js';
import { noteLoss } from '../victory/break-checks.js';
import { loseCommander } from './casualties.js';

const parts = defineRule({
  sections: ['3.8.3'],
  events: {
    /** A ship was taken, or retaken, by a side. */
    captured: {
      ship: shipId,
      /** The side that holds her now. */
      side: sideId,
      /** Whether she was that side's own. */
      retaken: z.boolean(),
    },
  },
});

/**
 * A side takes a ship, or takes back its own, whose crew then fight again with one marine (3.8.3). A ship that had
 * struck is under her captor's colours, and can sail.
 */
export function capture(game: Game, id: string, side: string): void {
  const retaken = shipOf(game.state, id).captured;
  game.emit({ type: 'captured', rule: '3.8.3', ship: id, side, retaken });
  for (const commander of commandersAboard(game.state, id)) loseCommander(game, commander.id, 'captured');
  noteLoss(game, shipOf(game.state, id));
  // The events that were played on her, such as an acting commodore, do not serve her new masters.
  game.edit().effects = game.state.effects.filter(({ ship, use }) => ship !== id || use === 'localBreezes');
  const ship = editShip(game, id);
  Object.assign(ship, { side, captured: !retaken, retaken, struck: false, command: null, activated: true });
  if (retaken) ship.marineHits = faceOf(ship).marines - 1;
}

/** A ship that is taken changes sides. */
export const prizes = parts.with();
