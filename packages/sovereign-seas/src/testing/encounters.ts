// What is in progress at a layout's moment: a move, a battle, and the Battle markers.
import { must, type Report } from '@age-of-sail/core/authoring';
import { squadronAt, squadronOf } from '../model/look-ups.js';
import { enemyOf, SIDES } from '../model/nations.js';
import { type Components, componentsOf } from '../pack/components.js';
import { seniorRating } from '../rules/basics/command.js';
import type { Context, State } from '../rules/builders.js';
import { nelsonsTarget } from '../rules/combat/nelson.js';
import { isJointCommand } from '../rules/combat/strength.js';
import { STATION_RANGE } from '../rules/movement/on-station.js';
import { actingSide, roundsFired, timingOf } from './moments.js';
import type { Group, Places } from './places.js';
import type { Layout } from './schema.js';

/** The areas in which squadrons of both sides have stopped, the moment's own first (6.5). */
export function battlesOf(layout: Layout, { groups, area, mover }: Places, state: State, report: Report): string[] {
  const isUnderWay = layout.at === 'move' || layout.at === 'search';
  const stopped = groups.filter((it) => it.area && !(isUnderWay && it === mover));
  const isContested = (where: string) =>
    SIDES.every((side) => stopped.some((it) => it.side === side && it.area === where));
  const contested = stopped.map((it) => must(it.area)).filter(isContested);
  const { phase, atSea } = timingOf(layout);
  if (contested.length > 0 && state.phase !== 'movement' && state.phase !== 'combat')
    report(['at'], `has both sides at sea in ${contested[0]}, where they would have fought (4.C)`);
  if (phase !== 'combat' || !atSea) return [...new Set(contested)];
  const hasLine = (side: Group['side']) =>
    stopped.some((it) => it.side === side && it.area === area && (it.ships.length > 0 || layout.at === 'weatherGauge'));
  // By the time of a retreat, a side may have disengaged (7.6).
  if (layout.at !== 'retreat' && !SIDES.every(hasLine)) report(['ships'], `must have a ship of each side in ${area}`);
  return [...new Set([area, ...contested])];
}

function costOf(route: readonly string[], components: Components, report: Report): number {
  let cost = 0;
  for (let step = 1; step < route.length; step++) {
    const exit = components.exit(must(route[step - 1]), must(route[step]));
    if (!exit) report(['move', 'route', step], `has no border with ${route[step - 1]} (6.1)`);
    cost += exit?.cost ?? 0;
  }
  return cost;
}

/** The move in progress. */
export function moveOf(
  layout: Layout,
  { mover, area }: Places,
  { state, pack }: Context,
  report: Report,
): State['move'] {
  if (!mover) return null;
  const components = componentsOf(pack);
  const { side, given } = mover;
  const { route = [area], pointsSpent, failedToJoin, runningFor } = layout.move ?? {};
  const allowance = seniorRating(components, squadronOf(state, side, given.id).ships);
  const cost = costOf(route, components, report);
  const spent = pointsSpent ?? cost;
  if (side !== actingSide(layout)) report(['side'], `must be ${side}, whose squadron is moving`);
  if (spent > allowance && !runningFor)
    report(
      ['move', pointsSpent ? 'pointsSpent' : 'route'],
      `is more than the squadron's allowance of ${allowance} (6.1)`,
    );
  if (layout.at === 'station' && route.length > STATION_RANGE)
    report(['move', 'route'], `is too long for going on station, which allows ${STATION_RANGE} areas (11.A1)`);
  const isBattle = state.battles.includes(area);
  if (failedToJoin && !isBattle) report(['move', 'failedToJoin'], `needs a battle in ${area} (6.5)`);
  // A squadron that is free to move beside an enemy has searched for him, and missed.
  const hasMet = isBattle ? failedToJoin : layout.at === 'move' && squadronAt(state, enemyOf(side), area);
  return {
    side,
    squadron: given.id,
    pointsLeft: Math.max(0, allowance - spent),
    route,
    met: hasMet ? [area] : [],
    keep: null,
    ...(runningFor && { bound: runningFor }),
  };
}

/** The battle in progress. */
export function battleOf(layout: Layout, { area }: Places, { state, pack }: Context): State['battle'] {
  if (timingOf(layout).during !== 'battle') return null;
  const battle = { area, gauge: actingSide(layout), round: roundsFired(layout), joint: false, nelsonNeeds: null };
  if (battle.round === 0) return battle;
  const isFought = SIDES.every((side) => squadronAt(state, side, area));
  const line = squadronAt(state, 'europe', area)?.ships ?? [];
  return {
    ...battle,
    joint: layout.battle?.jointCommand ?? isJointCommand(componentsOf(pack), line),
    nelsonNeeds: layout.battle?.nelsonNeeds ?? (isFought ? nelsonsTarget({ state: { ...state, battle }, pack }) : null),
  };
}
