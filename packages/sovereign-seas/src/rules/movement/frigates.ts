import { defineRule, memo } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaId } from '../../model/ids.js';
import { enemyOf, SIDES, type Side, sideOfNation, sideSchema } from '../../model/nations.js';
import type { Pack } from '../../pack/schema.js';
import { unknownPlace } from '../basics/map.js';
import { isCampaigning } from '../basics/steps.js';
import { type Action, decision, type Game, invariant, type State } from '../builders.js';

const parts = defineRule({
  sections: ['6.32', '6.31'],
  frames: {
    frigates: {
      side: sideSchema,
      /** Whether the other side has finished. */
      alone: z.boolean(),
    },
  },
  decisions: {
    /** Where a side places its next frigate marker. The sides take turns, England first. */
    frigates: {},
  },
  actions: {
    /** Places a frigate marker. */
    placeFrigate: {
      /** The area in which the marker is placed. */
      area: areaId,
    },
  },
  events: {
    /** A frigate marker is placed. */
    frigatePlaced: {
      /** Whose frigate it is. */
      side: sideSchema,
      /** The area in which the marker is placed. */
      area: areaId,
    },
  },
});

/** The frigate markers of a side's nations at war this year (6.31). */
export function frigateAllowance({ war, year, active }: Pick<State, 'war' | 'year' | 'active'>, side: Side): number {
  let count = 0;
  for (const nation of active)
    if (sideOfNation(nation) === side)
      count += war.navies[nation].frigates.findLast(({ from }) => from <= year)?.count ?? 0;
  return count;
}

const placements = memo((pack: Pack) => {
  const offersFor = (player: Side): Action<'placeFrigate' | 'pass'>[] => [
    ...pack.areas.list.map(({ id }) => Object.freeze({ type: 'placeFrigate', player, area: id } as const)),
    Object.freeze({ type: 'pass', player } as const),
  ];
  return { england: offersFor('england'), europe: offersFor('europe') };
});

function finish(game: Game, side: Side, alone: boolean): void {
  if (!alone) game.next({ kind: 'frigates', side: enemyOf(side), alone: true });
  else {
    game.edit().phase = 'movement';
    game.next({ kind: 'orders', side: 'england', moves: 1, alone: false });
  }
}

/** The sides place frigates by turns, England first, until each has passed or run out. */
export const frigates = parts.with(
  decision('frigates', {
    asks: ['frigates'],
    takes: ['placeFrigate', 'pass'],
    place: { phases: ['frigates'], next: [] },
    ask: ({ state }, { side }) =>
      state.frigates[side].length < frigateAllowance(state, side)
        ? { player: state.seats[side], kind: 'frigates' }
        : null,
    offers: ({ pack }, _frame, player) => placements(pack)[player],
    refuse: (context, _frame, action) => unknownPlace(context, action),
    answer(game, { side, alone }, action) {
      if (action.type === 'pass') {
        game.emit({ type: 'passed', rule: '6.32', side });
        finish(game, side, alone);
        return;
      }
      game.edit('frigates', side).push(action.area);
      game.emit({ type: 'frigatePlaced', rule: '6.32', side, area: action.area });
      game.next({ kind: 'frigates', side: alone ? side : enemyOf(side), alone });
    },
    otherwise: (game, { side, alone }) => finish(game, side, alone),
  }),
  invariant(({ state }, report) => {
    const mayBeAtSea = state.outcome || state.phase === 'frigates' || isCampaigning(state);
    for (const side of SIDES) {
      const placed = state.frigates[side].length;
      if (placed > frigateAllowance(state, side)) report(['frigates', side], 'are more than the side has');
      if (placed > 0 && !mayBeAtSea) report(['frigates', side], 'cannot be at sea now');
    }
  }),
);
