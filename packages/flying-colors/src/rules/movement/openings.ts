// Steps are held to her duties by the look-ahead. A tack, sternway, an anchor, oars, a change of speed or a course is
// held to them here.
import { defineRule, must } from '@age-of-sail/core/authoring';
import type { Activation, Done } from '../../model/activation.js';
import type { Hull } from '../../model/hull.js';
import { attitudeOf } from '../../model/wind.js';
import type { Action, Context } from '../builders.js';
import { isRestricted } from '../command/out-of-command.js';
import { anchorOffers, letGoOffers, swingOffers, swung } from './anchors.js';
import { berthWorth, bestBerth, COLLISION, ONLY_OFF_MAP } from './look-ahead.js';
import { helmAfterRoll, helmOffers } from './maneuvers.js';
import { canMove, isFresh, type Mover, movementFor, moverOf, watersAround } from './mover.js';
import { speedOffers } from './speed.js';
import { freshWay, wayOf } from './steps.js';
import { afterFall, afterSternway, mayMakeSternway, mustMakeSternway, sternwayOffers } from './sternway.js';
import { mayTack, tackPoses } from './tacking.js';
import type { Waters } from './waters.js';

const parts = defineRule({
  sections: ['3.6.11', '3.5.1', '3.8.3'],
});

/** The most that a tack can leave her, or her choices add to her allowance. */
const MOST_GAINED = 5;
/** The most that she can have on slipping her anchor. */
const MOST_SLIPPED = 6;

/** The orders that she could give before she acts, whatever they lead to. */
export function openingOffers(mover: Mover, player: string): Action[] {
  const { ship, activation } = mover;
  if (activation.stage !== 'ready') return [];
  const offers = activation.helm ? helmOffers(mover, player) : [];
  if (mayMakeSternway(mover)) offers.push({ type: 'makeSternway', player, ship: ship.id });
  if (mayTack(mover)) offers.push({ type: 'tack', player, ship: ship.id });
  if (isFresh(activation)) offers.push(...speedOffers(mover, player), ...anchorOffers(mover, player));
  return offers;
}

/** Whether she must keep off the enemy (3.5.1) or, as a prize, run from him (3.8.3). */
export const mustKeepAway = ({ ship, activation }: Mover): boolean =>
  isRestricted(activation) || (ship.captured && activation.failedCheck);

const changed = (mover: Mover, changes: Partial<Activation>): Mover => ({
  ...mover,
  activation: { ...mover.activation, ...changes },
});

const afterDoing = (mover: Mover, ...doneSoFar: Done[]): Mover =>
  changed(mover, { doneSoFar: [...mover.activation.doneSoFar, ...doneSoFar] });

const recounted = (mover: Mover): Mover => changed(mover, movementFor(mover).movement);

const steered = (mover: Mover, course: Activation['way']['course']): Mover =>
  changed(afterDoing(mover, 'helm'), { helm: null, way: { ...mover.activation.way, course } });

/** How she would stand after an order that leaves her yet to move: once for each way that its roll could go. */
function moversAfter(mover: Mover, order: Action): Mover[] {
  const { state, ship, activation } = mover;
  switch (order.type) {
    case 'takeSpeedBonus':
      return [recounted(afterDoing(mover, 'speedBonus'))];
    case 'takeToOars':
      return [recounted(afterDoing(mover, 'oars'))];
    case 'adjustSpeed':
      return [recounted(changed(mover, { speedChange: order.by }))];
    case 'slipAnchor': {
      const halfSpeed = attitudeOf(ship.heading, state.windTowards) === 'inIrons';
      return [recounted({ ...afterDoing(mover, 'slipped', 'halved'), ship: { ...ship, anchor: null, halfSpeed } })];
    }
    case 'steer':
      return [steered(mover, order.course)];
    case 'changeCourse':
      return [true, false].map((passed) =>
        changed(afterDoing(mover, 'helm'), { helm: helmAfterRoll(must(activation.helm), order.course, passed) }),
      );
    default:
      return [];
  }
}

/** Works out the `berthWorth` that the active ship's choices lead to. */
class Prospects {
  private readonly waters: Waters;
  private readonly sailed = new Map<string, number>();

  constructor(mover: Mover) {
    const { state, ship, activation } = mover;
    this.waters = watersAround(
      state,
      ship,
      activation,
      (ship.anchor ? MOST_SLIPPED : activation.allowance) + MOST_GAINED,
    );
  }

  /** Whether an enemy lies near enough to decide where she ends. */
  get hasEnemyNear(): boolean {
    return this.waters.shunned.length + this.waters.fled.length > 0;
  }

