import { defineRule, sumBy } from '@age-of-sail/core/authoring';
import type { Nation } from '../../model/nations.js';
import { leadersAboard } from '../../model/pieces.js';
import type { Politics } from '../../model/politics.js';
import type { Components } from '../../pack/components.js';
import type { Port } from '../../pack/schema.js';
import { nationalPorts } from '../basics/ports.js';
import { hasRussians } from '../basics/russian-waters.js';
import type { Formed, Muster } from './muster.js';

const parts = defineRule({
  sections: ['3.7'],
  refusals: {
    /** A home port would be left without a squadron that has a ship and a leader. */
    HOME_PORT_EMPTY: {},
  },
});

/** Whether Russians may start in a port (11.O). */
export const suitsRussians = (components: Components, { area }: Port): boolean => components.area(area).european;

/** How many squadrons England's ports in European waters can take (6.21, 11.O). */
export const russianBerths = (components: Components, politics: Politics): number =>
  sumBy(nationalPorts(components, politics, 'england'), (port) => (suitsRussians(components, port) ? port.rating : 0));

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
  const { components, open } = muster;
  const ports = nationalPorts(components, muster.politics, nation);
  const formed = muster.formed.filter(({ id }) => components.marker(id).nation === nation);
  const real = formed.filter(({ ships }) => ships.length > 0);
  const ships = muster.ships.filter((hull) => hull.nation === nation).length;
  const leaders = muster.leaders.filter((id) => components.leader(id).nation === nation).length;
  const allMarkers = components.pack.squadrons.list.filter((marker) => marker.nation === nation).length;
  const homes = ports.filter(({ kind }) => kind === 'home');
  const countOwn = (hulls: readonly { id: string }[]) =>
    hulls.filter(({ id }) => components.ship(id).nation === nation).length;
  const countAboard = (line: Formed) =>
    leadersAboard(line.ships).filter((id) => components.leader(id).nation === nation).length;
  // Those already dealt with need counting only when those left are too few.
  let due = Math.min(homes.length, allMarkers);
  if (ships < due) due = Math.min(due, ships + sumBy(real, (it) => countOwn(it.ships)) + countOwn(muster.berthed));
  if (leaders < due) due = Math.min(due, leaders + sumBy(muster.formed, countAboard));
  const russian = muster.side === 'england' ? real.filter((it) => hasRussians(components, it.ships)) : [];
  const provided =
    real.length -
    russian.length +
    Math.min(russian.length, homes.filter((port) => suitsRussians(components, port)).length);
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

/** Each home port starts a war with a squadron that has a ship and a leader. */
export const homePorts = parts.with();
