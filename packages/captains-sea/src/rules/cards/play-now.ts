import { defineRule, idsOf } from '@age-of-sail/core/authoring';
import { initiativeShipsFirst } from '../../model/look-ups.js';
import type { Side } from '../../model/terms.js';
import type { PlayNowCard } from '../../pack/card-schema.js';
import type { Game } from '../builders.js';
import { isFor } from './conditions.js';

const parts = defineRule({ sections: ['1.7.1'] });

/** Carries out the event of a Play Now card that a side drew, on every ship that it is for. */
export function playNow(game: Game, side: Side, card: PlayNowCard): void {
  const ships = idsOf(initiativeShipsFirst(game.state).filter((ship) => isFor(game.state, side, card, ship)));
  if (ships.length > 0) game.next({ kind: 'cardEffects', card: card.id, side, ships, done: 0 });
}

/** A Play Now card happens as soon as it is drawn. */
export const playNowCards = parts.with();
