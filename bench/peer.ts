// The peer: boardgame.io's reducer, at its quickest, writing one die roll into a top-level field of our state.
import { createRequire } from 'node:module';
import type { BaseState } from 'age-of-sail/core';
import type { Game, State } from 'boardgame.io';
import type { Work } from './timing.js';

process.env.NODE_ENV = 'production';

interface Internal {
  InitializeGame(options: { game: Game; numPlayers: number }): State;
  CreateGameReducer(options: { game: Game }): (state: State, action: object) => State;
}
type Node = Record<string, unknown>;

const { InitializeGame, CreateGameReducer }: Internal = createRequire(import.meta.url)('boardgame.io/internal');
const MOVES = 3000;

/** Moves through the reducer, on a copy of one of our states. */
export function peerMoves(ours: BaseState): Work {
  const game: Game<Node> = {
    setup: () => JSON.parse(JSON.stringify(ours)),
    disableUndo: true,
    moves: {
      sail({ G, random }) {
        G.turn = random.D6();
      },
    },
  };
  const reducer = CreateGameReducer({ game });
  const move = { type: 'MAKE_MOVE', payload: { type: 'sail', args: [], playerID: '0' } };
  let state = InitializeGame({ game, numPlayers: 2 });
  return () => {
    const before = state._stateID;
    for (let count = 0; count < MOVES; count++) state = reducer(state, move);
    if (state._stateID !== before + MOVES) throw new Error('The peer refused its move.');
    return MOVES;
  };
}
