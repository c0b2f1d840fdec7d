import { defineRule, modifierSchema, must, rollSchema, sumOf } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { shipId } from '../../model/ids.js';
import { battleOf, combatants, sideOf } from '../../model/look-ups.js';
import { bySide, enemyOf, type Side } from '../../model/nations.js';
import { countSchema, type Ship } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import { type Game, sealed } from '../builders.js';
import { isBoarded } from './boarding.js';
import { coverOf, undecidedLeaders } from './leaders.js';
import { targetsOf } from './lines.js';
import { applyResults, type Result, unharmed } from './results.js';
import { simplifiedFire } from './simplified.js';
import { strengthOf } from './strength.js';

const parts = defineRule({
  sections: ['7.31'],
  frames: { gunfire: {} },
  events: {
    /** A ship fires. */
    fired: {
      /** The ship that fires. */
      ship: shipId,
      /** The ship that she fires on. */
      target: shipId,
      /** What adds up to her number of dice. */
      strength: z.array(modifierSchema),
      /** Each die counts by itself, so the total means nothing. */
      roll: rollSchema,
      /** Her sixes, each of which is a die of damage. */
      hits: countSchema,
      /** Her fives, any of which disables. */
      disabling: countSchema,
    },
    /** A ship that was hit rolls for her damage. */
    damageRolled: {
      /** The ship that was hit. */
      ship: shipId,
      /** A die for each hit or, in simplified combat, the die that places hits on her (11.N). */
      roll: rollSchema,
      /** The damage that she takes. */
      damage: countSchema,
    },
  },
  rolls: {
    /** A ship's fire. */
    broadside: { ship: shipId },
    /** The roll for the damage to a ship that was hit. */
    damage: { ship: shipId },
  },
});

/** The face that hits. */
export const HIT = 6;
const DISABLES = 5;

function resultOf(game: Game, target: Ship, { hits, disabling }: { hits: number; disabling: number }): Result {
  if (isBoarded(game, target, hits + disabling)) return { ...unharmed(), captured: true };
  if (hits === 0) return { ...unharmed(), disabled: disabling > 0 };
  const roll = game.roll({ id: 'damage', params: { ship: target.id }, die: 'd6', count: hits });
  game.emit({ type: 'damageRolled', rule: '7.31', ship: target.id, roll, damage: roll.total });
  return { damage: roll.total, disabled: disabling > 0, captured: false };
}

/** One side's fire, and its results for each place in the enemy's line (7.31). */
function fire(game: Game, side: Side, chosen: readonly string[]): Result[] {
  const components = componentsOf(game.pack);
  const { round, joint } = battleOf(game.state);
  const squadrons = combatants(game.state);
  const line = squadrons[side].ships;
  const enemies = squadrons[enemyOf(side)].ships;
  // A set, because no ship gets a die from two leaders (7.4).
  const inspired = new Set([...coverOf(components, line).flatMap(({ ships }) => ships), ...chosen]);
  const targets = targetsOf(line, enemies.length, round > 1);
  const taken = enemies.map(() => ({ hits: 0, disabling: 0 }));
  for (const [place, ship] of line.entries()) {
    const aim = must(targets[place]);
    const strength = strengthOf(components, ship, inspired.has(ship.id), joint && side === 'europe');
    const roll = game.roll({ id: 'broadside', params: { ship: ship.id }, die: 'd6', count: sumOf(strength) });
    const hits = roll.dice.filter((face) => face === HIT).length;
    const disabling = roll.dice.filter((face) => face === DISABLES).length;
    game.emit({
      type: 'fired',
      rule: '7.31',
      ship: ship.id,
      target: must(enemies[aim]).id,
      strength: game.explain(strength),
      roll,
      hits,
      disabling,
    });
    must(taken[aim]).hits += hits;
    must(taken[aim]).disabling += disabling;
  }
  return enemies.map((target, place) => resultOf(game, target, must(taken[place])));
}

/** A round of gunfire: leaders' dice are settled, both sides fire, and only then does any result take effect. */
export const gunfire = parts.with(
  sealed('gunfire', {
    asks: ['leaderDie'],
    takes: ['giveLeaderDie'],
    place: { phases: ['combat'], next: [] },
    ask(context, _frame, player, picks) {
      const next = undecidedLeaders(context, sideOf(context.state, player))[picks.length];
      return next ? { kind: 'leaderDie', params: { leader: next.leader } } : null;
    },
    offers(context, _frame, player, picks) {
      const { leader, either } = must(undecidedLeaders(context, sideOf(context.state, player))[picks.length]);
      return either.map((ship) => ({ type: 'giveLeaderDie', player, leader, ship }));
    },
    refuse: () => 'NOT_NEAREST_SHIP',
    resolve(game, _frame, picksOf) {
      const { options, seats } = game.state;
      const dealt = bySide((side) => {
        const chosen = picksOf(seats[side]).map(({ ship }) => ship);
        return options.simplifiedCombat ? simplifiedFire(game, side) : fire(game, side, chosen);
      });
      applyResults(game, { england: dealt.europe, europe: dealt.england });
      game.next({ kind: 'retreats' });
    },
  }),
);
