import { defineRule, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { sideHasEffect } from '../../model/card-events.js';
import { type CardEffects, cardSchema, IGNORED, IGNORING } from '../../model/cards.js';
import { shipId, sideId } from '../../model/ids.js';
import type { Position } from '../../model/position.js';
import { bolderSide, enemyOf, seatOf, sideAt, sideOf } from '../../model/sides.js';
import { endEffects, openWindow } from '../basics/card-moments.js';
import { rollOff } from '../basics/dice.js';
import { refusal } from '../basics/ships.js';
import { editSide } from '../basics/sides.js';
import {
  type Action,
  type Context,
  decision,
  type Frame,
  type FramePlace,
  type Game,
  invariant,
  procedure,
  sealed,
} from '../builders.js';
import { activationFault, awaitsActivation, giveOrders, hasUnitsLeft, unitOffers } from '../command/activating.js';
import { takeInitiative } from '../command/initiative.js';
import { giveCard, handOf, spendCard, takeCard } from './hands.js';

const parts = defineRule({
  sections: ['4.8.2', '4.8', '4.8.1', '5.3'],
  options: {
    /** Cards take the place of the initiative roll, and can be played as events. */
    initiativeCards: { rule: '4.8' },
  },
  frames: {
    /** One round: each side with ships left plays a card, and activates a command or a lone ship. */
    cardRound: {},
    /** The sealed choice of initiative cards. */
    cardChoice: {},
    /** The lower card has the initiative. Cards beat none even when only one side has ships left (4.8.2 b). */
    cardInitiative: {},
    /** The side with the initiative says who goes first. With no card on either side, it goes first itself. */
    orderChoice: {},
    /** A side uses its card on a command or a lone ship, takes the out-of-command option, or sits out (4.8.2 c). */
    cardActivation: { side: sideId, first: z.boolean(), maySitOut: z.boolean() },
  },
  decisions: {
    /** Which card a side plays for initiative, in secret. */
    chooseCard: {},
    /** Whether the side with the initiative activates first or second. */
    chooseOrder: {},
  },
  actions: {
    /** Secretly chooses an initiative card. */
    chooseCard: { card: cardSchema },
    /** Chooses to activate first or second. */
    chooseOrder: {
      /** Whether it goes first. */
      first: z.boolean(),
    },
    /** Activates one ship without a card. */
    useOutOfCommandOption: { ship: shipId },
  },
  events: {
    /** An initiative card was shown. */
    cardRevealed: { side: sideId, card: cardSchema },
    /** An initiative card went back to its hand. */
    cardReturned: { side: sideId, card: cardSchema },
  },
});

const IN_A_ROUND: FramePlace = { before: ['cardRound'], outside: ['discards', 'activation'], once: true };

const sidesWithUnits = (position: Position): string[] =>
  position.sides.map(({ id }) => id).filter((side) => hasUnitsLeft(position, side));

function cardWinner(game: Game): string {
  const { state } = game;
  const [a, b] = state.sides;
  const [seizer, rival] = state.sides.filter(({ id }) => sideHasEffect(state, 'seizeInitiative', id));
  if (seizer && !rival) return seizer.id;
  if (a.card === null && b.card === null) return state.initiative ?? a.id;
  if (a.card === b.card) return bolderSide(state) ?? rollOff(game, 'precedence', '4.8.2');
  return (a.card ?? Number.POSITIVE_INFINITY) < (b.card ?? Number.POSITIVE_INFINITY) ? a.id : b.id;
}

const holderOf = (position: Position): string => position.initiative ?? position.sides[0].id;

function activateInOrder(game: Game, side: string): void {
  game.next({ kind: 'cardActivation', side, first: true, maySitOut: false });
}

/** A card's effects, less any that Orders from the Admiral set aside. */
export function effectsOf({ state, pack }: Context, side: string, card: number): CardEffects {
  let { effects } = must(pack.deck.cards[card - 1]);
  for (const use of IGNORING) if (sideHasEffect(state, use, side)) effects = { ...effects, ...IGNORED[use] };
  return effects;
}

/** With no card, any ship acts as out of command. With one, only a ship that is so may save it, and never in a duel. */
function optionOffers(position: Position, side: string, player: string): Action<'useOutOfCommandOption'>[] {
  const hasCard = sideOf(position, side).card !== null;
  if (hasCard && position.battle.duel) return [];
  return position.ships
    .filter((ship) => ship.side === side && awaitsActivation(position, ship) && (!hasCard || ship.command === null))
    .map(({ id }) => ({ type: 'useOutOfCommandOption', player, ship: id }));
}

function returnCard(game: Game, side: string): void {
  const { card } = sideOf(game.state, side);
  if (card === null) return;
  editSide(game, side).card = null;
  giveCard(game, side, card);
  game.emit({ type: 'cardReturned', rule: '4.8.2', side, card });
}

/** Whether a frame leads to a side's use of the initiative card that it has shown. */
const usesCard = (frame: Frame, side: string): boolean =>
  frame.kind === 'orderChoice' || (frame.kind === 'cardActivation' && (frame.first || frame.side === side));

/** Activation by initiative cards: in each round both sides show one, and the lower chooses who goes first. */
export const round = parts.with(
  procedure('cardRound', {
    run(game, frame) {
      game.edit().phase = 'activations';
      endEffects(game, 'round');
      if (sidesWithUnits(game.state).length === 0) return;
      if (game.state.battle.duel) openWindow(game, 'lastCard');
      game.next({ kind: 'cardChoice' }, { kind: 'cardInitiative' }, { kind: 'orderChoice' }, frame);
    },
  }),
  sealed('cardChoice', {
    asks: ['chooseCard'],
    takes: ['chooseCard'],
    place: { ...IN_A_ROUND, before: ['cardRound', 'cardInitiative'] },
    ask({ state }, _frame, player, picks) {
      const { id } = sideAt(state, player);
      const mustChoose = picks.length === 0 && handOf(state, id).length > 0 && hasUnitsLeft(state, id);
      return mustChoose ? { kind: 'chooseCard' } : null;
    },
    offers: ({ state }, _frame, player) =>
      handOf(state, sideAt(state, player).id).map((card) => ({ type: 'chooseCard', player, card })),
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CARD_NOT_HELD'),
    resolve(game, _frame, picksOf) {
      for (const { id: side, seat } of game.state.sides) {
        game.readSecret(seat);
        for (const { card } of picksOf(seat)) {
          takeCard(game, side, card);
          editSide(game, side).card = card;
          game.emit({ type: 'cardRevealed', rule: '4.8.2', side, card, reveals: true });
        }
      }
      openWindow(game, 'reveal');
    },
  }),
  procedure('cardInitiative', {
    place: { ...IN_A_ROUND, before: ['cardRound', 'orderChoice'] },
    run(game) {
      const { state } = game;
      if (sidesWithUnits(state).length === 2) return takeInitiative(game, cardWinner(game), '4.8.2');
      const [holder, rival] = state.sides.filter(({ id, card }) => card !== null || handOf(state, id).length > 0);
      if (holder && !rival && holder.id !== state.initiative) takeInitiative(game, holder.id, '4.8.2');
    },
  }),
  decision('orderChoice', {
    asks: ['chooseOrder'],
    takes: ['chooseOrder'],
    place: IN_A_ROUND,
    ask: ({ state }) =>
      sidesWithUnits(state).length === 2 && state.sides.some(({ card }) => card !== null)
        ? { player: seatOf(state, holderOf(state)), kind: 'chooseOrder' }
        : null,
    offers: (_context, _frame, player) => [true, false].map((first) => ({ type: 'chooseOrder', player, first })),
    answer: (game, _frame, { first }) =>
      activateInOrder(game, first ? holderOf(game.state) : enemyOf(game.state, holderOf(game.state))),
    otherwise: (game) => activateInOrder(game, holderOf(game.state)),
  }),
  decision('cardActivation', {
    asks: ['activate'],
    takes: ['activateCommand', 'activateShip', 'useOutOfCommandOption', 'pass'],
    place: IN_A_ROUND,
    ask: ({ state }, { side }) =>
      hasUnitsLeft(state, side) ? { player: seatOf(state, side), kind: 'activate', rule: '4.8.2' } : null,
    offers({ state }, { side, maySitOut }, player) {
      const options = optionOffers(state, side, player);
      if (sideOf(state, side).card === null) return options;
      return [
        ...unitOffers(state, side, player),
        ...options,
        ...(maySitOut ? [{ type: 'pass', player } as const] : []),
      ];
    },
    refuse: ({ state }, { side }, action) => refusal(state, action, () => activationFault(state, side, action)),
    answer(game, { side, first }, action) {
      const { card } = sideOf(game.state, side);
      const isOption = action.type === 'useOutOfCommandOption';
      if (action.type === 'pass' || isOption) returnCard(game, side);
      if (action.type === 'pass') game.emit({ type: 'passed', rule: '4.8.2', side });
      else if (isOption) giveOrders(game, side, action, game.pack.outOfCommandCard.effects);
      else {
        giveOrders(game, side, action, effectsOf(game, side, must(card)));
        editSide(game, side).card = null;
        spendCard(game, side, must(card));
      }
      // 5.3: a duel has no out-of-command option to answer.
      const maySitOut = isOption && !game.state.battle.duel;
      if (first) game.next({ kind: 'cardActivation', side: enemyOf(game.state, side), first: false, maySitOut });
    },
    otherwise(game, { side, first }) {
      returnCard(game, side);
      if (first) game.next({ kind: 'cardActivation', side: enemyOf(game.state, side), first: false, maySitOut: false });
    },
  }),
  invariant(({ state: { sides, agenda, outcome } }, report) => {
    const shown = sides.findIndex(({ id, card }) => card !== null && !agenda.some((frame) => usesCard(frame, id)));
    if (shown >= 0 && !outcome) report(['sides', shown, 'card'], 'is never used');
  }),
);
