// §1.7.3, §1.7.4 The window before a roll, in which cards are declared.
import { type FrameRules, must, quoted } from '@age-of-sail/core/authoring';
import { modifier } from '../concepts/modifiers.js';
import { hasWeatherGauge } from '../concepts/wind.js';
import type { BridgeCard } from '../pack/schema.js';
import { refusal } from '../refusals.js';
import { enemiesOf, type Ship } from '../ship.js';
import { flagshipOf, playerOf, shipOf, sideOf } from '../sides.js';
import type { RollKind, Side } from '../terms.js';
import type { CaptainsSea, Context, Frame, Order, State, Throw } from '../types.js';
import { decision } from '../types.js';
import { dieChanges, takesDiscard, withDiscard } from './discards.js';
import { cardsHeld, discardFromHand, holdCard, playFromHand, refuseCard } from './hand.js';
import { ROLLS, type RollResult } from './rolls.js';
import { throwDice } from './throw-dice.js';

/** Whether a card's condition holds, when a side plays it on this ship. */
export function meetsNeeds(state: State, side: Side, card: BridgeCard, ship: Ship): boolean {
  if (card.type !== 'hold' || !card.needs) return true;
  if (ship.side !== side) return hasWeatherGauge(flagshipOf(state, side), ship, state.wind);
  return enemiesOf(state, ship).some((enemy) => hasWeatherGauge(ship, enemy, state.wind));
}

function applies(state: State, side: Side, card: BridgeCard, kind: RollKind, planned: Throw): boolean {
  const { effect } = card;
  if (effect.op !== 'modify' || effect.roll !== kind) return false;
  const ship = shipOf(state, planned.ship);
  return (ship.side === side) === (effect.who === 'self') && meetsNeeds(state, side, card, ship);
}

const isOwn = (state: State, side: Side, planned: Throw): boolean => shipOf(state, planned.ship).side === side;

/** Goes by the size of the hand and by the whole deck, so that the pause says nothing of what is held. */
function isAsked({ state, pack }: Context, frame: Frame<'roll'>, side: Side): boolean {
  if (state.sides[side].hand.length === 0) return false;
  return frame.throws.some(
    (planned) =>
      takesDiscard(frame.roll, planned, isOwn(state, side, planned)) ||
      pack.bridgeDeck.cards.some((card) => applies(state, side, card, frame.roll, planned)),
  );
}

type Declaration = Order<'playCard' | 'discardForBonus'>;

function withCard({ state, pack }: Context, kind: RollKind, planned: Throw, side: Side, action: Declaration): Throw {
  if (action.type === 'discardForBonus') return withDiscard(kind, planned, isOwn(state, side, planned), action);
  const { title, effect } = holdCard(pack, action.card);
  return {
    ...planned,
    modifiers: [...planned.modifiers, ...modifier(title, effect.op === 'modify' ? effect.by : 0)],
    cards: [...planned.cards, { card: action.card, side }],
  };
}

/** The frame that asks each side for its cards, throws the dice and hands them to the rule that wanted them. */
export function rollFrame(results: Readonly<Record<RollKind, RollResult>>): FrameRules<CaptainsSea, Frame<'roll'>> {
  return decision('roll', {
    takes: ['playCard', 'discardForBonus', 'pass'],
    ask(context, frame) {
      const side = frame.asking.find((next) => isAsked(context, frame, next));
      if (side === undefined) return null;
      const prompt = `Declare any cards before the ${ROLLS[frame.roll].name}.`;
      return { player: playerOf(context.state, side), kind: 'cards', rule: '1.7.4', prompt };
    },
    offers({ state, pack }, frame, player) {
      const side = sideOf(state, player);
      const offers: Order<'playCard' | 'discardForBonus' | 'pass'>[] = [{ type: 'pass', player }];
      for (const card of cardsHeld(state, side)) {
        for (const planned of frame.throws) {
          const { ship } = planned;
          if (applies(state, side, holdCard(pack, card), frame.roll, planned)) {
            offers.push({ type: 'playCard', player, card, ship });
          }
          if (!takesDiscard(frame.roll, planned, isOwn(state, side, planned))) continue;
          for (const change of dieChanges(frame.roll, planned))
            offers.push({ type: 'discardForBonus', player, card, ship, ...change });
        }
      }
      return offers;
    },
    refuse({ state, pack }, frame, action) {
      if (action.type === 'pass') return null;
      const { name } = ROLLS[frame.roll];
      const planned = frame.throws.find(({ ship }) => ship === action.ship);
      const unheld = refuseCard(state, action);
      if (unheld) return unheld;
      if (!planned) return refusal('WRONG_SHIP', '1.7.4', `${quoted(action.ship)} has no dice in this ${name}.`);
      if (action.type === 'discardForBonus') {
        const other =
          action.die || action.by
            ? ' Give `die` and `by` together, on the damage roll, for any change but the usual one.'
            : '';
        return refusal(
          'NO_DIE_FOR_BONUS',
          '1.7.3',
          `A discard improves one of your own dice, and each die only once.${other}`,
        );
      }
      const card = holdCard(pack, action.card);
      return refusal('CARD_NOT_PLAYABLE', '1.7.2', `${card.title} does not apply to that ${name}. ${card.text}`);
    },
    assumed: (_context, _frame, player) => ({ type: 'pass', player }),
    answer(game, frame, action) {
      const side = sideOf(game.state, action.player);
      const place = frame.asking.indexOf(side);
      if (action.type === 'pass') return game.next({ ...frame, asking: frame.asking.slice(place + 1) });
      if (action.type === 'playCard') playFromHand(game, action);
      else discardFromHand(game, action.player, action.card, 'bonus');
      const throws = frame.throws.map((planned) =>
        planned.ship === action.ship ? withCard(game, frame.roll, planned, side, action) : planned,
      );
      game.next({ ...frame, throws, asking: frame.asking.slice(place) });
    },
    otherwise(game, frame) {
      const [first, ...others] = frame.throws.map((planned) => throwDice(game, frame.roll, planned));
      results[frame.roll](game, [must(first), ...others], frame);
    },
  });
}
