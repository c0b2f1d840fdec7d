import { defineRule, named } from '@age-of-sail/core/authoring';
import { countSchema } from '../../model/terms.js';
import type { Context, Game } from '../builders.js';

const parts = defineRule({
  sections: ['5.10'],
  events: {
    /** The United States moved toward war. */
    tensionRose: {
      /** The space that the marker has reached, from 0. */
      tension: named('tension', countSchema),
    },
  },
});

/** Whether the United States has gone to war. */
export const isAtWar = ({
  state,
  pack,
}: {
  readonly state: Pick<Context['state'], 'tension'>;
  readonly pack: Context['pack'];
}): boolean => state.tension >= pack.admiralty.tension.length - 1;

/** Moves the marker one space toward war. */
export function raiseTension(game: Game): void {
  if (isAtWar(game)) return;
  game.edit().tension += 1;
  game.emit({ type: 'tensionRose', rule: '5.10', tension: game.state.tension });
  if (isAtWar(game)) game.next({ kind: 'frigateLoss', zone: null, delay: null });
}

/** Incidents and neglect bring the United States toward war, which costs Britain a frigate and points. */
export const unitedStates = parts.with();
