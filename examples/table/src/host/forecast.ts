import { type BaseAction, type BaseState, type BaseView, oddsFor } from 'age-of-sail/core';
import type { Forecast, Workings } from './protocol.js';
import { rollsIn } from './rolls.js';
import type { HostedGame } from './rules.js';

/** Small enough to answer while the pointer is still on the button. */
const EFFORT = { maxOutcomes: 1500, samples: 500 };

function firstRoll({ events }: BaseView): readonly Workings[] {
  const [roll] = rollsIn(events);
  return roll ? [{ title: `Roll ${roll.dice.length}${roll.die}`, modifiers: roll.modifiers }] : [];
}

/** The modifiers and odds of a legal action, as far as its player may know them. */
export function forecast(game: HostedGame, state: BaseState, action: BaseAction): Forecast {
  const view = game.engine.viewFor(state, action.player);
  const estimate = game.estimate?.(view, action, game.engine.pack);
  if (estimate) return estimate;
  let workings = game.workings?.(view, action, game.engine.pack) ?? [];
  const measure = (after: BaseView): string | null => {
    if (workings.length === 0) workings = firstRoll(after);
    return game.result(after, action);
  };
  const odds = oddsFor(game.engine, state, action, measure, EFFORT);
  if (!odds) return { workings, chances: [], note: 'No odds: something hidden may bear on them.' };
  if (odds.results.every(({ value }) => value === null)) {
    return { workings, chances: [], note: 'The dice are rolled after a further question.' };
  }
  const method = odds.samples === null ? 'Exact odds' : `Odds from ${odds.samples} trials`;
  return {
    workings,
    chances: odds.results.map(({ value, probability }) => ({ value: value ?? 'Undecided', probability })),
    note: odds.assumesNoReaction ? `${method}, if nobody reacts.` : `${method}.`,
  };
}

/** What can be said of an action without the state, which only the server has in a game by link. */
export const forecastFromView = (game: HostedGame, view: BaseView, action: BaseAction): Forecast =>
  game.estimate?.(view, action, game.engine.pack) ?? {
    workings: game.workings?.(view, action, game.engine.pack) ?? [],
    chances: [],
    note: 'There are no odds in a game by link.',
  };
