import type { Modifier } from '@age-of-sail/core';
import { lineTouches, rangeBetween } from '../concepts/grid.js';
import { divided, forMorale, modifier } from '../concepts/modifiers.js';
import { leeSide } from '../concepts/wind.js';
import type { Board, Ship } from '../ship.js';
import type { Aim, Battery, Shot } from '../terms.js';

/** §11.4.5, §11.4.7 The modified die that hits, or cancels a hit. */
export const TO_HIT = 5;
/** §11.4.7 The range from which defense dice get +1. */
const DISTANT = 12;
/** §11.4.8 How far a crew's morale moves the damage roll toward what it aims at. */
const STEADINESS = { handy: 2, fair: 1, unfit: 0, strikeCheck: 0 } as const;

/** §11.4.5 The modifiers to each attack die. */
export const attackModifiers = (ship: Ship, shot: Shot | null): Modifier[] => [
  ...forMorale(ship),
  ...modifier('chain shot', shot === 'chain' ? 1 : 0),
  ...modifier('double shot', shot === 'double' ? 1 : 0),
];

/** §11.4.6 The defense dice, by their cause. */
export function defenseDice(board: Board, ship: Ship, target: Ship): Modifier[] {
  let smoke = 0;
  for (const square of board.smoke) {
    if (lineTouches(ship, target, square)) smoke += 2 * square.smoke2 + square.smoke1;
  }
  return [
    ...modifier('range', divided(rangeBetween(ship, target), 2)),
    ...modifier('smoke', smoke),
    ...modifier('fire aboard', Number(ship.onFire) + Number(target.onFire)),
  ];
}

/** §11.4.7 The modifiers to each defense die. */
export const defenseModifiers = (range: number): Modifier[] => modifier('long range', range >= DISTANT ? 1 : 0);

/** §11.4.8 The modifiers to the total of the three damage dice. */
export function damageModifiers(ship: Ship, battery: Battery, aim: Aim, wind: number): Modifier[] {
  const lee = leeSide(ship.heading, wind);
  const steadiness = STEADINESS[ship.morale];
  return [
    ...(lee === null
      ? []
      : modifier(battery === lee ? 'firing to leeward' : 'firing to windward', battery === lee ? -1 : 1)),
    ...modifier(`${ship.morale} crew aiming ${aim}`, aim === 'high' ? steadiness : -steadiness),
  ];
}
