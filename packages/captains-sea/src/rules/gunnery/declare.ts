import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { rangeBetween } from '../../model/grid.js';
import { gunsOf, gunsSchema } from '../../model/guns.js';
import { playerOf, shipOf, shipsOf } from '../../model/look-ups.js';
import type { FireOrder } from '../../model/position.js';
import { enemiesOf, inAction, type Ship } from '../../model/ship.js';
import {
  aimSchema,
  type Battery,
  batterySchema,
  type End,
  type Player,
  SECTIONS_OF,
  type Section,
  type Side,
  sectionsSchema,
  shipId,
  sideSchema,
} from '../../model/terms.js';
import type { Charts } from '../../pack/look-ups.js';
import { refuseShip } from '../basics/command.js';
import { type Action, actionExtras, type Cause, type Context, decision, eventExtras, invariant } from '../builders.js';
import { mannedBox } from '../crew/tasks.js';
import { awaits, inPhase } from '../places.js';
import { gunsBearing, LONG_GUN_RANGE } from './arcs.js';
import { sectionDice } from './attacks.js';
import { chaserDice } from './chasers.js';

const shooting = {
  ship: shipId,
  /** The ship that is fired at. */
  target: shipId,
};

const parts = defineRule({
  sections: ['11.0', '11.4.1', '11.4.2'],
  frames: { declareFire: { side: sideSchema } },
  decisions: {
    /** Which guns fire in this impulse. */
    fire: {},
  },
  actions: {
    /** Declares fire with one or both sections of a side. */
    fire: {
      ...shooting,
      battery: batterySchema,
      /** Which of that side's sections fire. */
      sections: z.enum(['both', 'fore', 'aft']),
      aim: aimSchema,
      extra: { guns: gunsSchema },
    },
  },
  events: {
    /** Sections were ordered to fire. */
    fireDeclared: { ...shooting, sections: sectionsSchema, aim: aimSchema, extra: { guns: gunsSchema } },
  },
  refusals: {
    /** The target is not an enemy that she can attack. */
    BAD_TARGET: {
      rule: '11.4.1',
      /** The ship that she would fire at; none if she would grapple. */
      target: shipId.optional(),
    },
    /** Those guns do not bear on the target. */
    OUT_OF_ARC: { rule: '11.1', ...shooting },
    /** When ships cross in one square, only the raking ship may fire. */
    CROSSED: { rule: '9.2.2', ...shooting },
    /** The target is more than 24 movement points away. */
    OUT_OF_RANGE: { rule: '11.2', ...shooting },
    /** The guns are not loaded. */
    NOT_LOADED: { rule: '11.4.1', ...shooting },
    /** The section has no crew at an undamaged gun. */
    NOT_MANNED: { rule: '11.4.1', ...shooting },
    /** The guns would roll no dice. */
    NO_GUNS: { rule: '11.4.4', ...shooting },
    /** The guns already have their orders for this impulse. */
    ALREADY_FIRING: shooting,
  },
});

type Shooting = Action<'fire' | 'fireChaser'>;

/** Why guns cannot fire at a target. */
type Obstacle = 'OUT_OF_RANGE' | 'OUT_OF_ARC' | 'NOT_LOADED' | 'NOT_MANNED' | 'NO_GUNS' | 'ALREADY_FIRING';

/** What keeps a side's or an end's guns from reaching a target (11.1, 11.2). */
function lineObstacle(charts: Charts, ship: Ship, guns: Battery | End, target: Ship): Obstacle | null {
  if (gunsBearing(charts, ship, target) !== guns) return 'OUT_OF_ARC';
  return rangeBetween(ship, target) > LONG_GUN_RANGE ? 'OUT_OF_RANGE' : null;
}

/** What keeps a section that bears from firing (11.4.1). */
function sectionObstacle(charts: Charts, ship: Ship, section: Section, target: Ship): Obstacle | null {
  if (ship.loads[section].stage !== 'loaded') return 'NOT_LOADED';
  if (mannedBox(ship, section) === 0) return 'NOT_MANNED';
  return sectionDice(charts, ship, section, target) === 0 ? 'NO_GUNS' : null;
}

/** What keeps a chaser that bears from firing (11.9). */
function chaserObstacle(ship: Ship, end: End): Obstacle | null {
  if (ship.chasersDue[end] !== null) return 'NOT_LOADED';
  return chaserDice(ship, end) === 0 ? 'NO_GUNS' : null;
}

/** The sections that a fire order names. */
export function sectionsNamed({ battery, sections }: Pick<Action<'fire'>, 'battery' | 'sections'>): readonly Section[] {
  const [fore, aft] = SECTIONS_OF[battery];
  if (sections === 'both') return [fore, aft];
  return sections === 'fore' ? [fore] : [aft];
}

const isEnd = (guns: string): guns is End => guns === 'bow' || guns === 'stern';

/** Why one section's guns, or one end's, cannot be ordered to fire at a target on which they bear. */
function gunObstacle({ state, pack }: Context, ship: Ship, guns: Section | End, target: Ship): Obstacle | null {
  if (state.orders.some((order) => order.ship === ship.id && order.guns === guns)) return 'ALREADY_FIRING';
  return isEnd(guns) ? chaserObstacle(ship, guns) : sectionObstacle(pack, ship, guns, target);
}

