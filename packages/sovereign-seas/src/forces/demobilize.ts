import { memo, must } from '@age-of-sail/core/authoring';
import { NATIONS, POWERS, SIDES, type Side, sideOfNation } from '../nations.js';
import { type Components, componentsOf } from '../pack/components.js';
import { refuse } from '../refusals.js';
import { changeShips, sideOf } from '../table.js';
import { type Order, type Play, type Player, type Position, sealed } from '../types.js';
import { leadersAboard, shipsInPlay } from './command.js';
import { inPlay } from './pools.js';
import type { Forces } from './schema.js';

type Pick = Order<'demobilizeShip' | 'demobilizeLeader' | 'done'>;

/** Returns ships and leaders to their pools. A leader whose ship goes without him stays ashore. */
export function returnToPools(game: Play, side: Side, ships: readonly string[], leaders: readonly string[]): void {
  if (ships.length + leaders.length === 0) return;
  const before = game.state.forces[side];
  const beached = leadersAboard(shipsInPlay(before).filter(({ id }) => ships.includes(id)));
  changeShips(game, side, (ship) => {
    if (ships.includes(ship.id)) return null;
    return ship.leader !== null && leaders.includes(ship.leader) ? { ...ship, leader: null } : ship;
  });
  game.edit('forces', side).ashore = [...before.ashore, ...beached].filter((id) => !leaders.includes(id));
}

interface Counter {
  readonly id: string;
  readonly isShip: boolean;
  readonly navy: number;
  /** The pick last offered for it, kept so that core need not freeze a new one at every step. */
  offer: Pick | null;
}

/** A side's ships and then its leaders, and the place of each in that list. */
const rosterOf = memo((forces: Forces, box: Components) => {
  const { ships, leaders } = inPlay(forces);
  const counter = (id: string, isShip: boolean): Counter => {
    const { nation } = isShip ? box.ship(id) : box.leader(id);
    return { id, isShip, navy: NATIONS.indexOf(nation), offer: null };
  };
  const counters = [...[...ships].map((id) => counter(id, true)), ...[...leaders].map((id) => counter(id, false))];
  const places = (ids: ReadonlySet<string>, first: number) => new Map([...ids].map((id, place) => [id, first + place]));
  return { counters, ships: places(ships, 0), leaders: places(leaders, ships.size) };
});

function offersOf({ state, pack }: Position, player: Player, picks: readonly Pick[]): Pick[] {
  const roster = rosterOf(state.forces[sideOf(state, player)], componentsOf(pack));
  const left: (Counter | null)[] = roster.counters.slice();
  for (const pick of picks) {
    if (pick.type === 'demobilizeShip') left[must(roster.ships.get(pick.ship))] = null;
    if (pick.type === 'demobilizeLeader') left[must(roster.leaders.get(pick.leader))] = null;
  }
  const offers: Pick[] = [];
  const kept = NATIONS.map(() => ({ ships: 0, leaders: 0 }));
  for (const counter of left) {
    if (!counter) continue;
    const { id, isShip, navy } = counter;
    if (counter.offer?.player !== player)
      counter.offer = isShip
        ? { type: 'demobilizeShip', player, ship: id }
        : { type: 'demobilizeLeader', player, leader: id };
    offers.push(counter.offer);
    if (isShip) must(kept[navy]).ships++;
    else must(kept[navy]).leaders++;
  }
  const isWithinBase = POWERS.every((nation, navy) => {
    const { base } = state.war.navies[nation];
    return must(kept[navy]).ships <= base.ships && must(kept[navy]).leaders <= base.leaders;
  });
  if (isWithinBase) offers.push({ type: 'done', player });
  return offers;
}

function picked(picks: readonly Pick[]): { ships: string[]; leaders: string[] } {
  const gone = { ships: [] as string[], leaders: [] as string[] };
  for (const pick of picks) {
    if (pick.type === 'demobilizeShip') gone.ships.push(pick.ship);
    if (pick.type === 'demobilizeLeader') gone.leaders.push(pick.leader);
  }
  return gone;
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
  offers: (position, _frame, player, picks) => offersOf(position, player, picks),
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
