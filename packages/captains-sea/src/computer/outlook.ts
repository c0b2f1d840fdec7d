// How the computer sees one of its ships' prospects. Every worth is in victory points.

import { bestOf, must } from '@age-of-sail/core/authoring';
import { ahead, rangeBetween } from '../model/grid.js';
import { shipOf } from '../model/look-ups.js';
import { inAction } from '../model/ship.js';
import { windPosition } from '../model/wind.js';
import { bandOf, cardOf } from '../pack/look-ups.js';
import type { Pack, ShipCard } from '../pack/schema.js';
import { QUALITY_VALUE } from '../rules/basics/ratings.js';
import type { View } from '../rules/builders.js';
import type { Damage } from '../rules/gunnery/effects.js';
import { baseMovementOf, relativityOf } from '../rules/speed/relativity.js';
import { speedOf } from '../rules/speed/speeds.js';
import type { ShipView } from '../view/schema.js';
import { type Forecast, firepowerOf, forecastOf, resultOf } from './forecast.js';

/** One of the two ships of a duel. */
export interface Duellist {
  readonly ship: ShipView;
  readonly card: ShipCard;
  /** Roughly the hits that she scores in a turn of close action. */
  readonly firepower: number;
  /** What a hit on each of her tracks is worth to her enemy: its points, and the harm that it keeps her from doing. */
  readonly price: Damage;
}

/** One ship against the nearest enemy. */
export interface Outlook extends Forecast {
  readonly view: View;
  readonly pack: Pack;
  readonly own: Duellist;
  readonly foe: Duellist;
  readonly range: number;
  /** The worth of a common hit. */
  readonly unit: number;
  /** The worth of a win over a loss. */
  readonly stakes: number;
  /** 1 at first, and more as a fight drags on. */
  readonly impatience: number;
  /** What she would gain if the ships parted now, instead of fighting it out. */
  readonly parting: number;
  /** Whether she means to break off the action. */
  readonly isFleeing: boolean;
  /** Whether the enemy is making off, or has cause to. */
  readonly isChasing: boolean;
}

/** The turn from which the computer takes more and more risk, to force an end. */
const PATIENCE = 10;
/** The turn from which it leaves a fight that it cannot finish, whatever the score, unless a turn limit is near. */
const DESPAIR = 40;
/** The worth of a win over a loss, in common hits. */
const STAKES = 30;
/** The share of her firepower that a hull hit saves her enemy, over the rest of the action. */
const GUN_WORTH = 0.18;
/** What a crew hit, which is never mended and opens her to boarders, is worth beyond a hull hit, in common hits. */
const CREW_WORTH = 0.8;
/** What a rigging hit is worth beyond its points, in common hits: in a fight, and in a chase. */
const SPAR_WORTH = 0.05;
const CHASE_WORTH = 0.8;
/** How much better her result must be for parting before she runs: outright, and times her chance of getting clear. */
const LOVE_OF_A_FIGHT = 0.12;
const WORTH_RUNNING = 0.05;
/** With prospects below these, it takes less. */
const FAIR_HOPE = 0.25;
/** What each point of better sailing adds to her chance: little, since ships on one heading have no base movement. */
const LEGS = 0.04;
/** How far chasers, straining and repairs move the lead before two ships part, in common hits. */
const CHASE_LUCK = 1;

type Sailer = Pick<Duellist, 'ship' | 'card'>;

const usualHullBonus = (pack: Pack, { ship, card }: Sailer): number =>
  bandOf(pack.hullBonus.rows, 4 + QUALITY_VALUE[ship.quality])[card.hullType];

/** The usual speeds of the two, for a turn that she begins on a heading (7.0). */
export function speedsOn({ view, pack, own, foe }: Outlook, heading: number): readonly [number, number] {
  const positions = [windPosition(heading, view.wind), foe.ship.position];
  const isCrowded = view.ships.length > 2 && view.ships.filter(inAction).length > 2;
  const [ours = 0, hers = 0] = baseMovementOf(pack, positions, isCrowded ? 'zero' : relativityOf(view.options));
  return [
    speedOf(own.ship, ours + usualHullBonus(pack, own)),
    foe.ship.irons ? 0 : speedOf(foe.ship, hers + usualHullBonus(pack, foe)),
  ];
}

/** Her chance of getting clear, by her start and by how the two sail. */
function escapeChance(pack: Pack, own: Sailer, foe: Sailer): number {
  const legs = (it: typeof own): number =>
    usualHullBonus(pack, it) + (it.ship.rigging - it.card.fightingSailOnly > 0 ? 2 : 0) + it.ship.rigging / 3;
  const start = rangeBetween(own.ship, foe.ship) - 4 * Math.sign(ahead(own.ship, foe.ship));
  return Math.max(0, Math.min(1, start / 24 + LEGS * (legs(own) - legs(foe))));
}

/** Sizes up a ship's situation, against a given enemy or else the nearest. */
export function outlookOf(view: View, pack: Pack, id: string, against?: string): Outlook {
  const ship = shipOf(view, id);
  const named = against ?? ship.closeAction?.enemy;
  const nearness = (it: ShipView): number =>
    it.side !== ship.side && inAction(it) ? -rangeBetween(ship, it) : Number.NEGATIVE_INFINITY;
  const enemy = named ? shipOf(view, named) : must(bestOf(view.ships, nearness));
  const [ours, hers] = [
    { ship, card: cardOf(pack, ship) },
    { ship: enemy, card: cardOf(pack, enemy) },
  ];
  const { lead, margin, prospects } = forecastOf(view, pack, ship.side);
  const range = rangeBetween(ship, enemy);
  const unit = Math.sqrt(view.sides[0].multiplier * view.sides[1].multiplier);
  const stakes = STAKES * unit;
  const gain = resultOf(lead, CHASE_LUCK * unit) - prospects;
  const isLate = view.turn > DESPAIR && (view.turnLimit === null || view.turnLimit > 2 * DESPAIR);
  // The more hopeless the fight, the less it takes to refuse it.
  const hope = Math.min(1, prospects / FAIR_HOPE);
  const isFleeing =
    isLate || (gain > LOVE_OF_A_FIGHT * hope && gain * escapeChance(pack, ours, hers) > WORTH_RUNNING * hope);
  const isChasing = !isFleeing && range > 8 && (ahead(enemy, ship) < 0 || (gain < -LOVE_OF_A_FIGHT && range > 12));
  const duellist = ({ ship: it, card }: typeof ours, other: ShipView): Duellist => {
    const points = view.sides[other.side].multiplier;
    const firepower = firepowerOf(card, it);
    // In a chase there is time to mend guns before they are wanted.
    const guns = GUN_WORTH * view.sides[it.side].multiplier * firepower * (isFleeing || isChasing ? 0.3 : 1);
    const rigging = points + unit * (isFleeing || isChasing ? CHASE_WORTH : SPAR_WORTH);
    return {
      ship: it,
      card,
      firepower,
      price: { rigging, hull: points + guns, crew: points + guns + CREW_WORTH * unit },
    };
  };
  return {
    view,
    pack,
    own: duellist(ours, enemy),
    foe: duellist(hers, ship),
    range,
    unit,
    lead,
    margin,
    prospects,
    stakes,
    impatience: 1 + Math.max(0, view.turn - PATIENCE) / 6,
    parting: stakes * gain,
    isFleeing,
    isChasing,
  };
}
