import { defineRule, must, ofType } from '@age-of-sail/core/authoring';
import { findBlock, harbourOf } from '../../model/blocks.js';
import type { Ship } from '../../model/pieces.js';
import { isDamaged } from '../../model/ships.js';
import type { Nation, Side } from '../../model/terms.js';
import { admiralOf, componentsOf, counterOf, portOf } from '../../pack/components.js';
import { isEuropean, zoneOf } from '../../pack/waters.js';
import { commanderOf, hasAbility } from '../admirals/command.js';
import type { Action, Cause, Context } from '../builders.js';

const parts = defineRule({
  sections: ['5.2.3', '5.2.1', '5.2.2'],
  refusals: {
    /** Too little manpower is left this turn. */
    NO_MANPOWER: { rule: '5.2.1' },
    /** Spain must first man the rest of her first group of ships at Cadiz. */
    MANNING_ORDER: { rule: '5.2.2' },
    /** Only a damaged ship in one of your ports can be repaired, and never a wreck. */
    NOT_DAMAGED: {},
    /** That port can repair no more ships this turn. */
    NO_DOCK: {},
    /** Cornwallis repairs one damaged ship of the Channel Fleet a turn, and only in home waters. */
    NO_ADMINISTRATOR: { rule: '8.6' },
    /** That is not one of your convoys on the Expedition and Transport track. */
    NOT_PREPARING: { rule: '5.2.1' },
  },
});

/** A side's work in the dockyards so far. */
export interface Yard {
  readonly context: Context;
  readonly side: Side;
  readonly manned: readonly string[];
  readonly repairs: readonly Action<'repair'>[];
  /** The port of each repair that takes a dock. */
  readonly docks: readonly string[];
  readonly steps: readonly Action<'prepare'>[];
  /** The manpower that each navy has left. */
  readonly points: Readonly<Record<Nation, number>>;
}

/** The port that holds one of a side's ships, manned or not. */
export function berthOf({ state }: Context, side: Side, id: string): string | undefined {
  const isShe = (ship: Ship): boolean => ship.id === id;
  for (const port in state.harbours) {
    if (state.holders[port] !== side) continue;
    const { ships, ordinary } = harbourOf(state, port);
    if (ordinary.some(isShe) || ships.some(isShe)) return port;
  }
  return undefined;
}

const crewOf = ({ pack }: Context, id: string): number => counterOf(pack, id).sound.defence;
const payerOf = (side: Side): Nation => (side === 'british' ? 'british' : 'french');

/** What one space of the track costs. A rising in Ireland makes it dearer for the British (22.3.2). */
function stepCost({ state, pack }: Context, side: Side): number {
  const isRising = state.sites.some(
    ({ id, invaded }) => invaded && componentsOf(pack).sites.get(id)?.aftermath === 'rising',
  );
  return side === 'british' && isRising ? pack.manpower.convoys.costInRising : pack.manpower.convoys.cost[side];
}

/** Adds up a side's picks. */
export function yardOf(context: Context, side: Side, picks: readonly Action[]): Yard {
  const { state, pack } = context;
  const { level, surge } = state.manpower;
  const manned = ofType(picks, 'man').map(({ ship }) => ship);
  const steps = ofType(picks, 'prepare');
  const points = {
    british: level.british + surge.british,
    french: level.french + surge.french,
    spanish: Math.max(level.spanish, Math.min(pack.manpower.spanishDraft, level.spanish + surge.spanish)),
  };
  if (steps.length > 0) points[payerOf(side)] -= steps.length * stepCost(context, side);
  for (const id of manned) {
    if (isEuropean(context, must(berthOf(context, side, id))))
      points[counterOf(pack, id).nation] -= crewOf(context, id);
  }
  const repairs = ofType(picks, 'repair');
  const docks = repairs.filter((it) => !it.administrator).map(({ ship }) => must(berthOf(context, side, ship)));
  return { context, side, manned, repairs, docks, steps, points };
}

