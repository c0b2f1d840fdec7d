import { defineRule, must, succeeds, sumBy, sumOf, wholeSchema } from '@age-of-sail/core/authoring';
import { shipId } from '../../model/ids.js';
import { battleOf, combatants } from '../../model/look-ups.js';
import { enemyOf, type Side, sideSchema } from '../../model/nations.js';
import { leadersAboard } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import type { Context, Game } from '../builders.js';
import { isBoarded } from './boarding.js';
import { type Result, unharmed } from './results.js';
import { strengthOf } from './strength.js';

/** A total over a whole line. */
const totalSchema = wholeSchema(0, 1_000_000);

const parts = defineRule({
  sections: ['11.N'],
  options: {
    /** Whole lines deal hits by their numbers and strength, in place of each ship's dice. */
    simplifiedCombat: { rule: '11.N' },
  },
  events: {
    /** A side's hits are counted in simplified combat. */
    hitsCounted: {
      /** The side that deals the hits. */
      side: sideSchema,
      /** Its attack values and its leaders' ratings together. */
      strength: totalSchema,
      /** One for each of its ships, and its margin if it is the stronger. */
      hits: totalSchema,
    },
  },
  rolls: {
    /** The roll for how many of the hits fall on a ship. */
    hits: { ship: shipId },
  },
});

const STRIKES_ON = 4;

/** Each ship deals a hit, and the stronger side its margin too. */
export const hitsOf = (ships: number, strength: number, enemyStrength: number): number =>
  ships + Math.max(0, strength - enemyStrength);

/** A side's attack values, after damage and joint command, and the ratings of all its leaders. */
function totalStrength({ state, pack }: Context, side: Side): number {
  const components = componentsOf(pack);
  const { ships } = combatants(state)[side];
  const joint = battleOf(state).joint && side === 'europe';
  const guns = sumOf(ships.flatMap((ship) => strengthOf(components, ship, false, joint)));
  return guns + sumBy(leadersAboard(ships), (leader) => components.leader(leader).rating);
}

/** A side deals one hit for each of its ships, and its margin in strength, down the enemy's line and round again. */
export function simplifiedFire(game: Game, side: Side): Result[] {
  const squadrons = combatants(game.state);
  const enemies = squadrons[enemyOf(side)].ships;
  const strength = totalStrength(game, side);
  let hits = hitsOf(squadrons[side].ships.length, strength, totalStrength(game, enemyOf(side)));
  game.emit({ type: 'hitsCounted', rule: '11.N', side, strength, hits });
  const taken = enemies.map((): number[] => []);
  for (let place = 0; hits > 0; place = (place + 1) % enemies.length) {
    const ship = must(enemies[place]).id;
    const roll = game.roll({ id: 'hits', params: { ship }, die: 'd6', atMost: STRIKES_ON });
    const damage = succeeds(roll) ? Math.min(hits, roll.total) : 0;
    game.emit({ type: 'damageRolled', rule: '11.N', ship, roll, damage });
    if (damage > 0) must(taken[place]).push(damage);
    hits -= damage;
  }
  // Each die that placed hits on her is a result that damages her (11.L).
  return enemies.map((ship, place) => {
    const blows = must(taken[place]);
    const captured = isBoarded(game, ship, blows.length);
    return { ...unharmed(), damage: captured ? 0 : sumBy(blows, (damage) => damage), captured };
  });
}

/** Simplified combat: hits are counted for a whole line, and spread along the enemy's. */
export const simplified = parts.with();
