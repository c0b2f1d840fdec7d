// The `'referee'` seat: like `'chance'` it is the host's, and a game has it only with the option `battlesElsewhere`.
import type { BaseAction, BaseView } from '../base-types.js';

/** Whether these options, a state's or a game's definitions, have battles fought elsewhere. */
export const hasReferee = ({ options }: { readonly options: object }): boolean => 'battlesElsewhere' in options;

/** Whether a seat is the referee's. In a game with none, a user's scenario may give that name to a side. */
export const isReferee = (state: { readonly options: object }, player: unknown): boolean =>
  player === 'referee' && hasReferee(state);

/** The computer leaves a battle to the referee, but agrees to settle it when it is asked. Otherwise `undefined`. */
export function suggestedVenue<Action extends BaseAction>(
  view: BaseView,
  legal: readonly Action[],
): Action | undefined {
  if (!hasReferee(view)) return undefined;
  const isAsked = view.pending.some(({ kind }) => kind === 'agreeToSettle');
  return legal.find(({ type }) => type === (isAsked ? 'settleHere' : 'fightElsewhere'));
}
