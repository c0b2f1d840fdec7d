import type { Roll } from '@age-of-sail/core';
import { type BareModifier, defineRule, sumOf } from '@age-of-sail/core/authoring';
import type { Side } from '../../model/nations.js';
import { type Game, modifier } from '../builders.js';

const parts = defineRule({
  sections: ['3.3', '11.G'],
  options: {
    /** Both sides see all forces. Sealed choices stay sealed. */
    openPlay: { rule: '11.G' },
  },
  modifiers: {
    /** The sum of the modifiers that would give a side's forces away. */
    undisclosed: {},
  },
});

type Emitted = Parameters<Game['emit']>[0];

/** Records an event that only one side sees, unless play is open (11.G). */
export function tellSide(game: Game, side: Side, event: Emitted, publicForm?: Emitted): void {
  if (game.state.options.openPlay) game.emit(event);
  else game.tell(game.state.seats[side], event, publicForm);
}

/** Notes that what follows depends on a side's hidden forces, unless play is open (11.G). */
export function readSecretsOf(game: Game, side: Side): void {
  if (!game.state.options.openPlay) game.readSecret(game.state.seats[side]);
}

/** A roll as it is announced: the opponent hears the total, but not how the hidden part of it is made up. */
export function announced(game: Game, roll: Roll, hidden: readonly BareModifier[]): Roll {
  const open = roll.modifiers.filter(({ id }) => !hidden.some((it) => it.id === id));
  return { ...roll, modifiers: [...game.explain([modifier('undisclosed', sumOf(hidden))]), ...open] };
}

/** A side sees only the backs of the enemy's counters. */
export const fogOfWar = parts.with();
