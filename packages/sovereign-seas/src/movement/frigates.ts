import { memo } from '@age-of-sail/core/authoring';
import { enemyOf, type Side, sideOfNation } from '../nations.js';
import type { Pack } from '../pack/schema.js';
import { refuse } from '../refusals.js';
import { decision, type Order, type Play, type State } from '../types.js';

/** The frigate markers of a side's nations at war this year (6.31). */
export function frigateAllowance({ war, year, active }: State, side: Side): number {
  let count = 0;
  for (const nation of active)
    if (sideOfNation(nation) === side)
      count += war.navies[nation].frigates.findLast(({ from }) => from <= year)?.count ?? 0;
  return count;
}

const placements = memo((pack: Pack) => {
  const offersFor = (player: Side): Order<'placeFrigate' | 'pass'>[] => [
    ...pack.areas.list.map(({ id }) => Object.freeze({ type: 'placeFrigate', player, area: id } as const)),
    Object.freeze({ type: 'pass', player } as const),
  ];
  return { england: offersFor('england'), europe: offersFor('europe') };
});

function finish(game: Play, side: Side, alone: boolean): void {
  if (!alone) game.next({ kind: 'frigates', side: enemyOf(side), alone: true });
  else {
    game.edit().phase = 'movement';
    game.next({ kind: 'orders', side: 'england', moves: 1, alone: false });
  }
}

/** The sides place frigates by turns, England first, until each has passed or run out (6.32). */
export const frigates = decision('frigates', {
  takes: ['placeFrigate', 'pass'],
  ask: ({ state }, { side }) =>
    state.frigates[side].length < frigateAllowance(state, side)
      ? { player: state.seats[side], kind: 'frigates', rule: '6.32', prompt: 'Place a frigate marker, or pass.' }
      : null,
  offers: ({ pack }, _frame, player) => placements(pack)[player],
  refuse: (position, _frame, action) => refuse(position, action, () => null),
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
});
