// The agenda at each moment, and the actions that lead to a moment inside a step.

import type { Engine } from '@age-of-sail/core';
import { listOf, must, type Report, within } from '@age-of-sail/core/authoring';
import { captainOf } from '../model/look-ups.js';
import type { FireOrder, Phase } from '../model/position.js';
import { inAction, isGrappled } from '../model/ship.js';
import { IMPULSES, SIDES } from '../model/terms.js';
import { grapplingSteps } from '../rules/boarding/grapple.js';
import type { Action, Context, Frame, State, Types } from '../rules/builders.js';
import { cardSteps } from '../rules/cards/moments.js';
import { meleePoints } from '../rules/crew/tasks.js';
import { canFire, canOrder, ordersOf } from '../rules/gunnery/declare.js';
import { isLoadDue } from '../rules/gunnery/reloading.js';
import { housekeepingSteps } from '../rules/housekeeping/order.js';
import { phaseAfter } from '../rules/turn/sequence.js';
import { MOMENTS, type Moment, type WholeLayout } from './schema.js';

const IN_IMPULSE: readonly Moment[] = ['maneuver', 'plot', 'reload', 'fire', 'broadside', 'grapple'];

/** The kinds of step in housekeeping that are over by each of its moments. */
const HOUSEKEEPING: readonly (readonly [Moment, ...Frame['kind'][]])[] = [
  ['fireFighting', 'rally'],
  ['repair', 'fightFire'],
  ['ruinedSections', 'repair'],
  ['strike', 'ruinedSections'],
  ['sail', 'strikeCheck'],
  ['disengage', 'workSail'],
  ['draw', 'disengage', 'updateSmoke'],
];

/** Whether a moment comes after another in the turn. */
export const isAfter = (at: Moment, other: Moment): boolean => MOMENTS.indexOf(at) > MOMENTS.indexOf(other);

/** Whether a moment lies inside an impulse. */
export const isInImpulse = (at: Moment): boolean => IN_IMPULSE.includes(at);

/** The last impulse whose Activate markers have been spent. */
export function impulsesPlayed({
  at,
  impulse = 1,
}: {
  readonly at: Moment;
  readonly impulse?: number | undefined;
}): number {
  if (isInImpulse(at)) return at === 'maneuver' ? impulse - 1 : impulse;
  return isAfter(at, 'grapple') ? IMPULSES : 0;
}

function stepsOfImpulse(context: Context, at: Moment, impulse: number): Frame[] {
  const { state } = context;
  const reload: Frame[] = state.ships.some((ship) => inAction(ship) && isLoadDue(ship, impulse))
    ? [{ kind: 'reload' }]
    : [];
  if (at === 'maneuver') return [];
  if (at === 'plot') return [{ kind: 'plot' }, ...reload, ...cardSteps(context, 'impulse'), { kind: 'engage' }];
  if (at === 'grapple') return grapplingSteps(state);
  return [...(at === 'reload' ? [...reload, ...cardSteps(context, 'impulse')] : []), { kind: 'engage' }];
}

/** The state with the phase, the impulse and the agenda that play has at the layout's moment. */
export function atMoment(context: Context, layout: WholeLayout): State {
  const { state } = context;
  const { at } = layout;
  const during = (phase: Phase, steps: readonly Frame[], impulse: number | null = null): State => ({
    ...state,
    phase,
    impulse,
    agenda: [{ kind: 'phase', phase: phaseAfter(phase) }, ...steps.toReversed()],
  });
  if (at === 'bidding' && layout.standingBid) {
    const { side, points, by = side } = layout.standingBid;
    const player = must(state.players.find((seat) => seat !== by));
    return during('bidding', [{ kind: 'openBid', player, standing: { side, points } }]);
  }
  if (isInImpulse(at)) {
    const after = impulsesPlayed(layout);
    return during('impulses', [...stepsOfImpulse(context, at, after), { kind: 'impulse', after }], after || null);
  }
  const over = HOUSEKEEPING.slice(0, HOUSEKEEPING.findIndex(([moment]) => moment === at) + 1).flatMap(
    ([, ...kinds]) => kinds,
  );
  if (over.length > 0)
    return during(
      'housekeeping',
      housekeepingSteps(state).filter(({ kind }) => !over.includes(kind)),
    );
  const phase = at === 'boarding' ? 'melee' : (at as Phase);
  return { ...state, phase, agenda: [{ kind: 'phase', phase }] };
}

