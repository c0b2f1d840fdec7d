// A side is asked whenever it might hold a card that fits, judging only by what both sides can see, so that a pause
// tells nothing about its hand.

import { defineRule, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { hasHadEvent } from '../../model/card-events.js';
import { CARD_USES, type CardUse, cardSchema, cardUseSchema } from '../../model/cards.js';
import { shipId, shipIds, sideId } from '../../model/ids.js';
import { enemyOf, seatOf, sideOf } from '../../model/sides.js';
import { noteEvent } from '../basics/card-moments.js';
import { refusal } from '../basics/ships.js';
import { type Action, type Context, decision, type Frame, type Game } from '../builders.js';
import { awaitsActivation } from '../command/activating.js';
import { anyTimeOffers, checkCardsInUse } from './any-moment.js';
import { carryOutEvent } from './events.js';
import { cardFault, handOf, showCard } from './hands.js';
import { playsAt } from './moments.js';

/** The moments at which cards can be played. */
const momentSchema = z.enum([
  'commands',
  'afterCommands',
  'lastCard',
  'reveal',
  'command',
  'ship',
  'tack',
  'step',
  'evasion',
  'shot',
  'rakingShot',
  'hit',
  'transfer',
  'death',
  'melee',
  'status',
  'strike',
  'break',
]);

const parts = defineRule({
  sections: ['4.8.2', '5.3'],
  frames: {
    /** The sides are asked in turn, until both have passed. */
    cardWindow: {
      moment: momentSchema,
      /** The side that is asked. */
      side: sideId,
      ships: shipIds,
      target: shipId.nullable(),
      about: sideId.nullable(),
      passes: wholeSchema(0, 1),
    },
  },
  decisions: {
    /** Which card a side plays at a moment that allows one, if any. */
    playCard: {
      /** What is about to happen. */
      moment: momentSchema,
      /** The ships that it concerns. */
      ships: shipIds,
      /** Their target, or the leader of the command. */
      target: shipId.nullable(),
      /** The side that is breaking. */
      about: sideId.nullable(),
    },
  },
  actions: {
    /** Plays a card as an event or a load. */
    playCard: {
      card: cardSchema,
      use: cardUseSchema,
      /** The ship that it is played on, if the event is for one. */
      ship: shipId.nullable(),
    },
  },
});

type Window = Frame<'cardWindow'>;

const isLoad = (use: CardUse): boolean => CARD_USES[use].card === null;

/** The cards that can be played for a use. */
function cardsFor({ pack }: Context, use: CardUse): number[] {
  const { card } = CARD_USES[use];
  if (card !== null) return [card];
  return pack.deck.cards.flatMap(({ load }, index) => (`${load}Shot` === use ? [index + 1] : []));
}

/** The plays at a moment with any card that passes a test. */
function playOffers(
  context: Context,
  window: Window,
  player: string,
  has: (card: number) => boolean,
): Action<'playCard'>[] {
  const { state } = context;
  return playsAt(state, window)
    .filter(({ use, ship }) => isLoad(use) || !hasHadEvent(state, window.side, ship))
    .flatMap(({ use, ship }) =>
      cardsFor(context, use)
        .filter(has)
        .map((card) => ({ type: 'playCard', player, card, use, ship })),
    );
}

function isOpen(context: Context, window: Window): boolean {
  const { state } = context;
  const { id, played, card: shown } = sideOf(state, window.side);
  const size = handOf(state, id).length;
  const mightHold = (card: number): boolean => !played.includes(card) && card !== shown;
  if (window.moment !== 'lastCard') return size > 0 && playOffers(context, window, '', mightHold).length > 0;
  // 5.3: a duellist's last card goes on her last ship, unless it is played as an event first.
  const waiting = state.ships.filter((ship) => ship.side === id && awaitsActivation(state, ship));
  if (size !== 1 || waiting.length !== 1) return false;
  return playOffers(context, window, '', mightHold).length + anyTimeOffers(state, id, '', mightHold).length > 0;
}

function passOn(game: Game, window: Window): void {
  if (window.passes === 0) game.next({ ...window, side: enemyOf(game.state, window.side), passes: 1 });
}

/** Playing cards as events and loads, at the moments that they name. */
export const windows = parts.with(
  decision('cardWindow', {
    asks: ['playCard'],
    takes: ['playCard', 'pass'],
    place: (_context, { moment }) => (moment === 'step' ? { before: ['activation'] } : {}),
    validate: checkCardsInUse,
    ask: (context, window) =>
      isOpen(context, window)
        ? {
            player: seatOf(context.state, window.side),
            kind: 'playCard',
            params: { moment: window.moment, ships: window.ships, target: window.target, about: window.about },
          }
        : null,
    offers: (context, window, player) => [
      { type: 'pass', player },
      ...playOffers(context, window, player, (card) => handOf(context.state, window.side).includes(card)),
    ],
    refuse: ({ state }, { side }, action) =>
      refusal(state, action, () => ('card' in action ? cardFault(state, side, action.card) : null)),
    assumed: (_context, _window, player) => ({ type: 'pass', player }),
    answer(game, window, action) {
      if (action.type === 'pass') return passOn(game, window);
      const { side } = window;
      showCard(game, side, action.card, action.use, action.ship);
      if (!isLoad(action.use)) noteEvent(game, side, action.ship);
      carryOutEvent(game, side, action.use, action.ship);
      game.next({ ...window, side: enemyOf(game.state, side), passes: 0 });
    },
    otherwise: passOn,
  }),
);
