// The other side's hand and face-down discards are the only secrets that core does not draw itself (2.3).

import type { Random } from '@age-of-sail/core';
import { shuffled } from '@age-of-sail/core/authoring';
import { ALL_CARDS } from '../model/cards.js';
import type { Context, State } from '../rules/builders.js';

/** About the most cards that a player throws away in a turn. */
const DISCARDS_A_TURN = 2;

/** The state with the other side's cards dealt afresh from those that it has not shown since its last shuffle. */
export function resample({ state }: Context, seat: string, random: Random): State {
  const index = state.sides[0].seat === seat ? 1 : 0;
  const { id, card: shown, played } = state.sides[index];
  const size = state.hands[index].held.length;
  const events = state.events.filter((event) => 'side' in event && event.side === id);
  const unplayed = ALL_CARDS.filter((card) => card !== shown && !played.includes(card));
  const wasTakenBack = (card: number): boolean => events.some((it) => it.type === 'cardReturned' && it.card === card);
  const unseen = unplayed.filter((card) => !wasTakenBack(card));
  const pile = [...unplayed.filter(wasTakenBack), ...shuffled(unseen, random)];
  const held = pile.splice(0, size).sort((a, b) => a - b);
  // A deck is shuffled as its last card is drawn, so one card at least is still in it.
  const isFresh = !state.options.initiativeCards || events.some(({ type }) => type === 'shuffled');
  const most = isFresh ? 0 : Math.min(pile.length - 1, DISCARDS_A_TURN * Math.min(state.turn - 1, played.length + 1));
  const hand = { held, discarded: pile.slice(0, random.below(Math.max(0, most) + 1)) };
  return { ...state, hands: index === 0 ? [hand, state.hands[1]] : [state.hands[0], hand] };
}
