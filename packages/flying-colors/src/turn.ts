// The sequence of play (3.1; with cards 4.8.1; in a duel 5.4).
import { editShip } from './fleet/ships.js';
import { adjustWind } from './sea/wind.js';
import { procedure } from './types.js';

const UNORDERED = { command: null, activated: false, marks: [] } as const;

/** One turn. */
export const turn = procedure('turn', (game) => {
  const state = game.edit();
  state.effects = [];
  for (const { id } of state.ships) Object.assign(editShip(game, id), UNORDERED);
  game.emit({ type: 'turnBegan', rule: '3.1', turn: state.turn });
  if (state.turn > 1) adjustWind(game);
  game.next({ kind: 'commandPhase' });
  if (state.options.initiativeCards) game.next({ kind: 'discards' }, { kind: 'cardRound' });
  else game.next({ kind: 'initiative' });
  game.next({ kind: 'meleeStart' });
  for (const step of ['fires', 'drift', 'strikes', 'sinking'] as const) game.next({ kind: 'status', step });
  if (state.options.towing) for (const { id: side } of state.sides) game.next({ kind: 'towing', side });
  game.next({ kind: 'status', step: 'markers' }, { kind: 'breakChecks' }, { kind: 'turnEnd' });
});

/** Begins the melee phase. */
export const meleeStart = procedure('meleeStart', (game) => {
  game.edit().phase = 'melee';
  game.next({ kind: 'meleePhase', ships: [] });
});
