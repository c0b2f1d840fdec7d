import { bestOf, must } from '@age-of-sail/core/authoring';
import type { Squadron } from '../model/pieces.js';
import { standing } from '../model/politics.js';
import type { Action } from '../rules/builders.js';
import { hasEnglishPort } from '../rules/scoring/commerce.js';
import type { Reach } from '../view/queries/reach.js';
import { reachableAreas } from '../view/queries/reach.js';
import {
  commerceStake,
  controlStake,
  destinationValue,
  intelligence,
  isEuropeIdle,
  welcomesBattle,
} from './appraisal.js';
import { offered, type Situation } from './situation.js';

const WORTH_SAILING = 0.05;
const SMALL_SQUADRON = 6;

interface Course extends Pick<Reach, 'area' | 'route'> {
  readonly value: number;
}

const isOpposed = ({ view, side }: Situation, area: string): boolean =>
  view.markers.some((marker) => marker.side !== side && marker.area === area);

/** The best place for a squadron to make for, with the hazards of the way counted against it. */
function bestCourse(situation: Situation, squadron: Squadron): Course | undefined {
  const { view, components, side } = situation;
  const known = intelligence(situation);
  // It does not go back to an enemy that it has missed or passed.
  const move = view.move?.squadron === squadron.id ? view.move : null;
  const met = [...(move?.route.slice(0, -1).filter((area) => isOpposed(situation, area)) ?? []), ...(move?.met ?? [])];
  const sailed = view.move?.route.length ?? 0;
  const interception = side === 'europe' && squadron.ships.length > 0 ? 0.25 : 0.05;
  const courses = reachableAreas({ view, pack: components.pack }, squadron.id)
    .filter(({ area }) => !met.includes(area))
    .map(({ area, route, searches }): Course => {
      const passed = searches.filter((it) => it !== area).length;
      const wear =
        view.options.longVoyages && squadron.ships.length > 0 ? Math.floor((sailed + route.length) / 8) * 0.4 : 0;
      const hazards = 0.002 * route.length + interception * passed + wear;
      return { area, route, value: destinationValue(situation, squadron, area, known) - hazards };
    });
  return bestOf(courses, ({ value }) => value);
}

const squadronById = ({ forces }: Situation, id: string | null | undefined): Squadron =>
  must(forces.squadrons.find((it) => it.id === id));

/** Europe spreads its frigates over English trade. England's cover those areas, and the ones that score most. */
export function placeFrigate(situation: Situation): Action | undefined {
  const { view, components, side, random } = situation;
  return bestOf(offered(situation, 'placeFrigate'), ({ area }) => {
    const placed = view.frigates[side].filter((it) => it === area).length;
    const stake = controlStake(situation, area);
    if (side === 'england')
      return (stake + commerceStake(situation, area)) / (1 + 2 * placed) + random.fraction() * Math.min(1, stake);
    // England is likely to be in the areas that score in any case.
    return hasEnglishPort(components, view, area) ? 10 - 2 * placed - Math.min(stake, 4) + 2 * random.fraction() : 0;
  });
}

/**
 * England posts its small squadrons, plays for time with decoys, and hunts with its fleets. Europe plays for time first,
 * and keeps its raiders for whatever is left unguarded.
 */
export function giveOrders(situation: Situation): Action | undefined {
  const { view, side } = situation;
  const sails = offered(situation, 'sail').map((action) => ({
    action,
    squadron: squadronById(situation, action.squadron),
  }));
  const { invasion } = view.war;
  if (invasion?.years.includes(view.year) && !view.markers.some((marker) => marker.area === invasion.area)) {
    const racers = sails.filter(
      ({ squadron }) => squadron.ships.length > 1 && bestCourse(situation, squadron)?.area === invasion.area,
    );
    const strongest = bestOf(racers, ({ squadron }) => squadron.ships.length);
    if (strongest) return strongest.action;
  }
  const lateness = ({ ships: { length } }: Squadron) =>
    side === 'england' ? length || (isEuropeIdle(situation) ? 0 : SMALL_SQUADRON) : length && 1 / length;
  const isExposed = ({ port }: Squadron) => port !== null && standing(view, port, side) !== 'friendly';
  const going = sails
    .toSorted((a, b) => lateness(a.squadron) - lateness(b.squadron))
    .find(
      ({ squadron }) =>
        squadron.ships.length === 0 ||
        isExposed(squadron) ||
        (bestCourse(situation, squadron)?.value ?? 0) > WORTH_SAILING,
    );
  return going?.action ?? offered(situation, 'pass')[0];
}

/** Takes the next step toward the best place that is still in reach. */
export function steer(situation: Situation): Action | undefined {
  const { view, side } = situation;
  const course = bestCourse(situation, squadronById(situation, view.move?.squadron));
  if (view.move?.bound) return offered(situation, 'move').find(({ area }) => !isOpposed(situation, area));
  const shelter = [...offered(situation, 'enterPort'), ...offered(situation, 'runForPort')].find(
    ({ port }) => standing(view, port, side) === 'friendly',
  );
  if (shelter && (!course || course.value < 0)) return shelter;
  const next = course?.route[1];
  const onward = offered(situation, 'move').find(({ area }) => area === next);
  return onward ?? offered(situation, 'stop')[0] ?? offered(situation, 'joinBattle')[0] ?? shelter;
}

/** A moving squadron fights where it meant to go; one that is found fights only if it expects to gain. */
export function search(situation: Situation): Action | undefined {
  const { view, forces, side } = situation;
  const move = must(view.move);
  const area = must(move.route.at(-1));
  const squadron = must(forces.squadrons.find((it) => it.area === area));
  const course = move.side === side ? bestCourse(situation, squadron) : undefined;
  const fights =
    move.side === side
      ? course?.area === area && course.value > 0
      : welcomesBattle(situation, squadron, area, intelligence(situation));
  return offered(situation, 'search').find(
    ({ choice }) => choice === (fights && squadron.ships.length > 0 ? 'fight' : 'avoid'),
  );
}

/** A station is worth its wear only to a large squadron with much at stake and enemies still to move. */
export function keepStation(situation: Situation): Action | undefined {
  const { ships, area } = squadronById(situation, situation.view.move?.squadron);
  const isWorthIt =
    ships.length === 0 ||
    (ships.length >= 8 && controlStake(situation, must(area)) >= 3 && intelligence(situation).waiting > 0);
  return offered(situation, isWorthIt ? 'goOnStation' : 'done')[0];
}