type Order = NonNullable<WholeLayout['orders']>[number];

function actionFor(state: State, { ship, target, guns, aim }: Order): Action<'fire' | 'fireChaser'> {
  const player = captainOf(state, ship);
  if (guns === 'bow' || guns === 'stern') return { type: 'fireChaser', player, ship, target, end: guns };
  const battery = guns.startsWith('port') ? 'port' : 'starboard';
  return {
    type: 'fire',
    player,
    ship,
    target,
    battery,
    sections: guns === battery ? 'both' : guns.endsWith('Fore') ? 'fore' : 'aft',
    aim,
  };
}

function checkOrders({ state, pack }: Context, orders: readonly Order[], report: Report): void {
  const given: FireOrder[] = [];
  for (const [place, order] of orders.entries()) {
    const stray = (['ship', 'target'] as const).find((field) => !state.ships.some(({ id }) => id === order[field]));
    const own = stray ? [] : ordersOf(actionFor(state, order));
    if (stray) report([place, stray], 'is not one of the ships');
    else if (!own.every((it) => canOrder({ state: { ...state, orders: given }, pack }, it))) {
      report([place], 'needs guns that bear on that enemy, and are in range, loaded, manned and not yet ordered');
    }
    given.push(...own);
  }
}

/** Reports a moment that the pieces could not come to, and fields that belong to another. */
export function checkMoment(context: Context, layout: WholeLayout, report: Report): void {
  const { at, impulse, orders, boarder, standingBid } = layout;
  const { ships, options } = context.state;
  const isFiring = at === 'fire' || at === 'broadside';
  if (impulse && !isInImpulse(at)) report(['impulse'], `needs "at" to be ${listOf(IN_IMPULSE, 'or')}`);
  if (standingBid && at !== 'bidding') report(['standingBid'], 'needs "at" to be bidding');
  else if (standingBid && options.bidding?.method !== 'open') report(['standingBid'], 'needs the bidding to be open');
  if (orders && !isFiring) report(['orders'], 'need "at" to be fire or broadside');
  else if (orders) checkOrders(context, orders, within(report, 'orders'));
  if (isFiring && !SIDES.some((side) => canFire(context, side)))
    report(['at'], 'needs guns that are loaded and manned, and bear on an enemy in range');
  if (at === 'grapple' && !ships.some(({ closeAction }) => closeAction))
    report(['at'], 'needs two enemies in one square');
  if (at === 'disengage' && !ships.some(isGrappled)) report(['at'], 'needs two grappled ships');
  if (at !== 'boarding') {
    if (boarder) report(['boarder'], 'needs "at" to be boarding');
  } else if (!ships.some((ship) => (boarder ?? ship.id) === ship.id && isGrappled(ship) && meleePoints(ship) > 0)) {
    report([boarder ? 'boarder' : 'at'], 'needs a grappled ship with a melee point');
  }
}

/** The next action on the way to a moment that lies inside a step, or `null` once it has come. */
export function leadIn(
  { at, turn, impulse = 1, orders, boarder }: WholeLayout,
  state: State,
  on: Engine<Types>,
): Action | null {
  if (at !== 'fire' && at !== 'broadside' && at !== 'boarding') return null;
  const [asked] = on.pendingDecisions(state);
  if (!asked || asked.player === 'chance' || state.turn !== turn) return null;
  const { player, kind } = asked;
  const first = (): Action => must(on.legalActions(state, player)[0]) as Action;
  if (at === 'boarding') {
    if (kind !== 'board' || state.events.some(({ type }) => type === 'boarded')) return null;
    return !boarder || asked.params.ship === boarder ? first() : { type: 'pass', player };
  }
  if (kind !== 'fire' || state.impulse !== impulse) return null;
  if (!orders) return at === 'broadside' ? first() : null;
  const isGiven = ({ ship, guns }: FireOrder): boolean =>
    state.orders.some((it) => it.ship === ship && it.guns === guns);
  const left = orders.map((order) => actionFor(state, order)).filter((action) => !ordersOf(action).some(isGiven));
  const own = left.find((action) => action.player === player);
  return own ?? (at === 'broadside' || left.length > 0 ? { type: 'done', player } : null);
}
