import { defineRule, rollOn, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { headingSchema, turnBy } from '../../model/compass.js';
import { eventExtras, type Game } from '../builders.js';
import { weatherModifier } from '../movement/allowance.js';

const parts = defineRule({
  sections: ['3.2'],
  events: {
    /** The wind was rolled for. */
    windChecked: {
      /** The roll for whether it may shift. */
      roll: rollSchema,
      /** The roll on the wind change table, if there was one. */
      shiftRoll: rollSchema.nullable(),
      /** The direction that it blew towards. */
      from: headingSchema,
      /** The direction that it blows towards now. */
      towards: headingSchema,
      extra: {
        /** Whether the two differ. */
        shifted: z.boolean(),
      },
    },
  },
  rolls: {
    /** Whether the wind may shift. */
    wind: {},
    /** The roll on the wind change table. */
    windChange: {},
  },
});

/** The wind adjustment segment (3.2). */
export function adjustWind(game: Game): void {
  const { windTowards: from, battle } = game.state;
  const roll = game.roll({ id: 'wind', die: 'd10', atMost: 0 });
  const modifiers = [weatherModifier(game.state)];
  const shift = succeeds(roll) ? rollOn(game, game.pack.windChange, { id: 'windChange', modifiers }) : null;
  const towards = turnBy(from, (shift?.result ?? 0) * (battle.hemisphere === 'south' ? -1 : 1));
  game.edit().windTowards = towards;
  game.emit({ type: 'windChecked', rule: '3.2', roll, shiftRoll: shift?.roll ?? null, from, towards });
}

/** From turn 2, the wind may shift. */
export const wind = parts.with(eventExtras('windChecked', ({ from, towards }) => ({ shifted: from !== towards })));
