// The helm of a ship that is running: she takes one course away, and holds it.

import { bestOf, must } from '@age-of-sail/core/authoring';
import { closing, turned } from '../model/grid.js';
import { windPosition } from '../model/wind.js';
import { poseAfter } from '../rules/maneuver/panel.js';
import type { Helm } from './helm.js';
import type { Outlook } from './outlook.js';

/** What each point that she must turn takes from a course, where leading straight away is worth 1. */
const TURNING = 0.15;
/** With no more rigging than this, she does not strain by choice. */
const SHAKY = 2;

/** On the fastest point of sail a pursuer can only follow, and then neither has any base movement (7.0). */
export function flightOf({ view: { wind }, pack, own: { ship }, foe }: Outlook): Helm {
  const { speeds } = pack.zeroRelativity;
  const fastest = Math.max(...Object.values(speeds));
  // She wears, since a failed tack would be the end of her.
  const turns = (from: number, to: number): number => Math.abs(((from - wind + 12) & 7) - ((to - wind + 12) & 7));
  const liking = (heading: number): number =>
    Number(speeds[windPosition(heading, wind)] === fastest) -
    closing(heading, ship, foe.ship) -
    TURNING * turns(ship.heading, heading);
  const open = [-3, -2, -1, 0, 1, 2, 3].map((points) => turned(wind, points));
  const course = must(bestOf(open, liking));
  return {
    ofManeuver: (maneuver) =>
      maneuver === 'tack'
        ? Number.NEGATIVE_INFINITY
        : Number(maneuver === 'advance') / 2 - turns(poseAfter(ship, wind, maneuver).heading, course),
    ofHeading: (heading = ship.heading) => -turns(heading, course),
    ofStraining: () =>
      -turns(ship.heading, course) + (ship.rigging > SHAKY && closing(ship.heading, ship, foe.ship) < -0.3 ? 1 : -1),
  };
}
