// Playing cards as events and loads (4.8.2 g, h). A side is asked whenever it might hold a card that fits, judging only
// by what both sides can see, so that a pause tells nothing about its hand.
import { awaitsActivation } from '../command/activate.js';
import { enemyOf, seatOf, sideOf } from '../fleet/sides.js';
import { refusal } from '../refusals.js';
import { type Context, decision, type Frame, type Game, type Move } from '../types.js';
import { anyTimeOffers } from './any-time.js';
import { hasHadEvent, noteEvent } from './effects.js';
import { carryOutEvent } from './events.js';
import { cardBar, handOf, showCard } from './hands.js';
import { playsAt } from './moments.js';
import { CARD_USES, type CardUse } from './uses.js';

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
): Move<'playCard'>[] {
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

/** The sides are asked in turn, until both have passed. */
export const cardWindow = decision('cardWindow', {
  takes: ['playCard', 'pass'],
  ask: (context, window) =>
    isOpen(context, window)
      ? { player: seatOf(context.state, window.side), kind: 'playCard', rule: '4.8.2', prompt: PROMPTS[window.moment] }
      : null,
  offers: (context, window, player) => [
    { type: 'pass', player },
    ...playOffers(context, window, player, (card) => handOf(context.state, window.side).includes(card)),
  ],
  refuse: ({ state }, { side }, action) =>
    refusal(state, action, () => ('card' in action ? cardBar(state, side, action.card) : null)),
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
});

const PROMPTS: Readonly<Record<Window['moment'], string>> = {
  commands: 'Play a card before commands are declared, or pass.',
  afterCommands: 'Play a card now that commands are declared, or pass.',
  lastCard: 'Play your last card as an event, or pass to keep it for initiative.',
  reveal: 'Play a card now that the initiative cards are shown, or pass.',
  command: 'Play a card as the activation begins, or pass.',
  ship: 'Play a card as the ship is activated, or pass.',
  tack: 'Play a card before the tacking roll, or pass.',
  step: 'Play a card as the enemy moves, or pass.',
  evasion: 'Play a card before the evasion roll, or pass.',
  shot: 'Play a card before the shot, or pass.',
  rakingShot: 'Play a card before the raking shot, or pass.',
  hit: 'Play a card on the ship that was hit, or pass.',
  transfer: "Play a card before the admiral's transfer, or pass.",
  death: "Play a card on the roll for the commander's life, or pass.",
  melee: 'Play a card before the melee, or pass.',
  status: 'Play a card before the strike checks, or pass.',
  strike: 'Play a card before the ship strikes, or pass.',
  break: 'Play a card before the fleet breaks, or pass.',
};
