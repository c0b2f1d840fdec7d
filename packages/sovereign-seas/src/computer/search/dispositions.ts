// A guess at which of the enemy's markers is which.
import type { Random } from '@age-of-sail/core';
import { bestOf, must } from '@age-of-sail/core/authoring';
import { enemyOf } from '../../model/nations.js';
import { DECOY_RATING } from '../../rules/basics/command.js';
import { type Board, MAJOR_STAKE, type Unit } from '../board.js';
import { usualDoctrines } from '../doctrine.js';
import { type Force, PICKET, sized } from '../forecast.js';
import type { Scene } from '../situation.js';
import { forcesOf } from './muster.js';

const sortedBy = <Item>(items: readonly Item[], key: (item: Item) => number): Item[] =>
  items
    .map((item) => ({ item, key: key(item) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

/** Gives the enemy's markers the forces of his usual doctrine, in the order in which a sensible player would sail them. */
export function guessDispositions(scene: Scene, board: Board, random: Random): void {
  const { view } = scene;
  if (view.options.openPlay) return;
  const camp = board.camps[enemyOf(scene.side)];
  const mover = view.move?.side === camp.side ? [must(board.mover)] : [];
  const atSea = [...camp.posts.filter((it) => it !== undefined), ...mover];
  const markers = view.markers.filter(({ side }) => side === camp.side);
  const decoy = sized(camp.known.whole, 0, DECOY_RATING);
  const forces = forcesOf(camp, random.pick(usualDoctrines(scene, camp.side)));
  const take = (merit: (force: Force) => number): Force | undefined => {
    const force = bestOf(forces, merit);
    return force && forces.splice(forces.indexOf(force), 1)[0];
  };
  for (const unit of atSea) {
    const { shown } = unit;
    if (!shown) continue;
    take(({ ships }) => -Math.abs(ships - shown.ships));
    unit.force = shown;
  }
  const unseen = atSea.filter(({ shown }) => !shown);
  const stake = ({ area }: Unit) => must(board.camps.europe.stakes[area]) + must(board.camps.england.stakes[area]);
  const count = markers.length - atSea.length + unseen.length;
  const prizes = unseen.filter((unit) => stake(unit) >= MAJOR_STAKE).length;
  const lateness = ({ ships }: Force, place: number): number => {
    if (camp.side === 'england') return ships === 0 ? 1 : ships <= PICKET ? 0.3 : 2 + ships / 20;
    return ships === 0 ? 1 : ships > PICKET && place < prizes ? 0.2 : 2.5 - ships / 40;
  };
  forces.sort((a, b) => b.ships - a.ships);
  const order = sortedBy(
    Array.from({ length: count }, (_, place) => ({ force: forces[place] ?? decoy, place })),
    ({ force, place }) => lateness(force, place) + random.fraction(),
  ).map(({ force }) => force);
  const sailed = order.splice(0, markers.filter(({ moved }) => moved).length - atSea.length + unseen.length);
  const strongest = sortedBy(sailed, ({ ships }) => -ships);
  const likeliest = sortedBy(
    unseen,
    (unit) => -(unit.isReal ? 3 : 1) * (0.5 + stake(unit)) * (0.5 + random.fraction()),
  );
  for (const [place, unit] of likeliest.entries()) {
    const force = strongest[place] ?? decoy;
    unit.force = unit.isReal && force.ships === 0 ? sized(decoy, PICKET, DECOY_RATING) : force;
  }
  // The larger squadrons lie in the busier ports.
  const busy = ({ area }: Unit) => camp.waiting.filter((it) => it.area === area).length + 3 * random.fraction();
  const waiting = sortedBy(order, ({ ships }) => -ships);
  for (const [place, unit] of sortedBy(camp.waiting, (it) => -busy(it)).entries()) {
    unit.force = waiting[place] ?? decoy;
    unit.points = unit.force.rating;
  }
}
