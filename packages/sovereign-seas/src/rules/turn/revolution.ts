import { defineRule, rollSchema } from '@age-of-sail/core/authoring';
import { isSetUp } from '../../model/look-ups.js';
import { countSchema } from '../../model/pieces.js';
import type { Game } from '../builders.js';
import { drawFrom, leaderPool } from '../forces/pools.js';

const parts = defineRule({
  sections: ['11.C'],
  options: {
    /** French leaders leave their pool in 1793 to 1795, and then return one a year. It does nothing in other years. */
    revolution: { rule: '11.C' },
  },
  events: {
    /** The Revolution takes leaders from the French pool. Nobody sees which. */
    leadersPurged: {
      /** A die for the number of leaders. */
      roll: rollSchema,
      /** How many were taken: fewer than the roll if the pool ran out. */
      count: countSchema,
    },
    /** One purged leader returns to the French pool. */
    leaderRestored: {},
  },
  rolls: {
    /** The roll for the number of leaders to be purged. */
    revolution: {},
    /** The draw of a leader to be purged. */
    purge: {},
    /** The draw of a purged leader who returns. */
    restore: {},
  },
});

// Three dice purge eighteen leaders at most, and one returns each year.
const PURGES = { from: 1793, to: 1795, overBy: 1795 + 18 };

function revolutionIn(game: Game, year: number): void {
  const { purged } = game.state;
  if (year >= PURGES.from && year <= PURGES.to) {
    const roll = game.roll({ id: 'revolution', die: 'd6' });
    const victims = drawFrom(game, { id: 'purge' }, leaderPool(game, 'france'), roll.total);
    game.edit('purged').push(...victims);
    game.emit({ type: 'leadersPurged', rule: '11.C', roll, count: victims.length });
  } else if (year > PURGES.to && purged.length > 0) {
    const restored = game.draw({ id: 'restore' }, purged);
    game.edit().purged = purged.filter((id) => id !== restored);
    game.emit({ type: 'leaderRestored', rule: '11.C' });
  }
}

/** This year's purge or return. A war that starts after 1793 begins with those of the years that it has missed. */
export function purgeOrRestore(game: Game): void {
  const { options, year } = game.state;
  if (!options.revolution) return;
  const from = isSetUp(game.state) && year < PURGES.overBy ? PURGES.from : year;
  for (let due = from; due <= year; due++) revolutionIn(game, due);
}

/** A die of French leaders is purged in each of three years, and one returns in each year after. */
export const revolution = parts.with();
