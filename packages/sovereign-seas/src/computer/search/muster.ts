// A side's markers as a doctrine would form them.
import { must } from '@age-of-sail/core/authoring';
import { sideOfNation } from '../../model/nations.js';
import { DECOY_RATING } from '../../rules/basics/command.js';
import { type Camp, type Unit, unitOf } from '../board.js';
import { chartsOf } from '../chart.js';
import { bestBase } from '../dockyard.js';
import { type Doctrine, sizesOf } from '../doctrine.js';
import { type Force, PICKET, sized } from '../forecast.js';
import { JUNIOR } from '../intelligence.js';
import type { Scene } from '../situation.js';

/** The forces of a side's squadrons. The best leaders have the largest, and Europe's pickets the cheapest ships. */
export const forcesOf = ({ known }: Camp, doctrine: Doctrine): Force[] =>
  known.navies.flatMap(({ force, leaders }) =>
    sizesOf(doctrine, force.ships, leaders).map((ships, place, { length }): Force => {
      const rating = Math.max(place < 0.75 * length ? JUNIOR : 1, Math.ceil(force.rating - place / 2));
      if (ships > PICKET) return sized(force, ships, rating);
      const worth = (2 + force.worth) / 3;
      return { ...sized(force, ships, rating), dice: force.dice - 0.7, defense: force.defense - 0.7, worth };
    }),
  );

/** Its markers before they sail, decoys and all, each off its nation's best base. */
export function unitsOf(scene: Scene, camp: Camp, doctrine: Doctrine): Unit[] {
  const { view, components } = scene;
  const chart = chartsOf(components).open;
  const forces = forcesOf(camp, doctrine);
  const markers = components.pack.squadrons.list.filter(
    ({ nation }) => sideOfNation(nation) === camp.side && view.active.includes(nation),
  );
  return markers.map(({ nation }, place) => {
    const force = forces[place] ?? sized(camp.known.whole, 0, DECOY_RATING);
    const base = must(bestBase({ ...scene, side: camp.side }, force.ships > 0 ? (force.flag ?? nation) : nation));
    return unitOf(place + 1, force, chart.numberOf(base.area), chart);
  });
}
