// What the dice can be expected to do.

import { memo, must } from '@age-of-sail/core/authoring';
import type { Ship } from '../model/ship.js';
import type { Aim, Shot } from '../model/terms.js';
import type { Pack, ShipCard } from '../pack/schema.js';
import { TO_HIT } from '../rules/gunnery/broadside.js';
import { adjustedDamage, DAMAGE_DICE, type Damage, tableDamage } from '../rules/gunnery/effects.js';

/** The chance that a die with this modifier reaches a number. */
export const chanceOf = (needed: number, modifier: number): number =>
  Math.max(0, Math.min(6, 7 - needed + modifier)) / 6;

/** The chance of each total of some dice, from the chance of each number on one. */
function totals(dice: number, die: readonly number[]): number[] {
  let chances = [1];
  for (let thrown = 0; thrown < dice; thrown++) {
    const next = Array<number>(chances.length + die.length - 1).fill(0);
    for (let total = 0; total < chances.length; total++) {
      for (let face = 0; face < die.length; face++)
        next[total + face] = must(next[total + face]) + must(chances[total]) * must(die[face]);
    }
    chances = next;
  }
  return chances;
}

/** More dice than this on either side change practically nothing. */
const MOST_DICE = 60;
const netHitsKnown = new Map<number, readonly number[]>();

/** The chance of each number of net hits, where each side's chance is given in thirty-sixths. */
function netHits(attack: number, hitChance: number, defense: number, cancelChance: number): readonly number[] {
  const key = ((attack * 64 + defense) * 64 + hitChance) * 64 + cancelChance;
  let net = netHitsKnown.get(key);
  if (!net) {
    const hits = totals(attack, [1 - hitChance / 36, hitChance / 36]);
    const cancels = totals(defense, [1 - cancelChance / 36, cancelChance / 36]);
    net = hits.map((_, left) =>
      cancels.reduce((sum, chance, stopped) => sum + chance * (hits[left + stopped] ?? 0), 0),
    );
    netHitsKnown.set(key, net);
  }
  return net;
}

/** A broadside, as far as its damage depends on it. */
export interface Broadside {
  readonly dice: number;
  readonly modifier: number;
  readonly defenseDice: number;
  readonly defenseModifier: number;
  readonly hull: ShipCard['hullStrength'];
  readonly sail: Ship['sail'];
  readonly shot: Shot;
  readonly aim: Aim;
}

const DAMAGE_TOTALS = totals(DAMAGE_DICE, [0, ...Array<number>(6).fill(1 / 6)]);
/** What a crew's aim usually adds to the damage roll, or takes from it. */
const STEADINESS = 2;
const damageKnown = memo((_pack: Pack): Damage[][] => []);

/** The mean damage of some net hits. */
function meanDamage(pack: Pack, hits: number, { aim, shot, sail }: Broadside): Damage {
  const mean = { rigging: 0, hull: 0, crew: 0 };
  for (const [total, chance] of DAMAGE_TOTALS.entries()) {
    const printed = tableDamage(pack, hits, total + (aim === 'high' ? STEADINESS : -STEADINESS));
    const damage = adjustedDamage(printed, { aim, shot, rake: null }, sail);
    for (const track of ['rigging', 'hull', 'crew'] as const) mean[track] += chance * damage[track];
  }
  return mean;
}

/** The damage that a broadside can expect. A hull's rerolls are taken at their average worth. */
export function expectedDamage(pack: Pack, broadside: Broadside): Damage {
  const { dice, modifier, defenseDice, defenseModifier, hull, sail, shot, aim } = broadside;
  const plain = chanceOf(TO_HIT, defenseModifier);
  const rerolled = hull === 'average' ? 0 : hull === 'firm' ? plain / 6 : -(1 - plain) / 8;
  const chances = netHits(
    Math.min(dice, MOST_DICE),
    Math.round(36 * chanceOf(TO_HIT, modifier)),
    Math.min(defenseDice, MOST_DICE),
    Math.round(36 * Math.max(0, Math.min(1, plain + rerolled))),
  );
  const known = damageKnown(pack);
  const kind = 4 * Number(aim === 'high') + 2 * Number(shot === 'chain') + Number(sail === 'medium');
  known[kind] ??= [];
  const byHits = known[kind];
  const sum = { rigging: 0, hull: 0, crew: 0 };
  for (let hits = 1; hits < chances.length; hits++) {
    const damage = byHits[hits] ?? meanDamage(pack, hits, broadside);
    byHits[hits] = damage;
    const chance = chances[hits] ?? 0;
    sum.rigging += chance * damage.rigging;
    sum.hull += chance * damage.hull;
    sum.crew += chance * damage.crew;
  }
  return sum;
}
