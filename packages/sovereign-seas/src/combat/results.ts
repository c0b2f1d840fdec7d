// The end of a round: damage, leader casualties, sinkings and disengagement.
import { must } from '@age-of-sail/core/authoring';
import type { Ship, Squadron } from '../forces/schema.js';
import { enemyOf, SIDES, type Side, sideOfNation } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { addToReserve, alter, recordSinking, removeMarker, rollDice, sendAway } from '../table.js';
import type { Play } from '../types.js';
import { battleOf, combatants } from './battle.js';
import { isSunk, targetsOf } from './lines.js';

const INJURED_ON = 8;
const KILLED_ON = 12;

/** What a round's fire does to one ship. */
export interface Result {
  damage: number;
  disabled: boolean;
  captured: boolean;
}

/** The result for a ship that nothing struck. */
export const unharmed = (): Result => ({ damage: 0, disabled: false, captured: false });

/** Rolls for a leader whose ship was damaged, sunk or taken, and says whether he is still in play (7.4, 11.L). */
function comesThrough(game: Play, leader: string, captured: boolean): boolean {
  const roll = rollDice(game, 2, '7.4', `the fate of ${componentsOf(game.pack).leader(leader).name}`);
  const wounded = roll.total >= INJURED_ON ? 'injured' : 'unhurt';
  const fate = roll.total >= KILLED_ON ? 'killed' : captured ? 'paroled' : wounded;
  game.emit({ type: 'leaderRolled', rule: captured ? '11.L' : '7.4', leader, roll, fate });
  if (fate === 'killed') game.edit('dead').push(leader);
  else if (fate !== 'unhurt') sendAway(game, leader);
  return fate === 'unhurt';
}

/** The prize goes to the nation of the ship that faced her, and Russians count as English (11.L, 11.O). */
function takePrize(game: Play, ship: string, captor: Ship): void {
  const { nation } = componentsOf(game.pack).ship(captor.id);
  game.edit('losses').push({ ship, captured: true });
  game.edit('prizes').push({ ship, nation: nation === 'russia' ? 'england' : nation });
}

function creditNelson(game: Play, loser: Side): void {
  const { nelsonNeeds } = battleOf(game.state);
  if (nelsonNeeds && sideOfNation(componentsOf(game.pack).leader(game.pack.named.nelson).nation) !== loser) {
    game.edit('battle').nelsonNeeds = nelsonNeeds - 1;
  }
}

/** Applies one side's results, and returns the ships that stay in its line. */
function suffer(game: Play, side: Side, squadrons: Record<Side, Squadron>, results: readonly Result[]): Ship[] {
  const enemies = squadrons[enemyOf(side)].ships;
  const facing = targetsOf(squadrons[side].ships, enemies.length, battleOf(game.state).round > 1);
  return squadrons[side].ships.flatMap((before, place) => {
    const { damage, disabled, captured } = must(results[place]);
    if (damage === 0 && !disabled && !captured) return [before];
    const atRisk = damage > 0 || captured;
    const leader =
      before.leader !== null && (!atRisk || comesThrough(game, before.leader, captured)) ? before.leader : null;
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

/** Applies a round's results together. A side with no undamaged ship left disengages and is disbanded (7.6). */
export function applyResults(game: Play, results: Record<Side, readonly Result[]>): void {
  const squadrons = combatants(game.state);
  const lines = SIDES.map((side) => ({ side, ships: suffer(game, side, squadrons, results[side]) }));
  for (const { side, ships } of lines) {
    const { id, token } = squadrons[side];
    if (ships.some(({ damage }) => damage === 0)) alter(game, side, id, { ships });
    else {
      removeMarker(game, side, id);
      addToReserve(game, side, ships, null);
      game.emit({ type: 'disengaged', rule: '7.6', side, token, area: battleOf(game.state).area });
    }
  }
}
