import { must } from '@age-of-sail/core/authoring';
import type { Squadron } from '../forces/schema.js';
import { squadronOf } from '../table.js';
import type { State } from '../types.js';

/** The move in progress, its squadron, and the last area that it entered. */
export function moverOf(state: State): { move: NonNullable<State['move']>; squadron: Squadron; area: string } {
  const move = must(state.move, 'The move');
  return { move, squadron: squadronOf(state, move.side, move.squadron), area: must(move.route.at(-1)) };
}
