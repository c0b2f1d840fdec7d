import { NATIONS, POWERS, SIDES, type Side, sideOfNation } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { changeShips, refuse, sideOf } from '../table.js';
import { type Order, type Play, type Position, sealed } from '../types.js';
import { leadersAboard, shipsInPlay } from './command.js';
import { inPlay } from './pools.js';

type Pick = Order<'demobilizeShip' | 'demobilizeLeader' | 'done'>;

/** Returns ships and leaders to their pools. A leader whose ship goes without him stays ashore. */
export function returnToPools(game: Play, side: Side, ships: readonly string[], leaders: readonly string[]): void {
  const before = game.state.forces[side];
  const beached = leadersAboard(shipsInPlay(before).filter(({ id }) => ships.includes(id)));
  changeShips(game, side, (ship) => {
    if (ships.includes(ship.id)) return null;
    return ship.leader !== null && leaders.includes(ship.leader) ? { ...ship, leader: null } : ship;
  });
  game.edit('forces', side).ashore = [...before.ashore, ...beached].filter((id) => !leaders.includes(id));
}

function kept({ state }: Position, side: Side, picks: readonly Pick[]): { ships: string[]; leaders: string[] } {
  const all = inPlay(state.forces[side]);
  const gone = picked(picks);
  return {
    ships: [...all.ships].filter((id) => !gone.ships.includes(id)),
    leaders: [...all.leaders].filter((id) => !gone.leaders.includes(id)),
  };
}

function picked(picks: readonly Pick[]): { ships: string[]; leaders: string[] } {
  const gone = { ships: [] as string[], leaders: [] as string[] };
  for (const pick of picks) {
    if (pick.type === 'demobilizeShip') gone.ships.push(pick.ship);
    if (pick.type === 'demobilizeLeader') gone.leaders.push(pick.leader);
  }
  return gone;
}

function isAboveBase({ state, pack }: Position, { ships, leaders }: ReturnType<typeof kept>): boolean {
  const box = componentsOf(pack);
  const shipFlags = ships.map((id) => box.ship(id).nation);
  const leaderFlags = leaders.map((id) => box.leader(id).nation);
  return POWERS.some((nation) => {
    const { base } = state.war.navies[nation];
    const count = (flags: readonly string[]) => flags.reduce((sum, flag) => sum + (flag === nation ? 1 : 0), 0);
    return count(shipFlags) > base.ships || count(leaderFlags) > base.leaders;
  });
}

/** Each nation keeps no more than its base force, and may keep less (5.0). */
export const demobilize = sealed('demobilize', {
  takes: ['demobilizeShip', 'demobilizeLeader', 'done'],
  ask({ state }, _frame, player, picks) {
    const { ships, leaders } = inPlay(state.forces[sideOf(state, player)]);
    if (picks.at(-1)?.type === 'done' || ships.size + leaders.size === 0) return null;
    return {
      kind: 'demobilize',
      rule: '5.0',
      prompt: 'Demobilize ships and leaders until no nation is above its base force.',
    };
  },
  offers(position, _frame, player, picks) {
    const left = kept(position, sideOf(position.state, player), picks);
    const offers: Pick[] = left.ships.map((ship) => ({ type: 'demobilizeShip', player, ship }));
    for (const leader of left.leaders) offers.push({ type: 'demobilizeLeader', player, leader });
    if (!isAboveBase(position, left)) offers.push({ type: 'done', player });
    return offers;
  },
  refuse: (position, _frame, action) =>
    refuse(position, action, (order) => {
      if (order.type === 'done') return 'ABOVE_BASE';
      const { ships, leaders } = inPlay(position.state.forces[sideOf(position.state, order.player)]);
      if (order.type === 'demobilizeShip') return ships.has(order.ship) ? 'ALREADY_CHOSEN' : 'UNKNOWN_SHIP';
      return leaders.has(order.leader) ? 'ALREADY_CHOSEN' : 'UNKNOWN_LEADER';
    }),
  resolve(game, _frame, picksOf) {
    const box = componentsOf(game.pack);
    for (const side of SIDES) {
      const gone = picked(picksOf(game.state.seats[side]));
      returnToPools(game, side, gone.ships, gone.leaders);
      for (const nation of NATIONS.filter((it) => sideOfNation(it) === side)) {
        const ships = gone.ships.filter((id) => box.ship(id).nation === nation).length;
        const leaders = gone.leaders.filter((id) => box.leader(id).nation === nation).length;
        if (ships + leaders > 0) game.emit({ type: 'demobilized', rule: '5.0', nation, ships, leaders });
      }
    }
    game.next({ kind: 'draw', nation: 'england' });
  },
});
