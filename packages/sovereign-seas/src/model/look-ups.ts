// Questions about a position that need no pack and no rule.

import { must } from '@age-of-sail/core/authoring';
import { bySide, enemyOf, type Player, type Side } from './nations.js';
import type { Squadron } from './pieces.js';
import type { Position } from './position.js';

/** The side that a seat plays. */
export const sideOf = ({ seats }: Pick<Position, 'seats'>, player: Player): Side =>
  seats.england === player ? 'england' : 'europe';

/** Whether this is the year of the Peace of Amiens (10.3.2). */
export const isPeace = ({ year, peaceYear }: Pick<Position, 'year' | 'peaceYear'>): boolean => year === peaceYear;

/** Whether this is a war's first year, whose Forces Phase is the set-up (3.7). */
export const isSetUp = ({ year, war }: Pick<Position, 'year' | 'war'>): boolean => year === war.firstYear;

/** One of a side's squadrons. */
export const squadronOf = (state: Position, side: Side, id: string): Squadron =>
  must(
    state.forces[side].squadrons.find((it) => it.id === id),
    'The squadron',
  );

/** A side's squadron at sea in an area, leaving out one that is only passing. Squadrons that stop there combine (6.1). */
export function squadronAt(state: Position, side: Side, area: string, except?: string): Squadron | undefined {
  for (const squadron of state.forces[side].squadrons)
    if (squadron.area === area && squadron.id !== except) return squadron;
  return undefined;
}

/** Whether a side has the only squadron at sea in an area, with two ships or more (8.1). */
export function holds(state: Position, side: Side, area: string): boolean {
  return (squadronAt(state, side, area)?.ships.length ?? 0) >= 2 && !state.battles.includes(area);
}

/** The move in progress, its squadron, and the last area that it entered. */
export function moverOf(state: Position): { move: NonNullable<Position['move']>; squadron: Squadron; area: string } {
  const move = must(state.move, 'The move');
  return { move, squadron: squadronOf(state, move.side, move.squadron), area: must(move.route.at(-1)) };
}

/** Whether the moving squadron would have to search on entering an area (6.5). */
export const isGuarded = (state: Position, area: string): boolean =>
  squadronAt(state, enemyOf(moverOf(state).move.side), area) !== undefined && !state.battles.includes(area);

/** The battle in progress. */
export const battleOf = (state: Position): NonNullable<Position['battle']> => must(state.battle, 'The battle');

/** The two squadrons of the battle in progress. */
export const combatants = (state: Position): Record<Side, Squadron> =>
  bySide((side) => must(squadronAt(state, side, battleOf(state).area), 'A squadron in the battle'));
