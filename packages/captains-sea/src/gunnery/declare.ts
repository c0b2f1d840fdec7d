// §11.0 Declaring fire.
import type { Refusal } from '@age-of-sail/core';
import { quoted } from '@age-of-sail/core/authoring';
import { nameOf, type RefusalCode, refusal, refuseShip } from '../refusals.js';
import { enemiesOf, inAction, type Ship } from '../ship.js';
import { playerOf, shipOf, shipsOf } from '../sides.js';
import { type Battery, type End, type Player, SECTIONS_OF, type Section, type Side } from '../terms.js';
import type { Context, FireOrder, Order } from '../types.js';
import { decision } from '../types.js';
import { chaserObstacle, gunsBearing, lineObstacle, type Obstacle, sectionObstacle } from './bearing.js';

type Shooting = Order<'fire' | 'fireChaser'>;

/** The sections that a fire order names. */
export function sectionsNamed({ battery, sections }: Pick<Order<'fire'>, 'battery' | 'sections'>): readonly Section[] {
  const [fore, aft] = SECTIONS_OF[battery];
  if (sections === 'both') return [fore, aft];
  return sections === 'fore' ? [fore] : [aft];
}

const isEnd = (guns: string): guns is End => guns === 'bow' || guns === 'stern';

/** Why one section's guns, or one end's, cannot be ordered to fire at a target on which they bear. */
function gunObstacle({ state, pack }: Context, ship: Ship, guns: Section | End, target: Ship) {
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
) {
  const [fore, aft] = SECTIONS_OF[battery].map((section) => !gunObstacle(context, ship, section, target));
  const add = (sections: Order<'fire'>['sections']) => {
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
  const guns = gunsBearing(pack, ship, target);
  return guns === null || lineObstacle(pack, ship, guns, target) ? null : guns;
}

/** Whether an order could be given in this position. */
export function canOrder(context: Context, order: FireOrder): boolean {
  const [ship, target] = [shipOf(context.state, order.ship), shipOf(context.state, order.target)];
  const guns = gunsOn(context, ship, target);
  const bearing: readonly string[] = guns === null ? [] : isEnd(guns) ? [guns] : SECTIONS_OF[guns];
  return bearing.includes(order.guns) && !gunObstacle(context, ship, order.guns, target);
}

/** §11.4.1 Whether a side could still give a fire order. All that it rests on is public. */
export function canFire(context: Context, side: Side): boolean {
  const { ships } = context.state;
  const canFireAt = (ship: Ship, target: Ship): boolean => {
    const guns = gunsOn(context, ship, target);
    if (guns === null) return false;
    return (isEnd(guns) ? [guns] : SECTIONS_OF[guns]).some((it) => !gunObstacle(context, ship, it, target));
  };
  return ships.some((ship) => ship.side === side && ships.some((target) => canFireAt(ship, target)));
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

const OBSTACLES: Readonly<Record<Obstacle | 'ALREADY_FIRING', readonly [rule: string, cause: string]>> = {
  OUT_OF_ARC: ['11.1', 'those guns do not bear'],
  OUT_OF_RANGE: ['11.2', 'the range is over 24'],
  NOT_LOADED: ['11.4.1', 'those guns are not loaded'],
  NOT_MANNED: ['11.4.1', 'a section has no crew at an undamaged gun'],
  NO_GUNS: ['11.4.4', 'those guns would roll no dice'],
  ALREADY_FIRING: ['11.0', 'those guns have their orders already'],
};

function refuseShot(context: Context, action: Shooting): Refusal | null {
  const { state, pack } = context;
  const ship = shipOf(state, action.ship);
  const target = enemiesOf(state, ship).find(({ id }) => id === action.target);
  if (!target) return refusal('BAD_TARGET', '11.4.1', `${quoted(action.target)} is not an enemy in action.`);
  const because = (code: RefusalCode, rule: string, cause: string) =>
    refusal(code, rule, `${nameOf(context, ship.id)} cannot fire at ${nameOf(context, target.id)}: ${cause}.`);
  if (gunsBearing(pack, ship, target) === null) return because('CROSSED', '9.2.2', 'only the raking ship may fire');
  const isChaser = action.type === 'fireChaser';
  const obstacle =
    lineObstacle(pack, ship, isChaser ? action.end : action.battery, target) ??
    (isChaser ? [action.end] : sectionsNamed(action))
      .map((guns) => gunObstacle(context, ship, guns, target))
      .find(Boolean);
  if (!obstacle) return null;
  const [rule, cause] = OBSTACLES[obstacle];
  return because(obstacle, isChaser ? '11.9' : rule, cause);
}

/** The orders that an action gives, one for each section or end. */
export function ordersOf(action: Shooting): FireOrder[] {
  const { ship, target } = action;
  if (action.type === 'fireChaser') return [{ ship, target, guns: action.end, aim: 'high' }];
  return sectionsNamed(action).map((guns) => ({ ship, target, guns, aim: action.aim }));
}

/** A side declares its fire, guns by guns, until it is done or has none left. */
export const declareFire = decision('declareFire', {
  takes: ['fire', 'fireChaser', 'done'],
  ask: (context, { side }) =>
    canFire(context, side)
      ? { player: playerOf(context.state, side), kind: 'fire', rule: '11.0', prompt: 'Declare your fire.' }
      : null,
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
      game.emit({ type: 'fireDeclared', rule: '11.0', ship, target, sections: sectionsNamed(action), aim: action.aim });
    game.next(frame);
  },
});
