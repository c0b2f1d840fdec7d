// Whole games between any two ways of playing.
import { type BaseState, createRandom, type Engine, type GameTypes, type Outcome, type Setup } from 'age-of-sail/core';
import { must, resultFor } from 'age-of-sail/core/authoring';

const SEEDS = 2 ** 30;

/** A player. `state` is only for `searchAction`, which cannot peek. */
export type Chooser<T extends GameTypes = GameTypes> = {
  choose(view: T['View'], legal: readonly T['Action'][], seed: number, state: T['State']): T['Action'];
}['choose'];

/** The quick player. */
export const quick = (engine: Engine): Chooser => engine.suggestAction;

/** Plays one game to its end. */
export function playGame(engine: Engine, setup: Setup, playerOf: (seat: string) => Chooser): Outcome {
  const random = createRandom(`players/${setup.seed}`);
  let state: BaseState = engine.createGame(setup);
  while (!state.outcome) {
    const { player } = must(engine.pendingDecisions(state)[0]);
    const legal = engine.legalActions(state, player);
    const action =
      legal.length > 1 ? playerOf(player)(engine.viewFor(state, player), legal, random.below(SEEDS), state) : legal[0];
    state = engine.applyAction(state, must(action));
  }
  return state.outcome;
}

/** A seat's score for one game. */
export const scoreOf = ({ winner }: Outcome, seat: string): number => resultFor(winner, seat);
