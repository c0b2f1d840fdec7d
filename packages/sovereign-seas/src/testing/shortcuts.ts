// Stagings, picks and readings that the tests of several rules share.
import { InvalidDataError } from '@age-of-sail/core';
import type { Action, State } from '../rules/index.js';
import { en, eu, events, game, play, type Staging, stage, toMove } from './stage.js';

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

/** A year's demobilization, with a ship on each side so that both are asked. */
export const demobilizing = (staging: Staging): State =>
  stage('forces', { kind: 'demobilize' }, { reserves: { portsmouth: 'e40', brest: 'f40' }, ...staging });

/** Ends the demobilization, so that the new forces are drawn. */
export const draw = (state: State): State => game.applyActions(state, [en.done(), eu.done()]);

/** The event of a nation's draw. */
export const drawnBy = (state: State, nation: string) =>
  events(state, 'forcesDrawn').find((event) => event.nation === nation);

/** What a nation's dice added to its draw. */
export const rolled = (state: State, nation: string): number =>
  drawnBy(state, nation)?.roll.dice.reduce((a, b) => a + b, 0) ?? 0;

/** A year's reorganization. */
export const mustering = (staging: Staging): State => stage('forces', { kind: 'reorganize' }, staging);

/** English leaders who are aboard no ship, for a staging's `more`. */
export const ashore = (...leaders: string[]): Staging['more'] => ({ england: { ashore: leaders } });

/** Opens England's nth squadron. */
export const begin = (n = 1): Action => en.formSquadron({ squadron: `england-${n}` });

/** Places it. */
export const at = (port: string, n = 1): Action => en.placeSquadron({ squadron: `england-${n}`, port });

/** Opens it and places it. */
export const form = (port: string, n = 1): Action[] => [begin(n), at(port, n)];

/** Adds a ship to England's open squadron. */
export const add = (ship: string): Action => en.addShip({ ship });

/** Puts a leader aboard her. */
export const lead = (leader: string, ship: string): Action => en.assignLeader({ leader, ship });

/** A search in the English Channel, which an English squadron has just entered. */
export const meeting = (english = 'e1:E3 e2 e3', french = 'f1:F1 f2', more: Staging = {}): State =>
  play(
    toMove({
      england: [['portsmouth', english]],
      europe: [
        ['english-channel', french],
        ['toulon', ''],
      ],
      ...more,
    }),
    en.sail({ squadron: 'england-1' }),
  );

/** Both sides' picks in a search. */
export const picks = (england: 'fight' | 'avoid', europe: 'fight' | 'avoid'): Action[] => [
  en.search({ choice: england }),
  eu.search({ choice: europe }),
];

/** A Battle marker in each area, over one ship of each side. */
export const met = (areas: readonly string[]): Staging => ({
  england: areas.map((area, n) => [area, `e${n + 1}:E${n + 1}`]),
  europe: areas.map((area, n) => [area, `f${n + 1}:F${n + 3}`]),
  state: { battles: areas },
});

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
