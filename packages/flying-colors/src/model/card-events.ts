// The card events that are in force (4.8.2).

import type { CardUse } from './cards.js';
import type { Position } from './position.js';

/** Whether an event is in force, on a given ship or on any. */
export const hasEffect = (position: Position, use: CardUse, ship?: string): boolean =>
  position.effects.some((effect) => effect.use === use && (ship === undefined || effect.ship === ship));

/** Whether a side has an event in force. */
export const sideHasEffect = (position: Position, use: CardUse, side: string): boolean =>
  position.effects.some((effect) => effect.use === use && effect.side === side);

/** Whether a side has already played an event on a ship during this activation (4.8.2 g). */
export const hasHadEvent = (position: Position, side: string, ship: string | null): boolean =>
  position.orders?.eventsOn.some((it) => it.side === side && it.ship === ship) ?? false;
