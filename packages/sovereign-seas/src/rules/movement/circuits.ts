import { defineRule, must } from '@age-of-sail/core/authoring';
import { areaId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Components } from '../../pack/components.js';
import type { Crossing } from '../../pack/routes.js';
import { watersOf } from '../basics/russian-waters.js';

const parts = defineRule({
  sections: ['6.1', '4.B'],
  refusals: {
    /** The squadron would go round the same free circuit again. */
    BORDER_RECROSSED: { area: areaId },
  },
});

/** Whether a move has crossed this border since it last paid a point, and so would be going round a free circuit. */
export function repeatsCircuit(components: Components, route: readonly string[], from: string, to: string): boolean {
  for (let step = route.length - 1; step > 0; step--) {
    const [left, entered] = [must(route[step - 1]), route[step]];
    if (!components.exits(left).some((exit) => exit.to === entered && exit.cost === 0)) return false;
    if (left === from && entered === to) return true;
  }
  return false;
}

/** The borders that these ships may cross after the route that they have sailed (4.B, 11.O). */
export function crossingsOf(components: Components, ships: readonly Ship[], route: readonly string[]): Crossing {
  const mayEnter = watersOf(components, ships);
  return (from, to, paid) => mayEnter(to) && (paid || !repeatsCircuit(components, route, from, to));
}

/** Sailing with the wind is free, so a move may not go round a circuit twice without paying, or it would never end. */
export const circuits = parts.with();
