import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { cardId, type RollKind, shipId } from '../../model/terms.js';
import type { Throw } from '../../model/throw.js';
import { type Action, actionExtras } from '../builders.js';

const parts = defineRule({
  sections: ['1.7.3'],
  actions: {
    /** Discards any Hold card to change one die of a ship's roll by 1. A chaser's die cannot be changed so. */
    discardForBonus: {
      card: cardId,
      ship: shipId,
      /**
       * On the damage roll, with `by`: the odd-coloured die or a plain one. Only the odd die is read by the morale
       * table. Without them the total moves toward the aim, using the odd die first for low aim and last for high.
       */
      die: z.enum(['odd', 'plain']).optional(),
      /** On the damage roll, with `die`: what is added to it. */
      by: z.literal([1, -1]).optional(),
      extra: {
        /** The die that it changes: a damage die, another of the player's own, or one of the enemy's check for fire. */
        changes: z.enum(['odd', 'plain', 'own', 'enemy']),
        /** Whether a damage die goes up. */
        raises: z.boolean(),
      },
    },
  },
  refusals: {
    /** No such die is left for you to change in that way. */
    NO_DIE_FOR_BONUS: {
      /** Whether the action had `die` or `by`. */
      namesDie: z.boolean(),
    },
  },
  modifiers: {
    /** A card that was discarded for the die. */
    discard: {},
  },
});

/** How a discard changes a die. Without `die` and `by`, it does so in the usual way. */
export type DieChange = Pick<Action<'discardForBonus'>, 'die' | 'by'>;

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

/** A player changes his own dice. Nobody is named to roll for fire (11.5), so there either may. Chasers take none (11.9). */
export const takesDiscard = (kind: RollKind, planned: Throw, isOwn: boolean): boolean =>
  !planned.faces && kind !== 'chaser' && planned.bonuses < planned.dice && (isOwn || kind === 'fireAboard');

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

/** Any card may be discarded to change one die by 1. */
export const discards = parts.with(
  actionExtras('discardForBonus', ({ player, ship, die, by }, { roll, ships }) => {
    const [planned] = roll?.purpose === 'damage' ? roll.throws : [];
    const change = die && by ? { die, by } : planned && usualDamageChange(planned);
    if (change) return { changes: change.die, raises: change.by > 0 };
    const isEnemy = ships.some((it) => it.id === ship && it.player !== player);
    return { changes: isEnemy ? 'enemy' : 'own', raises: !isEnemy } as const;
  }),
);
