// How a navy is divided among its squadrons.

import { must, sumBy } from '@age-of-sail/core/authoring';
import type { Side } from '../model/nations.js';
import { shipsInPlay } from '../model/pieces.js';
import { SPAN_OF_COMMAND } from '../rules/basics/command.js';
import { PICKET } from './forecast.js';
import type { Scene, Situation } from './situation.js';
import { isInvasionNear } from './stakes.js';

/** A way of dividing each of a side's navies. */
export interface Doctrine {
  /** The squadrons that are meant to fight. */
  readonly fleets: number;
  /** The first one's share of the ships that the pickets leave. The others share the rest equally. */
  readonly lead: number;
  /** The most squadrons of two ships, which only hold areas. */
  readonly pickets: number;
}

/** Every ship of the side in one fleet, whatever her nation. */
export const ALL_IN: Doctrine = { fleets: 1, lead: 1, pickets: 0 };

const doctrine = (fleets: number, lead: number, pickets: number): Doctrine => ({ fleets, lead, pickets });

/** Each beats one of the enemy's and loses to another, so the computer varies them. */
const DOCTRINES = {
  // Pickets pay when there are more of them than England can hunt.
  alone: [doctrine(1, 1, 0), doctrine(1, 1, 1), doctrine(1, 1, 2), doctrine(1, 1, 3)],
  allied: [doctrine(1, 1, 2), doctrine(1, 1, 4), doctrine(1, 1, 6)],
  // Only a fleet that outnumbers the enemy's by some seven ships can bring it to battle (6.5).
  againstFleets: [doctrine(1, 1, 4), doctrine(1, 1, 5)],
  againstPickets: [doctrine(4, 0, 5)],
};

/** The others that the search tries. */
export const ALTERNATIVES: Readonly<Record<Side, readonly Doctrine[]>> = {
  england: [
    doctrine(1, 1, 3),
    doctrine(1, 1, 5),
    doctrine(1, 1, 7),
    doctrine(2, 0.8, 6),
    doctrine(3, 0.7, 5),
    doctrine(5, 0, 4),
  ],
  europe: [
    doctrine(1, 1, 0),
    doctrine(1, 1, 1),
    doctrine(1, 1, 3),
    doctrine(1, 1, 6),
    doctrine(2, 0.8, 2),
    doctrine(0, 1, 9),
  ],
};

/** How many areas Europe controlled last year, beyond one for each navy (8.1). */
export const outpostsOf = ({ view }: Scene): number => view.control.length - (view.active.length - 1);

/** So many outposts show that Europe scattered its ships. */
const SCATTERED = 4;

/** Whether it did. If England had several squadrons out hunting, each has probably cleared one. */
function hasScattered(scene: Scene): boolean {
  const hunters = scene.view.forces.england?.squadrons.filter(({ ships }) => ships.length > PICKET).length ?? 0;
  return outpostsOf(scene) + Math.max(0, hunters - 1) >= SCATTERED + Number(scene.view.active.length > 2);
}

/** What the computer does, and expects of its enemy. England goes by what Europe did last year. */
export function usualDoctrines(scene: Scene, side: Side): readonly Doctrine[] {
  if (isInvasionNear(scene, 0)) return [ALL_IN];
  if (side === 'europe') return scene.view.active.length > 2 ? DOCTRINES.allied : DOCTRINES.alone;
  return hasScattered(scene) ? DOCTRINES.againstPickets : DOCTRINES.againstFleets;
}

/** This year's. It follows from the side's own ships, so that it is secret, and the same at every pick. */
export function doctrineOf(situation: Situation): Doctrine {
  const doctrines = usualDoctrines(situation, situation.side);
  const lot = sumBy(shipsInPlay(situation.forces), ({ id }) => id.length);
  return must(doctrines[lot % doctrines.length]);
}

/** The leaders that a line needs (6.4). */
const leadersFor = (ships: number): number => Math.ceil(ships / SPAN_OF_COMMAND);

/** The sizes of a navy's squadrons, the largest first. */
export function sizesOf({ fleets, lead, pickets }: Doctrine, ships: number, leaders: number): number[] {
  for (let posts = Math.min(pickets, Math.floor(ships / PICKET)); posts >= 0; posts--) {
    const rest = ships - posts * PICKET;
    const count = Math.min(fleets, leaders, Math.floor(rest / PICKET));
    const first = Math.min(Math.round(rest * Math.max(lead, 1 / count)), rest - PICKET * (count - 1));
    const sizes = Array.from({ length: count }, (_, place) =>
      place === 0 ? first : Math.ceil((rest - first - place + 1) / (count - 1)),
    );
    const needed = sizes.reduce((sum, size) => sum + leadersFor(size), posts);
    if (needed <= leaders || posts === 0) return [...sizes, ...Array.from({ length: posts }, () => PICKET)];
  }
  return [];
}
