// The peer: boardgame.io's reducer, at its quickest, writing one die roll into one field of one ship or squadron.
import { createRequire } from 'node:module';
import type { BaseState } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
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

/** The path to the first number in some data. */
function numberIn(value: unknown): readonly string[] | undefined {
  if (typeof value === 'number') return [];
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, child] of Object.entries(value)) {
    const rest = numberIn(child);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

/** Moves through the reducer, on a copy of one of our states. */
export function peerMoves(ours: BaseState): Work {
  const { ships, forces, blocks, harbours } = ours as unknown as Node;
  const path = [...must(numberIn({ ships, forces, blocks, harbours }), 'A number for the peer to change')];
  const field = path.pop() as string;
  const game: Game<Node> = {
    setup: () => JSON.parse(JSON.stringify(ours)),
    disableUndo: true,
    moves: {
      sail({ G, random }) {
        path.reduce((node, key) => node[key] as Node, G)[field] = random.D6();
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
