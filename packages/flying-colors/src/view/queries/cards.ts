import { InvalidDataError } from '@age-of-sail/core';
import { type PackScope, quoted } from '@age-of-sail/core/authoring';
import { CARD_USES, type CardEffects, type CardUse } from '../../model/cards.js';
import type { Pack } from '../../pack/schema.js';
import type { Messages } from '../../rules/index.js';

/** What is on an initiative card. */
export interface CardFace {
  /** The name of its event. */
  readonly title: string;
  /** What its event does, in short. */
  readonly text: string;
  /** What it does when played for initiative. */
  readonly effects: CardEffects;
  /** The other ways to play it, as `playCard` names them. */
  readonly uses: readonly CardUse[];
}

/** What is on the initiative card of a value from 1 to 27 (4.8.2). */
export function cardFace({ pack, words }: PackScope<Pack, Messages>, card: number): CardFace {
  const printed = Number.isInteger(card) && pack.deck.cards[card - 1];
  const [first, ...others] = (Object.keys(CARD_USES) as CardUse[]).filter((use) => CARD_USES[use].card === card);
  if (!printed || !first)
    throw new InvalidDataError({ path: 'card', message: `${quoted(card)} is not a card; they are 1 to 27` });
  const loads = printed.load ? [`${printed.load}Shot` as const] : [];
  return {
    title: words.name('card', card),
    text: words.name('cardText', card),
    effects: { ...printed.effects, arrows: [...printed.effects.arrows] },
    uses: [first, ...others, ...loads],
  };
}
