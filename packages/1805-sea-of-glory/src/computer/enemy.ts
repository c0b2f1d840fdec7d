// Where the computer takes the enemy's ships to be: by what it has seen, and by what is missing from his ports.

import { clamp, memo, sumBy } from '@age-of-sail/core/authoring';
import type { Band, Place } from '../model/pieces.js';
import { inPort, samePlace } from '../model/places.js';
import type { Force, Scenario } from '../model/scenario.js';
import { enemyOf, type Side, sideOf } from '../model/terms.js';
import type { SeaHex } from '../pack/chart.js';
import { counterOf } from '../pack/components.js';
import { hexOf } from '../pack/waters.js';
import { isOnTrail } from '../rules/basics/sightings.js';
import { once, type Situation } from './situation.js';

/** The attack value that an unseen ship of each side is taken to have. */
export const TYPICAL: Readonly<Record<Side, number>> = { british: 4, allied: 2.9 };
/** What a block is taken for when every ship seems to be accounted for, since a count of masts goes stale. */
const STRAY = { ships: 8, odds: 0.2 };
/** Missing ships beyond so many are taken to be in more than one fleet. */
const LARGEST_UNSEEN = 20;

/** Enemy ships that may be in one place. */
export interface Enemy {
  readonly place: Place;
  /** None on a track. */
  readonly hex: SeaHex | undefined;
  ships: number;
  /** The chance that they are there, and that the block is not fog or a frigate. */
  odds: number;
}

/** The middle of a band. */
export const middleOf = ({ least, most }: Band): number => (least + most) / 2;

const forcesOf = memo(({ forces }: Scenario) => {
  const of = (side: Side): Force[] => forces.filter((it) => it.side === side && it.place.kind !== 'northSea');
  return { british: of('british'), allied: of('allied') };
});

const arrived = once(({ state, side }) =>
  forcesOf(state.scenario)[enemyOf(side)].filter(({ turn }) => (turn ?? 0) <= state.date),
);

/** The manned ships in an enemy port: by the last count, or else as the scenario gave them. */
export function shipsInPort(situation: Situation, port: string): number {
  const count = situation.state.intelligence.masts.find((it) => it.port === port)?.report.ships;
  const given = sumBy(arrived(situation), ({ place, ships }) =>
    place.kind === 'port' && place.port === port ? ships.length : 0,
  );
  return count ? clamp(given || middleOf(count), count.least, count.most) : given;
}

/** The force that began where a block still stands, or that is still on its way across the Atlantic. */
export const forceAt = (situation: Situation, place: Place): Force | undefined =>
  arrived(situation).find(({ place: start, turn }) => {
    if (start.kind === 'zone') return place.kind === 'zone' && place.port === start.port;
    if (start.kind !== 'track' || place.kind !== 'track') return start.kind === 'sea' && samePlace(start, place);
    const age = situation.state.date - (turn ?? situation.state.scenario.firstTurn);
    return start.track === place.track && [0, 1].includes(place.box - start.box - age);
  });

/** What was seen of the blocks in a place, or is known from the set-up; nothing if they could be anything. */
function seenAt(situation: Situation, place: Place): Pick<Enemy, 'ships' | 'odds'> | undefined {
  let seen: Pick<Enemy, 'ships' | 'odds'> | undefined;
  for (const sighting of situation.state.intelligence.sightings) {
    if (!isOnTrail(sighting, place)) continue;
    const [ships, odds] = [middleOf(sighting.report.ships), 1 / sighting.trail.length];
    if (ships > 0 ? ships * odds >= (seen ? seen.ships * seen.odds : 0) : !seen && odds === 1) seen = { ships, odds };
  }
  const force = seen ? undefined : forceAt(situation, place);
  if (!force) return seen;
  const isBeside = ({ place: it }: { place: Place }): boolean =>
    it.kind === 'zone' && place.kind === 'zone' && it.port === place.port;
  return { ships: force.ships.length, odds: 1 / Math.max(1, situation.state.contacts.filter(isBeside).length) };
}

/** Every force of the enemy's, in port or out. The ships that are nowhere else are in the blocks not yet seen. */
export const enemiesOf = once((situation): readonly Enemy[] => {
  const { state, pack, side } = situation;
  const enemy = enemyOf(side);
  const enemies: Enemy[] = [];
  const unseen: Enemy[] = [];
  for (const [port, hex] of situation.chart.portHexes) {
    const ships = state.holders[port] === enemy ? shipsInPort(situation, port) : 0;
    // The British, who need no provisions, seldom stay where they began.
    if (ships > 0) enemies.push({ place: inPort(port), hex, ships, odds: enemy === 'british' ? 0.5 : 1 });
  }
  for (const { place } of state.contacts) {
    const seen = seenAt(situation, place);
    const contact = { place, hex: hexOf(situation, place), ships: seen?.ships ?? 0, odds: seen?.odds ?? 0 };
    if (!seen) unseen.push(contact);
    if (seen?.ships !== 0) enemies.push(contact);
  }
  if (unseen.length === 0) return enemies;
  const isTheirs = (id: string): number => Number(sideOf(counterOf(pack, id).nation) === enemy);
  const lost = sumBy(state.losses.sunk, isTheirs) + sumBy(state.losses.prizes, isTheirs);
  const missing =
    sumBy(arrived(situation), ({ ships }) => ships.length) - lost - sumBy(enemies, (it) => it.ships * it.odds);
  const ships = Math.min(missing, LARGEST_UNSEEN);
  const guess = missing > 4 ? { ships, odds: Math.min(1, missing / ships / unseen.length) } : STRAY;
  for (const contact of unseen) Object.assign(contact, guess);
  return enemies;
});

/** The firepower that the enemy is expected to have in the blocks that pass a test, which gives each a weight. */
export const enemyFirepower = (situation: Situation, weightOf: (enemy: Enemy) => number): number =>
  TYPICAL[enemyOf(situation.side)] * sumBy(enemiesOf(situation), (it) => it.ships * it.odds * weightOf(it));
