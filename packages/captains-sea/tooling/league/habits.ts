// The parts of cheap plans. Each answers some decisions by rote, and leaves the rest to the computer.
import { bestOf, must, ofType } from '@age-of-sail/core/authoring';
import { along, closing, pointsApart, rangeBetween, turnedTo } from '../../src/model/grid.js';
import type { Tasks } from '../../src/model/ship.js';
import type { Aim, Shot, Side } from '../../src/model/terms.js';
import { windPosition } from '../../src/model/wind.js';
import { tasksPicked } from '../../src/rules/crew/assign.js';
import type { Action } from '../../src/rules/index.js';
import { poseAfter } from '../../src/rules/maneuver/panel.js';
import { DRAW_MARGIN } from '../../src/rules/victory/score.js';
import { victoryPoints } from '../../src/view/queries/displays.js';
import type { ShipView, View } from '../../src/view/schema.js';

/** A choice, or none if the habit has nothing to say. */
export type Habit = (view: View, legal: readonly Action[]) => Action | undefined;

/** The ship that the offers are for, and the nearest enemy. */
function duelIn(view: View, legal: readonly Action[]): [ShipView, ShipView] {
  const afloat = view.ships.filter(({ fate }) => !fate);
  const own = afloat.filter(({ player }) => player === view.player);
  const ship = must(own.find(({ id }) => legal.some((it) => 'ship' in it && it.ship === id)) ?? own[0]);
  const enemies = afloat.filter(({ side }) => side !== ship.side);
  return [ship, must(bestOf(enemies, (enemy) => -rangeBetween(ship, enemy)))];
}

const kindOf = ({ pending, player }: View): string | undefined => pending.find((it) => it.player === player)?.kind;
const first = (legal: readonly Action[], ...types: Action['type'][]): Action | undefined => ofType(legal, ...types)[0];

/** The first of these habits that has an answer. */
export const together =
  (...habits: readonly Habit[]): Habit =>
  (view, legal) =>
    habits.reduce<Action | undefined>((choice, habit) => choice ?? habit(view, legal), undefined);

/** A habit that holds only within a range. */
export const within =
  (range: number, habit: Habit): Habit =>
  (view, legal) =>
    rangeBetween(...duelIn(view, legal)) <= range ? habit(view, legal) : undefined;

/** A habit that holds only beyond a range. */
export const beyond =
  (range: number, habit: Habit): Habit =>
  (view, legal) =>
    rangeBetween(...duelIn(view, legal)) > range ? habit(view, legal) : undefined;

/** A habit that holds only with a winning lead. */
export const whenAhead =
  (habit: Habit): Habit =>
  (view, legal) => {
    const [own, hers] = duelIn(view, legal).map(({ side }) => must(victoryPoints({ view })[side]).total);
    return must(own) - must(hers) > DRAW_MARGIN ? habit(view, legal) : undefined;
  };

/** Comes round to the heading that is liked best, without tacking, and holds it. */
const steering =
  (liking: (heading: number, ship: ShipView, enemy: ShipView, wind: number) => number): Habit =>
  (view, legal) => {
    if (!first(legal, 'plot', 'turn')) return undefined;
    const [ship, enemy] = duelIn(view, legal);
    const open = [1, 2, 3, 4, 5, 6, 7, 8].filter((heading) => windPosition(heading, view.wind) !== 'H');
    const offWind = (heading: number): number => ((heading - view.wind + 12) % 8) - 4;
    const turns = (from: number, to: number): number => Math.abs(offWind(from) - offWind(to));
    const course = must(bestOf(open, (it) => liking(it, ship, enemy, view.wind) - 0.15 * turns(ship.heading, it)));
    return bestOf(legal, (action) => {
      if (action.type === 'turn') return -turns(turnedTo(ship.heading, action.to), course);
      if (action.type !== 'plot') return -turns(ship.heading, course);
      if (action.ship !== ship.id || action.maneuver === 'tack') return -99;
      const { heading } = poseAfter(ship, view.wind, action.maneuver);
      return (action.maneuver === 'advance' ? 0.5 : 0) - turns(heading, course);
    });
  };

/** Steers at the enemy. */
export const steerAt = steering(closing);
/** Steers away from her. */
export const steerAway = steering((heading, ship, enemy) => -closing(heading, ship, enemy));
/** Steers away on a broad reach, the fastest point of sail. */
export const reachAway = steering(
  (heading, ship, enemy, wind) => Number(pointsApart(heading, wind) === 1) - closing(heading, ship, enemy),
);

/** Backs sail whenever she may, and strains only when she must. */
export const lieTo: Habit = (view, legal) =>
  kindOf(view) === 'bonusMove'
    ? first(legal, 'pass')
    : ofType(legal, 'plot').find(({ maneuver }) => maneuver === 'backSail');

/** Takes the bonus move while she has this much rigging. */
export const strainWith =
  (rigging: number): Habit =>
  (view, legal) =>
    kindOf(view) === 'bonusMove'
      ? first(legal, duelIn(view, legal)[0].rigging >= rigging ? 'strain' : 'pass')
      : undefined;

/** Sets one sail and keeps it. */
export const carry =
  (sail: ShipView['sail']): Habit =>
  (view, legal) =>
    ofType(legal, 'setSail').find((it) => it.sail === sail) ??
    (kindOf(view) === 'changeSail' ? first(legal, 'pass') : undefined);

/** Fills these tasks first. */
export const man =
  (tasks: Partial<Tasks>): Habit =>
  (view, legal) =>
    ofType(legal, 'assignCrew').find(
      ({ ship, task, points }) => points <= (tasks[task] ?? 0) && tasksPicked(view.picks, ship)[task] === 0,
    );

/** Fills the guns of the side that faces the enemy first. */
export const manTheGuns: Habit = (view, legal) => {
  const [ship, enemy] = duelIn(view, legal);
  const isStarboard = along(ship.heading + 2, ship, enemy) > 0 || ship.closeAction?.battery === 'starboard';
  const tasks = isStarboard ? { starboardForeGuns: 9, starboardAftGuns: 9 } : { portForeGuns: 9, portAftGuns: 9 };
  return man(tasks)(view, legal);
};

/** Leaves the rest of the crew for melee. */
export const allHands: Habit = (view, legal) => (kindOf(view) === 'assignCrew' ? first(legal, 'done') : undefined);

/** Grapples and boards at every chance, and never cuts free. */
export const board: Habit = (view, legal) =>
  first(legal, 'grapple', 'board') ?? (kindOf(view) === 'disengage' ? first(legal, 'pass') : undefined);

/** Loads one kind of shot. */
export const load =
  (shot: Shot): Habit =>
  (_view, legal) =>
    ofType(legal, 'load').find((it) => it.shot === shot);

/** Fires with one aim as soon as the enemy is within a range, and never before. */
export const fire =
  (aim: Aim, range: number): Habit =>
  (view, legal) => {
    const broadside = ofType(legal, 'fire').find((it) => it.aim === aim);
    if (!broadside) return undefined;
    return rangeBetween(...duelIn(view, legal)) <= range ? broadside : first(legal, 'done');
  };

/** Spends each card on the first attack or melee die that will take it. */
export const spendCards: Habit = ({ roll }, legal) =>
  roll?.purpose === 'attack' || roll?.purpose === 'melee' ? first(legal, 'playCard', 'discardForBonus') : undefined;

/** Bids some points for the first side or the second. */
export const bid =
  (side: Side, points: number): Habit =>
  ({ sides }, legal) =>
    ofType(legal, 'bid').find((it) => it.side === sides[side].name && it.points === points);
