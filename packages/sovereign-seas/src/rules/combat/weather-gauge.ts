import { defineRule, rollSchema, sumOf } from '@age-of-sail/core/authoring';
import { areaId } from '../../model/ids.js';
import { enemyOf, type Side, sideSchema } from '../../model/nations.js';
import { lineSchema, type Squadron } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import { seniorRating } from '../basics/command.js';
import { announced, tellSide } from '../basics/fog-of-war.js';
import { sight } from '../basics/sightings.js';
import { type Game, modifier, when } from '../builders.js';
import { contest } from '../movement/search.js';

const parts = defineRule({
  sections: ['7.2'],
  events: {
    /** One side rolls for the weather gauge. The higher total has it. */
    gaugeRolled: {
      /** The side that rolls. */
      side: sideSchema,
      /** A die, with the senior leader's rating and England's seamanship. */
      roll: rollSchema,
    },
    /** A side wins the weather gauge. */
    gaugeWon: {
      /** The side that has the gauge. */
      side: sideSchema,
      /** The area of the battle. */
      area: areaId,
      /** The enemy's line, which the winner alone sees. */
      enemy: lineSchema.nullable(),
    },
  },
  rolls: {
    /** A side's roll for the weather gauge. */
    weatherGauge: { side: sideSchema },
  },
  modifiers: {
    /** England's better seamanship. */
    seamanship: {},
  },
});

/** England's addition to its roll for the gauge. */
export const SEAMANSHIP = 2;

function gaugeTotal(game: Game, side: Side, { token, ships }: Squadron): number {
  const hidden = [modifier('seniorLeader', seniorRating(componentsOf(game.pack), ships))];
  const modifiers = [...hidden, when(side === 'england', 'seamanship', SEAMANSHIP)];
  const roll = game.roll({ id: 'weatherGauge', params: { side }, die: 'd6', modifiers });
  const event = { type: 'gaugeRolled', rule: '7.2', side } as const;
  tellSide(game, side, { ...event, roll }, { ...event, roll: announced(game, roll, hidden) });
  sight(game, side, token, { rating: sumOf(hidden), fewest: 1 });
  return roll.total;
}

/** Rolls for the weather gauge, shows its winner the enemy's line, and returns that side. */
export function rollForGauge(game: Game, area: string, squadrons: Record<Side, Squadron>): Side {
  const gauge = contest((side) => gaugeTotal(game, side, squadrons[side]));
  const event = { type: 'gaugeWon', rule: '7.2', side: gauge, area } as const;
  tellSide(game, gauge, { ...event, enemy: squadrons[enemyOf(gauge)].ships }, { ...event, enemy: null });
  return gauge;
}

/** A battle opens with a contest for the weather gauge. */
export const weatherGauge = parts.with();
