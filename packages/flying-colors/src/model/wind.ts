// How a ship lies to the wind (3.6.2).

import { hexsidesBetween } from '@age-of-sail/core';
import { type Broadside, type Heading, sideTowards } from './compass.js';
import type { Position } from './position.js';

const ATTITUDES = ['running', 'reaching', 'beating', 'inIrons'] as const;

/** How a ship lies to the wind. */
export type Attitude = (typeof ATTITUDES)[number];

/** How a ship on a heading lies to the wind. */
export const attitudeOf = (heading: Heading, windTowards: Heading): Attitude =>
  ATTITUDES[hexsidesBetween(heading, windTowards)] as Attitude;

/** Her lee side, or `null` if she is running or in irons (3.7.6). */
export const leeSideOf = (heading: Heading, windTowards: Heading): Broadside | null =>
  sideTowards(heading, windTowards);

/** What the weather adds to movement and to the wind change roll (3.6.3). */
export const weatherEffect = ({ battle }: Position): number =>
  battle.weather === 'calm' ? -1 : battle.weather === 'breezy' ? 1 : 0;
