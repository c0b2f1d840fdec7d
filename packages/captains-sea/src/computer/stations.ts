// The computer's crew assignment.

import { abeam, type Pose, rangeBetween, stepped } from '../model/grid.js';
import type { Tasks } from '../model/ship.js';
import { BATTERIES, type Battery, GUNS_OF, REPAIR_OF, SECTIONS_OF, type Task, trackSchema } from '../model/terms.js';
import { cardOf } from '../pack/look-ups.js';
import { QUALITY_VALUE } from '../rules/basics/ratings.js';
import { damageTo, NO_TASKS, taskLimits } from '../rules/crew/tasks.js';
import { gunsBearing } from '../rules/gunnery/arcs.js';
import { chanceOf } from './odds.js';
import { batteryHits, meleeStrength, type Outlook } from './outlook.js';

/** The battery that is likely to bear this turn. */
function engagedBattery({ ship, enemy }: Outlook): Battery {
  if (ship.closeAction?.battery) return ship.closeAction.battery;
  const sailedOn: Pose = { ...stepped(enemy, enemy.heading), heading: enemy.heading };
  return (abeam(ship, enemy) || abeam(ship, sailedOn)) > 0 ? 'starboard' : 'port';
}

/** Medium sail, to close or to get away. Fighting sail is kept, once set, while the guns are in easy range. */
export function sailWanted({ ship, enemy, plan }: Outlook): 'medium' | 'fighting' {
  return plan !== 'gunnery' || rangeBetween(ship, enemy) > 10 || ship.sail === 'medium' ? 'medium' : 'fighting';
}

/** The points to hold back for melee. */
function boarders({ ship, enemy, plan }: Outlook): number {
  const range = rangeBetween(ship, enemy);
  // Those not needed to outnumber her whole crew can still work the guns.
  if (ship.grapple === 'grappled') return Math.min(ship.crew, 2 * enemy.crew + 1);
  if (plan === 'boarding' && range <= 5) return Math.min(ship.crew, enemy.crew + 2);
  if (enemy.crew === 0 || range > 14) return 0;
  const match = Math.ceil((meleeStrength(enemy, Math.max(1, enemy.meleePoints)) / meleeStrength(ship, 1)) * 0.7);
  if (range === 0) return Math.max(match, Math.ceil(enemy.crew / 3));
  const guard = Math.min(2, Math.ceil(ship.crew / 5));
  return range <= 3 ? Math.max(guard, Math.min(match, Math.floor(ship.crew / 2))) : guard;
}

/** A wish for some points at a task, and what the last of them is worth in hits. */
interface Need {
  readonly task: Task;
  readonly points: number;
  readonly worth: number;
}

function gunNeeds(outlook: Outlook, battery: Battery): Need[] {
  const { pack, ship, enemy } = outlook;
  const bearing = gunsBearing(pack, ship, enemy);
  const isAbeam = bearing === 'port' || bearing === 'starboard';
  const [likely, unlikely] = isAbeam ? [0.9, 0.05] : [0.45, 0.15];
  const chance = battery === engagedBattery(outlook) ? likely : unlikely;
  const hits = batteryHits(pack, ship, battery, enemy, Math.max(2, rangeBetween(ship, enemy) - 3));
  const [fore, aft] = SECTIONS_OF[battery];
  const worth = (1.5 * chance * hits) / Math.max(1, Math.min(ship.crew, ship.hull[fore] + ship.hull[aft]));
  return [fore, aft].flatMap((section) =>
    Array.from({ length: ship.hull[section] }, (_, below) => {
      // One gunner keeps a load marker from being lost.
      const loading = below === 0 && ship.loads[section].stage === 'loading' ? 0.15 + 0.4 * chance : 0;
      return { task: GUNS_OF[section], points: below + 1, worth: worth * (1 - below / 50) + loading };
    }),
  );
}

/** A repair takes victory points from the enemy, and keeps the rigging out of Strike Check. */
function repairNeeds({ pack, ship, stakes }: Outlook): Need[] {
  const chance = chanceOf(5, QUALITY_VALUE[ship.quality]);
  const damaged = trackSchema.options.filter((track) => damageTo(ship, cardOf(pack, ship), track) > 0);
  return damaged.flatMap((track) => {
    const urgency = track === 'rigging' ? 3 / (ship.rigging + 1) : Number(ship.hull[track] === 0) / 2;
    const worth = chance * (0.2 + 0.6 * Math.min(2.5, stakes) + urgency);
    return [
      { task: REPAIR_OF[track], points: 1, worth },
      { task: REPAIR_OF[track], points: 2, worth: worth * (1 - chance) },
    ];
  });
}

/** The tasks that a ship's crew should have this turn, filled in order of worth. */
export function stationsOf(outlook: Outlook): Tasks {
  const { pack, ship } = outlook;
  const limits = taskLimits(ship, cardOf(pack, ship));
  const needs: Need[] = [
    ...BATTERIES.flatMap((battery) => gunNeeds(outlook, battery)),
    ...repairNeeds(outlook),
    { task: 'sailing', points: 1, worth: 0.1 + 1 / (ship.rigging + 2) },
    { task: 'riggingChange', points: Number(sailWanted(outlook) !== ship.sail), worth: 0.4 },
  ];
  const tasks: Record<Task, number> = { ...NO_TASKS };
  let free = ship.crew - boarders(outlook);
  for (const { task, points } of needs.sort((one, other) => other.worth - one.worth)) {
    if (free <= 0 || points !== tasks[task] + 1 || points > limits[task]) continue;
    tasks[task] = points;
    free--;
  }
  return tasks;
}
