import { must, sumOf } from '@age-of-sail/core/authoring';
import type { Ship } from '../forces/schema.js';
import { bySide, enemyOf, type Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { refuse } from '../refusals.js';
import { rollDice, sideOf } from '../table.js';
import { type Play, type Position, sealed } from '../types.js';
import { battleOf, combatants } from './battle.js';
import { isBoarded } from './boarding.js';
import { type Cover, coverOf, strengthOf, targetsOf } from './lines.js';
import { applyResults, type Result, unharmed } from './results.js';
import { simplifiedFire } from './simplified.js';

const HIT = 6;
const DISABLES = 5;

/** The leaders whose last die could go either way. Simplified combat has no leader dice (11.N). */
function undecided({ state, pack }: Position, side: Side): Cover[] {
  if (state.options.simplifiedCombat) return [];
  return coverOf(componentsOf(pack), combatants(state)[side].ships).filter(({ either }) => either.length > 0);
}

function resultOf(game: Play, target: Ship, { hits, disabling }: { hits: number; disabling: number }): Result {
  if (isBoarded(game, target, hits + disabling)) return { ...unharmed(), captured: true };
  if (hits === 0) return { ...unharmed(), disabled: disabling > 0 };
  const roll = rollDice(game, hits, '7.31', `the damage to ${componentsOf(game.pack).ship(target.id).name}`);
  game.emit({ type: 'damageRolled', rule: '7.31', ship: target.id, roll, damage: roll.total });
  return { damage: roll.total, disabled: disabling > 0, captured: false };
}

/** One side's fire, and its results for each place in the enemy's line (7.31). */
function fire(game: Play, side: Side, chosen: readonly string[]): Result[] {
  const box = componentsOf(game.pack);
  const { round, joint } = battleOf(game.state);
  const squadrons = combatants(game.state);
  const line = squadrons[side].ships;
  const enemies = squadrons[enemyOf(side)].ships;
  // A set, because no ship gets a die from two leaders (7.4).
  const inspired = new Set([...coverOf(box, line).flatMap(({ ships }) => ships), ...chosen]);
  const targets = targetsOf(line, enemies.length, round > 1);
  const taken = enemies.map(() => ({ hits: 0, disabling: 0 }));
  for (const [place, ship] of line.entries()) {
    const aim = must(targets[place]);
    const strength = strengthOf(box, ship, inspired.has(ship.id), joint && side === 'europe');
    const roll = rollDice(game, sumOf(strength), '7.31', `the fire of ${box.ship(ship.id).name}`);
    const hits = roll.dice.filter((face) => face === HIT).length;
    const disabling = roll.dice.filter((face) => face === DISABLES).length;
    game.emit({
      type: 'fired',
      rule: '7.31',
      ship: ship.id,
      target: must(enemies[aim]).id,
      strength,
      roll,
      hits,
      disabling,
    });
    must(taken[aim]).hits += hits;
    must(taken[aim]).disabling += disabling;
  }
  return enemies.map((target, place) => resultOf(game, target, must(taken[place])));
}

/** A round of gunfire: leaders' dice are settled, both sides fire, and only then does any result take effect (7.31). */
export const gunfire = sealed('gunfire', {
  takes: ['giveLeaderDie'],
  ask(position, _frame, player, picks) {
    const next = undecided(position, sideOf(position.state, player))[picks.length];
    if (!next) return null;
    return {
      kind: 'leaderDie',
      rule: '7.4',
      prompt: `Give ${componentsOf(position.pack).leader(next.leader).name}'s last die to the ship ahead or astern.`,
    };
  },
  offers(position, _frame, player, picks) {
    const { leader, either } = must(undecided(position, sideOf(position.state, player))[picks.length]);
    return either.map((ship) => ({ type: 'giveLeaderDie', player, leader, ship }));
  },
  refuse: (position, _frame, action) => refuse(position, action, () => 'NOT_NEAREST_SHIP'),
  resolve(game, _frame, picksOf) {
    const { options, seats } = game.state;
    const dealt = bySide((side) =>
      options.simplifiedCombat
        ? simplifiedFire(game, side)
        : fire(
            game,
            side,
            picksOf(seats[side]).map(({ ship }) => ship),
          ),
    );
    applyResults(game, { england: dealt.europe, europe: dealt.england });
    game.next({ kind: 'retreats' });
  },
});
