import type { BaseState, Engine, GameTypes } from '../engine.js';
import type { Refusal } from '../errors.js';
import { judgeMove } from '../host/moves.js';

/** Where a run of sealed picks stands. Nothing has been stored, and nobody else has been told. */
export type Preview<T extends GameTypes = GameTypes> =
  | { readonly status: 'open'; readonly view: T['View']; readonly legal: readonly T['Action'][] }
  | { readonly status: 'complete' }
  | { readonly status: 'refused'; readonly refusal: Refusal };

/** The host's judgement of a move, with what an unfinished run would be asked next. */
export function previewOf(engine: Engine, start: BaseState, player: string, actions: unknown): Preview {
  const verdict = judgeMove(engine, start, player, actions);
  if (verdict.status === 'refused') return verdict;
  if (verdict.status === 'complete') return { status: 'complete' };
  const { state } = verdict;
  return { status: 'open', view: engine.viewFor(state, player), legal: engine.legalActions(state, player) };
}
