// The rest of a year, played out on the board by both sides' rules of thumb. It is far cheaper than the real thing.
import { bestOf, must } from '@age-of-sail/core/authoring';
import { bySide, enemyOf, type Side } from '../../model/nations.js';
import { SEARCH_BONUS } from '../../rules/movement/search.js';
import { chanceOfJoining, isScouting, outlookOf, welcomesBattle } from '../appraisal.js';
import { addFrigate, type Board, gainOf, type Unit } from '../board.js';
import { chanceOfFinding, combined, encounterValue, forecast } from '../forecast.js';
import { bestCourse, frigateValue, nextToSail } from '../operations.js';

/** A number from 0 up to 1 for something that befalls a marker. Rival plans get the same luck for the same marker. */
export type Luck = (side: Side, token: number) => number;

/** A squadron gives up after so many failures to find or to join. */
const MOST_TRIES = 4;
/** A sentry with less chance than this of catching a passer is not asked. */
const SLIM_CHANCE = 0.03;

/** A board that can be played on without changing the original. */
export const copyOf = (board: Board): Board => ({
  ...board,
  camps: bySide((side) => {
    const camp = board.camps[side];
    return {
      side,
      temper: camp.temper,
      massedAbove: camp.massedAbove,
      known: camp.known,
      stakes: camp.stakes.slice(),
      scouts: camp.scouts.slice(),
      posts: camp.posts.map((unit) => unit && { ...unit }),
      waiting: camp.waiting.map((unit) => ({ ...unit })),
    };
  }),
  battles: board.battles.slice(),
  mover: board.mover && { ...board.mover },
});

function settle(board: Board, side: Side, unit: Unit): void {
  const { posts } = board.camps[side];
  const friend = posts[unit.area];
  if (friend) Object.assign(friend, { force: combined(friend.force, unit.force), shown: null });
  else posts[unit.area] = unit;
}

/** A search (6.5, 6.61). Says whether it has ended the move. */
function search(board: Board, side: Side, unit: Unit, fights: boolean, luck: Luck, answer?: boolean): boolean {
  const { area, force } = unit;
  const [own, foe] = [board.camps[side], board.camps[enemyOf(side)]];
  const sentry = must(foe.posts[area]);
  const scouts = must(own.scouts[area]) - must(foe.scouts[area]);
  const caught = chanceOfFinding(sentry.force, force, -scouts);
  if (!fights && caught < SLIM_CHANCE && answer === undefined) return false;
  const stands = answer ?? welcomesBattle(outlookOf(board, foe.side), sentry, unit);
  if (force.ships === 0) return stands;
  if (sentry.force.ships === 0) {
    if (fights) foe.posts[area] = undefined;
    return false;
  }
  sentry.isReal ||= fights;
  unit.isReal ||= stands;
  if (fights !== stands) [unit.shown, sentry.shown] = [force, sentry.force];
  const chance = fights === stands ? Number(fights) : fights ? chanceOfFinding(force, sentry.force, scouts) : caught;
  if (luck(side, unit.token) >= chance) return false;
  board.battles[area] = true;
  settle(board, side, unit);
  return true;
}

/** Makes for one area. Says whether the move has ended. */
function sailTo(board: Board, side: Side, unit: Unit, goal: number, luck: Luck, answer?: boolean): boolean {
  const { posts } = board.camps[enemyOf(side)];
  const way = goal === unit.area && !unit.hasMet ? undefined : unit.chart.waysFrom(unit.area)[goal];
  const areas = [...(unit.hasMet ? [] : [unit.area]), ...(way?.areas ?? [])];
  unit.points -= way?.cost ?? 0;
  unit.hasMet = true;
  for (const [step, area] of areas.entries()) {
    unit.area = area;
    const isGuarded = posts[area] && !board.battles[area];
    if (isGuarded && search(board, side, unit, area === goal, luck, step === 0 ? answer : undefined)) return true;
  }
  const friend = board.camps[side].posts[goal];
  if (posts[goal] && !(friend && luck(side, unit.token) < chanceOfJoining(unit.force, friend.force))) return false;
  settle(board, side, unit);
  return true;
}

/** Plays a marker's move. With no goal it goes into port. `answer` is the pick of the enemy that it is now meeting. */
export function voyage(board: Board, side: Side, unit: Unit, goal: number | undefined, luck: Luck, answer?: boolean) {
  const camp = board.camps[side];
  camp.waiting = camp.waiting.filter((it) => it !== unit);
  board.mover = null;
  if (unit.force.ships === 0 && isScouting(board, side)) {
    // A scout's tour is not played out.
    for (const post of board.camps[enemyOf(side)].posts) if (post) post.shown = post.force;
    return;
  }
  let area = goal;
  const isBarred = !unit.hasMet && board.camps[enemyOf(side)].posts[unit.area] && !board.battles[unit.area];
  if (goal === undefined && isBarred) search(board, side, unit, false, luck, answer);
  for (let tries = 0; area !== undefined && tries < MOST_TRIES; tries++) {
    if (sailTo(board, side, unit, area, luck, tries === 0 ? answer : undefined)) return;
    area = bestCourse(outlookOf(board, side), unit)?.area;
  }
}

/** Places the frigates that are left, by turns (6.32). */
export function placeFrigates(board: Board, first: Side, left: Record<Side, number>, luck: Luck): void {
  for (let side = first; left.england + left.europe > 0; side = enemyOf(side)) {
    const area =
      left[side] > 0 ? bestOf(board.theatre, (it) => frigateValue(board, side, it) + luck(side, 0)) : undefined;
    if (area !== undefined) addFrigate(board, side, area);
    left[side] = Math.max(0, left[side] - 1);
  }
}

/** Moves the markers that are waiting, by turns. Europe moves `paces` at a time (4.B). */
export function finishMovement(board: Board, first: Side, paces: number, luck: Luck): void {
  const { england, europe } = board.camps;
  for (let side = first; england.waiting.length + europe.waiting.length > 0; side = enemyOf(side))
    for (let moves = side === 'europe' ? paces : 1; moves > 0; moves--) {
      const next = nextToSail(board, side);
      if (next) voyage(board, side, next.unit, next.course?.area, luck);
      else board.camps[side].waiting = [];
    }
}

/** What England should gain on Europe this year, with every battle as it is forecast. */
export function marginOf(board: Board): number {
  const { england, europe } = board.camps;
  let margin = 0;
  for (const area of board.theatre) {
    const [ours, theirs] = [england.posts[area]?.force, europe.posts[area]?.force];
    const gain = ours ? gainOf(board, england, ours, area) : 0;
    const loss = theirs ? gainOf(board, europe, theirs, area) : 0;
    margin += ours?.ships && theirs?.ships ? encounterValue(forecast(ours, theirs), gain, loss) : gain - loss;
    margin -= (must(board.trade[area]) * must(europe.scouts[area])) / SEARCH_BONUS;
  }
  return margin;
}
