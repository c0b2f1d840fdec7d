// How an action stands on points, and how it is likely to end (19.0).

import { clamp, logistic } from '@age-of-sail/core/authoring';
import { inAction, type Ship } from '../model/ship.js';
import { type Battery, otherSide, SECTIONS_OF, type Side } from '../model/terms.js';
import { cardOf } from '../pack/look-ups.js';
import type { Pack, ShipCard } from '../pack/schema.js';
import { MORALE_VALUE, QUALITY_VALUE } from '../rules/basics/ratings.js';
import type { State, View } from '../rules/builders.js';
import { CARRONADE_RANGE } from '../rules/gunnery/arcs.js';
import { boxDice } from '../rules/gunnery/attacks.js';
import { TO_HIT } from '../rules/gunnery/broadside.js';
import { DRAW_MARGIN, hitsOn, scoreOf } from '../rules/victory/score.js';
import { chanceOf } from './odds.js';

/** One side's standing. */
export interface Forecast {
  /** Its lead in victory points now. */
  readonly lead: number;
  /** The lead that it can expect if the action is fought out. */
  readonly margin: number;
  /** What fighting it out is worth, where a win is 1 and a draw a half. */
  readonly prospects: number;
}

// The next figures are fitted to the ends of games between two computers.
/** How much each of a side's means, as a logarithm, does for its odds of taking the enemy. */
const FOR_GUNS = 2.7;
const FOR_HULL = 0.15;
const FOR_RIGGING = 0.25;
const FOR_CREW = 6;
/** What its best crew's quality does. */
const FOR_QUALITY = 0.3;
/** The share of her boxes that the loser has yet to lose, and the winner of an even fight. */
const HAVOC = 0.29;
const SCARS = 0.17;
/** The share of her hits that the winner still shows at the end. */
const UNMENDED = 0.6;
/** The spread, for each point by which a hit could go either way. */
const LUCK = 0.64;
/** The points for a prize, whether she strikes or is boarded. */
const PRIZE = 6.5;
/** The turns that it takes to fight an action out. */
const FIGHT_TURNS = 8;

/** Her undamaged hull boxes. */
export const hullLeft = ({ hull }: Ship): number =>
  hull.portFore + hull.portAft + hull.starboardFore + hull.starboardAft;

/** The dice of a battery that is manned as well as her crew allows. */
export function fullDice(card: ShipCard, { hull, crew }: Ship, battery: Battery, range: number): number {
  const [fore, aft] = SECTIONS_OF[battery];
  const foreBox = Math.min(hull[fore], Math.max(Math.ceil(crew / 2), crew - hull[aft]));
  return boxDice(card, fore, foreBox, range) + boxDice(card, aft, Math.min(hull[aft], crew - foreBox), range);
}

/** Roughly the hits that she scores in a turn of close action. */
export function firepowerOf(card: ShipCard, ship: Ship): number {
  const port = fullDice(card, ship, 'port', CARRONADE_RANGE);
  const starboard = fullDice(card, ship, 'starboard', CARRONADE_RANGE);
  const dice = 0.6 * Math.max(port, starboard) + 0.4 * Math.min(port, starboard);
  return dice * chanceOf(TO_HIT, MORALE_VALUE[ship.morale]) * (1 + 0.15 * QUALITY_VALUE[ship.quality]);
}

/** What a lead is worth if the game ends on it, give or take some points. */
export const resultOf = (lead: number, spread: number): number =>
  (logistic((lead - DRAW_MARGIN - 0.5) / spread) + logistic((lead + DRAW_MARGIN + 0.5) / spread)) / 2;

/** What a side has left. */
interface Force {
  /** The boxes that could yet be shot away. */
  readonly boxes: number;
  /** The hits that her ships in action show. */
  readonly hits: number;
  readonly strength: number;
}

function forceOf(ships: readonly Ship[], pack: Pack, side: Side): Force {
  const sum = { hull: 0, rigging: 0, crew: 0, guns: 0, hits: 0, quality: -1 };
  for (const ship of ships) {
    if (ship.side !== side || !inAction(ship)) continue;
    const card = cardOf(pack, ship);
    sum.hull += hullLeft(ship);
    sum.rigging += ship.rigging;
    sum.crew += ship.crew;
    sum.guns += firepowerOf(card, ship);
    sum.hits += hitsOn(ship, card);
    sum.quality = Math.max(sum.quality, QUALITY_VALUE[ship.quality]);
  }
  const strength =
    FOR_GUNS * Math.log(1 + sum.guns) +
    FOR_HULL * Math.log(4 + sum.hull) +
    FOR_RIGGING * Math.log(2 + sum.rigging) +
    FOR_CREW * Math.log(2 + sum.crew) +
    FOR_QUALITY * sum.quality;
  return { boxes: sum.hull + sum.rigging + sum.crew, hits: sum.hits, strength };
}

/** What the side that takes its enemy adds to its lead, and how uncertain that is. */
function victory(winner: Force, gain: number, loser: Force, loss: number, chance: number): [number, number] {
  const [given, taken] = [HAVOC * loser.boxes, SCARS * winner.boxes * 2 * (1 - chance)];
  const mended = (1 - UNMENDED) * winner.hits;
  const doubt = gain * gain * given + loss * loss * (1 + taken + mended);
  return [gain * given + PRIZE - loss * (taken - mended), LUCK * Math.sqrt(doubt)];
}

/** A side's forecast, from what both sides can see. */
export function forecastOf({ ships, sides, turn, turnLimit }: State | View, pack: Pack, side: Side): Forecast {
  const foe = otherSide(side);
  const lead = scoreOf(pack, ships, side, sides[side]).total - scoreOf(pack, ships, foe, sides[foe]).total;
  const [own, hers] = [forceOf(ships, pack, side), forceOf(ships, pack, foe)];
  const [gain, loss] = [sides[side].multiplier, sides[foe].multiplier];
  const chance = logistic(own.strength - hers.strength);
  const time = turnLimit === null ? 1 : clamp((turnLimit + 1 - turn) / FIGHT_TURNS, 0, 1);
  const [won, wonSpread] = victory(own, gain, hers, loss, chance);
  const [lost, lostSpread] = victory(hers, loss, own, gain, 1 - chance);
  const worth = (change: number, spread: number): number =>
    resultOf(lead + time * change, 1 + Math.sqrt(time) * spread);
  return {
    lead,
    margin: lead + time * (chance * won - (1 - chance) * lost),
    prospects: chance * worth(won, wonSpread) + (1 - chance) * worth(-lost, lostSpread),
  };
}
