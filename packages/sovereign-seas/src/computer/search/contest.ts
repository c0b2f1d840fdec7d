// Choosing by rehearsal: every choice that is still in the running meets the same enemy, with the same luck.
import type { Random } from '@age-of-sail/core';
import { winnerOf } from '@age-of-sail/core/authoring';
import { enemyOf } from '../../model/nations.js';
import type { Board } from '../board.js';
import { usualDoctrines } from '../doctrine.js';
import type { Situation } from '../situation.js';
import { guessDispositions } from './dispositions.js';
import { unitsOf } from './muster.js';
import { prospects } from './prospects.js';
import { copyOf, finishMovement, type Luck, marginOf } from './rehearsal.js';

/** A situation, and how many rehearsals it may have. */
export interface Brief extends Situation {
  readonly playouts: number;
}

/** By how many standard errors a choice must lead the rules of thumb's own. */
export const CAUTION = 0.5;
/** A choice, and how it begins a rehearsal. */
export interface Scheme<Choice> {
  readonly choice: Choice;
  begin(board: Board, luck: Luck): void;
}

/** More draws than one marker has in a year. */
const DRAWS = 1024;

/** One rehearsal's luck: for each marker, what the others have drawn for it, and then more. */
function luckFrom(drawn: Map<number, number>, random: Random): Luck {
  const used = new Map<number, number>();
  return (side, token) => {
    const marker = 2 * token + Number(side === 'europe');
    const draw = used.get(marker) ?? marker * DRAWS;
    used.set(marker, draw + 1);
    const luck = drawn.get(draw) ?? random.fraction();
    drawn.set(draw, luck);
    return luck;
  };
}

/** The choice whose rehearsals end best. The first is taken in doubt. */
export function rehearse<Choice>(
  situation: Brief,
  board: Board,
  schemes: readonly Scheme<Choice>[],
  effort: number,
): Choice {
  const { view, side, random } = situation;
  const paces = view.active.length > 2 ? 2 : 1;
  const isOurTurnNext = ['forces', 'frigates'].includes(view.phase)
    ? side === 'england'
    : view.move?.side === enemyOf(side);
  return winnerOf({
    plans: schemes,
    playouts: Math.round(effort * situation.playouts),
    caution: CAUTION,
    areAlike: (rivals) => rivals.every(({ choice }) => choice === rivals[0]?.choice),
    trial() {
      const world = copyOf(board);
      const foe = world.camps[enemyOf(side)];
      if (view.phase === 'forces')
        foe.waiting = unitsOf(situation, foe, random.pick(usualDoctrines(situation, foe.side)));
      else guessDispositions(situation, world, random);
      const drawn = new Map<number, number>();
      return ({ begin }) => {
        const luck = luckFrom(drawn, random);
        const played = copyOf(world);
        begin(played, luck);
        finishMovement(played, isOurTurnNext ? side : enemyOf(side), paces, luck);
        return prospects(view, side, marginOf(played));
      };
    },
  }).choice;
}
