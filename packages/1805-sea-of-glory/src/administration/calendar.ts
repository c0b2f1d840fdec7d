import { must } from '@age-of-sail/core/authoring';
import type { Open } from '../map/places.js';
import type { Pack } from '../pack/schema.js';

/** The space on the turn track: 1 is Jan I. */
export const dateOf = ({ state }: Open): number => state.scenario.firstTurn + state.turn - 1;

/** What the turn track prints for this turn. */
export const todayOf = (open: Open): Pack['calendar']['turns'][number] =>
  must(open.pack.calendar.turns[dateOf(open) - 1], 'A space on the turn track');
