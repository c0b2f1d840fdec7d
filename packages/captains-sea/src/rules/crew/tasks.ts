import { defineRule } from '@age-of-sail/core/authoring';
import type { Ship, Tasks } from '../../model/ship.js';
import { GUNS_OF, type Section, type Track } from '../../model/terms.js';
import type { ShipCard } from '../../pack/schema.js';

const parts = defineRule({
  sections: ['5.1', '5.1.1', '5.1.2', '5.1.3', '5.1.4', '5.1.5', '5.1.6', '3.7.1', '3.7.2', '3.7.3', '3.7.4'],
});

/** Every point stands by for melee. */
export const NO_TASKS: Tasks = {
  portForeGuns: 0,
  portAftGuns: 0,
  starboardForeGuns: 0,
  starboardAftGuns: 0,
  sailing: 0,
  riggingChange: 0,
  riggingRepair: 0,
  portForeRepair: 0,
  portAftRepair: 0,
  starboardForeRepair: 0,
  starboardAftRepair: 0,
};

const SAILING_LIMIT = 1;
const RIGGING_CHANGE_LIMIT = 2;
const REPAIR_LIMIT = 2;

/** Her rigging marker is above the boxes marked Fighting Sail Only (3.8). */
export const canCarryMediumSail = (ship: Ship, card: ShipCard): boolean => ship.rigging > card.fightingSailOnly;

/** The damaged boxes of a track. */
export const damageTo = (ship: Ship, card: ShipCard, track: Track): number =>
  track === 'rigging' ? card.rigging - ship.rigging : card.sections[track].length - ship.hull[track];

/** The most points that each task can take this turn (5.1). A repair party may wait on a track that is still whole. */
export const taskLimits = (ship: Ship, card: ShipCard): Tasks => ({
  portForeGuns: ship.hull.portFore,
  portAftGuns: ship.hull.portAft,
  starboardForeGuns: ship.hull.starboardFore,
  starboardAftGuns: ship.hull.starboardAft,
  sailing: SAILING_LIMIT,
  riggingChange: canCarryMediumSail(ship, card) ? RIGGING_CHANGE_LIMIT : 0,
  riggingRepair: REPAIR_LIMIT,
  portForeRepair: REPAIR_LIMIT,
  portAftRepair: REPAIR_LIMIT,
  starboardForeRepair: REPAIR_LIMIT,
  starboardAftRepair: REPAIR_LIMIT,
});

/** The points that have a task. */
export const assigned = (tasks: Tasks): number =>
  tasks.portForeGuns +
  tasks.portAftGuns +
  tasks.starboardForeGuns +
  tasks.starboardAftGuns +
  tasks.sailing +
  tasks.riggingChange +
  tasks.riggingRepair +
  tasks.portForeRepair +
  tasks.portAftRepair +
  tasks.starboardForeRepair +
  tasks.starboardAftRepair;

/** The points with no other task, which stand by for melee (5.1.6). */
export const meleePoints = (ship: Ship): number => Math.max(0, ship.crew - assigned(ship.tasks));

/** The highest gunnery box that is both undamaged and manned; 0 if there is none (11.4.4). */
export const mannedBox = (ship: Ship, section: Section): number =>
  Math.min(ship.tasks[GUNS_OF[section]], ship.hull[section]);

/** Each task takes only so many crew points, and those with none stand by for melee. */
export const tasks = parts.with();
