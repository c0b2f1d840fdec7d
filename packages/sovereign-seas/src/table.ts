// The small moves that every chapter makes on the table.
import type { Modifier, Roll } from '@age-of-sail/core';
import { must, sumOf } from '@age-of-sail/core/authoring';
import type { Ship, Squadron } from './forces/schema.js';
import type { Side } from './nations.js';
import type { GameEvent, Play, Player, State } from './types.js';

/** The side that a seat plays. */
export const sideOf = ({ seats }: Pick<State, 'seats'>, player: Player): Side =>
  seats.england === player ? 'england' : 'europe';

/** Whether this is the year of the Peace of Amiens (10.3.2). */
export const isPeace = ({ year, peaceYear }: Pick<State, 'year' | 'peaceYear'>): boolean => year === peaceYear;

/** Whether this is a war's first year, whose Forces Phase is the set-up (3.7). */
export const isSetUp = ({ year, war }: Pick<State, 'year' | 'war'>): boolean => year === war.firstYear;

/** One of a side's squadrons. */
export const squadronOf = (state: State, side: Side, id: string): Squadron =>
  must(
    state.forces[side].squadrons.find((it) => it.id === id),
    'The squadron',
  );

/** A side's squadron at sea in an area, leaving out one that is only passing. Squadrons that stop there combine (6.1). */
export function squadronAt(state: State, side: Side, area: string, except?: string): Squadron | undefined {
  for (const squadron of state.forces[side].squadrons)
    if (squadron.area === area && squadron.id !== except) return squadron;
  return undefined;
}

/** Whether a side has the only squadron at sea in an area, with two ships or more (8.1). */
export function holds(state: State, side: Side, area: string): boolean {
  return (squadronAt(state, side, area)?.ships.length ?? 0) >= 2 && !state.battles.includes(area);
}

/** Changes a squadron. */
export function alter(game: Play, side: Side, id: string, changes: Partial<Squadron>): void {
  const squadrons = game.edit('forces', side, 'squadrons');
  const index = squadrons.findIndex((it) => it.id === id);
  squadrons[index] = { ...must(squadrons[index], 'The squadron'), ...changes };
}

/** Takes a marker off the map for the year. */
export function removeMarker(game: Play, side: Side, id: string): void {
  game.edit('forces', side).squadrons = game.state.forces[side].squadrons.filter((it) => it.id !== id);
}

/** Puts ships in a port's reserve, with their leaders still aboard. */
export function addToReserve(game: Play, side: Side, ships: readonly Ship[], port: string | null): void {
  game.edit('forces', side, 'reserve').push(...ships.map(({ id, damage, leader }) => ({ id, damage, leader, port })));
}

/** Changes every ship of a side, wherever she is. Returning null takes her out of play. */
export function changeShips(game: Play, side: Side, change: <T extends Ship>(ship: T) => T | null): void {
  const forces = game.edit('forces', side);
  const changed = <T extends Ship>(ships: readonly T[]) => ships.map(change).filter((ship) => ship !== null);
  forces.reserve = changed(forces.reserve);
  forces.squadrons = forces.squadrons.map((it) => ({ ...it, ships: changed(it.ships) }));
}

/** Records a ship as sunk. The caller takes her out of her place. */
export function recordSinking(game: Play, ship: string, rule: string): void {
  game.edit('losses').push({ ship, captured: false });
  game.emit({ type: 'shipSunk', rule, ship, reveals: true });
}

/** Puts a leader on the turn track for one full year, and gives the year of his return (7.4). */
export function sendAway(game: Play, leader: string): number {
  const returns = game.state.year + 2;
  game.edit('absent').push({ leader, returns });
  return returns;
}

/** Records an event that only one side sees, unless play is open (11.G). */
export function confide(game: Play, side: Side, event: GameEvent, publicForm?: GameEvent): void {
  if (game.state.options.openPlay) game.emit(event);
  else game.tell(game.state.seats[side], event, publicForm);
}

/** Notes that what follows depends on a side's hidden forces, unless play is open (11.G). */
export function consult(game: Play, side: Side): void {
  if (!game.state.options.openPlay) game.readSecret(game.state.seats[side]);
}

/** Rolls six-sided dice. */
export const rollDice = (
  game: Play,
  count: number,
  rule: string,
  label: string,
  modifiers: readonly Modifier[] = [],
): Roll => game.roll({ die: 'd6', count, rule, label, modifiers });

/** A roll as it is announced: the opponent hears the total, but not how the hidden part of it is made up. */
export function announced(roll: Roll, hidden: readonly Modifier[]): Roll {
  const open = roll.modifiers.filter((modifier) => !hidden.includes(modifier));
  return { ...roll, modifiers: [{ reason: 'undisclosed', value: sumOf(hidden) }, ...open] };
}
