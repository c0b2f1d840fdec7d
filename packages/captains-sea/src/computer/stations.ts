// The computer's crew assignment: what each party is worth by its size, and the best way to share the crew among them.

import { bestOf, clamp, must } from '@age-of-sail/core/authoring';
import { eastOf, northOf, type Pose, rangeBetween, turned } from '../model/grid.js';
import type { Tasks } from '../model/ship.js';
import { BATTERIES, type Battery, GUNS_OF, REPAIR_OF, SECTIONS_OF, type Task, trackSchema } from '../model/terms.js';
import { QUALITY_VALUE } from '../rules/basics/ratings.js';
import type { Action } from '../rules/builders.js';
import { damageTo, NO_TASKS, taskLimits } from '../rules/crew/tasks.js';
import { arcOf } from '../rules/gunnery/arcs.js';
import { boxDice } from '../rules/gunnery/attacks.js';
import { costOf } from '../rules/maneuver/panel.js';
import type { ShipView } from '../view/schema.js';
import { contactWorth, isMassed, reachChance } from './boarders.js';
import { salvoWorth, shotIn } from './broadsides.js';
import { fullDice } from './forecast.js';
import { chanceOf } from './odds.js';
import { type Outlook, speedsOn } from './outlook.js';

/** The chance that an enemy who has not yet massed her crew does so this turn. */
const SURPRISE = 0.3;
/** The chance that a ship which can reach her enemy's square does find her there. */
const MEETING = 0.7;
/** What a repair is worth, where the hit that it undoes cost 1. */
const MENDING = 1.2;

/** One more crew point at a task, and what it is worth. */
interface Need {
  readonly task: Task;
  readonly worth: number;
}

function sailed({ view, pack }: Outlook, ship: ShipView, points: number): Pose {
  const cost = costOf(pack.panel, ship.heading, view.wind, 'advance');
  const squares = cost === null || ship.grapple === 'grappled' ? 0 : Math.floor(points / cost);
  return {
    x: ship.x + squares * eastOf(ship.heading),
    y: ship.y + squares * northOf(ship.heading),
    heading: ship.heading,
  };
}

/** The chance that a battery will bear this turn, and the range at which it then fires. */
function chanceToBear(outlook: Outlook, battery: Battery, speeds: readonly [number, number]): [number, number] {
  const { own, foe, pack } = outlook;
  const held = own.ship.closeAction?.battery;
  if (own.ship.grapple === 'grappled') return [Number(held === battery), 0];
  let best: [number, number] = [held === battery ? 1 : 0.08, outlook.range];
  for (const share of [0.1, 0.4, 0.7, 1]) {
    const [from, to] = [
      sailed(outlook, own.ship, share * speeds[0]),
      sailed(outlook, foe.ship, 0.8 * share * speeds[1]),
    ];
    const range = rangeBetween(from, to);
    const turns = own.ship.irons ? 0 : Math.min(2, Math.floor((share * speeds[0] + 1) / 2.5));
    for (let turn = -turns; turn <= turns; turn++) {
      const pose = { x: from.x, y: from.y, heading: turned(from.heading, turn) };
      const bears = range === 0 ? 0.45 : Number(arcOf(pose, to, pack.arc.spread) === battery);
      const chance = bears * (0.95 - 0.15 * share) * 0.6 ** Math.abs(turn);
      if (chance / (6 + range) > best[0] / (6 + best[1])) best = [chance, range];
    }
  }
  return best;
}

/** Each gunner is worth his share of the dice, and the first at a section keeps its load marker from being lost (10.0). */
function gunNeeds(outlook: Outlook, battery: Battery, chance: number, range: number): Need[] {
  const { pack, own, foe, unit } = outlook;
  const { ship, card } = own;
  const dice = fullDice(card, ship, battery, range);
  const salvo = { dice, shot: shotIn(own, battery), range, smoke: 0, rake: null };
  const perDie = (1.3 * chance * salvoWorth(pack, own, foe, salvo)) / Math.max(1, dice);
  return SECTIONS_OF[battery].flatMap((section) => {
    const needs: Need[] = [];
    const isLoading = ship.loads[section].stage === 'loading';
    for (let box = 1; box <= ship.hull[section]; box++) {
      // A box that adds nothing may lead to one that does.
      let most = 0;
      for (let top = box; top <= ship.hull[section]; top++) {
        const more = boxDice(card, section, top, range) - boxDice(card, section, box - 1, range);
        most = Math.max(most, more / (top - box + 1));
      }
      const loading = box === 1 && isLoading ? unit * (0.25 + 0.5 * chance) : 0;
      needs.push({ task: GUNS_OF[section], worth: Math.min(needs.at(-1)?.worth ?? 1e9, perDie * most + loading) });
    }
    return needs;
  });
}

