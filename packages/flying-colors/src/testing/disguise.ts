import type { Random } from '@age-of-sail/core';
import type { State } from '../rules/index.js';

/** The same position with other cards in the opponent's hand, and any number of others discarded face down. */
export function disguise(state: State, player: string, random: Random): State {
  const index = state.sides[0].seat === player ? 1 : 0;
  const { played, card, seat } = state.sides[index];
  const hand = state.hands[index];
  // A pick that is already recorded names a card, so that hand must stay; so must one that a waiting roll was played from.
  if (state.picks?.[seat]?.length || (state.dice.mode === 'manual' && state.dice.waiting)) return state;
  const unseen = Array.from({ length: 27 }, (_, at) => at + 1).filter((it) => it !== card && !played.includes(it));
  const take = (): number[] => unseen.splice(random.below(unseen.length), 1);
  const held = hand.held.flatMap(take).sort((a, b) => a - b);
  const other = { held, discarded: Array.from({ length: random.below(unseen.length + 1) }).flatMap(take) };
  return { ...state, hands: index === 0 ? [other, state.hands[1]] : [state.hands[0], other] };
}
