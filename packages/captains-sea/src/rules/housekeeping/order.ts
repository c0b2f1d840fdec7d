import { defineRule } from '@age-of-sail/core/authoring';
import { initiativeLast, initiativeShipsFirst } from '../../model/look-ups.js';
import { REPAIR_OF, trackSchema } from '../../model/terms.js';
import { editShip } from '../basics/command.js';
import type { Game } from '../builders.js';
import { ruinedCount } from './ruined-sections.js';

const parts = defineRule({ sections: ['17.0'] });

/** The steps of housekeeping, in their strict order (17.0). Within a step the initiative player goes first. */
export function beginHousekeeping(game: Game): void {
  const ships = initiativeShipsFirst(game.state);
  // A Disengaged marker from last turn has done its work; no step before that one reads it (17.5).
  for (const { id, grapple } of ships) if (grapple === 'disengaged') editShip(game, id).grapple = null;
  for (const side of initiativeLast(game.state)) game.next({ kind: 'rally', side });
  for (const { id, onFire } of ships) if (onFire) game.next({ kind: 'fightFire', ship: id });
  for (const { id, tasks } of ships) {
    for (const track of trackSchema.options)
      if (tasks[REPAIR_OF[track]] > 0) game.next({ kind: 'repair', ship: id, track });
  }
  for (const { id } of ships.filter((ship) => ruinedCount(ship) > 0)) game.next({ kind: 'ruinedSections', ship: id });
  game.next({ kind: 'strikeCheck' });
  for (const { id } of ships) game.next({ kind: 'workSail', ship: id });
  for (const { id, grapple } of ships) if (grapple === 'grappled') game.next({ kind: 'disengage', ship: id });
  game.next({ kind: 'updateSmoke' }, { kind: 'drawCard' });
}

/** Housekeeping ends the turn. */
export const order = parts.with();
