import type { Face } from '../../model/counters.js';
import { faceOf, hullLeft, isDismasted, isVulnerable, marinesOf } from '../../model/ships.js';
import { shipAudacity } from '../../model/sides.js';
import { type Attitude, attitudeOf } from '../../model/wind.js';
import { allowanceOf } from '../../rules/movement/allowance.js';
import { isAdrift } from '../../rules/movement/drift.js';
import { type Scope, shipIn } from './scope.js';

/** A ship's movement in this turn. */
export interface Movement {
  /** How she lies to the wind now. */
  readonly attitude: Attitude;
  /** The points that she was given, or would be if she were activated now. */
  readonly allowance: number;
  /** The points that she has yet to spend this turn. */
  readonly left: number;
  /** How many of them may go on backing. */
  readonly backingLeft: number;
}

/** What follows from a ship's counter and her hits. */
export interface Condition {
  /** The face that her counter shows. */
  readonly face: Readonly<Face>;
  /** The hull hits that this face can still take. */
  readonly hullLeft: number;
  /** Her marines now. */
  readonly marines: number;
  /** Whether she has lost her masts. */
  readonly dismasted: boolean;
  /** Whether her hull is so weak that she may strike. */
  readonly vulnerable: boolean;
  /** Whether she has no power of her own. */
  readonly adrift: boolean;
  /** The audacity that she rolls with (2.2.2.5). */
  readonly audacity: number;
}

/** A ship's movement points and what is left of them (3.6.2). */
export function movementOf({ view, pack }: Scope, ship: string): Movement {
  const found = shipIn(view, ship);
  const attitude = attitudeOf(found.heading, view.windTowards);
  if (view.activation?.ship === ship) {
    const { allowance, way } = view.activation;
    return { attitude, allowance, left: way.left, backingLeft: way.backingLeft };
  }
  const choice = { doneSoFar: found.halfSpeed ? (['halved'] as const) : [], speedChange: 0 };
  const allowance = found.status === 'afloat' ? allowanceOf(view, pack, found, choice).points : 0;
  const left = found.activated ? 0 : allowance;
  return { attitude, allowance, left, backingLeft: left >> 1 };
}

/** What follows from a ship's counter and her hits (3.7.11). */
export function conditionOf({ view }: Scope, ship: string): Condition {
  const found = shipIn(view, ship);
  return {
    face: faceOf(found),
    hullLeft: hullLeft(found),
    marines: marinesOf(found),
    dismasted: isDismasted(found),
    vulnerable: isVulnerable(found),
    adrift: isAdrift(view, found),
    audacity: shipAudacity(view, found),
  };
}
