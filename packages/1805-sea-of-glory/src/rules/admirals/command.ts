import { defineRule } from '@age-of-sail/core/authoring';
import type { Commander, Company } from '../../model/pieces.js';
import type { Nation, Side } from '../../model/terms.js';
import { type Admiral, admiralOf, countOfNation } from '../../pack/components.js';
import type { Pack } from '../../pack/schema.js';

const parts = defineRule({
  sections: ['8.2', '8.0', '8.3', '8.4', '8.5', '8.6'],
});

/** The most ships that a squadron commander may lead (8.3). */
const MOST_IN_A_SQUADRON = 10;

type Fleet = Pick<Company, 'ships' | 'admirals'>;

/** The navy whose admirals rank first: Spain's only if her ships outnumber the French (8.2). */
function leadingNation(pack: Pack, side: Side, { ships }: Fleet): Nation {
  if (side === 'british') return 'british';
  return countOfNation(pack, ships, 'spanish') * 2 > ships.length ? 'spanish' : 'french';
}

/** The highest-ranking named admiral aboard (8.2). Squadron commanders rank below the rest (2.6). */
function seniorOf(pack: Pack, side: Side, fleet: Fleet): Admiral | undefined {
  const nation = leadingNation(pack, side, fleet);
  const rank = (it: Admiral): number => (it.nation === nation ? 0 : 1000) + (it.squadron ? 100 : 0) + it.seniority;
  return fleet.admirals.map((id) => admiralOf(pack, id)).sort((a, b) => rank(a) - rank(b))[0];
}

/** Who commands: the senior admiral of the leading navy if he may, and otherwise its generic admiral (8.4). */
export function commanderOf(pack: Pack, side: Side, fleet: Fleet): Commander {
  const nation = leadingNation(pack, side, fleet);
  const senior = seniorOf(pack, side, fleet);
  if (senior?.nation !== nation || (senior.squadron && fleet.ships.length > MOST_IN_A_SQUADRON)) {
    return { admiral: null, nation, ...pack.admirals.generic[nation] };
  }
  return { admiral: senior.id, nation, seamanship: senior.seamanship, command: senior.command };
}

/** Whether a commander has a special ability (8.6). */
export const hasAbility = (pack: Pack, { admiral }: Commander, ability: Admiral['ability']): boolean =>
  admiral !== null && admiralOf(pack, admiral).ability === ability;

/** The chain of command. */
export const command = parts.with();
