import type { Random } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { sideOf } from '../model/look-ups.js';
import { enemyOf, type Player } from '../model/nations.js';
import type { Ship, Squadron } from '../model/pieces.js';
import { componentsOf } from '../pack/components.js';
import { defaultPack } from '../pack/index.js';
import type { State } from '../rules/builders.js';
import { leaderPool, shipPool } from '../rules/forces/pools.js';

/** The same pools, but for which leaders were carried over or purged, which neither side knows. */
function otherPools(state: State, random: Random): State {
  const context = { state, pack: defaultPack };
  const pool = leaderPool(context, 'france');
  const [victim, ...purged] = state.purged;
  if (victim && pool.length > 0) return { ...state, purged: [random.pick(pool), ...purged] };
  const veteran = pool.find((id) => state.veterans.includes(id));
  const retired = defaultPack.leaders.list.find(
    ({ id, nation, wars }) =>
      nation === 'france' && !wars.includes(state.war.number) && ![...state.veterans, ...state.dead].includes(id),
  );
  if (!veteran || !retired) return state;
  return { ...state, veterans: state.veterans.map((id) => (id === veteran ? retired.id : id)) };
}

/**
 * The same position with the opponent's secrets changed: other ships and leaders from the same pools, other damage,
 * the contents of its markers dealt round, so that fleets and decoys change places, and fewer decoys still to be placed.
 */
export function disguise(state: State, player: Player, random: Random): State {
  if (state.options.openPlay) return otherPools(state, random);
  const components = componentsOf(defaultPack);
  const context = { state, pack: defaultPack };
  const side = enemyOf(sideOf(state, player));
  const { battle, move } = state;
  const forces = state.forces[side];
  const step = state.agenda.at(-1);
  const swaps = new Map<string, string>();
  const other = (id: string, pool: readonly string[]): string => {
    const free = pool.filter((it) => ![...swaps.values()].includes(it));
    swaps.set(id, free.length > 0 ? random.pick(free) : id);
    return must(swaps.get(id));
  };
  const swapped = (ids: readonly string[]) => [...new Set(ids.map((id) => swaps.get(id) ?? id))];
  const otherLeader = (id: string) => other(id, leaderPool(context, components.leader(id).nation));
  const otherShip = <T extends Ship>(ship: T): T => ({
    ...ship,
    id: forces.extras.includes(ship.id) ? ship.id : other(ship.id, shipPool(context, components.ship(ship.id).nation)),
    damage: random.below(2),
    leader: ship.leader && otherLeader(ship.leader),
  });
  // A battle shows its lines, and the ships that fall back from it.
  const hidden = forces.squadrons.filter(({ area }) => !battle || area !== battle.area);
  const lines = hidden.map(({ ships }) => ships.map(otherShip));
  // Which ships must leave a neutral port is known from where they lie, and a retreat shows which areas are controlled.
  const mayDeal = forces.beganNeutral.length === 0 && step?.kind !== 'placeSquadron' && step?.kind !== 'retreat';
  const turn = mayDeal ? random.below(Math.max(1, lines.length)) : 0;
  const isSpare = ({ token, ships }: Squadron) =>
    step?.kind === 'placeSquadron' && step.side !== side && token === 0 && ships.length === 0;
  const squadrons = forces.squadrons
    .map((it) => (hidden.includes(it) ? { ...it, ships: must(lines[(hidden.indexOf(it) + turn) % lines.length]) } : it))
    .filter((it) => !isSpare(it))
    .reverse();
  const reserve = forces.reserve.map((ship) => (battle && ship.port === null ? ship : otherShip(ship)));
  const ashore = forces.ashore.map(otherLeader);
  const beganNeutral = swapped(forces.beganNeutral);
  const sailed = swapped(forces.sailed).filter(() => random.below(2));
  const twin = {
    ...state,
    forces: { ...state.forces, [side]: { ...forces, squadrons, reserve, ashore, beganNeutral, sailed } },
    besieged: side === 'england' ? ['bay-of-bengal'].slice(random.below(2)) : state.besieged,
    move: move?.side === side ? { ...move, pointsLeft: random.below(4), keep: null } : move,
  };
  return otherPools(twin, random);
}
