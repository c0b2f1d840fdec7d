// How a board turns a click into one of the offers.
import type { BaseAction, BaseView } from 'age-of-sail/core';
import type { MouseEvent } from 'react';
import type { Offer } from '../host/protocol.js';

/** A place on a board or on the screen. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a board may do about the present question. */
export interface Play<Action extends BaseAction = BaseAction> {
  readonly offers: readonly Offer<Action>[];
  /** Takes actions in turn, as far as they go without an interruption. */
  take(...actions: readonly Action[]): void;
  /** Opens a menu of some offers at a place on the screen. */
  ask(offers: readonly Offer<Action>[], at: Point): void;
  /** Says which offer the pointer is on. */
  point(offer: Offer<Action> | null): void;
}

/** What every board is given. */
export interface BoardProps<View extends BaseView = BaseView, Action extends BaseAction = BaseAction> {
  readonly view: View;
  readonly play: Play<Action>;
  /** The action that the pointer or the keyboard is on. */
  readonly pointed: Action | null;
}

/** The attributes of something that can be clicked; none if it cannot. */
export interface Target {
  readonly 'data-target'?: string;
  readonly onClick?: (event: MouseEvent) => void;
  readonly onMouseEnter?: () => void;
  readonly onMouseLeave?: () => void;
}

/** Actions that one stray click should not take: they go through the menu, where their sentence is read. */
const GRAVE = new Set(['removeFog', 'scuttle', 'discard', 'discardForBonus', 'playCard', 'playCardNow', 'castOff']);

/** Selects what can be clicked, but for what is on offer at any time, which should not draw the eye. */
export const ANSWERS = '[data-target]:not([data-target=removeFog], [data-target=scuttle])';

/** Makes a piece or a place stand for the offers that pass a test. One plain offer is taken at a click. */
export function target<Action extends BaseAction>(play: Play<Action>, test: (action: Action) => boolean): Target {
  const offers = play.offers.filter(({ action }) => test(action));
  const [first] = offers;
  if (!first) return {};
  return {
    'data-target': first.action.type,
    onClick(event) {
      event.stopPropagation();
      if (offers.length === 1 && !first.isRisky && !GRAVE.has(first.action.type)) play.take(first.action);
      else play.ask(offers, { x: event.clientX, y: event.clientY });
    },
    onMouseEnter: () => play.point(first),
    onMouseLeave: () => play.point(null),
  };
}

/** What an action has in the first of these fields that it has at all. New types of action thus find their piece. */
export function fieldOf(action: BaseAction | null, ...names: readonly string[]): unknown {
  const fields: Record<string, unknown> = { ...action };
  return names.map((name) => fields[name]).find((value) => value !== undefined && value !== null);
}

/** A tick for each of the viewer's sealed picks so far that names a piece. */
export function ticksFor({ picks }: BaseView, field: string, id: string): string {
  return '✓'.repeat(picks.filter((pick) => fieldOf(pick, field) === id).length);
}
