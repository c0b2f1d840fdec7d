// What a remote player may send as one move. The host and the boardgame.io adapter both judge by this.
import type { BaseAction, BaseState, Engine } from '../engine.js';
import type { Refusal } from '../errors.js';
import type { Step } from '../players.js';
import { isReferee } from '../referee/seat.js';
import { questionsIn } from '../runtime/recorder.js';
import { hostRefusal } from './messages.js';

/** The largest move, as JSON. */
export const LARGEST_MOVE = 200_000;
const MOST_PICKS = 5000;

/** The refusal of something that is not a list of actions, or is too large. */
export const notAMove = (engine: Engine): Refusal =>
  hostRefusal(engine, 'MALFORMED_ACTION', { picks: MOST_PICKS, kilobytes: LARGEST_MOVE / 1000 });

/** A refusal, or the steps of a move and the state that it ends in. It is `'open'` if it leaves a sealed run unfinished. */
export type Verdict =
  | { readonly status: 'refused'; readonly refusal: Refusal }
  | { readonly status: 'open' | 'complete'; readonly steps: readonly Step[]; readonly state: BaseState };

/** Whether a seat has more to pick in the sealed choice that is open. */
export const isMidRun = (engine: Engine, state: BaseState, player: string): boolean =>
  state.picks !== null && questionsIn(engine, state).some((decision) => decision.player === player);

/**
 * Judges a move: one open action, a run of sealed picks, or lines of a report. Nothing may follow the action that completes it, or a
 * refusal of what follows would show the dice before the player was bound by them.
 */
export function judgeMove(engine: Engine, start: BaseState, player: string, actions: unknown): Verdict {
  const refused = (refusal: Refusal): Verdict => ({ status: 'refused', refusal });
  if (!Array.isArray(actions) || actions.length === 0 || actions.length > MOST_PICKS) return refused(notAMove(engine));
  const steps: Step[] = [];
  let state = start;
  for (const action of actions as readonly BaseAction[]) {
    if (typeof action?.player === 'string' && action.player !== player) {
      return refused(hostRefusal(engine, 'NOT_YOUR_SEAT', { seat: player }));
    }
    const refusal = engine.checkAction(state, action);
    if (refusal) return refused(refusal);
    state = engine.applyAction(state, action);
    steps.push({ action, state });
    if (isMidRun(engine, state, player)) continue;
    // Nothing comes of a report before its last line, so the referee may send it whole.
    const mayGoOn = isReferee(state, player) && questionsIn(engine, state)[0]?.player === player;
    if (steps.length < actions.length && mayGoOn) continue;
    if (steps.length < actions.length) return refused(hostRefusal(engine, 'ONE_MOVE_AT_A_TIME'));
    return { status: 'complete', steps, state };
  }
  return { status: 'open', steps, state };
}
