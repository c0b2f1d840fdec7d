import { defineRule } from '@age-of-sail/core/authoring';
import { CARD_USES, type Lasting } from '../../model/cards.js';
import type { Frame, Game } from '../builders.js';

const parts = defineRule({
  sections: ['4.8.2'],
  modifiers: {
    /** What is printed on the card that activated her. */
    initiativeCard: {},
  },
});

/** Ends the events that last so long. */
export function endEffects(game: Game, lasts: Lasting): void {
  const { effects } = game.state;
  if (effects.length > 0) game.edit().effects = effects.filter(({ use }) => CARD_USES[use].lasts !== lasts);
}

/**
 * Schedules a chance for both sides to play cards: the active side first or, outside activations, the initiative.
 * The moment concerns some ships and perhaps their target, or is `about` a side.
 */
export function openWindow(
  game: Game,
  moment: Frame<'cardWindow'>['moment'],
  ships: readonly string[] = [],
  target: string | null = null,
  about: string | null = null,
): void {
  const { options, orders, initiative, sides } = game.state;
  if (!options.initiativeCards) return;
  game.next({
    kind: 'cardWindow',
    moment,
    side: orders?.side ?? initiative ?? sides[0].id,
    ships,
    target,
    about,
    passes: 0,
  });
}

/** Counts an event against that limit. */
export function noteEvent(game: Game, side: string, ship: string | null): void {
  if (ship && game.state.orders) game.edit('orders', 'eventsOn').push({ side, ship });
}

/** What every chapter does for the cards: it opens the moments for playing them, and ends their events. */
export const cardMoments = parts.with();
