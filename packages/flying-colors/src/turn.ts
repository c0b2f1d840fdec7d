// The sequence of play (3.1; with cards 4.8.1; in a duel 5.4).
import { shuffle } from './cards/hands.js';
import { editShip } from './fleet/ships.js';
import { adjustWind } from './sea/wind.js';
import { type Frame, type Position, procedure } from './types.js';

const UNORDERED = { command: null, activated: false, marks: [] } as const;

/** The steps of a turn after the wind, in order. */
export const sequenceOfPlay = ({ options, sides }: Position): Frame[] => [
  { kind: 'commandPhase' },
  ...(options.initiativeCards
    ? ([{ kind: 'discards' }, { kind: 'cardRound' }] as const)
    : ([{ kind: 'initiative' }] as const)),
  { kind: 'meleeStart' },
  ...(['fires', 'drift', 'strikes', 'sinking'] as const).map((step) => ({ kind: 'status', step }) as const),
  ...(options.towing ? sides.map(({ id }) => ({ kind: 'towing', side: id }) as const) : []),
  { kind: 'status', step: 'markers' },
  { kind: 'breakChecks' },
  { kind: 'turnEnd' },
];

/** One turn. */
export const turn = procedure('turn', (game) => {
  const state = game.edit();
  state.effects = [];
  for (const { id } of state.ships) Object.assign(editShip(game, id), UNORDERED);
  game.emit({ type: 'turnBegan', rule: '3.1', turn: state.turn });
  for (const { id, shuffleDue } of state.sides) if (shuffleDue) shuffle(game, id);
  if (state.turn > 1) adjustWind(game);
  game.next(...sequenceOfPlay(state));
});

/** Begins the melee phase. */
export const meleeStart = procedure('meleeStart', (game) => {
  game.edit().phase = 'melee';
  game.next({ kind: 'meleePhase', ships: [] });
});
