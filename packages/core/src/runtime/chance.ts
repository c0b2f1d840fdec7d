// The `'chance'` seat: with manual dice, each die or draw is one of its decisions.
import { type Chance, FACES } from '../dice/rolls.js';
import type { BaseAction } from '../engine.js';
import { NO_PARAMS } from '../text/message.js';
import type { AnyAsking, Runtime } from './loose.js';
import type { ChanceAction } from './schemas.js';

/** Thrown inside a step that lacks a manual roll. It is no `Error`, since it needs no stack and never leaves core. */
export class ChanceNeeded {
  constructor(readonly chance: Chance) {}
}

/** Whether an action is the `'chance'` seat's. */
export const isChanceAction = (action: BaseAction): action is ChanceAction => action.player === 'chance';

/** The only piece in a draw that pads a secret count. */
export const BLANK = '(nothing)';

/** Whether an action answers such a draw. */
export const isBlank = (action: BaseAction | undefined): action is ChanceAction =>
  action !== undefined && isChanceAction(action) && action.type === 'drawPiece' && action.piece === BLANK;

/** The question for a die or draw. */
export function chanceQuestion({ vocabulary }: Runtime, chance: Chance): AnyAsking {
  const label = { id: `roll.${chance.label.id}`, params: chance.label.params ?? NO_PARAMS };
  const rule = chance.label.rule ?? vocabulary.sections.get(label.id);
  if ('pieces' in chance) {
    const kind = chance.pieces[0] === BLANK ? 'blank' : 'draw';
    return { player: 'chance', kind, rule, params: { label }, secret: true };
  }
  const { die, nth, of } = chance;
  return { player: 'chance', kind: 'roll', rule, params: { label, die, nth, of }, secret: false };
}

/** One equally likely action for each face or piece, in the order of their results. */
export function chanceOffers(chance: Chance): readonly ChanceAction[] {
  return 'die' in chance
    ? FACES[chance.die].map((value) => ({ type: 'rollDie', player: 'chance', die: chance.die, value }))
    : chance.pieces.map((piece, index) => ({ type: 'drawPiece', player: 'chance', index, piece }));
}
