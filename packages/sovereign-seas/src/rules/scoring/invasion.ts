import { defineRule } from '@age-of-sail/core/authoring';
import { areaId } from '../../model/ids.js';
import { yearSchema } from '../../model/war.js';
import type { Context, Ending } from '../builders.js';
import { bySeat } from './victory.js';

const parts = defineRule({
  sections: ['10.3.3'],
  outcomes: {
    /** Europe controls the Channel in a year of invasion. */
    invasion: { area: areaId, year: yearSchema },
  },
});

/** Europe's victory at the end of this year, if England is invaded. */
export function invasionResult({ state }: Context): Ending | null {
  const { war, year, control } = state;
  if (!war.invasion?.years.includes(year) || !control.includes(war.invasion.area)) return null;
  return { id: 'invasion', params: { area: war.invasion.area, year }, ...bySeat(state, 'europe') };
}

/** The invasion of England wins for Europe whatever the points. */
export const invasion = parts.with();
