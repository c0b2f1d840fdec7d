// The searching player's staff work: each choice that the rules of thumb like is rehearsed on the board, many times.
import { createRandom } from '@age-of-sail/core';
import { idsOf, must } from '@age-of-sail/core/authoring';
import { bySide, enemyOf } from '../../model/nations.js';
import { shipsInPlay } from '../../model/pieces.js';
import type { Action } from '../../rules/builders.js';
import { outlookOf } from '../appraisal.js';
import { addFrigate, boardOf } from '../board.js';
import type { Doctrine } from '../doctrine.js';
import { flight, frigateOptions, giveOrders, orderFor, pickOf, search, stepOptions } from '../movement.js';
import { bestCourse, coursesOf } from '../operations.js';
import { offered, type Situation } from '../situation.js';
import { type Brief, rehearse, type Scheme } from './contest.js';
import { unitsOf } from './muster.js';
import { placeFrigates, voyage } from './rehearsal.js';

/** How many places are tried: for a frigate, for the marker that is under way, and for each that might sail. */
const TRIED = { frigate: 8, step: 4, order: 2 };
/** The share of the rehearsals that each kind of decision gets. There are many searches, and one doctrine a year. */
const EFFORT = { doctrine: 1, frigate: 0.5, order: 0.5, step: 0.5, mover: 0.25, sentry: 0.15 };

const top = <Item extends { readonly value: number }>(items: readonly Item[], count: number): Item[] =>
  items.toSorted((a, b) => b.value - a.value).slice(0, count);

function frigatesLeft({ view }: Situation) {
  return bySide((side) => (view.finished === side ? 0 : view.frigateAllowance[side] - view.frigates[side].length));
}

/** How to divide the navies. */
export function bestDoctrine(situation: Brief, doctrines: readonly Doctrine[]): Doctrine {
  const { side } = situation;
  const board = boardOf(situation);
  const schemes = doctrines.map((choice): Scheme<Doctrine> => {
    const units = unitsOf(situation, board.camps[side], choice);
    return {
      choice,
      begin(played, luck) {
        played.camps[side].waiting = units.map((unit) => ({ ...unit }));
        placeFrigates(played, 'england', frigatesLeft(situation), luck);
      },
    };
  });
  // Every pick of the reorganization must come to the same answer, so the luck follows from the side's ships.
  const random = createRandom(idsOf(shipsInPlay(situation.forces)).join());
  return rehearse({ ...situation, random }, board, schemes, EFFORT.doctrine);
}

/** Where to place a frigate. */
export function bestFrigate(situation: Brief): Action | undefined {
  const { side } = situation;
  const board = boardOf(situation);
  const schemes = top(frigateOptions(situation, board), TRIED.frigate).map(
    ({ action, area }): Scheme<Action> => ({
      choice: action,
      begin(played, luck) {
        const left = frigatesLeft(situation);
        left[side]--;
        addFrigate(played, side, must(area));
        placeFrigates(played, enemyOf(side), left, luck);
      },
    }),
  );
  return schemes[0] && rehearse(situation, board, schemes, EFFORT.frigate);
}

/** Which marker to sail, or whether to pass. */
export function bestOrder(situation: Brief): Action | undefined {
  const { side } = situation;
  const board = boardOf(situation);
  const { waiting } = board.camps[side];
  const usual = giveOrders(situation, board);
  const [pass] = offered(situation, 'pass');
  // Of markers with as many ships, one stands for all.
  const unlike = waiting.filter(
    (unit) =>
      orderFor(situation, unit) === usual ||
      !waiting.some(
        (it) => it.force.ships === unit.force.ships && (orderFor(situation, it) === usual || it.token < unit.token),
      ),
  );
  const schemes = unlike.flatMap((unit): Scheme<Action>[] => {
    const choice = orderFor(situation, unit);
    if (!choice) return [];
    const courses = top(coursesOf(outlookOf(board, side, unit), unit), unit.force.ships === 0 ? 1 : TRIED.order);
    return courses.map(({ area }) => ({
      choice,
      begin: (played, luck) =>
        voyage(played, side, must(played.camps[side].waiting[waiting.indexOf(unit)]), area, luck),
    }));
  });
  if (pass && !flight(situation))
    schemes.push({ choice: pass, begin: (played) => played.camps[side].waiting.splice(0) });
  const first = schemes.find(({ choice }) => choice === usual);
  return first ? rehearse(situation, board, [first, ...schemes.filter((it) => it !== first)], EFFORT.order) : usual;
}

const goingTo = ({ side }: Situation, choice: Action, area: number | undefined): Scheme<Action> => ({
  choice,
  begin: (played, luck) => voyage(played, side, must(played.mover), area, luck),
});

/** Where to make for. */
export function bestStep(situation: Brief): Action | undefined {
  const board = boardOf(situation);
  const mover = must(board.mover);
  if (mover.force.ships === 0 || situation.view.move?.bound) return undefined;
  const options = top(stepOptions(situation, board), Number.POSITIVE_INFINITY).filter(
    (option, place, all) => all.findIndex(({ area }) => area === option.area) === place,
  );
  // To end the move here is always tried, since it may be what the last rehearsals meant.
  const schemes = options
    .filter(({ action }, place) => place < TRIED.step || action.type !== 'move')
    .map(({ action, area }): Scheme<Action> => {
      if (action.type === 'move' || area === undefined) return goingTo(situation, action, area);
      return {
        choice: action,
        begin: (played, luck) => voyage(played, situation.side, { ...must(played.mover), hasMet: false }, area, luck),
      };
    });
  return schemes[0] && rehearse(situation, board, schemes, EFFORT.step);
}

/** Whether to fight or avoid. */
export function bestPick(situation: Brief): Action | undefined {
  const { view, side } = situation;
  const board = boardOf(situation);
  const mover = must(board.mover);
  const usual = search(situation, board);
  const [fight, avoid] = [must(pickOf(situation, true)), must(pickOf(situation, false))];
  const isMoving = view.move?.side === side;
  if ((isMoving ? mover : must(board.camps[side].posts[mover.area])).force.ships === 0 || view.move?.bound)
    return usual;
  const onward = top(
    coursesOf(outlookOf(board, side), mover).filter(({ area }) => area !== mover.area),
    TRIED.order,
  );
  const schemes: Scheme<Action>[] = isMoving
    ? [
        goingTo(situation, fight, mover.area),
        ...[...onward.map(({ area }) => area), undefined].map((area) => goingTo(situation, avoid, area)),
      ]
    : [fight, avoid].map((choice) => ({
        choice,
        begin(played, luck) {
          const [enemy, intruder] = [enemyOf(side), must(played.mover)];
          voyage(played, enemy, intruder, bestCourse(outlookOf(played, enemy), intruder)?.area, luck, choice === fight);
        },
      }));
  schemes.sort((a, b) => Number(b.choice === usual) - Number(a.choice === usual));
  return rehearse(situation, board, schemes, isMoving ? EFFORT.mover : EFFORT.sentry);
}