  /** The best that she can do by steps alone, or by lying still. */
  plain(mover: Mover): number {
    const { state, ship, activation } = mover;
    const { allowance, helm, way, doneSoFar } = activation;
    if (mustMakeSternway(mover)) return this.afterSternway(afterDoing(mover, 'mustFall'));
    if (allowance === 0 || !canMove(state, ship, activation)) return this.bestOf([ship]);
    if (helm) return Math.max(...helm.arrows.map((course) => this.plain(steered(mover, course))));
    const rowing = doneSoFar.includes('oars');
    const key = `${allowance} ${rowing} ${way.course}`;
    const worth = this.sailed.get(key) ?? bestBerth({ ...this.waters, rowing }, wayOf(ship, way));
    this.sailed.set(key, worth);
    return worth;
  }

  /** The best that she can be sure of by any means. */
  sure(mover: Mover): number {
    return Math.max(this.plain(mover), ...openingOffers(mover, '').map((order) => this.sureAfter(mover, order)));
  }

  /** The best that she can be sure of after an order, however the die falls. */
  sureAfter(mover: Mover, order: Action): number {
    const worths = [...this.results(mover, order, (next) => this.sure(next))].filter((it) => it !== ONLY_OFF_MAP);
    return worths.length > 0 ? Math.min(...worths) : ONLY_OFF_MAP;
  }

  /** Whether an order leaves her some hope of ending clear of other ships. */
  mayClear(mover: Mover, order: Action): boolean {
    for (const worth of this.results(mover, order, (next) => this.plain(next))) if (worth !== COLLISION) return true;
    return false;
  }

  private *results(mover: Mover, order: Action, judge: (next: Mover) => number): Generator<number> {
    if (order.type === 'tack') {
      const { inIrons, round } = tackPoses(mover);
      for (const points of new Set(mover.pack.tacking.rows)) {
        yield bestBerth(this.waters, wayOf(points === null ? inIrons : round, freshWay(points ?? 0, null)));
      }
    } else if (order.type === 'makeSternway') {
      // A low roll allows all that a high one does.
      yield this.afterSternway(afterDoing(mover, 'mustFall'));
    } else if (order.type === 'dropAnchor') {
      yield this.bestOf(letGoOffers(afterDoing(mover, 'mustFall'), '').map(({ fall }) => afterFall(mover, fall)));
    } else if (order.type === 'declareSwing') {
      yield this.bestOf(swingOffers(mover, '').map(({ hexsides }) => swung(mover, hexsides)));
    } else for (const next of moversAfter(mover, order)) yield judge(next);
  }

  private afterSternway(mover: Mover): number {
    return this.bestOf(sternwayOffers(mover, '').map((offer) => afterSternway(mover, offer)));
  }

  private bestOf(hulls: readonly Hull[]): number {
    return Math.max(
      ...hulls.map((hull) => (this.waters.entry(hull) === 'off' ? ONLY_OFF_MAP : berthWorth(this.waters, hull))),
    );
  }
}

/** How she may begin her move. */
export interface Openings {
  readonly orders: readonly Action[];
  /** Whether she may do without them all, and simply take her steps or lie still. */
  readonly mayForgo: boolean;
}

/**
 * The opening orders that her duties allow. No ship may make an avoidable collision certain (3.6.11). One that must
 * keep away has only the ways that are sure to do so as well as any can. Nobody is kept from leaving the map.
 */
export function openingsFor(mover: Mover, player: string): Openings {
  const offers = openingOffers(mover, player);
  if (offers.length === 0) return { orders: offers, mayForgo: true };
  const prospects = new Prospects(mover);
  if (!mustKeepAway(mover) || !prospects.hasEnemyNear) {
    const orders = offers.filter((order) => prospects.mayClear(mover, order) || prospects.plain(mover) === COLLISION);
    return { orders, mayForgo: !mustMakeSternway(mover) };
  }
  const plain = prospects.plain(mover);
  const worths = offers.map((order) => prospects.sureAfter(mover, order));
  const best = Math.max(plain, ...worths);
  const isAllowed = (worth?: number): boolean => worth === best || worth === ONLY_OFF_MAP;
  return {
    orders: offers.filter((_, index) => isAllowed(worths[index])),
    mayForgo: isAllowed(plain) && !mustMakeSternway(mover),
  };
}

/** Whether there is an active ship that can keep away only by one of the opening orders. */
export function mustPrepare(context: Context): boolean {
  if (context.state.activation?.stage !== 'ready') return false;
  const mover = moverOf(context);
  return mustKeepAway(mover) && !openingsFor(mover, '').mayForgo;
}

/** The orders that open a move are held to the same duties as her steps. */
export const openings = parts.with();
