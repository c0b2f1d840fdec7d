// The Movement Phase: the rules of thumb on the board, turned into actions.
import { bestOf, must } from '@age-of-sail/core/authoring';
import { enemyOf } from '../model/nations.js';
import { standing } from '../model/politics.js';
import type { Action } from '../rules/builders.js';
import { destinationValue, outlookOf, perilOf, welcomesBattle } from './appraisal.js';
import { type Board, boardOf, MAJOR_STAKE, type Unit } from './board.js';
import { chartsOf } from './chart.js';
import { bestCourse, coursesOf, frigateValue, nextToSail, STEP } from './operations.js';
import { offered, type Situation } from './situation.js';
import { isSittingOnLead } from './stakes.js';

/** An action, the area that it is meant to lead to if any, and what the rules of thumb make of it. */
export interface Option {
  readonly action: Action;
  readonly area?: number | undefined;
  readonly value: number;
}

/** A battle fleet is worth the wear of a station (11.A1). */
const FLEET = 8;

const best = (options: readonly Option[]): Action | undefined => bestOf(options, ({ value }) => value)?.action;

/** The places for a frigate. A little chance keeps the enemy from counting on them. */
export function frigateOptions(situation: Situation, board: Board): Option[] {
  const { numberOf } = chartsOf(situation.components).open;
  return offered(situation, 'placeFrigate').flatMap((action) => {
    const area = numberOf(action.area);
    if (!board.theatre.includes(area)) return [];
    return { action, area, value: frigateValue(board, situation.side, area) + situation.random.fraction() };
  });
}

/** Places a frigate. */
export const placeFrigate = (situation: Situation): Action | undefined =>
  best(frigateOptions(situation, boardOf(situation)));

/** The offer to sail one of the side's markers. */
export function orderFor(situation: Situation, { token }: Unit): Action | undefined {
  const id = situation.forces.squadrons.find((it) => it.token === token)?.id;
  return offered(situation, 'sail').find(({ squadron }) => squadron === id);
}

/** The offer to sail a squadron that must leave its port (6.22), or may be caught in it (6.23). */
export const flight = (situation: Situation): Action | undefined =>
  offered(situation, 'sail').find(({ squadron }) => {
    const { port, ships } = must(situation.forces.squadrons.find(({ id }) => id === squadron));
    return ships.length > 0 && shelterValue(situation, must(port)) < 0;
  });

/** Sails the next marker, or passes. */
export function giveOrders(situation: Situation, board = boardOf(situation)): Action | undefined {
  const next = isSittingOnLead(situation) ? undefined : nextToSail(board, situation.side);
  return (next && orderFor(situation, next.unit)) ?? flight(situation) ?? offered(situation, 'pass')[0];
}

/** What it costs to lie in a port that is not the side's own, or that can be taken. */
export function shelterValue({ view, components, side }: Situation, port: string): number {
  const status = standing(view, port, side);
  if (status === 'friendly') return components.port(port).kind === 'changeable' ? -1 : 0;
  return status === 'neutral' ? -0.3 : -10;
}

/** The moving marker's ways of ending its move here, and each place that it could make for by each border. */
export function stepOptions(situation: Situation, board: Board): Option[] {
  const { components, side, legal } = situation;
  const mover = must(board.mover);
  const outlook = outlookOf(board, side);
  const isHiding = isSittingOnLead(situation);
  const values: number[] = [];
  const valueAt = (area: number) => (values[area] ??= isHiding ? -2 : destinationValue(outlook, mover, area));
  const here = must(components.pack.areas.list[mover.area]).id;
  return legal.flatMap((action): Option | Option[] => {
    if ('port' in action && action.port) return { action, value: shelterValue(situation, action.port) };
    if (action.type !== 'move') return { action, area: mover.area, value: valueAt(mover.area) - STEP / 2 };
    const area = mover.chart.numberOf(action.area);
    const points = mover.points - must(components.exit(here, action.area)).cost;
    const onward = coursesOf(outlook, { ...mover, area, points, hasMet: false }, valueAt);
    const shelter = Math.max(...components.portsOn(action.area).map(({ id }) => shelterValue(situation, id)));
    return [
      ...onward.map((course) => ({ action, area: course.area, value: course.value - STEP })),
      { action, value: shelter - perilOf(outlook, mover, area) - STEP },
      ...(board.theatre.includes(area) ? [] : [{ action, area, value: valueAt(area) - STEP }]),
    ];
  });
}

/** Takes the next step toward the best place that is still in reach. */
export function steer(situation: Situation): Action | undefined {
  const { view, side } = situation;
  if (!view.move?.bound) return best(stepOptions(situation, boardOf(situation)));
  return offered(situation, 'move').find(
    ({ area }) => !view.markers.some((it) => it.side !== side && it.area === area),
  );
}

/** The offer of a search marker. */
export const pickOf = (situation: Situation, fights: boolean): Action | undefined =>
  offered(situation, 'search').find(({ choice }) => (choice === 'fight') === fights);

/** A moving squadron fights if it has nothing better to do; one that is found, only if it expects to gain. */
export function search(situation: Situation, board = boardOf(situation)): Action | undefined {
  const { view, side } = situation;
  const mover = must(board.mover);
  const outlook = outlookOf(board, side);
  if (isSittingOnLead(situation)) return pickOf(situation, false);
  if (view.move?.side === enemyOf(side))
    return pickOf(situation, welcomesBattle(outlook, must(outlook.own.posts[mover.area]), mover));
  return pickOf(situation, !view.move?.bound && bestCourse(outlook, mover)?.area === mover.area);
}

/** A station is worth its wear only to a fleet with much at stake and enemies still to move. */
export function keepStation(situation: Situation): Action | undefined {
  const { mover, camps } = boardOf(situation);
  const { force, area } = must(mover);
  const isContested = must(camps.europe.stakes[area]) >= MAJOR_STAKE && camps.europe.waiting.length > 0;
  return offered(situation, force.ships === 0 || (force.ships >= FLEET && isContested) ? 'goOnStation' : 'done')[0];
}
