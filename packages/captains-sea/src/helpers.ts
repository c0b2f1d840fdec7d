// What a table needs to draw a view, so that it holds no rule of its own.
import { InvalidDataError, type Modifier, quoted } from '@age-of-sail/core';
import { type Pose, rangeBetween, type Square } from './concepts/grid.js';
import { hasWeatherGauge } from './concepts/wind.js';
import { tasksPicked } from './crew/assign.js';
import { assigned, taskLimits } from './crew/tasks.js';
import { arcOf, LONG_RANGE } from './gunnery/arcs.js';
import { attackDice, attacksOn } from './gunnery/attacks.js';
import { chaserDice, gunsBearing, rakeAgainst } from './gunnery/bearing.js';
import { ordersOf } from './gunnery/declare.js';
import { attackModifiers, damageModifiers, defenseModifiers, TO_HIT } from './gunnery/dice.js';
import { CHASER_HITS_ON } from './gunnery/open-fire.js';
import { costOf, freeTurns, isRepeat, poseAfter } from './maneuver/panel.js';
import { cardOf } from './pack/look-up.js';
import type { ShipCard } from './pack/schema.js';
import { inAction, type Tasks } from './ship.js';
import {
  type Aim,
  type Battery,
  ENDS,
  type End,
  IMPULSES,
  MANEUVERS,
  type Maneuver,
  type Player,
  SECTIONS,
  type Section,
  type Shot,
  SIDES,
} from './terms.js';
import type { Action, ShipView, View } from './types.js';
import { type Score, scoreOf } from './victory/score.js';

function shipIn(view: View, id: string, path = 'ship'): ShipView {
  const ship = view.ships.find((it) => it.id === id);
  if (!ship) throw new InvalidDataError({ path, message: `${quoted(id)} is not a ship of this game` });
  return ship;
}

/** §3.0 A ship's printed display card: her tracks at full strength, and the guns in each box. */
export const shipCard = (view: View, ship: string): ShipCard => cardOf(view.charts, shipIn(view, ship));

/** A square within a ship's reach. */
export interface ArcSquare extends Square {
  /** The broadside or the chasers that cover it. */
  readonly arc: Battery | End;
  /** Its distance in movement points. */
  readonly range: number;
}

/** §11.1, §11.9 Every other square of the map that a ship's guns reach, with its arc and range. */
export function firingArcs(view: View, ship: string): readonly ArcSquare[] {
  const from = shipIn(view, ship);
  const { map, arc } = view.charts;
  const squares: ArcSquare[] = [];
  for (let row = 0; row < map.height; row++) {
    for (let column = 0; column < map.width; column++) {
      const square = { x: column - (map.width - 1) / 2, y: row - (map.height - 1) / 2 };
      const range = rangeBetween(from, square);
      if (range > 0 && range <= LONG_RANGE) squares.push({ ...square, arc: arcOf(from, square, arc.spread), range });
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

/** §11.1, §11.2, §11.8 How a target lies from a ship. */
export function bearingOf(view: View, ship: string, target: string): Bearing {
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
 * §11.4, §11.9 The dice and modifiers of a `fire` or `fireChaser` action, together with the sections that the ship has
 * already ordered to fire at that target. Sections that differ in aim or shot give two attacks; other actions give none.
 */
export function previewShot(view: View, action: Action): readonly ShotPreview[] {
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
}

/** A line of a ship's control panel. */
export interface PanelLine {
  /** The maneuver. */
  readonly maneuver: Maneuver;
  /** Its cost in movement points. */
  readonly cost: number;
  /** Whether a No Wear or No Back Sail marker forbids it. */
  readonly barred: boolean;
  /** Whether it costs more than her activations left this turn. */
  readonly needsStrain: boolean;
  /** Her square and heading afterwards, if a tack succeeds. */
  readonly to: Pose;
  /** The ways that she may then turn free. */
  readonly freeTurns: readonly Battery[];
}

/** §9.1 The maneuvers for a ship's wind position, with what each costs and where it leads. */
export function controlPanel(view: View, ship: string): readonly PanelLine[] {
  const from = shipIn(view, ship);
  const { charts, wind } = view;
  return MANEUVERS.flatMap((maneuver) => {
    const cost = costOf(charts.panel, from.heading, wind, maneuver);
    if (cost === null) return [];
    return {
      maneuver,
      cost,
      barred: isRepeat(from, maneuver),
      needsStrain: cost > from.activations.length,
      to: poseAfter(from, wind, maneuver),
      freeTurns: maneuver === 'advance' ? freeTurns(charts.panel, from.heading, wind) : [],
    };
  });
}

/** A ship's crew, task by task. */
export interface CrewSheet {
  /** The points at each task. */
  readonly tasks: Tasks;
  /** The most that each task can take. */
  readonly limits: Tasks;
  /** The points left over, which stand by for melee. */
  readonly melee: number;
}

/** §5.0 A ship's crew assignment. While her captain is choosing, his own view shows his picks so far. */
export function crewSheet(view: View, ship: string): CrewSheet {
  const shown = shipIn(view, ship);
  const tasks = view.phase === 'crew' && shown.player === view.player ? tasksPicked(view.picks, ship) : shown.tasks;
  return {
    tasks,
    limits: taskLimits(shown, cardOf(view.charts, shown)),
    melee: Math.max(0, shown.crew - assigned(tasks)),
  };
}

/** One box of the impulse track. */
export interface ImpulseBox {
  /** Its number, 1 to 12. */
  readonly impulse: number;
  /** The ships whose Activate markers are in it. */
  readonly activations: readonly string[];
  /** The load markers in it. The shot is `null` where it is face down to this seat. */
  readonly loads: readonly { readonly ship: string; readonly guns: Section | End; readonly shot: Shot | null }[];
}

/** §8.0 The twelve boxes of the impulse track. A load marker in a box already played comes up next turn. */
export function impulseTrack(view: View): readonly ImpulseBox[] {
  const ships = view.ships.filter(inAction);
  return Array.from({ length: IMPULSES }, (_, index) => index + 1).map((impulse) => ({
    impulse,
    activations: ships.filter(({ activations }) => activations.includes(impulse)).map(({ id }) => id),
    loads: ships.flatMap(({ id: ship, loads, chasersDue }) => [
      ...SECTIONS.filter((guns) => loads[guns].due === impulse).map((guns) => ({ ship, guns, shot: loads[guns].shot })),
      ...ENDS.filter((guns) => chasersDue[guns] === impulse).map((guns) => ({ ship, guns, shot: 'round' as const })),
    ]),
  }));
}

/** §19.0 Each side's victory points as things stand, in the order of `view.sides`. */
export function victoryPoints(view: View): readonly (Score & { readonly player: Player })[] {
  return SIDES.map((side) => ({
    player: view.sides[side].player,
    ...scoreOf(view.charts, view.ships, side, view.sides[side]),
  }));
}
