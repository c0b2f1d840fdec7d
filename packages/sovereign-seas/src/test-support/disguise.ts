import type { Random } from '@age-of-sail/core';
import { leaderPool, shipPool } from '../forces/pools.js';
import type { Ship } from '../forces/schema.js';
import { enemyOf } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { defaultPack } from '../pack/index.js';
import { sideOf } from '../table.js';
import type { Player, State } from '../types.js';

/**
 * The same position with the opponent's secrets changed: other ships and leaders from the same pools, other damage,
 * and the contents of its markers dealt round, so that fleets and decoys change places.
 */
export function disguise(state: State, player: Player, random: Random): State {
  // Open play has no such secrets, and a battle shows its lines.
  if (state.options.openPlay || state.battle) return state;
  const box = componentsOf(defaultPack);
  const position = { state, pack: defaultPack };
  const side = enemyOf(sideOf(state, player));
  const forces = state.forces[side];
  const used = new Set<string>();
  const other = (id: string, pool: readonly string[]): string => {
    const free = pool.filter((it) => !used.has(it));
    const chosen = free.length > 0 ? random.pick(free) : id;
    used.add(chosen);
    return chosen;
  };
  const otherLeader = (id: string) => other(id, leaderPool(position, box.leader(id).nation));
  const otherShip = <T extends Ship>(ship: T): T => ({
    ...ship,
    id: [...forces.extras, ...forces.beganNeutral].includes(ship.id)
      ? ship.id
      : other(ship.id, shipPool(position, box.ship(ship.id).nation)),
    damage: random.below(2),
    leader: ship.leader && otherLeader(ship.leader),
  });
  const lines = forces.squadrons.map(({ ships }) => ships.map(otherShip));
  // Which ships must leave a neutral port is known from where they lie.
  const mayDeal = forces.beganNeutral.length === 0 && state.agenda[0]?.kind !== 'placeSquadron';
  const turn = mayDeal ? random.below(Math.max(1, lines.length)) : 0;
  const squadrons = forces.squadrons
    .map((it, index) => ({ ...it, ships: lines[(index + turn) % lines.length] ?? [] }))
    .reverse();
  return {
    ...state,
    forces: {
      ...state.forces,
      [side]: { ...forces, squadrons, reserve: forces.reserve.map(otherShip), ashore: forces.ashore.map(otherLeader) },
    },
    move: state.move?.side === side ? { ...state.move, pointsLeft: random.below(4) } : state.move,
  };
}