function addBroadsides(
  context: Context,
  player: Player,
  ship: Ship,
  battery: Battery,
  target: Ship,
  offers: Shooting[],
): void {
  const [fore, aft] = SECTIONS_OF[battery].map((section) => !gunObstacle(context, ship, section, target));
  const add = (sections: Action<'fire'>['sections']) => {
    for (const aim of ['low', 'high'] as const) {
      offers.push({ type: 'fire', player, ship: ship.id, target: target.id, battery, sections, aim });
    }
  };
  if (fore && aft) add('both');
  if (fore) add('fore');
  if (aft) add('aft');
}

/** The guns of a ship in action that bear on a target and reach her. */
function gunsOn({ pack }: Context, ship: Ship, target: Ship): Battery | End | null {
  if (!inAction(ship) || target.side === ship.side || !inAction(target)) return null;
  return rangeBetween(ship, target) > LONG_GUN_RANGE ? null : gunsBearing(pack, ship, target);
}

/** Whether an order could be given in this position. */
export function canOrder(context: Context, order: FireOrder): boolean {
  const [ship, target] = [shipOf(context.state, order.ship), shipOf(context.state, order.target)];
  const guns = gunsOn(context, ship, target);
  const bearing: readonly string[] = guns === null ? [] : isEnd(guns) ? [guns] : SECTIONS_OF[guns];
  return bearing.includes(order.guns) && !gunObstacle(context, ship, order.guns, target);
}

/** Whether a side could still give a fire order (11.4.1). All that it rests on is public. */
export function canFire(context: Context, side: Side): boolean {
  const { ships } = context.state;
  for (const ship of ships) {
    if (ship.side !== side) continue;
    for (const target of ships) {
      const guns = gunsOn(context, ship, target);
      if (guns === null) continue;
      const isFree = (it: Section | End): boolean => !gunObstacle(context, ship, it, target);
      if (isEnd(guns) ? isFree(guns) : SECTIONS_OF[guns].some(isFree)) return true;
    }
  }
  return false;
}

/** Every such order. */
function shots(context: Context, side: Side, player: Player): Shooting[] {
  const offers: Shooting[] = [];
  for (const ship of shipsOf(context.state, side)) {
    for (const target of context.state.ships) {
      const guns = gunsOn(context, ship, target);
      if (guns === null) continue;
      if (!isEnd(guns)) addBroadsides(context, player, ship, guns, target, offers);
      else if (!gunObstacle(context, ship, guns, target)) {
        offers.push({ type: 'fireChaser', player, ship: ship.id, target: target.id, end: guns });
      }
    }
  }
  return offers;
}

function refuseShot(context: Context, action: Shooting): Cause | null {
  const { state, pack } = context;
  const ship = shipOf(state, action.ship);
  const target = enemiesOf(state, ship).find(({ id }) => id === action.target);
  if (!target) return 'BAD_TARGET';
  if (gunsBearing(pack, ship, target) === null) return 'CROSSED';
  const isChaser = action.type === 'fireChaser';
  const code =
    lineObstacle(pack, ship, isChaser ? action.end : action.battery, target) ??
    (isChaser ? [action.end] : sectionsNamed(action))
      .map((guns) => gunObstacle(context, ship, guns, target))
      .find(Boolean);
  if (!code) return null;
  return isChaser ? { code, rule: '11.9' } : code;
}

/** The orders that an action gives, one for each section or end. */
export function ordersOf(action: Shooting): FireOrder[] {
  const { ship, target } = action;
  if (action.type === 'fireChaser') return [{ ship, target, guns: action.end, aim: 'high' }];
  return sectionsNamed(action).map((guns) => ({ ship, target, guns, aim: action.aim }));
}

/** Each side declares its fire before any is resolved. */
export const declare = parts.with(
  // A side declares its fire, guns by guns, until it is done or has none left.
  decision('declareFire', {
    asks: ['fire'],
    takes: ['fire', 'fireChaser', 'done'],
    place: inPhase('impulses', 'declareFire', 'openFire'),
    ask: (context, { side }) =>
      canFire(context, side) ? { player: playerOf(context.state, side), kind: 'fire' } : null,
    offers: (context, { side }, player) => [...shots(context, side, player), { type: 'done', player }],
    refuse: (context, _frame, action) =>
      action.type === 'done' ? null : (refuseShip(context, action, '11.0') ?? refuseShot(context, action)),
    assumed: (_context, _frame, player) => ({ type: 'done', player }),
    answer(game, frame, action) {
      if (action.type === 'done') return;
      const { ship, target } = action;
      game.edit('orders').push(...ordersOf(action));
      if (action.type === 'fireChaser')
        game.emit({ type: 'chaserDeclared', rule: '11.9', ship, target, end: action.end });
      else
        game.emit({
          type: 'fireDeclared',
          rule: '11.0',
          ship,
          target,
          sections: sectionsNamed(action),
          aim: action.aim,
        });
      game.next(frame);
    },
  }),
  actionExtras('fire', (action) => ({ guns: gunsOf(sectionsNamed(action)) })),
  eventExtras('fireDeclared', ({ sections }) => ({ guns: gunsOf(sections) })),
  invariant(({ state, pack }, report) => {
    if (state.outcome) return;
    if (state.orders.length > 0 && !awaits(state, 'openFire')) report(['orders'], 'would never be fired');
    for (const [index, order] of state.orders.entries()) {
      const before = { ...state, orders: state.orders.slice(0, index) };
      if (!canOrder({ state: before, pack }, order))
        report(['orders', index], 'is not an order that she could be given');
    }
  }),
);
