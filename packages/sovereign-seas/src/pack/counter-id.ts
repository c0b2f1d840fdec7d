import type { Nation } from '../model/nations.js';

/** A counter's id. Navies share names, so the nation is part of it. */
export function counterId(nation: Nation, name: string): string {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return `${nation}-${plain.replace(/[^a-z0-9]+/g, '-')}`;
}

/** The wars of a counter as it prints them, such as `1/3` (3.41). */
export const warsOf = (printed: string): number[] => printed.split('/').map(Number);
