import { type BaseAction, type BaseState, type BaseView, oddsFor, type Working } from 'age-of-sail/core';
import type { Forecast } from './protocol.js';
import { aidsOf, type HostedGame, speakerOf } from './rules.js';
import { say } from './words.js';

/** Small enough to answer while the pointer is still on the button. */
const EFFORT = { maxOutcomes: 1500, samples: 500 };

const beforeTheRoll = ({ dice, ...working }: Working): Working => ({
  ...working,
  dice: dice && { ...dice, faces: [] },
  total: null,
  readings: [],
});

function playedOut(game: HostedGame, state: BaseState, action: BaseAction): Forecast['prospects'][number] {
  const engine = speakerOf(game);
  let workings: readonly Working[] = [];
  const measure = (after: BaseView): string | null => {
    if (workings.length === 0)
      workings = after.events.flatMap((event) => aidsOf(engine).workingOf(after, event)).slice(0, 1);
    return game.result(after, action);
  };
  const odds = oddsFor(engine, state, action, measure, EFFORT);
  if (!odds) return { summary: say('secretOdds'), workings: [], results: [] };
  if (odds.results.every(({ value }) => value === null))
    return { summary: say('laterDice'), workings: [], results: [] };
  return {
    summary: say('playedOdds', { samples: odds.samples ?? 0, assumes: odds.assumesNoReaction }),
    workings: workings.map(beforeTheRoll),
    results: odds.results.map(({ value, probability }) => ({ text: value ?? say('undecided'), probability })),
  };
}

/** The modifiers and odds of a legal action, as far as its player may know them. A game by link has no state here. */
export function forecast(game: HostedGame, view: BaseView, action: BaseAction, state?: BaseState): Forecast {
  const prospects = aidsOf(speakerOf(game)).oddsOf(view, action);
  if (!game.risky.includes(action.type)) return { prospects };
  const own = state ? playedOut(game, state, action) : { summary: say('linkOdds'), workings: [], results: [] };
  return { prospects: [own, ...prospects] };
}
