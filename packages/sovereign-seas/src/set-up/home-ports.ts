// 3.7: each home port starts a war with a squadron that has a ship and a leader.
import { sumBy } from '@age-of-sail/core/authoring';
import { hasRussians, leadersAboard } from '../forces/command.js';
import type { Formed, Muster } from '../forces/muster.js';
import type { Politics } from '../movement/ports.js';
import type { Nation } from '../nations.js';
import type { Components } from '../pack/components.js';
import type { Port } from '../pack/schema.js';

/** The ports that a nation controls. */
export const nationalPorts = (box: Components, { ports }: Politics, nation: Nation): Port[] =>
  box.pack.ports.list.filter(({ id }) => ports[id] === nation);

/** Whether Russians may start in a port (11.O). */
export const suitsRussians = (box: Components, { area }: Port): boolean => box.area(area).european;

/** How many squadrons England's ports in European waters can take (6.21, 11.O). */
export const russianBerths = (box: Components, politics: Politics): number =>
  sumBy(nationalPorts(box, politics, 'england'), (port) => (suitsRussians(box, port) ? port.rating : 0));

/** What a nation has left at set-up, beside the home ports that it must still provide for. */
export interface Provision {
  /** Squadrons still to be formed for home ports, as far as its forces allow. One that is open and has ships is formed. */
  readonly owed: number;
  readonly ships: number;
  readonly leaders: number;
  readonly markers: number;
  /** How many more squadrons with ships its ports could take (6.21). */
  readonly berths: number;
}

/** A nation's provision for its home ports so far. */
export function provisionOf(muster: Muster, nation: Nation): Provision {
  const { box, open } = muster;
  const ports = nationalPorts(box, muster.politics, nation);
  const formed = muster.formed.filter(({ id }) => box.marker(id).nation === nation);
  const real = formed.filter(({ ships }) => ships.length > 0);
  const ships = muster.ships.filter((hull) => hull.nation === nation).length;
  const leaders = muster.leaders.filter((id) => box.leader(id).nation === nation).length;
  const allMarkers = box.pack.squadrons.list.filter((marker) => marker.nation === nation).length;
  const homes = ports.filter(({ kind }) => kind === 'home');
  const countOwn = (hulls: readonly { id: string }[]) =>
    hulls.filter(({ id }) => box.ship(id).nation === nation).length;
  const countAboard = (line: Formed) =>
    leadersAboard(line.ships).filter((id) => box.leader(id).nation === nation).length;
  // Those already dealt with need counting only when those left are too few.
  let due = Math.min(homes.length, allMarkers);
  if (ships < due) due = Math.min(due, ships + sumBy(real, (it) => countOwn(it.ships)) + countOwn(muster.berthed));
  if (leaders < due) due = Math.min(due, leaders + sumBy(muster.formed, countAboard));
  const russian = muster.side === 'england' ? real.filter((it) => hasRussians(box, it.ships)) : [];
  const provided =
    real.length - russian.length + Math.min(russian.length, homes.filter((port) => suitsRussians(box, port)).length);
  // An open squadron that has ships and no leader has a claim on one, unless a Russian is to lead it.
  const claims = open && real.includes(open) && !russian.includes(open) && leadersAboard(open.ships).length === 0;
  return {
    owed: Math.max(0, due - provided),
    ships,
    leaders: leaders - (claims ? 1 : 0),
    markers: allMarkers - formed.length,
    berths: sumBy(ports, ({ rating }) => rating) - real.length,
  };
}

/** Whether a nation has a leader left whom its home ports do not need. */
export function canSpareLeader(muster: Muster, nation: Nation): boolean {
  const { leaders, owed } = provisionOf(muster, nation);
  return leaders > owed;
}
