// The rules of thumb on the board: where a frigate goes, which marker sails next, and where it makes for.
import { bestOf } from '@age-of-sail/core/authoring';
import { enemyOf, type Side } from '../model/nations.js';
import { SEARCH_BONUS } from '../rules/movement/search.js';
import { destinationValue, isScouting, type Outlook, outlookOf, perilOf } from './appraisal.js';
import { type Board, MAJOR_STAKE, type Unit } from './board.js';
import { PICKET } from './forecast.js';
import { INVASION_STAKE } from './stakes.js';

/** A place to make for. */
export interface Course {
  readonly area: number;
  readonly value: number;
}

/** A little for each area entered, so that the shorter of two good ways is taken. */
export const STEP = 0.015;

/** What a frigate is worth in an area. England's help to find a fleet where it scores most, and Europe's raid trade. */
export function frigateValue(
  { camps: { england, europe }, trade, isConcentrated }: Board,
  side: Side,
  area: number,
): number {
  const stake = europe.stakes[area] ?? 0;
  const english = (england.scouts[area] ?? 0) / SEARCH_BONUS;
  if (stake >= INVASION_STAKE) return stake ** 2;
  // To serve hunting squadrons they go singly, to the middling areas that England's own pickets will not hold.
  if (side === 'england' && england.waiting.filter(({ force }) => force.ships > PICKET).length > 2)
    return (3 * Math.min(stake, 2 * MAJOR_STAKE - stake)) / (1 + 5 * english);
  // A whole navy cannot be found under its own frigates, unless England's are there too (6.5).
  const matching = isConcentrated ? 5 : 0.3;
  if (side === 'england') return (stake ** 2 + matching * (england.stakes[area] ?? 0)) / (1 + 2.5 * english);
  // Each area that is raided ties down another English squadron.
  return trade[area] ? -(2 * (europe.scouts[area] ?? 0)) / SEARCH_BONUS - english / 2 : -100;
}

/** What it is worth for a marker to go from where it is to each area in reach, less the perils of the way. */
export function coursesOf(
  outlook: Outlook,
  unit: Unit,
  valueAt = (area: number) => destinationValue(outlook, unit, area),
): Course[] {
  const ways = unit.chart.waysFrom(unit.area);
  const perils = outlook.foe.posts.map((post, area) => (post ? perilOf(outlook, unit, area) : 0));
  const leaving = unit.hasMet ? 0 : (perils[unit.area] ?? 0);
  const courses: Course[] = [];
  for (const area of outlook.board.theatre) {
    const way = ways[area];
    if (area === unit.area && !unit.hasMet) courses.push({ area, value: valueAt(area) });
    else if (way && way.cost <= unit.points) {
      let value = valueAt(area) - leaving - STEP * way.areas.length;
      for (const passed of way.areas) if (passed !== area) value -= perils[passed] ?? 0;
      courses.push({ area, value });
    }
  }
  return courses;
}

/** The best of them, if any is better than staying in port. */
export const bestCourse = (outlook: Outlook, unit: Unit): Course | undefined =>
  bestOf(coursesOf(outlook, unit), ({ value }) => value, outlook.own.temper.worthwhile);

/**
 * The marker to sail next, if any has something to do. Whoever moves last knows the most, so a side spends its decoys
 * and keeps its fleets back, unless a rich area lies empty: the first to come there can stay by avoiding (6.5).
 */
export function nextToSail(board: Board, side: Side): { unit: Unit; course: Course | undefined } | undefined {
  const { waiting, temper } = board.camps[side];
  const isRace = board.camps[enemyOf(side)].waiting.length > 0;
  const real = waiting
    .filter(({ force }) => force.ships > 0)
    .sort((a, b) => (a.force.ships - b.force.ships) * (side === 'england' ? 1 : -1) || a.force.rating - b.force.rating);
  const decoy = waiting.find(({ force }) => force.ships === 0);
  if (decoy && isScouting(board, side)) {
    const course = bestCourse(outlookOf(board, side, decoy), decoy);
    if (course && board.camps[enemyOf(side)].posts[course.area]) return { unit: decoy, course };
  }
  for (const unit of real) {
    const course = bestCourse(outlookOf(board, side, unit), unit);
    // England's fleets wait for their prey, unless the war is at stake.
    const bar = side === 'europe' || unit.force.ships <= PICKET ? temper.urgent : INVASION_STAKE / 4;
    if (decoy && isRace && (course?.value ?? 0) < bar) break;
    if (course) return { unit, course };
  }
  return decoy && isRace ? { unit: decoy, course: bestCourse(outlookOf(board, side, decoy), decoy) } : undefined;
}
