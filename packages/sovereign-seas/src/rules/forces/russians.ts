import type { Roll } from '@age-of-sail/core';
import { defineRule, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { componentsOf } from '../../pack/components.js';
import { hasRussians } from '../basics/russian-waters.js';
import { isAtStep } from '../basics/steps.js';
import { type Game, invariant, modifier, type State } from '../builders.js';

const parts = defineRule({
  sections: ['11.O'],
  options: {
    /**
     * Russian ships and leaders serve England from 1795, in the seven areas that the rule lists. The Channel, and so
     * Portsmouth, is not one.
     */
    russians: { rule: '11.O' },
  },
  events: {
    /** The Russians stay or leave. */
    russiansChecked: {
      /** There is none in 1801, when they must leave. */
      roll: rollSchema.nullable(),
      /** Whether they serve another year. */
      stay: z.boolean(),
    },
  },
  rolls: {
    /** The roll for the number of Russian ships. */
    russianShips: {},
    /** The roll for whether the Russians stay. */
    russiansStay: {},
  },
  modifiers: {
    /** The Russian ships that come whatever the die. */
    russianFleet: {},
  },
});

/** The Russian leaders drawn each year. */
export const RUSSIAN_LEADERS = 2;

/** The year in which they first come. */
export const RUSSIANS_FROM = 1795;

const RUSSIAN_SHIPS = 6;

/** The year in which they leave without a roll. */
export const GONE_BY = 1801;
const LEAVE_ON: Readonly<Record<number, number>> = { 1798: 3, 1799: 4, 1800: 5 };

/** Whether Russians are drawn this year. */
export const russiansServe = (state: State): boolean =>
  state.options.russians === true && state.year >= RUSSIANS_FROM && !state.russiansGone;

/** Rolls for this year's number of Russian ships. */
export const rollRussianShips = (game: Game): Roll =>
  game.roll({ id: 'russianShips', die: 'd6', modifiers: [modifier('russianFleet', RUSSIAN_SHIPS)] });

/** From 1798 the Russians may go home for good. */
export function rollForRussians(game: Game): void {
  const { options, russiansGone, year } = game.state;
  const leaveOn = LEAVE_ON[year];
  if (!options.russians || russiansGone || (leaveOn === undefined && year < GONE_BY)) return;
  const roll = leaveOn === undefined ? null : game.roll({ id: 'russiansStay', die: 'd6', atLeast: leaveOn + 1 });
  const stay = roll !== null && succeeds(roll);
  game.edit().russiansGone = !stay;
  game.emit({ type: 'russiansChecked', rule: '11.O', roll, stay });
}

/** The Russians serve only under their option, and are new every year. */
export const russians = parts.with(
  invariant(({ state, pack }, report) => {
    const components = componentsOf(pack);
    const { squadrons, reserve, ashore } = state.forces.england;
    const away = [...ashore, ...state.absent.map(({ leader }) => leader)];
    const placed = [...squadrons.flatMap(({ ships }) => ships), ...reserve.filter(({ port }) => port !== null)];
    if (!state.options.russians) {
      if (
        hasRussians(components, [...placed, ...reserve]) ||
        away.some((id) => components.leader(id).nation === 'russia')
      )
        report(['forces', 'england'], 'has Russians, without their option');
    } else if (isAtStep(state, 'demobilize', 'draw', 'prize', 'reorganize') && hasRussians(components, placed))
      report(['forces', 'england'], "has last year's Russians");
  }),
);
