import type { Modifier } from '@age-of-sail/core';
import { bestOf, checkSense, idsOf, must, parseShape, quoted, sumOf } from '@age-of-sail/core/authoring';
import { bySide, enemyOf, type Side } from '../../model/nations.js';
import { idsSchema, type Ship, shipsInPlay } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import { coverOf } from '../../rules/combat/leaders.js';
import { targetsOf } from '../../rules/combat/lines.js';
import { putFirst, tiedInDamage } from '../../rules/combat/reform.js';
import { isJointCommand, strengthOf } from '../../rules/combat/strength.js';
import type { Action } from '../../rules/index.js';
import { ownOf, type Scope } from './scope.js';

/** A ship's place in a line of battle. */
export interface Broadside extends Ship {
  /** The enemy ship at which she fires. */
  readonly target: string;
  /** How many dice she rolls, without a leader's die that has yet to be given. */
  readonly dice: number;
  /** What makes up that number. */
  readonly strength: readonly Modifier[];
}

/** The two lines as they stand, with each ship's target and dice (7.3 to 7.5); null unless you can see both. */
export function battleLines({ view, pack, words }: Scope): Readonly<Record<Side, readonly Broadside[]>> | null {
  const components = componentsOf(pack);
  const { battle } = view;
  const { england, europe } = battle?.lines ?? {};
  if (!battle || !england?.length || !europe?.length) return null;
  const lines = { england, europe };
  const joint = battle.round === 0 ? isJointCommand(components, europe) : battle.joint;
  const given = view.picks.flatMap((pick) => (pick.type === 'giveLeaderDie' ? pick.ship : []));
  return bySide((side) => {
    const enemies = lines[enemyOf(side)];
    const targets = targetsOf(lines[side], enemies.length, battle.round > 1);
    const inspired = view.options.simplifiedCombat
      ? []
      : [...coverOf(components, lines[side]).flatMap(({ ships }) => ships), ...given];
    return lines[side].map((ship, place) => {
      const strength = words.explain(
        strengthOf(components, ship, inspired.includes(ship.id), joint && side === 'europe'),
      );
      return { ...ship, target: must(enemies[must(targets[place])]).id, dice: sumOf(strength), strength };
    });
  });
}

/**
 * The actions that reform your line in this order of preference, for one call of `applyActions` (7.33). The rules
 * sort the line by damage, so the order counts only among ships with the same damage.
 */
export function battleLineActions({ view }: Scope, order: readonly string[]): readonly Action[] {
  const { player, side, forces } = ownOf(view);
  // An order of preference may still name ships that have left the line.
  const known = new Set([...idsOf(shipsInPlay(forces)), ...view.losses.map(({ ship }) => ship)]);
  const named = parseShape(idsSchema, order, 'order');
  checkSense('order', (report) => {
    for (const [index, id] of named.entries())
      if (!known.has(id)) report([index], `names ${quoted(id)}, which is not one of your ships`);
  });
  const line = view.battle?.lines[side] ?? [];
  const rank = (id: string) => (order.includes(id) ? order.indexOf(id) : order.length);
  const first = putFirst(view.picks);
  const made = first.length;
  for (let tied = tiedInDamage(line, first); tied.length > 0; tied = tiedInDamage(line, first)) {
    first.push(must(bestOf(tied, ({ id }) => -rank(id))).id);
  }
  return [...first.slice(made).map((ship): Action => ({ type: 'nextInLine', player, ship })), { type: 'done', player }];
}
