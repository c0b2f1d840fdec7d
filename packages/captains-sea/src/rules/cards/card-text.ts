import { bestOf, defineRule, must, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { rangeBetween } from '../../model/grid.js';
import { initiativeLast, shipOf, shipsOf } from '../../model/look-ups.js';
import type { Ship } from '../../model/ship.js';
import { cardId, MAX_SHIPS_A_SIDE, otherSide, shipId, sideSchema } from '../../model/terms.js';
import { type BridgeCard, type CardEffect, MOST_EFFECTS } from '../../pack/card-schema.js';
import { bridgeCard } from '../../pack/look-ups.js';
import { type Frame, type Game, procedure, type State } from '../builders.js';
import { isWhose } from './conditions.js';

const parts = defineRule({
  sections: ['1.7.5'],
  frames: {
    cardEffects: {
      card: cardId,
      side: sideSchema,
      /** The ship that it was played on, or those that a Play Now card is for. */
      ships: z
        .array(shipId)
        .min(1)
        .max(2 * MAX_SHIPS_A_SIDE),
      /** How many of its effects have been carried out. */
      done: wholeSchema(0, MOST_EFFECTS),
    },
  },
});

/** The ships that one effect is for: the card's own or, of a side that has none among them, the nearest. */
function shipsFor(state: State, { side, ships }: Frame<'cardEffects'>, on: BridgeCard['on']): Ship[] {
  const chosen = ships.map((id) => shipOf(state, id));
  if (!on) return chosen;
  const nearest = (ship: Ship): number => 0 - rangeBetween(must(chosen[0]), ship);
  return initiativeLast(state)
    .toReversed()
    .flatMap((owner) => {
      const own = chosen.filter((ship) => ship.side === owner);
      return own.length > 0 ? own : [must(bestOf(shipsOf(state, owner), nearest))];
    })
    .filter((ship) => isWhose(on, side, ship));
}

function carryOut(game: Game, frame: Frame<'cardEffects'>, printed: CardEffect, rule: string): void {
  if (printed.op === 'shiftWind' || printed.op === 'clearSmoke') {
    game.apply(printed, rule);
    return;
  }
  const { on, ...what } = printed;
  const ships = shipsFor(game.state, frame, on);
  for (const ship of ships) {
    // A captain draws or discards once, however many ships he has.
    if ('cards' in what && ships.find(({ side }) => side === ship.side) !== ship) continue;
    game.apply(what.op === 'modify' ? { ...what, ship: ship.id, card: frame.card } : { ...what, ship: ship.id }, rule);
  }
}

/** A card does what its text says, one effect at a time, and all that follows from one comes before the next. */
export const cardText = parts.with(
  procedure('cardEffects', {
    run(game, frame) {
      const { card, side, done } = frame;
      const { type, effects = [] } = bridgeCard(game.pack, card);
      const next = effects[done];
      if (next) carryOut(game, frame, next, type === 'playNow' ? '1.7.1' : '1.7.5');
      if (done + 1 < effects.length) game.next({ ...frame, done: done + 1 });
      for (const it of effects.length === 0 ? [side, otherSide(side)] : [])
        game.next({ kind: 'byHand', card, side: it, left: MOST_EFFECTS });
    },
  }),
);
