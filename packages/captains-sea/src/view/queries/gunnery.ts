// Arcs and shots, from a view, so that a table holds no rule of its own.

import type { Modifier } from '@age-of-sail/core';
import { counted, must, parseShape } from '@age-of-sail/core/authoring';
import { rangeBetween, type Square } from '../../model/grid.js';
import type { Aim, Battery, End, Section, Shot } from '../../model/terms.js';
import { hasWeatherGauge } from '../../model/wind.js';
import { isOnMap } from '../../pack/look-ups.js';
import { arcOf, gunsBearing, LONG_GUN_RANGE, rakeAgainst } from '../../rules/gunnery/arcs.js';
import { attackDice, attacksOn } from '../../rules/gunnery/attacks.js';
import { attackModifiers, defenseModifiers, TO_HIT } from '../../rules/gunnery/broadside.js';
import { CHASER_HITS_ON, chaserDice } from '../../rules/gunnery/chasers.js';
import { ordersOf } from '../../rules/gunnery/declare.js';
import { damageModifiers } from '../../rules/gunnery/effects.js';
import type { Action } from '../../rules/index.js';
import { type Scope, shipIn } from './scope.js';

/** A square within a ship's reach. */
export interface ArcSquare extends Square {
  /** The broadside or the chasers that cover it. */
  readonly arc: Battery | End;
  /** Its distance in movement points. */
  readonly range: number;
}

/** Every other square of the map that a ship's guns reach, with its arc and range (11.1, 11.9). */
export function firingArcs({ view }: Scope, ship: string): readonly ArcSquare[] {
  const from = shipIn(view, ship);
  const { map, arc } = view.charts;
  const squares: ArcSquare[] = [];
  // No step is shorter than 2 movement points.
  const reach = LONG_GUN_RANGE / 2;
  for (let north = -reach; north <= reach; north++) {
    for (let east = -reach; east <= reach; east++) {
      const square = { x: from.x + east, y: from.y + north };
      const range = rangeBetween(from, square);
      if (range === 0 || range > LONG_GUN_RANGE || !isOnMap(map, square)) continue;
      squares.push({ ...square, arc: arcOf(from, square, arc.spread), range });
    }
  }
  return squares;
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

/** How a target lies from a ship (11.1, 11.2, 11.8). */
export function bearingOf({ view }: Scope, ship: string, target: string): Bearing {
  const [from, to] = [shipIn(view, ship), shipIn(view, target, 'target')];
  return {
    range: rangeBetween(from, to),
    arc: gunsBearing(view.charts, from, to),
    rake: rakeAgainst(from, to),
    weatherGauge: hasWeatherGauge(from, to, view.wind),
  };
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
 * The dice and modifiers of a `fire` or `fireChaser` action, together with the sections that the ship has already
 * ordered to fire at that target (11.4, 11.9). Sections that differ in aim or shot give two attacks; other actions give none.
 */
export function previewShot({ view, words, preview, actionSchema }: Scope, action: Action): readonly ShotPreview[] {
  parseShape(actionSchema, action, 'action');
  if (action.type !== 'fire' && action.type !== 'fireChaser') return [];
  const [ship, target] = [shipIn(view, action.ship, 'action.ship'), shipIn(view, action.target, 'action.target')];
  const range = rangeBetween(ship, target);
  if (action.type === 'fireChaser') {
    const { modifiers, atLeast } = preview({
      id: 'chaser',
      params: { ship: ship.id, end: action.end },
      atLeast: CHASER_HITS_ON,
    });
    return [
      {
        guns: [action.end],
        shot: 'round',
        aim: 'high',
        range,
        rake: null,
        dice: chaserDice(ship, action.end),
        hitsOn: must(atLeast),
        attackModifiers: modifiers,
        defenseDice: 0,
        oddDie: false,
        defenseSources: [],
        defenseModifiers: [],
        damageModifiers: [],
      },
    ];
  }
  const { attacks, defense, oddDie } = attacksOn(
    view.charts,
    view,
    [...view.orders, ...ordersOf(action)],
    ship,
    target,
  );
  const params = { ship: ship.id };
  const defending = preview({
    id: 'defense',
    params: { ship: target.id },
    modifiers: counted(defenseModifiers(range)),
    atLeast: TO_HIT,
  });
  return attacks.map((attack) => {
    const { battery, aim, shot, rake } = attack;
    const attacking = preview({
      id: 'attack',
      params,
      modifiers: counted(attackModifiers(ship, shot)),
      atLeast: TO_HIT,
    });
    return {
      guns: attack.sections.map(({ section }) => section),
      shot,
      aim,
      range,
      rake,
      dice: attackDice(attack),
      hitsOn: must(attacking.atLeast),
      attackModifiers: attacking.modifiers,
      defenseDice: attack.defenseDice,
      oddDie,
      defenseSources: words.explain(defense),
      defenseModifiers: defending.modifiers,
      damageModifiers: preview({ id: 'damage', params, modifiers: damageModifiers(ship, battery, aim, view.wind) })
        .modifiers,
    };
  });
}
