import { defineRule, sumBy } from '@age-of-sail/core/authoring';
import type { Nation } from '../../model/nations.js';
import { leadersAboard, type Ship } from '../../model/pieces.js';
import { isCommanded, SPAN_OF_COMMAND } from '../basics/command.js';
import { type Formed, freeMarkers, type Hull, isFull, isNeutral, type Muster, mayCommand } from './muster.js';

const parts = defineRule({
  sections: ['6.22'],
  refusals: {
    /**
     * Ships in a neutral port would be left without a squadron that can sail. While their nation has a marker and their
     * side a leader, `done` is refused until they are in one, and so is any pick that would spend elsewhere the last
     * marker or leaders that they need.
     */
    NEUTRAL_SHIPS_IDLE: {},
  },
});

/** One nation's ships in one neutral port, still in no squadron. */
interface Stranded {
  readonly port: string;
  readonly nation: Nation;
  ships: number;
}

const applies = ({ setUp, peace, lenient }: Muster): boolean => !setUp && !peace && !lenient;

/** How many of these leaders could take any squadron out: all but the Russians (5.3, 11.O). */
const countFree = ({ components }: Muster, leaders: readonly string[]): number =>
  leaders.filter((id) => mayCommand(components, id, [])).length;

/** A marker that is open and has no port yet can still go anywhere. */
const markersOf = (muster: Muster, nation: Nation): number =>
  freeMarkers(muster).filter((marker) => marker.nation === nation).length +
  Number(muster.open?.port === null && muster.components.marker(muster.open.id).nation === nation);

const stacksFor = (ships: number): number => Math.ceil(ships / SPAN_OF_COMMAND);

/** The stranded ships for which a squadron could still be formed. */
export function strandedIn(muster: Muster): Stranded[] {
  if (!applies(muster)) return [];
  const groups: Stranded[] = [];
  // Ships in one port mostly come together, so the last port found not to be neutral is not looked up again.
  let passed: string | null = null;
  for (const { port, nation } of muster.ships) {
    if (port === null || port === passed) continue;
    if (!isNeutral(muster, port)) {
      passed = port;
      continue;
    }
    const group = groups.find((it) => it.port === port && it.nation === nation);
    if (group) group.ships++;
    else groups.push({ port, nation, ships: 1 });
  }
  return groups.filter(
    ({ port, nation }) =>
      !isFull(muster, port) && countFree(muster, muster.leaders) > 0 && markersOf(muster, nation) > 0,
  );
}

/** How many leaders are not needed by stranded ships, leaving out those in one port. Allies can leave a port together. */
function spareLeaders(muster: Muster, except: string | null): number {
  const lying = new Map<string, number>();
  for (const { port, ships } of strandedIn(muster))
    if (port !== except) lying.set(port, (lying.get(port) ?? 0) + ships);
  return countFree(muster, muster.leaders) - sumBy([...lying.values()], stacksFor);
}

const spareMarkers = (muster: Muster, nation: Nation): number =>
  markersOf(muster, nation) - strandedIn(muster).filter((it) => it.nation === nation).length;

const isBound = (muster: Muster, { port }: Formed): boolean =>
  applies(muster) && port !== null && isNeutral(muster, port);

/** Whether a line can sail, or could once one of the leaders left boards its last ship. */
function canBeCommanded({ components, leaders }: Muster, ships: readonly Ship[]): boolean {
  const last = ships.at(-1);
  if (!last || isCommanded(ships)) return true;
  const leader = leaders.find((it) => mayCommand(components, it, ships));
  return leader !== undefined && isCommanded(ships.with(-1, { ...last, leader }));
}

/** For each port, whether a nation's marker there would leave stranded ships without one. */
export function wastesMarker(muster: Muster, nation: Nation): (port: string) => boolean {
  const ports = strandedIn(muster).flatMap((it) => (it.nation === nation ? it.port : []));
  const isNeeded = ports.length > 0 && spareMarkers(muster, nation) <= 0;
  return (port) => isNeeded && !ports.includes(port);
}

/** Whether a squadron kept as it stands would take leaders that stranded ships need, or be stranded itself. */
export function keepStrands(muster: Muster, kept: Formed): boolean {
  const { components, leaders } = muster;
  const aboard = leadersAboard(kept.ships);
  const bound = isBound(muster, kept);
  if (bound) {
    const after = { ...muster, leaders: leaders.filter((id) => !aboard.includes(id)) };
    if (!canBeCommanded(after, kept.ships)) return leaders.some((id) => mayCommand(components, id, kept.ships));
    if (aboard.length <= stacksFor(kept.ships.length)) return false;
  }
  return aboard.length > Math.max(0, spareLeaders(muster, bound ? kept.port : null));
}

/** Whether one more leader for the open squadron is needed by stranded ships, and not by this squadron. */
export function wastesLeader(muster: Muster, open: Formed): boolean {
  const bound = isBound(muster, open);
  // The leader who lets the squadron sail is never wasted.
  if (bound ? !isCommanded(open.ships) : strandedIn(muster).length === 0) return false;
  const lying = bound ? muster.ships.filter(({ port }) => port === open.port).length : 0;
  const toCome = bound ? stacksFor(open.ships.length + lying) - stacksFor(open.ships.length) : 0;
  return spareLeaders(muster, bound ? open.port : null) <= toCome;
}

/** For a squadron in a neutral port, whether each ship would be one more than its leaders can take out. */
export function overloads(muster: Muster, open: Formed): (hull: Hull) => boolean {
  const { components, leaders } = muster;
  const isLed = leadersAboard(open.ships).length > 0 || leaders.some((id) => mayCommand(components, id, open.ships));
  if (!isBound(muster, open) || !isLed) return () => false;
  const lying = muster.ships.filter(({ port }) => port === open.port).length;
  const needed = stacksFor(open.ships.length + lying);
  // A new ship may not take the place, or the leader, that a stranded one needs.
  const stacks = stacksFor(open.ships.length + lying + 1);
  const spare = Math.max(0, spareLeaders(muster, open.port));
  const aboard = leadersAboard(open.ships).length;
  const takesNew = stacks <= aboard + spare || (stacks === needed && needed <= Math.max(1, aboard));
  return ({ id, damage, port }) =>
    (port === null && !takesNew) || !canBeCommanded(muster, [...open.ships, { id, damage, leader: null }]);
}

/** Whether a squadron in a neutral port still lacks a leader that it could have, or ships that need it. */
export function leavesStranded(muster: Muster, open: Formed, joiners: readonly Hull[]): boolean {
  if (!isBound(muster, open)) return false;
  if (!isCommanded(open.ships)) return canBeCommanded(muster, open.ships);
  const left = joiners.filter(({ port }) => port === open.port);
  const stranded = strandedIn(muster);
  const canFollow = (nation: Nation) =>
    stranded.some((it) => it.port === open.port && it.nation === nation) &&
    spareLeaders(muster, null) >= 0 &&
    spareMarkers(muster, nation) >= 0;
  return ![...new Set(left.map(({ nation }) => nation))].every(canFollow);
}

/** Ships in a neutral port must leave it, so a reorganization gives them a squadron that can sail, if it can. */
export const neutralPorts = parts.with();
