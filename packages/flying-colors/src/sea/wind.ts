// The wind: a ship's attitude to it (3.6.2), and its shifts (3.2).
import { hexsidesBetween } from '@age-of-sail/core';
import { rollOn } from '@age-of-sail/core/authoring';
import { plus } from '../rolls.js';
import type { Game, Position } from '../types.js';
import { type Broadside, type Heading, sideTowards, turnBy } from './compass.js';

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

/** The wind adjustment segment (3.2). */
export function adjustWind(game: Game): void {
  const { windTowards: from, battle } = game.state;
  const roll = game.roll({ die: 'd10', label: 'the wind', rule: '3.2' });
  const modifiers = [plus(battle.weather, weatherEffect(game.state))];
  const shift =
    roll.total === 0 ? rollOn(game, game.pack.windChange, { label: 'the wind change', rule: '3.2', modifiers }) : null;
  const towards = turnBy(from, (shift?.result ?? 0) * (battle.hemisphere === 'south' ? -1 : 1));
  game.edit().windTowards = towards;
  game.emit({ type: 'windChecked', rule: '3.2', roll, shiftRoll: shift?.roll ?? null, from, towards });
}
