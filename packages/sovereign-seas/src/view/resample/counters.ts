// Which counters are in play, in the pools or set aside, as far as the seat cannot know.
import type { Random } from '@age-of-sail/core';
import { idsOf } from '@age-of-sail/core/authoring';
import type { Nation } from '../../model/nations.js';
import { countersOf } from '../../rules/basics/counters.js';
import { servesIn } from '../../rules/forces/pools.js';
import type { Knowledge } from './knowledge.js';

/** In a random order, with the better a little more often first, since a player keeps his best (5.0). */
const favouring = <Item>(items: readonly Item[], random: Random, merit: (item: Item) => number): Item[] =>
  items
    .map((item) => ({ item, key: merit(item) + 8 * random.fraction() }))
    .sort((a, b) => b.key - a.key)
    .map(({ item }) => item);

/** A navy's unseen ships in play, and those of all its ships that stand for prizes (11.L). */
export function drawShips(known: Knowledge, nation: Nation, random: Random): { unseen: string[]; extras: string[] } {
  const { components, view, seenShips, wrecks } = known;
  const counts = known.counts[nation];
  const gone = [...view.lost, ...view.losses.map(({ ship }) => ship)];
  const seen = new Set(idsOf(seenShips));
  const navy = countersOf(components.pack).ships[nation];
  const bias = Number(view.year > view.war.firstYear);
  const ships = favouring(
    navy.filter(({ id }) => !gone.includes(id)),
    random,
    ({ id, attack }) => (seen.has(id) ? 1000 : wrecks.includes(id) ? -1000 : bias * attack),
  );
  const regulars = idsOf(ships.filter((ship) => servesIn(view.war.number, ship)));
  const others = idsOf(ships.filter((ship) => !servesIn(view.war.number, ship)));
  // A prize's stand-in from another war is counted as if she had come from the pool.
  const drawn = regulars.length - counts.shipPool;
  const seenRegulars = regulars.filter((id) => seen.has(id)).length;
  const borrowed = Math.max(0, Math.min(counts.extras, drawn - seenRegulars, others.length - counts.ships + drawn));
  const outside = others.slice(0, counts.ships - drawn + borrowed);
  const playing = [...regulars.slice(0, drawn - borrowed), ...outside];
  const standIns = [...outside.slice(0, borrowed), ...regulars, ...gone.filter((id) => idsOf(navy).includes(id))];
  return {
    unseen: favouring(
      playing.filter((id) => !seen.has(id)),
      random,
      () => 0,
    ),
    extras: [...new Set([...standIns, ...others.toReversed()])].slice(0, counts.extras),
  };
}

/** A nation's leaders who may be in play, in its pool or purged, and are not known to be anywhere. */
export function drawLeaders(known: Knowledge, nation: Nation, random: Random): string[] {
  const { components, view, seenLeaders } = known;
  const { leaders, leaderPool, purged } = known.counts[nation];
  const placed = new Set([...seenLeaders, ...view.dead, ...view.absent.map(({ leader }) => leader)]);
  const staff = countersOf(components.pack).leaders[nation].filter(({ id }) => !placed.has(id));
  const unseen = leaders - seenLeaders.filter((id) => components.leader(id).nation === nation).length;
  // Those whom the war's own counters cannot supply were carried over from the war before (10.2, 10.3).
  const free = favouring(staff, random, (it) =>
    servesIn(view.war.number, it) ? 200 : it.wars.includes(view.war.number - 1) ? 100 : 0,
  ).slice(0, unseen + leaderPool + purged);
  const bias = 2 * Number(view.year > view.war.firstYear);
  const isStranger = ({ wars }: (typeof free)[number]) =>
    !wars.some((it) => it === view.war.number || it === view.war.number - 1);
  return idsOf(favouring(free, random, (it) => (isStranger(it) ? 100 : bias * it.rating)));
}