/** Why a ship In Ordinary in a port cannot be manned. Jamaica and Havana man one ship a turn for nothing (5.2.1). */
export function whyNotMan({ context, side, manned, points }: Yard, port: string, id: string): Cause | null {
  const { scenario, firstToMan, fever } = context.state;
  if (manned.includes(id)) return 'ALREADY_PICKED';
  if (!scenario.rules.manpower) return 'NO_MANPOWER';
  if (!isEuropean(context, port)) {
    if (fever) return 'FEVER';
    return manned.some((it) => berthOf(context, side, it) === port) ? 'NO_MANPOWER' : null;
  }
  if (points[counterOf(context.pack, id).nation] < crewOf(context, id)) return 'NO_MANPOWER';
  return scenario.manningOrder.later.includes(id) && firstToMan.some((it) => !manned.includes(it))
    ? 'MANNING_ORDER'
    : null;
}

/** Why a port cannot repair one of its ships. Gibraltar lives on supplies from Algiers (5.2.3). */
export function whyNotRepair({ context, repairs, docks }: Yard, port: string, ship: Ship): Cause | null {
  const { state, pack } = context;
  if (!isDamaged(ship) || repairs.some((it) => it.ship === ship.id)) return 'NOT_DAMAGED';
  if (state.fever && !isEuropean(context, port)) return 'FEVER';
  const { algiers } = pack.objectives;
  const capacity =
    port === algiers.supplies && state.holders[algiers.port] === 'allied' ? 0 : portOf(pack, port).repair;
  return docks.filter((it) => it === port).length < capacity ? null : 'NO_DOCK';
}

/** The ships of the Channel Fleet, if Cornwallis commands it in home waters. In port he may always form it (8.6). */
function administered({ context, manned }: Yard): readonly Ship[] {
  const { state, pack } = context;
  const { block, zone, ports } = pack.admirals.administrator;
  const fleet = findBlock(state, 'british', block);
  if (fleet) {
    const isHome = zoneOf(context, fleet.place) === zone;
    return isHome && hasAbility(pack, commanderOf(pack, 'british', fleet), 'administrator') ? fleet.ships : [];
  }
  const isAshore = (port: string): boolean =>
    harbourOf(state, port).admirals.some((id) => admiralOf(pack, id).ability === 'administrator');
  const port = ports.find(isAshore);
  if (!port) return [];
  const { ships, ordinary } = harbourOf(state, port);
  // Manning and repairs come in any order (5.2).
  return [...ships, ...ordinary.filter(({ id }) => manned.includes(id))];
}

/** The ships of which Cornwallis may still repair one. */
export function administrable(yard: Yard): Ship[] {
  const { side, repairs } = yard;
  if (side !== 'british' || repairs.some((it) => it.administrator)) return [];
  return administered(yard).filter((ship) => isDamaged(ship) && !repairs.some((it) => it.ship === ship.id));
}

/** Where a convoy's next step may end: null on the track, or the ports in which it may be placed once ready. */
export function stepEnds(
  { context, side, steps, points }: Yard,
  id: string,
): readonly (string | null)[] | 'NOT_PREPARING' | 'NO_MANPOWER' {
  const { state, pack } = context;
  const { ready, ports } = pack.manpower.convoys;
  const convoy = state.convoys.find((it) => it.id === id && componentsOf(pack).blocks.get(id)?.side === side);
  const reached = (convoy?.step ?? ready) + steps.filter(({ block }) => block === id).length;
  if (reached >= ready) return 'NOT_PREPARING';
  if (!state.scenario.rules.manpower || points[payerOf(side)] < stepCost(context, side)) return 'NO_MANPOWER';
  return reached + 1 < ready
    ? [null]
    : ports[side].filter((port) => state.holders[port] === side && isEuropean(context, port));
}

/** What a side's manpower and dockyards can still do this turn, after the picks so far. */
export const dockyards = parts.with();
