// What the other chapters need to know of the cards: the events in force, and where one may be played.
import type { Frame, Game, Position } from '../types.js';
import { CARD_USES, type CardUse, type Lasting } from './uses.js';

/** Whether an event is in force, on a given ship or on any. */
export const hasEffect = (position: Position, use: CardUse, ship?: string): boolean =>
  position.effects.some((effect) => effect.use === use && (ship === undefined || effect.ship === ship));

/** Whether a side has an event in force. */
export const sideHasEffect = (position: Position, use: CardUse, side: string): boolean =>
  position.effects.some((effect) => effect.use === use && effect.side === side);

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

/** Whether a side has already played an event on a ship during this activation (4.8.2 g). */
export const hasHadEvent = (position: Position, side: string, ship: string | null): boolean =>
  position.orders?.eventsOn.some((it) => it.side === side && it.ship === ship) ?? false;

/** Counts an event against that limit. */
export function noteEvent(game: Game, side: string, ship: string | null): void {
  if (ship && game.state.orders) game.edit('orders', 'eventsOn').push({ side, ship });
}
