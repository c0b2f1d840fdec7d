import { hexCentre } from 'age-of-sail/core';
import type { Ship, View } from 'age-of-sail/flying-colors';
import { offset } from '../../board/Helm.js';
import { COLOURS, colourOf } from '../../board/nations.js';
import type { Point } from '../../board/play.js';

/** From the centre of one hex to the next. */
export const HEX_WIDTH = Math.sqrt(3);

/** A heading in degrees, clockwise from the top of the map. */
export const degreesOf = (heading: number): number => (heading - 1) * 60;

/** The middle of a counter, which for a two-hex ship is on the hexside between her bow and stern. */
export const middleOf = (ship: Ship, { bow, heading }: Pick<Ship, 'bow' | 'heading'> = ship): Point =>
  offset(hexCentre(bow), degreesOf(heading), ship.counter.size === 'large' ? -HEX_WIDTH / 2 : 0);

/** Whether her counter is on the map. */
export const isShown = ({ status }: Ship): boolean => status === 'afloat' || status === 'awash';

/** A side's colour, which must differ from the other's even if both nations are unknown. */
export const colourOfSide = ({ sides }: View, side: string): string =>
  sides[0].id === side ? colourOf(sides[0].nation, COLOURS.russian) : colourOf(sides[1].nation, COLOURS.danish);

/** The colours that a ship flies: a prize has her captor's. */
export function colourOfShip(view: View, ship: Ship): string {
  if (ship.struck && !ship.captured) return '#f2f0ea';
  const side = colourOfSide(view, ship.side);
  return ship.captured ? side : colourOf(ship.nation, side);
}
