import { defineRule, memo, must } from '@age-of-sail/core/authoring';
import { ratedLeaderId, ratedShipId } from '../../model/ids.js';
import { sideOf } from '../../model/look-ups.js';
import { NATIONS, nationSchema, type Player, POWERS, SIDES, sideOfNation } from '../../model/nations.js';
import { countSchema, type Forces, inPlay } from '../../model/pieces.js';
import { type Components, componentsOf } from '../../pack/components.js';
import { type Action, type Context, sealed } from '../builders.js';
import { returnToPools } from './pools.js';

const parts = defineRule({
  sections: ['5.0'],
  frames: { demobilize: {} },
  decisions: {
    /** Which ships and leaders a side returns to their pools. Sealed. */
    demobilize: {},
  },
  actions: {
    /** Returns a ship to her pool. */
    demobilizeShip: {
      /** The ship that leaves play. */
      ship: ratedShipId,
    },
    /** Returns a leader to his pool. */
    demobilizeLeader: {
      /** The leader who leaves play. */
      leader: ratedLeaderId,
    },
  },
  events: {
    /** A nation returns counters to its pools. */
    demobilized: {
      /** The nation whose counters they are. */
      nation: nationSchema,
      /** How many ships. */
      ships: countSchema,
      /** How many leaders. */
      leaders: countSchema,
    },
  },
  refusals: {
    /** A nation still has more than its base force. */
    ABOVE_BASE: {},
  },
});

type Demobilizing = Action<'demobilizeShip' | 'demobilizeLeader' | 'done'>;

interface Counter {
  readonly id: string;
  readonly isShip: boolean;
  readonly navy: number;
  /** The pick last offered for it, kept so that core need not freeze a new one at every step. */
  offer: Demobilizing | null;
}

/** A side's ships and then its leaders, and the place of each in that list. */
const rosterOf = memo((forces: Forces, components: Components) => {
  const { ships, leaders } = inPlay(forces);
  const counter = (id: string, isShip: boolean): Counter => {
    const { nation } = isShip ? components.ship(id) : components.leader(id);
    return { id, isShip, navy: NATIONS.indexOf(nation), offer: null };
  };
  const counters = [...[...ships].map((id) => counter(id, true)), ...[...leaders].map((id) => counter(id, false))];
  const places = (ids: ReadonlySet<string>, first: number) => new Map([...ids].map((id, place) => [id, first + place]));
  return { counters, ships: places(ships, 0), leaders: places(leaders, ships.size) };
});

function offersOf({ state, pack }: Context, player: Player, picks: readonly Demobilizing[]): Demobilizing[] {
  const roster = rosterOf(state.forces[sideOf(state, player)], componentsOf(pack));
  const left: (Counter | null)[] = roster.counters.slice();
  for (const pick of picks) {
    if (pick.type === 'demobilizeShip') left[must(roster.ships.get(pick.ship))] = null;
    if (pick.type === 'demobilizeLeader') left[must(roster.leaders.get(pick.leader))] = null;
  }
  const offers: Demobilizing[] = [];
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

function picked(picks: readonly Demobilizing[]): { ships: string[]; leaders: string[] } {
  const gone = { ships: [] as string[], leaders: [] as string[] };
  for (const pick of picks) {
    if (pick.type === 'demobilizeShip') gone.ships.push(pick.ship);
    if (pick.type === 'demobilizeLeader') gone.leaders.push(pick.leader);
  }
  return gone;
}

/** Each nation keeps no more than its base force, and may keep less. */
export const demobilize = parts.with(
  sealed('demobilize', {
    asks: ['demobilize'],
    takes: ['demobilizeShip', 'demobilizeLeader', 'done'],
    place: { phases: ['forces'], next: [] },
    ask({ state }, _frame, player, picks) {
      const { ships, leaders } = inPlay(state.forces[sideOf(state, player)]);
      return picks.at(-1)?.type === 'done' || ships.size + leaders.size === 0 ? null : { kind: 'demobilize' };
    },
    offers: (context, _frame, player, picks) => offersOf(context, player, picks),
    refuse({ state }, _frame, action) {
      if (action.type === 'done') return 'ABOVE_BASE';
      const { ships, leaders } = inPlay(state.forces[sideOf(state, action.player)]);
      if (action.type === 'demobilizeShip') return ships.has(action.ship) ? 'ALREADY_CHOSEN' : 'UNKNOWN_SHIP';
      return leaders.has(action.leader) ? 'ALREADY_CHOSEN' : 'UNKNOWN_LEADER';
    },
    resolve(game, _frame, picksOf) {
      const components = componentsOf(game.pack);
      for (const side of SIDES) {
        const gone = picked(picksOf(game.state.seats[side]));
        returnToPools(game, side, gone.ships, gone.leaders);
        for (const nation of NATIONS.filter((it) => sideOfNation(it) === side)) {
          const ships = gone.ships.filter((id) => components.ship(id).nation === nation).length;
          const leaders = gone.leaders.filter((id) => components.leader(id).nation === nation).length;
          if (ships + leaders > 0) game.emit({ type: 'demobilized', rule: '5.0', nation, ships, leaders });
        }
      }
      game.next({ kind: 'draw', nation: 'england' });
    },
  }),
);
