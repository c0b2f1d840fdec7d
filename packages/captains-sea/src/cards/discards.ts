// §1.7.3 Discarding a card to change one die.
import type { RollKind } from '../terms.js';
import type { Order, Throw } from '../types.js';

/** How a discard changes a die. Without `die` and `by`, it does so in the usual way. */
export type DieChange = Pick<Order<'discardForBonus'>, 'die' | 'by'>;

const DIE_CHANGES = [
  { die: 'plain', by: -1 },
  { die: 'plain', by: 1 },
  { die: 'odd', by: -1 },
  { die: 'odd', by: 1 },
] as const;

/** The three damage dice are alike but for the odd-coloured one, which the morale table reads too. */
const isFree = ({ dice, bonuses, oddDie }: Throw, die: 'odd' | 'plain'): boolean =>
  die === 'odd' ? oddDie === 0 : bonuses - Math.abs(oddDie) < dice - 1;

/** Toward the aim. A low odd die shakes the enemy, so it is the first to be lowered and the last to be raised. */
export function usualDamageChange(planned: Throw): (typeof DIE_CHANGES)[number] {
  const by = planned.bonusValue;
  const isOdd = by < 0 ? isFree(planned, 'odd') : !isFree(planned, 'plain');
  return { die: isOdd ? 'odd' : 'plain', by };
}

/** A player changes his own dice. §11.5 names nobody to roll for fire, so there either may. */
export const takesDiscard = (kind: RollKind, planned: Throw, isOwn: boolean): boolean =>
  planned.bonuses < planned.dice && (isOwn || kind === 'fireAboard');

/** The different things that a discard can do to a roll that takes one. */
export function dieChanges(kind: RollKind, planned: Throw): readonly DieChange[] {
  if (kind !== 'damage') return [{}];
  const usual = usualDamageChange(planned);
  return [{}, ...DIE_CHANGES.filter(({ die, by }) => isFree(planned, die) && (die !== usual.die || by !== usual.by))];
}

/** The dice with one more discard declared for them. */
export function withDiscard(kind: RollKind, planned: Throw, isOwn: boolean, change: DieChange): Throw {
  const bonuses = planned.bonuses + 1;
  if (kind !== 'damage') return { ...planned, bonuses, contrary: planned.contrary + Number(!isOwn) };
  const usual = usualDamageChange(planned);
  const { die = usual.die, by = usual.by } = change;
  const contrary = planned.contrary + Number(by !== planned.bonusValue);
  return { ...planned, bonuses, contrary, oddDie: die === 'odd' ? by : planned.oddDie };
}
