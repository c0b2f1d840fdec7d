// Set-ups and players that between them reach the rare rules.
import { type Engine, InvalidDataError, type Random, type Setup } from 'age-of-sail/core';
import { idsOf } from 'age-of-sail/core/authoring';
import { trialsOf } from './trials.js';

const TURN_LIMIT = 60;
const SELDOM = 20;

/** A set-up with a random set of the options that the scenario allows together. */
export function randomSetup(engine: Engine, scenario: Setup['scenario'], seed: string, random: Random): Setup {
  const share = random.pick([0, 0.3, 0.6, 1]);
  const shuffled = engine.optionalRules.map(({ id }) => ({ id, key: random.fraction() })).sort((a, b) => a.key - b.key);
  let setup: Setup = {
    scenario,
    seed,
    options: {},
    dice: random.below(4) === 0 ? 'manual' : 'seeded',
    turnLimit: TURN_LIMIT,
  };
  for (const { id } of shuffled.filter(({ key }) => key < share)) {
    const value = random.pick([true, ...(trialsOf(engine.game).settings?.[id] ?? [])]);
    const more = { ...setup, options: { ...setup.options, [id]: value } };
    try {
      engine.createGame(more);
      setup = more;
    } catch (error) {
      if (!(error instanceof InvalidDataError)) throw error;
    }
  }
  return setup;
}

/** The same engine, whose computer player takes any type of action that it has seldom taken, so that rare rules are played. */
export function curious(engine: Engine): Engine {
  const taken = new Map<string, number>();
  return {
    ...engine,
    suggestAction(view, legal, seed) {
      const action =
        legal.find(({ type }) => (taken.get(type) ?? 0) < SELDOM) ?? engine.suggestAction(view, legal, seed);
      taken.set(action.type, (taken.get(action.type) ?? 0) + 1);
      return action;
    },
  };
}

/** The scenarios to play in turn. */
export const scenariosOf = (engine: Engine): readonly Setup['scenario'][] => [
  ...idsOf(engine.scenarios),
  ...(trialsOf(engine.game).moreScenarios ?? []),
];
