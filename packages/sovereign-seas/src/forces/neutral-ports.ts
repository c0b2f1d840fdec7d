// 6.22: ships in a neutral port must leave it, so a reorganization gives them a squadron that can sail, if it can.
import { sumBy } from '@age-of-sail/core';
import type { Nation } from '../nations.js';
import { isCommanded, leadersAboard, SPAN_OF_COMMAND } from './command.js';
import { type Formed, freeMarkers, type Hull, isFull, isNeutral, type Muster, mayCommand } from './muster.js';
import type { Ship } from './schema.js';

/** One nation's ships in one neutral port, still in no squadron. */
interface Stranded {
  readonly port: string;
  readonly nation: Nation;
  ships: number;
}

const applies = ({ setUp, peace, lenient }: Muster): boolean => !setUp && !peace && !lenient;

const leadersOf = ({ box, leaders }: Muster, nation: Nation): number =>
  leaders.filter((id) => box.leader(id).nation === nation).length;

/** A marker that is open and has no port yet can still go anywhere. */
const markersOf = (muster: Muster, nation: Nation): number =>
  freeMarkers(muster).filter((marker) => marker.nation === nation).length +
  Number(muster.open?.port === null && muster.box.marker(muster.open.id).nation === nation);

const stacksFor = (ships: number): number => Math.ceil(ships / SPAN_OF_COMMAND);

/** The stranded ships for which a squadron could still be formed. */
export function dutiesOf(muster: Muster): Stranded[] {
  if (!applies(muster)) return [];
  const groups: Stranded[] = [];
  for (const { port, nation } of muster.ships) {
    if (port === null || !isNeutral(muster, port)) continue;
    const group = groups.find((it) => it.port === port && it.nation === nation);
    if (group) group.ships++;
    else groups.push({ port, nation, ships: 1 });
  }
  return groups.filter(
    ({ port, nation }) => !isFull(muster, port) && leadersOf(muster, nation) > 0 && markersOf(muster, nation) > 0,
  );
}

/** How many of a nation's leaders are not needed by stranded ships, leaving out those in one port. */
function spareLeaders(muster: Muster, nation: Nation, except: string | null): number {
  const owed = dutiesOf(muster).filter((it) => it.nation === nation && it.port !== except);
  return leadersOf(muster, nation) - sumBy(owed, ({ ships }) => stacksFor(ships));
}

const spareMarkers = (muster: Muster, nation: Nation): number =>
  markersOf(muster, nation) - dutiesOf(muster).filter((it) => it.nation === nation).length;

const isBound = (muster: Muster, { port }: Formed): boolean =>
  applies(muster) && port !== null && isNeutral(muster, port);

/** Whether a line can sail, or could once one of the leaders left boards its last ship. */
function canBeCommanded({ box, leaders }: Muster, id: string, ships: readonly Ship[]): boolean {
  const last = ships.at(-1);
  if (!last || isCommanded(ships)) return true;
  const leader = leaders.find((it) => mayCommand(box, it, { id, ships }));
  return leader !== undefined && isCommanded(ships.with(-1, { ...last, leader }));
}

/** For each port, whether a nation's marker there would leave stranded ships without one. */
export function wastesMarker(muster: Muster, nation: Nation): (port: string) => boolean {
  const ports = dutiesOf(muster).flatMap((it) => (it.nation === nation ? it.port : []));
  const isNeeded = ports.length > 0 && spareMarkers(muster, nation) <= 0;
  return (port) => isNeeded && !ports.includes(port);
}

/** Whether a squadron kept as it stands would take leaders that stranded ships need, or be stranded itself. */
export function keepStrands(muster: Muster, kept: Formed): boolean {
  const { box, leaders } = muster;
  const aboard = leadersAboard(kept.ships);
  const bound = isBound(muster, kept);
  if (bound) {
    const after = { ...muster, leaders: leaders.filter((id) => !aboard.includes(id)) };
    if (!canBeCommanded(after, kept.id, kept.ships)) return leaders.some((id) => mayCommand(box, id, kept));
    if (aboard.length <= stacksFor(kept.ships.length)) return false;
  }
  return aboard.some((leader) => {
    const { nation } = box.leader(leader);
    const taken = aboard.filter((id) => box.leader(id).nation === nation).length;
    return taken > spareLeaders(muster, nation, bound ? kept.port : null);
  });
}

/** For the open squadron, whether each leader is needed by stranded ships, and not by this squadron. */
export function wastesLeader(muster: Muster, open: Formed): (leader: string) => boolean {
  const { box } = muster;
  const bound = isBound(muster, open);
  if (!bound && dutiesOf(muster).length === 0) return () => false;
  // The leader who lets the squadron sail is never wasted, but one who cannot serve in it yet would take his place.
  if (bound && !isCommanded(open.ships)) return (leader) => !mayCommand(box, leader, open);
  const lying = bound ? muster.ships.filter(({ port }) => port === open.port).length : 0;
  const toCome = bound ? stacksFor(open.ships.length + lying) - stacksFor(open.ships.length) : 0;
  return (leader) => spareLeaders(muster, box.leader(leader).nation, bound ? open.port : null) <= toCome;
}

/** For a squadron in a neutral port, whether each ship would be one more than its leaders can take out. */
export function overloads(muster: Muster, open: Formed): (hull: Hull) => boolean {
  const { box, leaders } = muster;
  const isLed = leadersAboard(open.ships).length > 0 || leaders.some((id) => mayCommand(box, id, open));
  if (!isBound(muster, open) || !isLed) return () => false;
  const lying = muster.ships.filter(({ port }) => port === open.port).length;
  const needed = stacksFor(open.ships.length + lying);
  // A new ship may not take the place, or the leader, that a stranded one needs.
  const stacks = stacksFor(open.ships.length + lying + 1);
  const spare = Math.max(0, spareLeaders(muster, box.marker(open.id).nation, open.port));
  const aboard = leadersAboard(open.ships).length;
  const takesNew = stacks <= aboard + spare || (stacks === needed && needed <= Math.max(1, aboard));
  return ({ id, damage, port }) =>
    (port === null && !takesNew) || !canBeCommanded(muster, open.id, [...open.ships, { id, damage, leader: null }]);
}

/** Whether a squadron in a neutral port still lacks a leader that it could have, or ships that need it. */
export function leavesStranded(muster: Muster, open: Formed, joiners: readonly Hull[]): boolean {
  if (!isBound(muster, open)) return false;
  if (!isCommanded(open.ships)) return canBeCommanded(muster, open.id, open.ships);
  const left = joiners.filter(({ port }) => port === open.port);
  const duties = dutiesOf(muster);
  const canFollow = (nation: Nation) =>
    duties.some((it) => it.port === open.port && it.nation === nation) &&
    spareLeaders(muster, nation, null) >= 0 &&
    spareMarkers(muster, nation) >= 0;
  return ![...new Set(left.map(({ nation }) => nation))].every(canFollow);
}
