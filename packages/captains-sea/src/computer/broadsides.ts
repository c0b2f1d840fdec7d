// What a broadside is worth, from any place.

import { lineTouches, type Pose, rangeBetween, type Square } from '../model/grid.js';
import type { Smoke } from '../model/ship.js';
import { type Aim, type Battery, type End, SECTIONS_OF, type Shot } from '../model/terms.js';
import type { Pack } from '../pack/schema.js';
import { MORALE_VALUE } from '../rules/basics/ratings.js';
import { mannedBox } from '../rules/crew/tasks.js';
import { arcOf, rakeOf } from '../rules/gunnery/arcs.js';
import { boxDice } from '../rules/gunnery/attacks.js';
import { LONG_RANGE_FROM } from '../rules/gunnery/broadside.js';
import { hullLeft } from './forecast.js';
import { expectedDamage } from './odds.js';
import type { Duellist } from './outlook.js';

/** A broadside that might be fired. */
export interface Salvo {
  readonly dice: number;
  readonly shot: Shot;
  readonly range: number;
  /** The defense dice of the smoke in the way. */
  readonly smoke: number;
  readonly rake: End | null;
}

/** What a salvo is worth with one aim. */
export function aimedWorth(pack: Pack, firer: Duellist, target: Duellist, salvo: Salvo, aim: Aim): number {
  const { dice, shot, range, smoke, rake } = salvo;
  const { ship, card, price } = target;
  if (dice === 0) return 0;
  const { rigging, hull, crew } = expectedDamage(pack, {
    dice,
    modifier: MORALE_VALUE[firer.ship.morale] + Number(shot !== 'round'),
    defenseDice: Math.ceil(range / 2) + smoke + Number(ship.onFire) + Number(firer.ship.onFire),
    defenseModifier: Number(range >= LONG_RANGE_FROM),
    hull: card.hullStrength,
    sail: ship.sail,
    shot,
    aim,
  });
  const raking = rake === 'stern' && aim === 'low' ? 1.6 : 1;
  return (
    price.rigging * Math.min(rigging, 0.9 * ship.rigging) +
    price.hull * Math.min(hull * raking, 0.9 * hullLeft(ship)) +
    price.crew * Math.min(crew, ship.crew)
  );
}

/** What it is worth with the aim that suits its shot. */
export const salvoWorth = (pack: Pack, firer: Duellist, target: Duellist, salvo: Salvo): number =>
  aimedWorth(pack, firer, target, salvo, salvo.shot === 'chain' || salvo.range >= LONG_RANGE_FROM ? 'high' : 'low');

/** The shot in a battery, or round shot for all that is known. */
export const shotIn = ({ ship }: Duellist, battery: Battery): Shot =>
  ship.loads[SECTIONS_OF[battery][0]].shot ?? ship.loads[SECTIONS_OF[battery][1]].shot ?? 'round';

/** The defense dice of the smoke between two squares (11.4.6). */
export function smokeBetween(smoke: readonly Smoke[], from: Square, to: Square): number {
  let dice = 0;
  for (const cloud of smoke) if (lineTouches(from, to, cloud)) dice += 2 * cloud.smoke2 + cloud.smoke1;
  return dice;
}

/** The dice of a battery's manned sections that are loaded by some impulse of this turn. */
export function readyDice({ ship, card }: Duellist, battery: Battery, range: number, now: number, by: number): number {
  let dice = 0;
  for (const section of SECTIONS_OF[battery]) {
    const { stage, due } = ship.loads[section];
    if (stage === 'loaded' || (due !== null && due >= now && due <= by))
      dice += boxDice(card, section, mannedBox(ship, section), range);
  }
  return dice;
}

/** How much more a stern rake is worth. */
const STERN_RAKE = 1.35;

/**
 * Gives what a ship's guns are worth with the two ships placed anywhere, by the dice that each battery has. Where
 * neither bears, she is credited with `turning` of the better one.
 */
export function gunneryOf(
  pack: Pack,
  firer: Duellist,
  target: Duellist,
  diceOf: (battery: Battery, range: number) => number,
  turning: number,
): (from: Pose, to: Pose) => number {
  const known = { port: [] as number[], starboard: [] as number[] };
  const worth = (battery: Battery, range: number): number => {
    const byRange = known[battery];
    byRange[range] ??= salvoWorth(pack, firer, target, {
      dice: diceOf(battery, range),
      shot: shotIn(firer, battery),
      range,
      smoke: 0,
      rake: null,
    });
    return byRange[range];
  };
  return (from, to) => {
    const range = rangeBetween(from, to);
    if (range === 0) return 0.6 * (worth('port', 0) + worth('starboard', 0));
    const arc = arcOf(from, to, pack.arc.spread);
    if (arc === 'port' || arc === 'starboard')
      return worth(arc, range) * (rakeOf(from, to) === 'stern' ? STERN_RAKE : 1);
    const chasers = 0.3 * target.price.rigging;
    return turning === 0 ? chasers : chasers + turning * Math.max(worth('port', range), worth('starboard', range));
  };
}
