import type { View } from 'age-of-sail/captains-sea';
import { colourOf } from '../../board/nations.js';

/** A ship's colour, and her number if her side has two. The second is painted darker. */
export function paintOf(
  { ships, sides }: View,
  id: string,
): { readonly colour: string; readonly number: number | null } {
  const side = ships.find((ship) => ship.id === id)?.side ?? 0;
  const consorts = ships.filter((ship) => ship.side === side);
  const place = consorts.findIndex((ship) => ship.id === id);
  const colour = colourOf(sides[side].name);
  return {
    colour: place > 0 ? `color-mix(in srgb, ${colour} 45%, #2b1150)` : colour,
    number: consorts.length > 1 ? place + 1 : null,
  };
}

/** The dot that stands for a ship. */
export function Pennant({
  view,
  ship,
  title,
}: {
  readonly view: View;
  readonly ship: string;
  readonly title?: string;
}) {
  const { colour, number } = paintOf(view, ship);
  return (
    <i className="pennant" title={title} style={{ background: colour }}>
      {number}
    </i>
  );
}

/** Her name, after her number if she has one. */
export function titleOf(view: View, { id, name }: View['ships'][number]): string {
  const { number } = paintOf(view, id);
  return number ? `${number} · ${name}` : name;
}
