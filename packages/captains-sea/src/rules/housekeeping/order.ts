import { defineRule } from '@age-of-sail/core/authoring';
import { initiativeLast, initiativeShipsFirst } from '../../model/look-ups.js';
import { REPAIR_OF, trackSchema } from '../../model/terms.js';
import { editShip } from '../basics/command.js';
import type { Frame, Game, State } from '../builders.js';
import { ruinedCount } from './ruined-sections.js';

const parts = defineRule({ sections: ['17.0'] });

/** The steps of housekeeping, in their strict order (17.0). Within a step the initiative player goes first. */
export function housekeepingSteps(state: State): Frame[] {
  const steps: Frame[] = [];
  const ships = initiativeShipsFirst(state);
  for (const side of initiativeLast(state)) steps.push({ kind: 'rally', side });
  for (const { id, onFire } of ships) if (onFire) steps.push({ kind: 'fightFire', ship: id });
  for (const { id, tasks } of ships) {
    for (const track of trackSchema.options)
      if (tasks[REPAIR_OF[track]] > 0) steps.push({ kind: 'repair', ship: id, track });
  }
  for (const ship of ships) if (ruinedCount(ship) > 0) steps.push({ kind: 'ruinedSections', ship: ship.id });
  steps.push({ kind: 'strikeCheck' });
  for (const { id } of ships) steps.push({ kind: 'workSail', ship: id });
  for (const { id, grapple } of ships) if (grapple === 'grappled') steps.push({ kind: 'disengage', ship: id });
  steps.push({ kind: 'updateSmoke' }, { kind: 'drawCard' });
  return steps;
}

/** Schedules those steps. */
export function beginHousekeeping(game: Game): void {
  // A Disengaged marker from last turn has done its work; no step before that one reads it (17.5).
  for (const { id, grapple } of game.state.ships) if (grapple === 'disengaged') editShip(game, id).grapple = null;
  game.next(...housekeepingSteps(game.state));
}

/** Housekeeping ends the turn. */
export const order = parts.with();
