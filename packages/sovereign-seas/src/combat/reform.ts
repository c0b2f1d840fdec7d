import type { Ship } from '../forces/schema.js';
import { SIDES } from '../nations.js';
import { refuse } from '../refusals.js';
import { alter, sideOf } from '../table.js';
import { type Action, type Player, type State, sealed } from '../types.js';
import { beginRound, combatants } from './battle.js';
import { reformed, tiedInDamage } from './lines.js';

/** The ships that a side has put ahead of their equals so far. */
export const putFirst = (picks: readonly Action[]): string[] =>
  picks.flatMap((pick) => (pick.type === 'nextInLine' ? pick.ship : []));

const lineOf = (state: State, player: Player): readonly Ship[] => combatants(state)[sideOf(state, player)].ships;

/** Damaged ships go to the rear, and their owner orders those with equal damage (7.33). */
export const reform = sealed('reform', {
  takes: ['nextInLine', 'done'],
  ask({ state }, _frame, player, picks) {
    if (picks.at(-1)?.type === 'done' || tiedInDamage(lineOf(state, player), []).length === 0) return null;
    return {
      kind: 'reform',
      rule: '7.33',
      prompt: 'Choose which of the equally damaged ships goes next, or leave the rest in their order.',
    };
  },
  offers: ({ state }, _frame, player, picks) => [
    ...tiedInDamage(lineOf(state, player), putFirst(picks)).map(
      ({ id }) => ({ type: 'nextInLine', player, ship: id }) as const,
    ),
    { type: 'done', player },
  ],
  refuse: (position, _frame, action) => refuse(position, action, () => 'NOT_TIED'),
  resolve(game, _frame, picksOf) {
    const squadrons = combatants(game.state);
    for (const side of SIDES) {
      const { id, ships } = squadrons[side];
      alter(game, side, id, { ships: reformed(ships, putFirst(picksOf(game.state.seats[side]))) });
    }
    beginRound(game);
  },
});
