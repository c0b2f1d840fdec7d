// Taking actions back. Whether a seat may do so never shows what the other is doing in secret.

import type { BaseAction, BaseState, Engine, Setup } from '../engine.js';
import { IllegalActionError, InvalidDataError } from '../errors.js';
import { checkSeat } from '../runtime/legality.js';
import { questionsIn } from '../runtime/recorder.js';
import { extend, type Link, type Place } from './history.js';
import { stateOf } from './replay.js';

/** A place, and the actions that were taken back to reach it, the next to redo first. */
export interface Standing {
  readonly place: Place;
  readonly undone: readonly BaseAction[];
}

/** A match as the record gives it. */
export interface Recorded extends Standing {
  readonly setup: Setup | null;
}

/** The standing after a new action. Only a sealed pick leaves the other seat what it could redo. */
export function played(engine: Engine, { place: before, undone }: Standing, action: BaseAction): Standing {
  const place = extend(engine, before, action);
  const isPick = place.link.happening.undo === 'pick';
  return { place, undone: isPick ? undone.filter(({ player }) => player !== action.player) : [] };
}

/** The standing with a seat's last action taken back, or `null`. The other seat's later sealed picks stay. */
export function undone(engine: Engine, { place, undone: stack }: Standing, player: string): Standing | null {
  checkSeat(place.state, player);
  const later: BaseAction[] = [];
  let link: Link = place.link;
  for (
    ;
    link.before && link.action && link.action.player !== player && link.happening.undo === 'pick';
    link = link.before
  ) {
    later.push(link.action);
  }
  const { before, action, happening } = link;
  if (!before || action?.player !== player || !happening.undo) return null;
  if (later.length > 0 && happening.undo !== 'pick') return null;
  try {
    const state = withDiceOf(place.state, stateOf(engine, before));
    return {
      place: later.reduceRight((at, pick) => extend(engine, at, pick), { link: before, state }),
      undone: [action, ...stack],
    };
  } catch (error) {
    // A rule has been corrected since, and the earlier state can no longer be reached.
    if (error instanceof InvalidDataError || error instanceof IllegalActionError) return null;
    throw error;
  }
}

/** Nothing was rolled in between, but the history of a format-1 record ends under other dice than it began with. */
function withDiceOf({ dice }: BaseState, earlier: BaseState): BaseState {
  const isSame = dice.mode === 'manual' || (earlier.dice.mode === 'seeded' && earlier.dice.key === dice.key);
  return isSame ? earlier : { ...earlier, dice };
}

/** The standing with a seat's undone action taken again, or `null`. */
export function redone(engine: Engine, { place, undone: stack }: Standing, player: string): Standing | null {
  checkSeat(place.state, player);
  const index = stack.findIndex((action) => action.player === player);
  const action = stack[index];
  const isSealed = place.state.picks !== null || questionsIn(engine, place.state).length > 1;
  if (!action || (index > 0 && !isSealed) || engine.checkAction(place.state, action)) return null;
  return { place: extend(engine, place, action), undone: stack.toSpliced(index, 1) };
}
