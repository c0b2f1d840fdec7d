import { idsOf } from '@age-of-sail/core/authoring';
import type { Company, Ship } from './pieces.js';

/** Whether she is undamaged. */
export const isSound = (ship: Ship): boolean => ship.condition === 'sound';
/** Whether she is damaged, and no worse. */
export const isDamaged = (ship: Ship): boolean => ship.condition === 'damaged';
/** Whether she is wrecked. */
export const isWrecked = (ship: Ship): boolean => ship.condition === 'wrecked';
/** Whether she can stand in a line of battle. */
export const canFight = (ship: Ship): boolean => ship.condition !== 'wrecked';

/** Orders ships by id, so that a list shown to the enemy does not tell which sail together. */
export const inIdOrder = (a: Ship, b: Ship): number => (a.id < b.id ? -1 : 1);

/** The ship after one more hit. */
const worsened = (ship: Ship): Ship => ({ id: ship.id, condition: isSound(ship) ? 'damaged' : 'wrecked' });

/** The ships after a hit for each time that one is named. */
export function afterHits(ships: readonly Ship[], hits: readonly string[]): Ship[] {
  return ships.map((ship) => hits.reduce((now, id) => (id === ship.id ? worsened(now) : now), ship));
}

/** The ids of a company's wrecks and of its prizes, which count as wrecks in weather and at the fate rolls (20.1). */
export const wrecksOf = (company: Company): string[] => [...idsOf(company.ships.filter(isWrecked)), ...company.prizes];

/** The masts that a company shows: wrecks and prizes count. */
export const mastsOf = (company: Company): number => company.ships.length + company.prizes.length;
