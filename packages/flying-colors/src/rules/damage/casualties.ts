import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { hasEffect } from '../../model/card-events.js';
import { commanderOf } from '../../model/commanders.js';
import { commanderId, shipId } from '../../model/ids.js';
import { shipOf } from '../../model/ships.js';
import { shipAudacity } from '../../model/sides.js';
import { endEffects, openWindow } from '../basics/card-moments.js';
import { check } from '../basics/dice.js';
import { editCommander } from '../basics/sides.js';
import { type Game, procedure } from '../builders.js';

const parts = defineRule({
  sections: ['3.7.11', '3.3.2'],
  frames: {
    /** A commander whose ship is hit is wounded on a 9. */
    casualty: { commander: commanderId },
    /** Settles the roll for his life, unless a card has it made again. */
    fate: { commander: commanderId, killed: z.boolean() },
  },
  events: {
    /** A commander was wounded. */
    commanderWounded: { commander: commanderId },
    /** A commander was lost. */
    commanderLost: {
      commander: commanderId,
      /** Whether he was killed, taken prisoner or lost with his ship. */
      fate: z.enum(['killed', 'captured', 'sunk']),
    },
  },
  rolls: {
    /** Whether a commander is hit with his ship. */
    wound: { ship: shipId },
    /** Whether his wound is mortal. */
    death: { ship: shipId },
  },
});

/** Removes a commander from play. */
export function loseCommander(game: Game, commander: string, fate: 'killed' | 'captured' | 'sunk'): void {
  editCommander(game, commander).lost = true;
  game.emit({ type: 'commanderLost', rule: '3.7.11', commander, fate });
}

/** A wound kills on a roll no higher than his side's audacity: bold men expose themselves. */
function rollForLife(game: Game, commander: string): void {
  const ship = shipOf(game.state, commanderOf(game.state, commander).ship);
  const killed = check(game, ship, { id: 'death', rule: '3.7.11', atMost: shipAudacity(game.state, ship) });
  openWindow(game, 'death', [ship.id]);
  game.next({ kind: 'fate', commander, killed });
}

/** A commander whose ship is hit may be wounded or killed. */
export const casualties = parts.with(
  procedure('casualty', {
    run(game, frame) {
      const { id, ship, lost } = commanderOf(game.state, frame.commander);
      if (lost || !check(game, shipOf(game.state, ship), { id: 'wound', rule: '3.7.11', atLeast: 9 })) return;
      editCommander(game, id).wounded = true;
      game.emit({ type: 'commanderWounded', rule: '3.7.11', commander: id });
      rollForLife(game, id);
    },
  }),
  procedure('fate', {
    run(game, { commander, killed }) {
      const again = hasEffect(game.state, 'rerollDeath');
      endEffects(game, 'roll');
      if (again) rollForLife(game, commander);
      else if (killed) loseCommander(game, commander, 'killed');
    },
  }),
);
