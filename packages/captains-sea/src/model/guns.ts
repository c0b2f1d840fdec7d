import { named } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { BATTERIES, type Battery, SECTIONS, type Section } from './terms.js';

/** The guns that fire: one section, or the broadside that two make. */
export const gunsSchema = named('track', z.enum([...SECTIONS, ...BATTERIES]));

/** One section, or the side that two make. */
export function gunsOf([first = 'portFore', second]: readonly Section[]): Section | Battery {
  if (!second) return first;
  return first.startsWith('port') ? 'port' : 'starboard';
}
