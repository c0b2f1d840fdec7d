import type { Course } from '../model/cards.js';
import type { Pack } from './schema.js';

type Card = Pack['deck']['cards'][number];

const HASTY = { wear: 2, tack: -1, speed: 0, fire: -1, commandCheck: 1 };
const STEADY = { wear: 1, tack: 0, speed: 1, fire: 0, commandCheck: 0 };
const DELIBERATE = { wear: 1, tack: 1, speed: 1, fire: 1, commandCheck: -1 };

/** By the card's value modulo 7. */
const ARROWS: readonly (readonly Course[])[] = [
  ['ahead', 'port', 'starboard'],
  ['ahead'],
  ['port'],
  ['starboard'],
  ['ahead', 'port'],
  ['ahead', 'starboard'],
  ['port', 'starboard'],
];

function card(value: number): Card {
  const arrows = ARROWS[value % 7] ?? [];
  const band = value <= 9 ? HASTY : value <= 18 ? STEADY : DELIBERATE;
  return {
    id: `card-${value}`,
    effects: { ...band, arrows, helm: arrows.length === 1 ? -1 : 0 },
    load: value % 6 === 3 ? 'chain' : value % 6 === 0 ? 'double' : null,
  };
}

/** The 27 initiative cards (4.8.2). */
export const deck: readonly Card[] = Array.from({ length: 27 }, (_, index) => card(index + 1));
