import { defineRule, must } from '@age-of-sail/core/authoring';
import { areaId, shipId } from '../../model/ids.js';
import { battleOf, combatants } from '../../model/look-ups.js';
import { enemyOf, SIDES, type Side } from '../../model/nations.js';
import { markerFields, type Ship, type Squadron } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import { isSunk, recordSinking } from '../basics/losses.js';
import { addToReserve, changeSquadron, removeMarker } from '../basics/squadrons.js';
import type { Game } from '../builders.js';
import { takePrize } from './boarding.js';
import { leaderComesThrough } from './leaders.js';
import { targetsOf } from './lines.js';
import { creditNelson } from './nelson.js';

const parts = defineRule({
  sections: ['7.31', '7.6'],
  events: {
    /** A ship drops out of the line. */
    shipDisabled: {
      /** The ship that is disabled. */
      ship: shipId,
    },
    /** A side has no undamaged ship left, and its squadron breaks up. */
    disengaged: {
      rule: '7.6',
      ...markerFields,
      /** The area of the battle. */
      area: areaId,
    },
  },
});

/** What a round's fire does to one ship. */
export interface Result {
  damage: number;
  disabled: boolean;
  captured: boolean;
}

/** The result for a ship that nothing struck. */
export const unharmed = (): Result => ({ damage: 0, disabled: false, captured: false });

/** Applies one side's results, and returns the ships that stay in its line. */
function applyResultsTo(game: Game, side: Side, squadrons: Record<Side, Squadron>, results: readonly Result[]): Ship[] {
  const enemies = squadrons[enemyOf(side)].ships;
  const facing = targetsOf(squadrons[side].ships, enemies.length, battleOf(game.state).round > 1);
  return squadrons[side].ships.flatMap((before, place) => {
    const { damage, disabled, captured } = must(results[place]);
    if (damage === 0 && !disabled && !captured) return [before];
    const atRisk = damage > 0 || captured;
    const leader =
      before.leader !== null && (!atRisk || leaderComesThrough(game, before.leader, captured)) ? before.leader : null;
    const ship = { id: before.id, damage: before.damage + damage, leader };
    if (captured || isSunk(componentsOf(game.pack), ship)) {
      if (captured) takePrize(game, ship.id, must(enemies[must(facing[place])]));
      else recordSinking(game, ship.id, '7.31');
      if (leader !== null) game.edit('forces', side, 'ashore').push(leader);
      creditNelson(game, side);
      return [];
    }
    if (!disabled) return [ship];
    game.emit({ type: 'shipDisabled', rule: '7.31', ship: ship.id });
    addToReserve(game, side, [ship], null);
    return [];
  });
}

/** Leaves a squadron these ships. With no undamaged one, or if it does not stand, it disengages and is disbanded (7.6). */
export function closeLine(game: Game, side: Side, { id, token }: Squadron, ships: Ship[], stands = true): void {
  const isSound = ships.some(({ damage }) => damage === 0);
  if (isSound && stands) changeSquadron(game, side, id, { ships });
  else {
    removeMarker(game, side, id);
    addToReserve(game, side, ships, null);
    if (!isSound) game.emit({ type: 'disengaged', rule: '7.6', side, token, area: battleOf(game.state).area });
  }
}

/** Applies a round's results together. */
export function applyResults(game: Game, results: Record<Side, readonly Result[]>): void {
  const squadrons = combatants(game.state);
  const lines = SIDES.map((side) => ({ side, ships: applyResultsTo(game, side, squadrons, results[side]) }));
  for (const { side, ships } of lines) closeLine(game, side, squadrons[side], ships);
}

/** The end of a round: damage, leaders' casualties, sinkings and disengagement. */
export const results = parts.with();
