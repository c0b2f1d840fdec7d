// How the computer sees one of its ships' prospects.

import { must, sumBy, sumOf } from '@age-of-sail/core/authoring';
import { type Pose, rangeBetween } from '../model/grid.js';
import { shipOf } from '../model/look-ups.js';
import { inAction } from '../model/ship.js';
import { type Battery, SECTIONS, SECTIONS_OF } from '../model/terms.js';
import { cardOf } from '../pack/look-ups.js';
import type { Pack } from '../pack/schema.js';
import { MORALE_VALUE, QUALITY_VALUE } from '../rules/basics/ratings.js';
import type { View } from '../rules/builders.js';
import { arcOf, rakeOf } from '../rules/gunnery/arcs.js';
import { boxDice } from '../rules/gunnery/attacks.js';
import { defenseModifiers } from '../rules/gunnery/broadside.js';
import { AWARD, DRAW_MARGIN } from '../rules/victory/score.js';
import { victoryPoints } from '../view/queries/displays.js';
import type { ShipView } from '../view/schema.js';
import { expectedHits } from './odds.js';

/** One ship against the nearest enemy. */
export interface Outlook {
  readonly view: View;
  readonly pack: Pack;
  readonly ship: ShipView;
  readonly enemy: ShipView;
  /** The enemy's multiplier over her own. */
  readonly stakes: number;
  /** What a hit taken costs, where a hit given is worth 1. */
  readonly caution: number;
  /** 1 at first, and more as a fight drags on. */
  readonly impatience: number;
  /** Her side's lead in victory points. */
  readonly lead: number;
  /** Whether she means to fight with guns, to board, or to break off the action. */
  readonly plan: 'gunnery' | 'boarding' | 'escape';
}

/** The turn from which the computer takes more and more risk, to force an end. */
const PATIENCE = 6;
/** The turn from which it breaks off a fight that it cannot finish. */
const GIVE_UP = 22;
/** The turn from which it does so even when behind on points. */
const DESPAIR = 27;

/** What a ship's crew would be worth in a melee with every point at hand. */
export const meleeStrength = (ship: ShipView, points = ship.crew): number =>
  points * Math.max(0.6, 2 + QUALITY_VALUE[ship.quality] + MORALE_VALUE[ship.morale]);

/** Her undamaged hull boxes. */
export const hullLeft = (ship: ShipView): number => sumBy(SECTIONS, (section) => ship.hull[section]);

/** Whether taking the enemy now would win, or waiting has ceased to pay (19.0). */
export const isRipe = (view: View, lead: number): boolean =>
  lead + AWARD.captured > DRAW_MARGIN || view.turn > 2 * PATIENCE;

function planOf(view: View, ship: ShipView, enemy: ShipView, lead: number): Outlook['plan'] {
  const odds = meleeStrength(ship) / Math.max(0.1, meleeStrength(enemy));
  const isLate = view.turn >= GIVE_UP;
  if (view.turn >= DESPAIR && !ship.closeAction) return 'escape';
  if (ship.crew > 0 && isRipe(view, lead) && (enemy.crew === 0 || odds > (hullLeft(ship) === 0 || isLate ? 1.3 : 4)))
    return 'boarding';
  if (ship.crew === 0 || hullLeft(ship) === 0) return 'escape';
  return isLate && lead > DRAW_MARGIN ? 'escape' : 'gunnery';
}

/** Sizes up a ship's situation. */
export function outlookOf(view: View, pack: Pack, id: string): Outlook {
  const ship = shipOf(view, id);
  const enemies = view.ships.filter((other) => other.side !== ship.side && inAction(other));
  const [nearest] = enemies.toSorted((one, other) => rangeBetween(ship, one) - rangeBetween(ship, other));
  const enemy = ship.closeAction ? shipOf(view, ship.closeAction.enemy) : must(nearest);
  const stakes = view.sides[enemy.side].multiplier / view.sides[ship.side].multiplier;
  const impatience = 1 + Math.max(0, view.turn - PATIENCE) / 5;
  const caution = Math.min(1.5, Math.max(0.5, 0.7 * stakes)) / impatience;
  const points = victoryPoints({ view });
  const lead = must(points[ship.side]).total - must(points[enemy.side]).total;
  return { view, pack, ship, enemy, stakes, caution, impatience, lead, plan: planOf(view, ship, enemy, lead) };
}

/** The net hits that one battery could score at a range, manned as well as her crew allows. */
export function batteryHits(pack: Pack, ship: ShipView, battery: Battery, target: ShipView, range: number): number {
  const card = cardOf(pack, ship);
  const [fore, aft] = SECTIONS_OF[battery];
  const foreBox = Math.min(ship.hull[fore], ship.crew);
  const dice =
    boxDice(card, fore, foreBox, range) + boxDice(card, aft, Math.min(ship.hull[aft], ship.crew - foreBox), range);
  const distant = sumOf(defenseModifiers(range));
  return expectedHits(
    dice,
    MORALE_VALUE[ship.morale],
    Math.ceil(range / 2),
    distant,
    cardOf(pack, target).hullStrength,
  );
}

const CHASER_WORTH = 0.2;
const RAKE_WORTH = { bow: 1.05, stern: 1.4 };

/** Gives what a ship's guns would be worth with the two ships placed anywhere. */
export function gunneryOf(pack: Pack, ship: ShipView, target: ShipView): (from: Pose, to: Pose) => number {
  const known = { port: [] as number[], starboard: [] as number[] };
  const hits = (battery: Battery, range: number) => {
    known[battery][range] ??= batteryHits(pack, ship, battery, target, range);
    return known[battery][range];
  };
  return (from, to) => {
    const range = rangeBetween(from, to);
    if (range === 0) return (hits('port', 0) + hits('starboard', 0)) / 2;
    const arc = arcOf(from, to, pack.arc.spread);
    if (arc === 'bow' || arc === 'stern') return CHASER_WORTH;
    const rake = rakeOf(from, to);
    return hits(arc, range) * (rake ? RAKE_WORTH[rake] : 1);
  };
}
