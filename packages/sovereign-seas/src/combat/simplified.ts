// 11.N
import { must, sumBy, sumOf } from '@age-of-sail/core/authoring';
import { leadersAboard } from '../forces/command.js';
import { enemyOf, type Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { rollDice } from '../table.js';
import type { Play, Position } from '../types.js';
import { battleOf, combatants } from './battle.js';
import { isBoarded } from './boarding.js';
import { strengthOf } from './lines.js';
import { type Result, unharmed } from './results.js';

const MISSES_ON = 5;

/** A side's attack values, after damage and joint command, and the ratings of all its leaders. */
function totalStrength({ state, pack }: Position, side: Side): number {
  const box = componentsOf(pack);
  const { ships } = combatants(state)[side];
  const joint = battleOf(state).joint && side === 'europe';
  const guns = sumOf(ships.flatMap((ship) => strengthOf(box, ship, false, joint)));
  return guns + sumBy(leadersAboard(ships), (leader) => box.leader(leader).rating);
}

/** A side deals one hit for each of its ships, and its margin in strength, down the enemy's line and round again. */
export function simplifiedFire(game: Play, side: Side): Result[] {
  const squadrons = combatants(game.state);
  const enemies = squadrons[enemyOf(side)].ships;
  const strength = totalStrength(game, side);
  let hits = squadrons[side].ships.length + Math.max(0, strength - totalStrength(game, enemyOf(side)));
  game.emit({ type: 'hitsCounted', rule: '11.N', side, strength, hits });
  const taken = enemies.map((): number[] => []);
  for (let place = 0; hits > 0; place = (place + 1) % enemies.length) {
    const ship = must(enemies[place]).id;
    const roll = rollDice(game, 1, '11.N', `hits on ${componentsOf(game.pack).ship(ship).name}`);
    const damage = roll.total >= MISSES_ON ? 0 : Math.min(hits, roll.total);
    game.emit({ type: 'damageRolled', rule: '11.N', ship, roll, damage });
    if (damage > 0) must(taken[place]).push(damage);
    hits -= damage;
  }
  // 11.L: each die that placed hits on her is a result that damages her.
  return enemies.map((ship, place) => {
    const blows = must(taken[place]);
    const captured = isBoarded(game, ship, blows.length);
    return { ...unharmed(), damage: captured ? 0 : sumBy(blows, (damage) => damage), captured };
  });
}
