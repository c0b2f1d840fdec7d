// What a remote player may send as one move.
import type { BaseAction, BaseState, Engine, GameTypes } from '../engine.js';
import type { Refusal } from '../errors.js';
import { onlineRefusal } from './refusals.js';

/** Where a run of sealed picks stands. Nothing has been stored, and nobody else has been told. */
export type Preview<T extends GameTypes = GameTypes> =
  | { readonly status: 'open'; readonly view: T['View']; readonly legal: readonly T['Action'][] }
  | { readonly status: 'complete' }
  | { readonly status: 'refused'; readonly refusal: Refusal };

/** The largest move, as JSON. */
export const LARGEST_MOVE = 200_000;
const MOST_PICKS = 5000;
const refused = (code: string, message: string): Preview => ({
  status: 'refused',
  refusal: onlineRefusal(code, message),
});

const isMidRun = (engine: Engine, state: BaseState, player: string): boolean =>
  state.picks !== null && engine.legalActions(state, player).length > 0;

/**
 * Judges a move: one open action, or a run of sealed picks. Nothing may follow the action that completes it, or a
 * refusal of what follows would show the dice before the player was bound by them.
 */
export function judgeMove(engine: Engine, start: BaseState, player: string, actions: unknown): Preview {
  if (!Array.isArray(actions) || actions.length === 0 || actions.length > MOST_PICKS) {
    const message = `A move is a list of 1 to ${MOST_PICKS} actions, of at most ${LARGEST_MOVE / 1000} kB in all.`;
    return refused('MALFORMED_ACTION', message);
  }
  let state = start;
  for (const [index, action] of (actions as readonly BaseAction[]).entries()) {
    if (typeof action?.player === 'string' && action.player !== player) {
      return refused('NOT_YOUR_SEAT', `You play ${player}, and cannot act for another seat.`);
    }
    const refusal = engine.checkAction(state, action);
    if (refusal) return { status: 'refused', refusal };
    state = engine.applyAction(state, action);
    if (isMidRun(engine, state, player)) continue;
    if (index === actions.length - 1) return { status: 'complete' };
    return refused(
      'ONE_MOVE_AT_A_TIME',
      'Only a run of sealed picks may be sent together. Send other actions one by one.',
    );
  }
  return { status: 'open', view: engine.viewFor(state, player), legal: engine.legalActions(state, player) };
}
