import { defineRule, sameJson } from '@age-of-sail/core/authoring';
import { portId } from '../../model/ids.js';
import { nationSchema, ownerSchema } from '../../model/nations.js';
import { nationsAtWar } from '../../model/war.js';
import { isAtStep } from '../basics/steps.js';
import { type Game, invariant } from '../builders.js';

const parts = defineRule({
  sections: ['10.0', '10.1.1', '10.2.1', '10.3.1', '10.3.4'],
  events: {
    /** A neutral nation enters the war. */
    nationEntered: {
      /** The nation that is now at war. */
      nation: nationSchema,
    },
    /** A port changes hands without a fight. */
    portChanged: {
      rule: '10.3.4',
      /** The port that changes hands. */
      port: portId,
      /** Its new owner. */
      owner: ownerSchema,
    },
  },
});

/** Brings in the nations whose year has come, and makes New Orleans neutral in its year (10.3.4). */
export function changeAllegiances(game: Game): void {
  const { war, year, active, spainEarly, ports } = game.state;
  const atWar = nationsAtWar(war, year, spainEarly);
  for (const nation of atWar)
    if (!active.includes(nation)) game.emit({ type: 'nationEntered', rule: `10.${war.number}.1`, nation });
  game.edit().active = atWar;
  const leaving = war.turnsNeutral;
  if (leaving && year >= leaving.year && ports[leaving.port] !== 'neutral' && ports[leaving.port] !== 'destroyed') {
    game.edit('ports')[leaving.port] = 'neutral';
    game.emit({ type: 'portChanged', rule: '10.3.4', port: leaving.port, owner: 'neutral' });
  }
}

/** Nations enter each war in set years. */
export const allegiances = parts.with(
  invariant(({ state }, report) => {
    const { war, year, spainEarly, active } = state;
    // Nations enter in the year's first step, which may be waiting for a roll.
    const years = isAtStep(state, 'beginYear') || state.outcome ? [year, Math.max(year - 1, war.firstYear)] : [year];
    if (!years.some((it) => sameJson(nationsAtWar(war, it, spainEarly), active)))
      report(['active'], `is not the nations at war in ${year}`);
  }),
);
