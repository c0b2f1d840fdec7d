import { defineRule, must } from '@age-of-sail/core/authoring';
import type { Activation } from '../../model/activation.js';
import { type Course, courseSchema } from '../../model/cards.js';
import { shipId } from '../../model/ids.js';
import { activeShip } from '../../model/ships.js';
import { check } from '../basics/dice.js';
import { seamanship } from '../basics/sides.js';
import { type Action, type Game, modifier } from '../builders.js';
import { cardEffectsOn } from '../command/out-of-command.js';
import type { Mover } from './mover.js';

const parts = defineRule({
  sections: ['4.8.2'],
  options: {
    /** The arrows on the initiative card limit how its ships may turn. */
    maneuvers: { rule: '4.8.2', requires: ['initiativeCards'] },
  },
  actions: {
    /** Takes one of the card's courses. */
    steer: { ship: shipId, course: courseSchema },
    /** Rolls for a course that the card does not show. */
    changeCourse: { ship: shipId, course: courseSchema },
  },
  events: {
    /** A ship took a course. */
    courseSet: { ship: shipId, course: courseSchema },
  },
  refusals: {
    /** She has no course yet. */
    CHOOSE_COURSE: { ship: shipId },
    /** Her course, or her card, does not allow that turn. */
    OFF_COURSE: { ship: shipId },
  },
  rolls: {
    /** The roll for a course that the card does not show. */
    helm: { ship: shipId },
  },
  modifiers: {
    /** What her card adds to a roll for another course. */
    card: {},
  },
});

/** The courses on her card, and those one step from them that she may roll for (4.8.2 f). */
export function helmOffers({ ship: { id: ship }, activation }: Mover, player: string): Action[] {
  const { arrows, rolls } = must(activation.helm);
  const others: readonly Course[] = rolls === 0 ? [] : arrows.includes('ahead') ? ['port', 'starboard'] : ['ahead'];
  return [
    ...[...new Set(arrows)].map((course) => ({ type: 'steer', player, ship, course }) as const),
    ...others
      .filter((it) => !arrows.includes(it))
      .map((course) => ({ type: 'changeCourse', player, ship, course }) as const),
  ];
}

/** Gives the active ship her course. */
export function steer(game: Game, course: Course): void {
  const activation = game.edit('activation');
  activation.helm = null;
  activation.way = { ...activation.way, course };
  game.emit({ type: 'courseSet', rule: '4.8.2', ship: activation.ship, course });
}

type Helm = NonNullable<Activation['helm']>;

/** What she may steer after a roll for another course. From a lone side arrow, "ahead" earns a second roll. */
export const helmAfterRoll = ({ arrows, rolls }: Helm, course: Course, passed: boolean): Helm =>
  passed ? { arrows: [course], rolls: rolls - 1 } : { arrows, rolls: 0 };

/** Rolls for a course that is not on the card. */
export function changeCourse(game: Game, course: Course): void {
  const ship = activeShip(game.state);
  const modifiers = [modifier('card', cardEffectsOn(game.state, ship)?.helm ?? 0), ...seamanship(game.state, ship, -1)];
  const passed = check(game, ship, { id: 'helm', rule: '4.8.2', modifiers, atMost: 3 });
  const helm = helmAfterRoll(must(game.state.activation?.helm), course, passed);
  if (helm.rolls === 0 && helm.arrows.length === 1) steer(game, must(helm.arrows[0]));
  else game.edit('activation').helm = helm;
}

/** A ship steers one of the courses on her card, or rolls for another. */
export const maneuvers = parts.with();
