import { clamp, defineRule } from '@age-of-sail/core/authoring';
import { MOST_MANPOWER } from '../../model/position.js';
import { countSchema, type Happening, type Nation, nationSchema } from '../../model/terms.js';
import { extrasOf } from '../../pack/components.js';
import type { Game } from '../builders.js';

const parts = defineRule({
  sections: ['5.2.1'],
  events: {
    /** A navy's manpower changed for good. */
    manpowerChanged: {
      /** The navy. */
      nation: nationSchema,
      /** Its points a turn from now on. */
      level: countSchema,
    },
  },
});

function setLevel(game: Game, nation: Nation, level: number): void {
  game.edit('manpower', 'level')[nation] = level;
  game.emit({ type: 'manpowerChanged', rule: '5.2.1', nation, level });
}

/** Moves a navy's marker, as far as its track goes. */
export function moveManpower(game: Game, nation: Nation, by: number): void {
  setLevel(game, nation, clamp(game.state.manpower.level[nation] + by, 0, MOST_MANPOWER));
}

/** Raises a navy's manpower for good, by an event that happens only once (5.2.1). */
export function raiseManpower(game: Game, happening: Happening, nation: Nation, by: number): void {
  game.edit('happened').push(happening);
  moveManpower(game, nation, by);
}

/** Moves Spain's marker to the Manpower Draft box (5.2.1). */
export function draftSpaniards(game: Game): void {
  const { spanishDraft } = game.pack.manpower;
  if (game.state.manpower.level.spanish < spanishDraft) setLevel(game, 'spanish', spanishDraft);
}

/** The first sortie from Brest brings Lord Barham to the Admiralty, if nothing has yet (15.1). */
export function callBarham(game: Game): void {
  if (!game.state.scenario.rules.randomEvents || game.state.happened.includes('barham')) return;
  game.emit({ type: 'happened', rule: '15.1', happening: 'barham', roll: null, applies: true });
  raiseManpower(game, 'barham', 'british', game.pack.events.manpower.barham);
  for (const extra of extrasOf(game.pack, 'barham')) game.apply(extra, '15.1');
}

/** Events raise a navy's manpower for good. */
export const manpower = parts.with();
