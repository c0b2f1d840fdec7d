import type { Source } from '@age-of-sail/core';
import { colorSchema, type Face, rateSchema, shapeSchema } from '../model/counters.js';
import { type ClassRow, SHIPS_OF_THE_LINE, STAND_INS } from './register.js';
import type { CounterClass, RegisteredShip } from './schema.js';

const TRANSCRIBED: Source = {
  kind: 'public',
  note: "Figures from Erik Mejer Hansen's Flying Colors Player Aid app (2012), with garbled entries set to their class.",
};
const INVENTED: Source = {
  kind: 'reconstructed',
  note: 'No small counter was found; scaled down from the 50-gun ships.',
};

function face(text: string): Face {
  const [symbols = '', capacity, marines] = text.split('/');
  const [rate, ...marks] = symbols.split(' ');
  return {
    rate: rateSchema.options.find((known) => known === rate) ?? null,
    color: colorSchema.options.find((color) => marks.includes(color)) ?? 'none',
    shape: shapeSchema.options.find((shape) => marks.includes(shape)) ?? 'circle',
    capacity: Number(capacity),
    marines: Number(marines),
  };
}

const large = ([id, front, back, points]: ClassRow): CounterClass => ({
  id,
  source: TRANSCRIBED,
  size: 'large',
  oars: false,
  points,
  front: face(front),
  back: face(back),
});

const small = (id: string, front: string, back: string, points: number, oars = false): CounterClass => ({
  ...large([id, front, back, points, '']),
  source: INVENTED,
  size: 'small',
  oars,
});

const slug = (name: string): string =>
  name
    .toLowerCase()
    .replace('ø', 'o')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z0-9]+/g, '-');

/** Every class of ship counter (2.2.1). */
export const counters: CounterClass[] = [
  ...SHIPS_OF_THE_LINE.map(large),
  small('heavy-frigate', '5 white square/7/3', '6 white square/6/2', 3),
  small('frigate', '5/5/2', '6/5/1', 2),
  small('sloop', '6/4/2', 'G/3/1', 1),
  small('gun-brig', 'G/3/1', 'T/2/1', 1),
  small('gunboat', 'T/1/1', '-/1/1', 0, true),
];

/** Every named ship, with the class of her counter. */
export const ships: RegisteredShip[] = [
  ...SHIPS_OF_THE_LINE.flatMap(([counter, , , , names]) =>
    names.split(', ').map((tagged) => ({
      id: slug(tagged),
      name: tagged.replace(/#.*/, ''),
      nation: counter.replace(/-.*/, ''),
      counter,
    })),
  ),
  ...STAND_INS.map(([id, name, nation, counter]) => ({ id, name, nation, counter })),
];
