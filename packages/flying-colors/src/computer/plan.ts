// The best rest of a move: which steps to take, and where along them to fire each broadside.

import { hexKey } from '@age-of-sail/core';
import type { Activation } from '../model/activation.js';
import { terrainAt } from '../model/chart.js';
import type { Broadside } from '../model/compass.js';
import type { Hull } from '../model/hull.js';
import { isClearOf, isEnemyShip } from '../model/ships.js';
import { isRestricted } from '../rules/command/out-of-command.js';
import { stepsIn, tryStep, type Way, wayKey } from '../rules/movement/steps.js';
import { keepsOff, type Waters } from '../rules/movement/waters.js';
import { shoalEntered } from '../rules/sea/grounding.js';
import { bestBroadside } from './gunner.js';
import { expectsAttack, type Outlook } from './outlook.js';
import { stationWorth } from './station.js';

/** The worth of a plan with neither broadside loaded, with port, with starboard, and with both. */
type Worths = readonly [number, number, number, number];

const LOST = -100;
const COLLISION = 8;
const BITS = { port: 1, starboard: 2 } as const;

/** Judges the ways in which a move can go on. */
export interface Planner {
  /** The worth of the best plan that takes her from one way to the next. */
  afterStep(from: Way, to: Way): number;
  /** The worth of the best plan that fires nothing more here, given that one broadside has been spent or not. */
  holding(way: Way, spent?: Broadside): number;
  /** The worth of stopping in a position. */
  stopping(hull: Hull): number;
  /** The worth of the best plan from a way, firing here included. */
  from(way: Way): number;
}

interface Spot {
  readonly port: number;
  readonly starboard: number;
  station?: number;
}

const each = (worth: (loaded: number) => number): Worths => [worth(0), worth(1), worth(2), worth(3)];

/** A planner for the active ship. */
export function plannerFor(outlook: Outlook, waters: Waters, activation: Activation): Planner {
  const { view, ship, gunner, targets, others } = outlook;
  const mayFire = !isRestricted(activation);
  const loadedNow = (ship.fired.port ? 0 : BITS.port) + (ship.fired.starboard ? 0 : BITS.starboard);
  // A loaded broadside is worth keeping for defensive fire, and more so if it is her first.
  const reserve =
    (expectsAttack(outlook) ? 0.6 : 0.05) +
    0.6 * outlook.caution +
    (outlook.flees ? 0.6 : 0) +
    (view.options.firstBroadside && !ship.opened.port && !ship.opened.starboard ? 0.4 : 0);
  const friends = waters.near.filter((other) => !isEnemyShip(other, ship.side));
  const spots = new Map<number, Spot>();
  const known = new Map<number, Worths>();

  function spotAt(hull: Hull): Spot {
    const key = hexKey(hull.bow) * 8 + hull.heading;
    const spot = spots.get(key) ?? {
      port: bestBroadside(gunner, hull, 'port', targets, others),
      starboard: bestBroadside(gunner, hull, 'starboard', targets, others),
    };
    spots.set(key, spot);
    return spot;
  }

  function stoppingAt(hull: Hull): Worths {
    const spot = spotAt(hull);
    spot.station ??=
      stationWorth(outlook, hull, Math.max(spot.port, spot.starboard)) -
      (isClearOf(waters.near, hull) ? 0 : COLLISION) -
      (keepsOff(waters, hull) ? 0 : COLLISION);
    const { station } = spot;
    return each((loaded) => station + reserve * ((loaded & 1) + (loaded >> 1)));
  }

  function toll(from: Way, to: Way): number {
    const shoal = view.options.grounding && shoalEntered(view.battle.chart, from, to);
    const terrain = shoal ? terrainAt(view.battle.chart, shoal) : null;
    const masks = !isClearOf(friends, to) && isClearOf(friends, from);
    return (terrain ? (terrain === 'shoal' ? 9 : 5) : 0) + (masks ? 1 : 0) + (to.heading === from.heading ? 0 : 0.1);
  }

  function withoutFiring(way: Way): Worths {
    let best: Worths | null = null;
    for (const step of stepsIn(waters)) {
      const next = tryStep(waters, way, step);
      if (typeof next === 'string') continue;
      const [cost, then, before]: [number, Worths, Worths | null] = [toll(way, next), planFrom(next), best];
      best = each((loaded) => Math.max(before?.[loaded] ?? 2 * LOST, (then[loaded] ?? 0) - cost));
    }
    if (best && way.left > 0) return best;
    const [here, onward] = [stoppingAt(way), best];
    const owed = way.course === 'port' || way.course === 'starboard' ? COLLISION : 0;
    return each((loaded) => Math.max(onward?.[loaded] ?? 2 * LOST, (here[loaded] ?? 0) - owed));
  }

  function planFrom(way: Way): Worths {
    if (waters.entry(way) === 'off') return each(() => (view.battle.duel === 'chase' && outlook.flees ? -LOST : LOST));
    const remembered = known.get(wayKey(way));
    if (remembered) return remembered;
    const [none, port, starboard, both] = withoutFiring(way);
    const spot = mayFire ? spotAt(way) : { port: 0, starboard: 0 };
    const worths: Worths = [
      none,
      Math.max(port, none + spot.port),
      Math.max(starboard, none + spot.starboard),
      Math.max(both, starboard + spot.port, port + spot.starboard, none + spot.port + spot.starboard),
    ];
    known.set(wayKey(way), worths);
    return worths;
  }

  return {
    afterStep: (from, to) => (planFrom(to)[loadedNow] ?? 0) - toll(from, to),
    holding: (way, spent) => withoutFiring(way)[spent ? loadedNow & ~BITS[spent] : loadedNow] ?? 0,
    stopping: (hull) => stoppingAt(hull)[loadedNow] ?? 0,
    from: (way) => planFrom(way)[loadedNow] ?? 0,
  };
}
