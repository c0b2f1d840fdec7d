// The `'chance'` seat: with manual dice, each die or draw is one of its decisions.
import { type Chance, FACES } from '../dice/rolls.js';
import type { BaseAction, Decision } from '../engine.js';
import type { ChanceAction } from './schemas.js';

/** Whether an action is the `'chance'` seat's. */
export const isChanceAction = (action: BaseAction): action is ChanceAction => action.player === 'chance';

/** The only piece in a draw that pads a secret count. */
export const BLANK = '(nothing)';

/** Whether an action answers such a draw. */
export const isBlank = (action: BaseAction | undefined): action is ChanceAction =>
  action !== undefined && isChanceAction(action) && action.type === 'drawPiece' && action.piece === BLANK;

/** The question for a die or draw. */
export function chanceDecision(chance: Chance): Decision {
  const { label, rule } = chance;
  if ('pieces' in chance && chance.pieces[0] === BLANK) {
    return { player: 'chance', kind: 'blank', rule, prompt: `Draw nothing for ${label}.`, secret: true };
  }
  if (!('die' in chance)) return { player: 'chance', kind: 'draw', rule, prompt: `Draw for ${label}.`, secret: true };
  const which = chance.of > 1 ? ` (${chance.nth} of ${chance.of})` : '';
  return { player: 'chance', kind: 'roll', rule, prompt: `Roll a ${chance.die}${which} for ${label}.`, secret: false };
}

/** One equally likely action for each face or piece, in the order of their results. */
export function chanceOffers(chance: Chance): readonly ChanceAction[] {
  return 'die' in chance
    ? FACES[chance.die].map((value) => ({ type: 'rollDie', player: 'chance', die: chance.die, value }))
    : chance.pieces.map((piece, index) => ({ type: 'drawPiece', player: 'chance', index, piece }));
}

/** A die or draw in one sentence. */
export const describeChance = (action: ChanceAction): string =>
  action.type === 'rollDie'
    ? `The ${action.die} shows ${action.value}.`
    : `Draw ${action.piece === BLANK ? 'nothing' : action.piece}.`;
