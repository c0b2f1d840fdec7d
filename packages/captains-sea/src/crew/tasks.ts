import type { ShipCard } from '../pack/schema.js';
import type { Ship, Tasks } from '../ship.js';
import { GUNS_OF, type Section, TASKS, type Track } from '../terms.js';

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
