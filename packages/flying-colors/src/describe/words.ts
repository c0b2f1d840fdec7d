import { capitalised, countOf, listOf } from '@age-of-sail/core/authoring';
import { findShip } from '../fleet/ships.js';
import type { Course } from '../pack/pieces.js';
import type { Guns, Hits, View } from '../types.js';

/** A ship's name as the sentences give it: with her nation, if a ship of another bears the same one. */
export function shipName(view: View, id: string): string {
  const ship = findShip(view, id);
  if (!ship) return id;
  const hasNamesake = view.ships.some(({ name, nation }) => name === ship.name && nation !== ship.nation);
  return hasNamesake ? `${ship.name} (${nationName(ship.nation)})` : ship.name;
}

/** A nation's id as an adjective. */
export const nationName = capitalised;

/** A side's name. */
export const sideName = (view: View, id: string): string => view.sides.find((side) => side.id === id)?.name ?? id;

/** A commander's name. */
export const commanderName = (view: View, id: string): string => view.commanders.find((it) => it.id === id)?.name ?? id;

/** Some guns, after "her". */
export const gunsName = (guns: Guns): string =>
  guns === 'bowChaser' ? 'bow chasers' : guns === 'sternChaser' ? 'stern chasers' : `${guns} broadside`;

/** A course, after "steer". */
export const courseName = (course: Course): string => (course === 'ahead' ? 'straight ahead' : `to ${course}`);

/** A turn in hexsides clockwise. */
export const turnName = (hexsides: number): string =>
  `${countOf(Math.abs(hexsides), 'hexside')} to ${hexsides < 0 ? 'port' : 'starboard'}`;

/** Hits in words: `3 hull and 1 rigging hits`, or `no hits`. */
export function hitsName({ hull, rigging, marines }: Hits): string {
  const parts = [hull && `${hull} hull`, rigging && `${rigging} rigging`, marines && `${marines} marine`];
  const named = parts.filter((part) => typeof part === 'string');
  return named.length === 0 ? 'no hits' : `${listOf(named)} ${hull + rigging + marines === 1 ? 'hit' : 'hits'}`;
}
