import { defineRule } from '@age-of-sail/core/authoring';
import { holds } from '../../model/look-ups.js';
import type { Politics } from '../../model/politics.js';
import { type Components, componentsOf } from '../../pack/components.js';
import type { Game } from '../builders.js';
import { award } from './points.js';

const parts = defineRule({ sections: ['8.4'] });

/** What each raiding frigate earns (8.4). */
export const COMMERCE_POINTS = 3;

/** Whether an area has English trade to raid (8.4). */
export const hasEnglishPort = (components: Components, { ports }: Politics, area: string): boolean =>
  components.portsOn(area).some(({ id }) => ports[id] === 'england');

/** Gives Europe the points for its raiding frigates. */
export function scoreCommerce(game: Game): void {
  const { state, pack } = game;
  for (const area of state.frigates.europe) {
    if (hasEnglishPort(componentsOf(pack), state, area) && !holds(state, 'england', area))
      award(game, 'europe', COMMERCE_POINTS, 'commerce', '8.4', { area });
  }
}

/** European frigates raid the trade of English ports, unless two English ships are at sea there. */
export const commerce = parts.with();
