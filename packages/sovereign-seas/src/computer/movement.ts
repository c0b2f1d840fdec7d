import { bestOf, must } from '@age-of-sail/core/authoring';
import type { Squadron } from '../forces/schema.js';
import { type Reach, reachableAreas } from '../helpers/reach.js';
import { standing } from '../movement/ports.js';
import { hasEnglishPort } from '../scoring/points.js';
import type { Order } from '../types.js';
import {
  commerceStake,
  controlStake,
  destinationValue,
  intelligence,
  isEuropeIdle,
  welcomesBattle,
} from './appraisal.js';
import { type Cabin, offered } from './choice.js';

const WORTH_SAILING = 0.05;
const SMALL_SQUADRON = 6;

interface Course extends Pick<Reach, 'area' | 'route'> {
  readonly value: number;
}

const isOpposed = ({ view, side }: Cabin, area: string): boolean =>
  view.markers.some((marker) => marker.side !== side && marker.area === area);

/** The best place for a squadron to make for, with the hazards of the way counted against it. */
function bestCourse(cabin: Cabin, squadron: Squadron): Course | undefined {
  const { view, box, side } = cabin;
  const known = intelligence(cabin);
  // It does not go back to an enemy that it has missed or passed.
  const move = view.move?.squadron === squadron.id ? view.move : null;
  const met = [...(move?.route.slice(0, -1).filter((area) => isOpposed(cabin, area)) ?? []), ...(move?.met ?? [])];
  const sailed = view.move?.route.length ?? 0;
  const interception = side === 'europe' && squadron.ships.length > 0 ? 0.25 : 0.05;
  const courses = reachableAreas(view, squadron.id, box.pack)
    .filter(({ area }) => !met.includes(area))
    .map(({ area, route, searches }): Course => {
      const passed = searches.filter((it) => it !== area).length;
      const wear =
        view.options.longVoyages && squadron.ships.length > 0 ? Math.floor((sailed + route.length) / 8) * 0.4 : 0;
      const hazards = 0.002 * route.length + interception * passed + wear;
      return { area, route, value: destinationValue(cabin, squadron, area, known) - hazards };
    });
  return bestOf(courses, ({ value }) => value);
}

const squadronById = ({ forces }: Cabin, id: string | null | undefined): Squadron =>
  must(forces.squadrons.find((it) => it.id === id));

/** Europe spreads its frigates over English trade. England's cover those areas, and the ones that score most. */
export function placeFrigate(cabin: Cabin): Order | undefined {
  const { view, box, side, random } = cabin;
  return bestOf(offered(cabin, 'placeFrigate'), ({ area }) => {
    const placed = view.frigates[side].filter((it) => it === area).length;
    const stake = controlStake(cabin, area);
    if (side === 'england')
      return (stake + commerceStake(cabin, area)) / (1 + 2 * placed) + random.fraction() * Math.min(1, stake);
    // England is likely to be in the areas that score in any case.
    return hasEnglishPort(box, view, area) ? 10 - 2 * placed - Math.min(stake, 4) + 2 * random.fraction() : 0;
  });
}

/**
 * England posts its small squadrons, plays for time with decoys, and hunts with its fleets. Europe plays for time first,
 * and keeps its raiders for whatever is left unguarded.
 */
export function giveOrders(cabin: Cabin): Order | undefined {
  const { view, side } = cabin;
  const sails = offered(cabin, 'sail').map((action) => ({ action, squadron: squadronById(cabin, action.squadron) }));
  const { invasion } = view.war;
  if (invasion?.years.includes(view.year) && !view.markers.some((marker) => marker.area === invasion.area)) {
    const racers = sails.filter(
      ({ squadron }) => squadron.ships.length > 1 && bestCourse(cabin, squadron)?.area === invasion.area,
    );
    const strongest = bestOf(racers, ({ squadron }) => squadron.ships.length);
    if (strongest) return strongest.action;
  }
  const lateness = ({ ships: { length } }: Squadron) =>
    side === 'england' ? length || (isEuropeIdle(cabin) ? 0 : SMALL_SQUADRON) : length && 1 / length;
  const isExposed = ({ port }: Squadron) => port !== null && standing(view, port, side) !== 'friendly';
  const going = sails
    .toSorted((a, b) => lateness(a.squadron) - lateness(b.squadron))
    .find(
      ({ squadron }) =>
        squadron.ships.length === 0 || isExposed(squadron) || (bestCourse(cabin, squadron)?.value ?? 0) > WORTH_SAILING,
    );
  return going?.action ?? offered(cabin, 'pass')[0];
}

/** Takes the next step toward the best place that is still in reach. */
export function steer(cabin: Cabin): Order | undefined {
  const { view, side } = cabin;
  const course = bestCourse(cabin, squadronById(cabin, view.move?.squadron));
  if (view.move?.bound) return offered(cabin, 'move').find(({ area }) => !isOpposed(cabin, area));
  const shelter = [...offered(cabin, 'enterPort'), ...offered(cabin, 'runForPort')].find(
    ({ port }) => standing(view, port, side) === 'friendly',
  );
  if (shelter && (!course || course.value < 0)) return shelter;
  const next = course?.route[1];
  const onward = offered(cabin, 'move').find(({ area }) => area === next);
  return onward ?? offered(cabin, 'stop')[0] ?? offered(cabin, 'joinBattle')[0] ?? shelter;
}

/** A moving squadron fights where it meant to go; one that is found fights only if it expects to gain. */
export function search(cabin: Cabin): Order | undefined {
  const { view, forces, side } = cabin;
  const move = must(view.move);
  const area = must(move.route.at(-1));
  const squadron = must(forces.squadrons.find((it) => it.area === area));
  const course = move.side === side ? bestCourse(cabin, squadron) : undefined;
  const fights =
    move.side === side
      ? course?.area === area && course.value > 0
      : welcomesBattle(cabin, squadron, area, intelligence(cabin));
  return offered(cabin, 'search').find(
    ({ choice }) => choice === (fights && squadron.ships.length > 0 ? 'fight' : 'avoid'),
  );
}

/** A station is worth its wear only to a large squadron with much at stake and enemies still to move. */
export function keepStation(cabin: Cabin): Order | undefined {
  const { ships, area } = squadronById(cabin, cabin.view.move?.squadron);
  const isWorthIt =
    ships.length === 0 ||
    (ships.length >= 8 && controlStake(cabin, must(area)) >= 3 && intelligence(cabin).waiting > 0);
  return offered(cabin, isWorthIt ? 'goOnStation' : 'done')[0];
}
