// What the tests of several rules read from a state.
import { InvalidDataError } from '@age-of-sail/core';
import type { Side } from '../model/nations.js';
import type { Ship } from '../model/pieces.js';
import type { Action, GameEvent, State } from '../rules/index.js';
import { game } from './plain-counters.js';

/** The events of one type, each in its full form. */
export const events = <Type extends GameEvent['type']>(state: { readonly events: readonly GameEvent[] }, type: Type) =>
  state.events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type && !event.hiddenFrom);

/** The code with which an action is refused, or null. */
export const refused = (state: State, action: unknown): string | null => game.checkAction(state, action)?.code ?? null;

/** Who is asked what, as `england:orders`. */
export const asked = (state: State): string =>
  game
    .pendingDecisions(state)
    .map(({ player, kind }) => `${player}:${kind}`)
    .join(' ');

/** One field of every offer of a type. */
export const offers = (state: State, player: Side, type: Action['type'], field: string): unknown[] =>
  game
    .legalActions(state, player)
    .flatMap((action) => (action.type === type ? [(action as Record<string, unknown>)[field]] : []));

/** A line in the form that `line` reads. */
const text = (list: readonly Ship[]): string =>
  list.map(({ id, damage, leader }) => `${id}${damage ? `+${damage}` : ''}${leader ? `:${leader}` : ''}`).join(' ');

/** A side's squadrons, as `place: line`. */
export const fleet = (state: State, side: Side): string[] =>
  state.forces[side].squadrons.map(({ port, area, ships }) => `${port ?? area}: ${text(ships)}`.trim());

/** A side's reserve, as `port: ship`. */
export const reserve = (state: State, side: Side): string[] =>
  state.forces[side].reserve.map((ship) => `${ship.port}: ${text([ship])}`);

/** The path of the fault for which a call is refused. */
export function pathOf(act: () => unknown): string {
  try {
    act();
  } catch (error) {
    if (error instanceof InvalidDataError) return error.path;
    throw error;
  }
  return 'accepted';
}

/** The event of a nation's draw. */
export const drawnBy = (state: State, nation: string) =>
  events(state, 'forcesDrawn').find((event) => event.nation === nation);

/** What a nation's dice added to its draw. */
export const rolled = (state: State, nation: string): number =>
  drawnBy(state, nation)?.roll.dice.reduce((a, b) => a + b, 0) ?? 0;

/** The number of dice that each ship fired, one digit for each. */
export const dice = (state: State): string =>
  events(state, 'fired')
    .map(({ roll }) => roll.dice.length)
    .join('');

/** All that Europe can observe in a position. */
export const seenByEurope = (state: State) => ({
  view: game.viewFor(state, 'europe'),
  onlooker: game.viewFor(state, null),
  offers: game.legalActions(state, 'europe'),
});

/** All that Europe can observe, from a position through some moves. A move may be a run of secret picks. */
export function watch(start: State, moves: readonly (Action | readonly Action[])[]): ReturnType<typeof seenByEurope>[] {
  let state = start;
  const seen = [seenByEurope(start)];
  for (const move of moves) {
    state = game.applyActions(state, [move].flat());
    seen.push(seenByEurope(state));
  }
  return seen;
}
