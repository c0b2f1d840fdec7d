import { defineRule } from '@age-of-sail/core/authoring';
import { leaderId } from '../../model/ids.js';
import { battleOf, combatants } from '../../model/look-ups.js';
import { enemyOf, type Side, sideOfNation } from '../../model/nations.js';
import { leadersAboard, leadersInPlay } from '../../model/pieces.js';
import { returnYearSchema } from '../../model/war.js';
import { componentsOf } from '../../pack/components.js';
import { sendAway } from '../basics/losses.js';
import type { Context, Game } from '../builders.js';
import { returnToPools } from '../forces/pools.js';

const parts = defineRule({
  sections: ['11.J'],
  options: {
    /** Nelson misses a year after a battle in which three in four of the enemy are sunk or taken. */
    nelsonsYearOff: { rule: '11.J' },
  },
  events: {
    /** Nelson leaves play after a crushing victory. */
    leaderRested: {
      leader: leaderId,
      /** The year in which he comes back. */
      returns: returnYearSchema,
    },
  },
});

const nelsonsSide = ({ pack }: Context): Side => sideOfNation(componentsOf(pack).leader(pack.named.nelson).nation);

/** If Nelson is in the battle, how many of these enemies he needs: three in four, rounded down, but at least one. */
export function nelsonsTarget(context: Context): number | null {
  if (!context.state.options.nelsonsYearOff) return null;
  const side = nelsonsSide(context);
  const squadrons = combatants(context.state);
  if (!leadersAboard(squadrons[side].ships).includes(context.pack.named.nelson)) return null;
  return Math.max(1, Math.floor((squadrons[enemyOf(side)].ships.length * 3) / 4));
}

/** Counts a ship that a side has lost in the battle. */
export function creditNelson(game: Game, loser: Side): void {
  const { nelsonNeeds } = battleOf(game.state);
  if (nelsonNeeds && nelsonsSide(game) !== loser) game.edit('battle').nelsonNeeds = nelsonNeeds - 1;
}

/** As a battle ends, gives him his year off if he has earned it, and no wound has taken him out of play already. */
export function restNelson(game: Game): void {
  if (game.state.battle?.nelsonNeeds !== 0) return;
  const [leader, side] = [game.pack.named.nelson, nelsonsSide(game)];
  if (!leadersInPlay(game.state.forces[side]).includes(leader)) return;
  returnToPools(game, side, [], [leader]);
  game.emit({ type: 'leaderRested', rule: '11.J', leader, returns: sendAway(game, leader) });
}

/** Nelson misses a year when three in four of the enemy are sunk or taken. */
export const nelson = parts.with();
