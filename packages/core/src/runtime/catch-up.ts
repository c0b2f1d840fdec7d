// A state from earlier rules or values may lie where today's do not rest.
import type { BaseAction, BasePack, BaseState } from '../engine.js';
import { matchingOffer, soundPicks } from './legality.js';
import { type Position, picksOf, type Runtime } from './loose.js';
import { begin, positionOf, resume } from './sequence.js';

/** Runs a waiting step with as many of its rolls as still fit it. */
function resumeWhatFits(
  rules: Runtime,
  position: Position,
  action: BaseAction | null,
  results: readonly number[],
): Position {
  const state: BaseState = { ...position.state, dice: { mode: 'manual', waiting: { action, results } } };
  try {
    return resume(rules, { ...position, state }, []);
  } catch (error) {
    if (!(error instanceof RangeError) || results.length === 0) throw error;
    return resumeWhatFits(rules, position, action, []);
  }
}

/** The nearest state in which today's rules rest: what they no longer offer is asked again, and a dropped question is passed. */
export function caughtUp(rules: Runtime, pack: BasePack, old: BaseState): BaseState {
  if (old.outcome) return old;
  const kept = old.players.map(
    (seat) => [seat, picksOf(old, seat).slice(0, soundPicks(rules, pack, old, seat))] as const,
  );
  const picks = kept.some(([, list]) => list.length > 0) ? Object.fromEntries(kept) : null;
  const waiting = old.dice.mode === 'manual' ? old.dice.waiting : null;
  const state: BaseState = { ...old, picks, dice: waiting ? { mode: 'manual', waiting: null } : old.dice };
  const position = positionOf(rules, pack, state);
  const action = matchingOffer(rules, position, waiting?.action) ?? null;
  if (!action && position.pending.length > 0) return state;
  const { state: next } =
    waiting && (action || !waiting.action)
      ? resumeWhatFits(rules, position, action, waiting.results)
      : begin(rules, pack, state);
  return { ...next, events: [...old.events, ...next.events] };
}
