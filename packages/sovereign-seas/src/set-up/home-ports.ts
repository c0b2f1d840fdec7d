// 3.7: each home port starts a war with a squadron that has a ship and a leader.
import { sumBy } from '@age-of-sail/core';
import type { Muster } from '../forces/muster.js';
import type { Politics } from '../movement/ports.js';
import type { Nation } from '../nations.js';
import type { Components } from '../pack/components.js';
import type { Port } from '../pack/schema.js';

/** The ports that a nation controls. */
export const nationalPorts = (box: Components, { ports }: Politics, nation: Nation): Port[] =>
  box.pack.ports.list.filter(({ id }) => ports[id] === nation);

/** What a nation has left at set-up, beside the home ports that it must still provide for. */
export interface Provision {
  /** Squadrons still to be formed for home ports, as far as its forces allow. One that is open and has ships is formed. */
  readonly owed: number;
  readonly ships: number;
  readonly leaders: number;
  readonly markers: number;
  /** Whether its ports could take one more squadron with ships (6.21). */
  readonly hasBerth: boolean;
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
  const due = Math.min(
    ports.filter(({ kind }) => kind === 'home').length,
    ships + sumBy(real, (it) => it.ships.length) + muster.berthed.filter((hull) => hull.nation === nation).length,
    leaders + sumBy(real, (it) => it.ships.filter(({ leader }) => leader !== null).length),
    allMarkers,
  );
  // An open squadron that has ships and no leader has a claim on one.
  const claimed = open && real.includes(open) && open.ships.every(({ leader }) => leader === null) ? 1 : 0;
  return {
    owed: Math.max(0, due - real.length),
    ships,
    leaders: leaders - claimed,
    markers: allMarkers - formed.length,
    hasBerth: real.length < sumBy(ports, ({ rating }) => rating),
  };
}
