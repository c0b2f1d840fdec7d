// Which enemy a ship steers for. The fleet is shared out, so that all can bring their guns to bear.

import { hexDistance } from '@age-of-sail/core';
import type { Ship } from '../model/pieces.js';
import type { Position } from '../model/position.js';
import { isBattery, isImmobile, isVulnerable } from '../model/ships.js';
import { hasGuns, targetFault } from '../rules/gunnery/targets.js';
import { middleOf } from './passage.js';
import type { Stance } from './stance.js';
import { isLastFlagship } from './worth.js';

/** The hexes that a ship will go out of her way, for each friend too many that has chosen the same enemy, or for a flagship. */
const DETOUR = { gathering: 30, inAction: 6, forFlagship: 10 };
/** The fleet is shared out among no more than this many of the enemies nearest to her. */
const MOST_SHARED = 16;

/**
 * Her quarry among some enemies, nearest first. In action the nearest ships choose first, two to an enemy. While the
 * fleet gathers the rearmost do, one to an enemy, which sends the van on down his line and brings all into action together.
 */
export function quarryOf(position: Position, ship: Ship, enemies: readonly Ship[], stance: Stance): Ship | undefined {
  const worthy = enemies.filter((it) => !isBattery(it) && !it.captured && !targetFault(ship, it));
  const near = (worthy.length > 0 ? worthy : enemies).slice(0, MOST_SHARED);
  if (near.length < 2) return near[0];
  // To take the enemy's last commander is to win (3.9.3), so every ship that is not much nearer another goes for him.
  const flagship = near.find((it) => isLastFlagship(position, it));
  const gapTo = (enemy = ship): number => hexDistance(ship.bow, enemy.bow);
  if (flagship && stance === 'fight' && gapTo(flagship) <= gapTo(near[0]) + DETOUR.forFlagship) return flagship;
  const gapOf = ({ bow }: Ship): number => {
    let gap = Number.POSITIVE_INFINITY;
    for (const enemy of near) gap = Math.min(gap, hexDistance(bow, enemy.bow));
    return gap;
  };
  const isGathering = stance === 'gather';
  const middle = middleOf(near);
  const fleet = position.ships
    .filter((it) => it === ship || (it.side === ship.side && hasGuns(it)))
    .map((it) => ({ it, gap: gapOf(it) }))
    .filter(({ it, gap }) => it === ship || gap <= 3 || !isImmobile(position, it))
    .map(({ it, gap }) => ({ it, rank: isGathering ? -hexDistance(it.bow, middle) : gap }))
    .sort((a, b) => a.rank - b.rank);
  // One that is beaten already needs nobody, and one that is Damaged or cannot move needs a ship less.
  const shares = near.map((enemy) => ({
    enemy,
    ships: isVulnerable(enemy) ? 3 : Number(enemy.damaged) + Number(!isGathering && isImmobile(position, enemy)),
  }));
  const detour = isGathering ? DETOUR.gathering : DETOUR.inAction;
  for (const { it } of fleet) {
    let [best, least] = [shares[0], Number.POSITIVE_INFINITY];
    for (const share of shares) {
      const cost = hexDistance(it.bow, share.enemy.bow) + detour * Math.max(0, share.ships - (isGathering ? 0 : 1));
      if (cost < least) [best, least] = [share, cost];
    }
    if (it === ship || !best) return best?.enemy;
    best.ships++;
  }
  return undefined;
}
