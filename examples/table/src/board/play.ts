// How a board turns a click into one of the offers.

import type { BaseAction, BaseView } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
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
  /** The offer whose odds stay in sight. */
  readonly pinned: Offer<Action> | null;
  /** Takes an offer, or a route as far as it goes without an interruption. One with a warning is confirmed first. */
  choose(offer: Offer<Action>): void;
  /** Opens a menu of some offers at a place on the screen. */
  ask(offers: readonly Offer<Action>[], at: Point): void;
  /** Says which offer the pointer is on. */
  point(offer: Offer<Action> | null): void;
  /** Keeps an offer's odds in sight. */
  pin(offer: Offer<Action> | null): void;
}

/** What every board is given. */
export interface BoardProps<View extends BaseView = BaseView, Action extends BaseAction = BaseAction> {
  readonly view: View;
  /** The other seat's, once the game is over and all is shown. */
  readonly otherView: View | null;
  readonly play: Play<Action>;
  /** The offer that the pointer or the keyboard is on. */
  readonly pointed: Offer<Action> | null;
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

/** All that an offer takes. */
export const actionsOf = <Action extends BaseAction>({ action, rest = [] }: Offer<Action>): Action[] => [
  action,
  ...rest,
];

/** A route of one step or more as an offer. */
export const routeOffer = <Action extends BaseAction>(
  [action, ...rest]: readonly Action[],
  label: string,
  more: Partial<Offer<Action>> = {},
): Offer<Action> => ({ action: must(action), rest, label, hints: [], isRisky: false, warning: null, ...more });

/** Makes a piece or a place stand for the offers that pass a test. */
export function target<Action extends BaseAction>(play: Play<Action>, test: (action: Action) => boolean): Target {
  return targetOf(
    play,
    play.offers.filter(({ action }) => test(action)),
  );
}

/** Makes it stand for some offers or routes. One plain offer is taken at a click, and several open a menu. */
export function targetOf<Action extends BaseAction>(play: Play<Action>, offers: readonly Offer<Action>[]): Target {
  const [first] = offers;
  if (!first) return {};
  return {
    'data-target': first.rest ? 'route' : first.action.type,
    onClick(event) {
      event.stopPropagation();
      if (offers.length === 1 && !first.isRisky && !GRAVE.has(first.action.type)) play.choose(first);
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
