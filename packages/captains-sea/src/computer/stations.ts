// The computer's crew assignment.
import { abeam, type Pose, rangeBetween, stepped } from '../concepts/grid.js';
import { NO_TASKS, taskLimits } from '../crew/tasks.js';
import { cardOf } from '../pack/look-up.js';
import type { Tasks } from '../ship.js';
import { type Battery, GUNS_OF, otherBattery, REPAIR_OF, SECTIONS_OF, type Task } from '../terms.js';
import { meleeStrength, type Outlook } from './outlook.js';

/** The battery that is likely to bear this turn. */
function engagedBattery({ ship, enemy }: Outlook): Battery {
  if (ship.closeAction?.battery) return ship.closeAction.battery;
  const sailedOn: Pose = { ...stepped(enemy, enemy.heading), heading: enemy.heading };
  return (abeam(ship, enemy) || abeam(ship, sailedOn)) > 0 ? 'starboard' : 'port';
}

/** The sail that suits the plan: medium to close or get away, fighting under fire. */
export function sailWanted({ ship, enemy, plan }: Outlook): 'medium' | 'fighting' {
  return plan !== 'gunnery' || rangeBetween(ship, enemy) > 10 || ship.sail === 'medium' ? 'medium' : 'fighting';
}

/** The points to hold back for melee. */
function boarders({ ship, enemy, plan }: Outlook): number {
  const range = rangeBetween(ship, enemy);
  if (ship.grapple === 'grappled') return ship.crew;
  if (plan === 'boarding' && range <= 5) return Math.min(ship.crew, enemy.crew + 2);
  if (enemy.crew === 0 || range > 8) return 0;
  const match = Math.ceil((meleeStrength(enemy, Math.max(1, enemy.meleePoints)) / meleeStrength(ship, 1)) * 0.7);
  if (range === 0) return Math.max(match, Math.ceil(enemy.crew / 3));
  return range <= 3 ? Math.min(match, Math.floor(ship.crew / 2)) : Number(ship.crew > 6);
}

/** The tasks that a ship's crew should have this turn, filled in order of need. */
export function stationsOf(outlook: Outlook): Tasks {
  const { pack, ship, enemy } = outlook;
  const limits = taskLimits(ship, cardOf(pack, ship));
  const tasks: Record<Task, number> = { ...NO_TASKS };
  let free = Math.max(0, ship.crew - boarders(outlook));
  const fill = (task: Task, most: number) => {
    const points = Math.max(0, Math.min(free, Math.min(most, limits[task]) - tasks[task]));
    tasks[task] += points;
    free -= points;
  };
  const man = (battery: Battery) => {
    for (let box = 1; free > 0 && box <= ship.crew; box++)
      for (const section of SECTIONS_OF[battery]) fill(GUNS_OF[section], box);
  };
  const engaged = engagedBattery(outlook);
  const mend = (most: number) => {
    for (const track of [...SECTIONS_OF[engaged], 'rigging', ...SECTIONS_OF[otherBattery(engaged)]] as const)
      fill(REPAIR_OF[track], most);
  };
  const isFar = rangeBetween(ship, enemy) > 14;
  if (ship.rigging <= 1) fill('riggingRepair', 2);
  if (sailWanted(outlook) !== ship.sail) fill('riggingChange', 1);
  if (isFar) fill('sailing', 1);
  man(engaged);
  fill('sailing', 1);
  for (const section of SECTIONS_OF[otherBattery(engaged)])
    if (ship.loads[section].stage === 'loading') fill(GUNS_OF[section], 1);
  mend(1);
  mend(2);
  man(otherBattery(engaged));
  return tasks;
}