/** A repair takes victory points from the enemy. A party may wait on a whole track for the hits to come (5.1). */
function repairNeeds({ own, range, isFleeing, isChasing }: Outlook): Need[] {
  const { ship, card, price } = own;
  const chance = chanceOf(5, QUALITY_VALUE[ship.quality]);
  return trackSchema.options.flatMap((track) => {
    const isRigging = track === 'rigging';
    const exposure = isRigging ? (isFleeing || isChasing ? 0.6 : 0.35) : range > 16 ? 0 : 0.03;
    const left = isRigging ? ship.rigging : ship.hull[track];
    const boxWorth = (isRigging ? price.rigging : price.hull) * (left === 0 ? 1.6 : 1);
    const worth = MENDING * chance * boxWorth * (damageTo(ship, card, track) > 0 ? 1 : exposure);
    return [
      { task: REPAIR_OF[track], worth },
      { task: REPAIR_OF[track], worth: worth * (1 - chance) },
    ];
  });
}

/** Gives what some melee points are worth, against what she has massed and what she might. */
function guardWorth(outlook: Outlook, [ours, hers]: readonly [number, number]): (points: number) => number {
  const { own, foe, view } = outlook;
  const reach = (from: ShipView, speed: number, to: ShipView, itsSpeed: number): number => {
    const points = speed + (from.plot?.paid ?? 0);
    const chanceAt = (share: number): number => reachChance(from, sailed(outlook, to, share * itsSpeed), points);
    return Math.max(chanceAt(0), chanceAt(0.5), chanceAt(1));
  };
  const meeting = outlook.range === 0 ? 1 : MEETING;
  const attack = meeting * reach(own.ship, ours, foe.ship, hers);
  const danger = meeting * reach(foe.ship, hers, own.ship, ours);
  // Ships that can hardly move may still drift together.
  const drift = outlook.range <= 6 ? 0.1 : 0;
  if (attack + danger + drift === 0) return () => 0;
  const usual = view.turn === 1 ? 1 : foe.ship.meleePoints;
  const allHands = isMassed(outlook) || outlook.range === 0 ? 0.7 : SURPRISE;
  const against = (points: number, massed: number): number => {
    const worth = contactWorth(outlook, points, massed);
    return worth * Math.max(drift, worth > 0 ? attack : danger);
  };
  return (points) => allHands * against(points, foe.ship.crew) + (1 - allHands) * against(points, usual);
}

/** What the search may put in place of the computer's own judgement. */
export interface Orders {
  /** The share of the crew that stands by for melee. */
  readonly guard?: number;
  /** The battery that is manned. */
  readonly battery?: Battery;
}

/** The tasks that a ship's crew should have this turn. */
export function stationsOf(outlook: Outlook, orders: Orders = {}): Tasks {
  const { own, unit, isFleeing, isChasing } = outlook;
  const { ship, card, price } = own;
  const speeds = speedsOn(outlook, ship.heading);
  const needs: Need[] = repairNeeds(outlook);
  for (const battery of BATTERIES) {
    const [chance, range] = chanceToBear(outlook, battery, speeds);
    if (!orders.battery) needs.push(...gunNeeds(outlook, battery, chance, range));
    else needs.push(...gunNeeds(outlook, battery, battery === orders.battery ? 2 : 0.05, clamp(range, 0, 6)));
  }
  if (ship.grapple !== 'grappled' && !ship.irons)
    needs.push({ task: 'sailing', worth: (price.rigging * (isFleeing || isChasing ? 0.9 : 0.5)) / 6 });
  if (ship.sail === 'fighting' && taskLimits(ship, card).riggingChange > 0)
    needs.push({ task: 'riggingChange', worth: unit * (isFleeing || isChasing ? 2 : 0.4) });
  const wanted = needs.filter(({ worth }) => worth > 0).sort((one, other) => other.worth - one.worth);
  const worthAtWork = [0];
  for (const { worth } of wanted.slice(0, ship.crew)) worthAtWork.push(must(worthAtWork.at(-1)) + worth);
  const guard = guardWorth(outlook, speeds);
  const working =
    orders.guard === undefined
      ? must(bestOf([...worthAtWork.keys()], (points) => must(worthAtWork[points]) + guard(ship.crew - points)))
      : Math.floor(ship.crew * (1 - orders.guard));
  const tasks: Record<Task, number> = { ...NO_TASKS };
  for (const { task } of wanted.slice(0, working)) tasks[task]++;
  return tasks;
}

/** The next pick toward each ship's stations, or `done`. */
export function nextPick(legal: readonly Action[], stations: (ship: string) => Tasks): Action {
  let [ship, wanted] = ['', NO_TASKS];
  const pick = legal.find((action) => {
    if (action.type !== 'assignCrew') return action.type === 'done';
    if (action.ship !== ship) [ship, wanted] = [action.ship, stations(action.ship)];
    return action.points === wanted[action.task];
  });
  return pick ?? must(legal[0]);
}
