import type { OrderForMany, Ruling } from '@age-of-sail/core';
import { ofType, ruling, worded } from '@age-of-sail/core/authoring';
import type { Action } from '../../rules/index.js';
import { chartHexes } from './chart.js';
import type { Scope } from './scope.js';

/** "Add the rest", wherever ships and admirals are being picked for a fleet. */
export function ordersForMany({ view, words }: Scope, legal: readonly Action[]): readonly OrderForMany<Action>[] {
  const actions = view.forming ? ofType(legal, 'pickShip', 'pickAdmiral').slice(0, 1) : [];
  return actions.length > 0 ? [{ ...worded(words, 'message.addTheRest'), actions, followsOn: true }] : [];
}

/** Why to ask before a block sails into a hex that leads to a transit track. */
export function warningFor(scope: Scope, action: Action): Ruling | null {
  const track = action.type === 'sail' && chartHexes(scope).find(({ id }) => id === action.hex)?.exit;
  return track ? ruling(scope.words, 'message.leavesMap', { track }) : null;
}
