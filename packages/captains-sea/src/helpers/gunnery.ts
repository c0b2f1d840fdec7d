// Arcs and shots, from a view, so that a table holds no rule of its own.
import type { Modifier } from '@age-of-sail/core';
import { parseShape } from '@age-of-sail/core/authoring';
import { actionSchema } from '../actions.js';
import { rangeBetween, type Square } from '../concepts/grid.js';
import { hasWeatherGauge } from '../concepts/wind.js';
import { arcOf, LONG_RANGE } from '../gunnery/arcs.js';
import { attackDice, attacksOn } from '../gunnery/attacks.js';
import { chaserDice, gunsBearing, rakeAgainst } from '../gunnery/bearing.js';
import { ordersOf } from '../gunnery/declare.js';
import { attackModifiers, damageModifiers, defenseModifiers, TO_HIT } from '../gunnery/dice.js';
import { CHASER_HITS_ON } from '../gunnery/open-fire.js';
import { isOnMap } from '../maneuver/map-edge.js';
import type { Aim, Battery, End, Section, Shot } from '../terms.js';
import type { Action, View } from '../types.js';
import { fromView, shipIn } from './arguments.js';

/** A square within a ship's reach. */
export interface ArcSquare extends Square {
  /** The broadside or the chasers that cover it. */
  readonly arc: Battery | End;
  /** Its distance in movement points. */
  readonly range: number;
}

/** §11.1, §11.9 Every other square of the map that a ship's guns reach, with its arc and range. */
export function firingArcs(view: View, ship: string): readonly ArcSquare[] {
  return fromView(view, () => {
    const from = shipIn(view, ship);
    const { map, arc } = view.charts;
    const squares: ArcSquare[] = [];
    // No step is shorter than 2 movement points.
    const reach = LONG_RANGE / 2;
    for (let north = -reach; north <= reach; north++) {
      for (let east = -reach; east <= reach; east++) {
        const square = { x: from.x + east, y: from.y + north };
        const range = rangeBetween(from, square);
        if (range === 0 || range > LONG_RANGE || !isOnMap(map, square)) continue;
        squares.push({ ...square, arc: arcOf(from, square, arc.spread), range });
      }
    }
    return squares;
  });
}

/** How one ship lies from another. */
export interface Bearing {
  /** The distance in movement points. */
  readonly range: number;
  /** The guns that point at her; `null` for a ship that is being crossed in one square. */
  readonly arc: Battery | End | null;
  /** The end of her that a broadside would rake. */
  readonly rake: End | null;
  /** Whether the first ship is to windward. */
  readonly weatherGauge: boolean;
}

/** §11.1, §11.2, §11.8 How a target lies from a ship. */
export function bearingOf(view: View, ship: string, target: string): Bearing {
  return fromView(view, () => {
    const [from, to] = [shipIn(view, ship), shipIn(view, target, 'target')];
    return {
      range: rangeBetween(from, to),
      arc: gunsBearing(view.charts, from, to),
      rake: rakeAgainst(from, to),
      weatherGauge: hasWeatherGauge(from, to, view.wind),
    };
  });
}

/** One attack, as it would be rolled before any card. */
export interface ShotPreview {
  /** The sections that make it, or the end whose chasers do. */
  readonly guns: readonly (Section | End)[];
  /** What they are loaded with. An enemy's face-down load is taken as round shot. */
  readonly shot: Shot;
  /** High at the rigging or low at the hull. */
  readonly aim: Aim;
  /** The distance in movement points. */
  readonly range: number;
  /** The end of the target that it rakes. */
  readonly rake: End | null;
  /** The attack dice. */
  readonly dice: number;
  /** The modified die that hits. */
  readonly hitsOn: number;
  /** What is added to each attack die. */
  readonly attackModifiers: readonly Modifier[];
  /** The defense dice against this attack. */
  readonly defenseDice: number;
  /** Whether the defender has one more die to place on this attack or the other. */
  readonly oddDie: boolean;
  /** Where the defense dice come from, before they are split between two attacks. */
  readonly defenseSources: readonly Modifier[];
  /** What is added to each defense die. */
  readonly defenseModifiers: readonly Modifier[];
  /** What is added to the total of the damage dice. */
  readonly damageModifiers: readonly Modifier[];
}

/**
 * §11.4, §11.9 The dice and modifiers of a `fire` or `fireChaser` action, together with the sections that the ship has
 * already ordered to fire at that target. Sections that differ in aim or shot give two attacks; other actions give none.
 * @throws `InvalidDataError` for a malformed action, or one that names no ship of this game.
 */
export function previewShot(view: View, action: Action): readonly ShotPreview[] {
  return fromView(view, () => {
    parseShape(actionSchema, action, 'action');
    if (action.type !== 'fire' && action.type !== 'fireChaser') return [];
    const [ship, target] = [shipIn(view, action.ship, 'action.ship'), shipIn(view, action.target, 'action.target')];
    const range = rangeBetween(ship, target);
    if (action.type === 'fireChaser') {
      const unmodified = { attackModifiers: [], defenseSources: [], defenseModifiers: [], damageModifiers: [] };
      const dice = { dice: chaserDice(ship, action.end), hitsOn: CHASER_HITS_ON, defenseDice: 0, oddDie: false };
      return [{ guns: [action.end], shot: 'round', aim: 'high', range, rake: null, ...dice, ...unmodified }];
    }
    const { attacks, defense, oddDie } = attacksOn(
      view.charts,
      view,
      [...view.orders, ...ordersOf(action)],
      ship,
      target,
    );
    return attacks.map((attack) => ({
      guns: attack.sections.map(({ section }) => section),
      shot: attack.shot,
      aim: attack.aim,
      range,
      rake: attack.rake,
      dice: attackDice(attack),
      hitsOn: TO_HIT,
      attackModifiers: attackModifiers(ship, attack.shot),
      defenseDice: attack.defenseDice,
      oddDie,
      defenseSources: defense,
      defenseModifiers: defenseModifiers(range),
      damageModifiers: damageModifiers(ship, attack.battery, attack.aim, view.wind),
    }));
  });
}
