import { defineRule } from '@age-of-sail/core/authoring';
import { areaId } from '../../model/ids.js';
import { battleOf, combatants } from '../../model/look-ups.js';
import { bySide, bySideSchema } from '../../model/nations.js';
import { countSchema, lineSchema, type Ship } from '../../model/pieces.js';
import { LAST_ROUND } from '../../model/position.js';
import type { Game } from '../builders.js';

const parts = defineRule({
  sections: ['7.3', '7.33'],
  events: {
    /** The lines are laid out for a round of gunfire. */
    linesFormed: {
      /** The area of the battle. */
      area: areaId,
      /** The round, counted from 1. */
      round: countSchema,
      /** Each side's ships, from the front. */
      lines: bySideSchema(lineSchema),
    },
  },
});

/**
 * For each ship of a line, the place in the enemy's line at which she fires. Surplus ships overmatch from the
 * enemy's front (7.3); once the lines have been reformed, the damaged ones do so from the rear (7.33).
 */
export function targetsOf(line: readonly Ship[], enemies: number, reformed: boolean): number[] {
  let fromFront = 0;
  let fromRear = 0;
  return line.map((ship, place) => {
    if (place < enemies) return place;
    return reformed && ship.damage > 0 ? enemies - 1 - (fromRear++ % enemies) : fromFront++ % enemies;
  });
}

/** Lays out the lines for the next round of gunfire (7.3). */
export function beginRound(game: Game): void {
  const { area, round } = battleOf(game.state);
  const squadrons = combatants(game.state);
  const next = Math.min(round + 1, LAST_ROUND);
  game.edit('battle').round = next;
  game.emit({
    type: 'linesFormed',
    rule: round === 0 ? '7.3' : '7.33',
    area,
    round: next,
    lines: bySide((side) => squadrons[side].ships),
    reveals: true,
  });
  game.next(
    round === 0 && game.state.options.battlesElsewhere ? { kind: 'venue', step: 'first' } : { kind: 'gunfire' },
  );
}

/** The two lines face each other ship for ship, and the longer doubles on the shorter. */
export const lines = parts.with();
