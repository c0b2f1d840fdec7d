import { defineRule } from '@age-of-sail/core/authoring';
import { ratedShipId, shipId } from '../../model/ids.js';
import { combatants, sideOf } from '../../model/look-ups.js';
import { type Player, SIDES } from '../../model/nations.js';
import type { Ship } from '../../model/pieces.js';
import { changeSquadron } from '../basics/squadrons.js';
import { type State, sealed, type View } from '../builders.js';
import { beginRound } from './lines.js';

const parts = defineRule({
  sections: ['7.33'],
  frames: { reform: {} },
  decisions: {
    /** Which of some equally damaged ships goes next in the line. Sealed. */
    reform: {},
  },
  actions: {
    /** Puts a ship ahead of those with the same damage. */
    nextInLine: {
      /** The ship that goes next. */
      ship: ratedShipId,
    },
  },
  refusals: {
    /** The ship's place in the line is not the one being chosen. */
    NOT_TIED: { ship: shipId },
  },
});

/** The reformed line: by rising damage, with the ships that the owner put `first` ahead of their equals. */
function reformed(line: readonly Ship[], first: readonly string[]): Ship[] {
  const rank = ({ id }: Ship) => (first.includes(id) ? first.indexOf(id) : first.length);
  return line.toSorted((a, b) => a.damage - b.damage || rank(a) - rank(b));
}

/** The least damaged group of equally damaged ships whose order is still open. */
export function tiedInDamage(line: readonly Ship[], first: readonly string[]): Ship[] {
  const open = line.filter(({ id, damage }) => damage > 0 && !first.includes(id));
  const tied = open.filter((ship) => open.some((other) => other !== ship && other.damage === ship.damage));
  const least = Math.min(...tied.map(({ damage }) => damage));
  return tied.filter(({ damage }) => damage === least);
}

/** The ships that a side has put ahead of their equals so far. */
export const putFirst = (picks: View['picks']): string[] =>
  picks.flatMap((pick) => (pick.type === 'nextInLine' ? pick.ship : []));

const lineOf = (state: State, player: Player): readonly Ship[] => combatants(state)[sideOf(state, player)].ships;

/** Damaged ships go to the rear, and their owner orders those with equal damage. */
export const reform = parts.with(
  sealed('reform', {
    asks: ['reform'],
    takes: ['nextInLine', 'done'],
    place: { phases: ['combat'], next: [] },
    ask: ({ state }, _frame, player, picks) =>
      picks.at(-1)?.type === 'done' || tiedInDamage(lineOf(state, player), []).length === 0 ? null : { kind: 'reform' },
    offers: ({ state }, _frame, player, picks) => [
      ...tiedInDamage(lineOf(state, player), putFirst(picks)).map(
        ({ id }) => ({ type: 'nextInLine', player, ship: id }) as const,
      ),
      { type: 'done', player },
    ],
    refuse: () => 'NOT_TIED',
    resolve(game, _frame, picksOf) {
      const squadrons = combatants(game.state);
      for (const side of SIDES) {
        const { id, ships } = squadrons[side];
        changeSquadron(game, side, id, { ships: reformed(ships, putFirst(picksOf(game.state.seats[side]))) });
      }
      beginRound(game);
    },
  }),
);
