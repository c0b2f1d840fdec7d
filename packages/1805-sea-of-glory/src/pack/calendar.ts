import { must } from '@age-of-sail/core/authoring';
import type { Pack } from './schema.js';
import type { OpenContext } from './waters.js';

/** The space on the turn track: 1 is Jan I. */
export const dateOf = ({ state }: OpenContext): number => state.scenario.firstTurn + state.turn - 1;

/** What the turn track prints for this turn. */
export const todayOf = (open: OpenContext): Pack['calendar']['turns'][number] =>
  must(open.pack.calendar.turns[dateOf(open) - 1], 'A space on the turn track');
