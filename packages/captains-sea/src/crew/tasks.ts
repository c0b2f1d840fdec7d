import type { ShipCard } from '../pack/schema.js';
import type { Ship, Tasks } from '../ship.js';
import { GUNS_OF, REPAIR_OF, SECTIONS, type Section, TASKS, type Task, type Track } from '../terms.js';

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

/** §3.8 Her rigging marker is above the boxes marked Fighting Sail Only. */
export const canCarryMediumSail = (ship: Ship, card: ShipCard): boolean => ship.rigging > card.fightingSailOnly;

/** The damaged boxes of a track. */
export const damageTo = (ship: Ship, card: ShipCard, track: Track): number =>
  track === 'rigging' ? card.rigging - ship.rigging : card.sections[track].length - ship.hull[track];

/** §5.1 The most points that each task can take this turn. A repair party may wait on a track that is still whole. */
export function taskLimits(ship: Ship, card: ShipCard): Tasks {
  const limits: Record<Task, number> = { ...NO_TASKS, sailing: SAILING_LIMIT, riggingRepair: REPAIR_LIMIT };
  if (canCarryMediumSail(ship, card)) limits.riggingChange = RIGGING_CHANGE_LIMIT;
  for (const section of SECTIONS) {
    limits[GUNS_OF[section]] = ship.hull[section];
    limits[REPAIR_OF[section]] = REPAIR_LIMIT;
  }
  return limits;
}

/** The points that have a task. */
export function assigned(tasks: Tasks): number {
  let points = 0;
  for (const task of TASKS) points += tasks[task];
  return points;
}

/** §5.1.6 The points with no other task, which stand by for melee. */
export const meleePoints = (ship: Ship): number => Math.max(0, ship.crew - assigned(ship.tasks));

/** §11.4.4 The highest gunnery box that is both undamaged and manned; 0 if there is none. */
export const mannedBox = (ship: Ship, section: Section): number =>
  Math.min(ship.tasks[GUNS_OF[section]], ship.hull[section]);
