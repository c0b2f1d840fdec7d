import { idsOf } from '@age-of-sail/core/authoring';
import type { Pose } from '../concepts/grid.js';
import { tasksPicked } from '../crew/assign.js';
import { assigned, taskLimits } from '../crew/tasks.js';
import { costOf, freeTurns, isRepeat, poseAfter } from '../maneuver/panel.js';
import { cardOf } from '../pack/look-up.js';
import type { ShipCard } from '../pack/schema.js';
import { inAction, type Tasks } from '../ship.js';
import {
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
} from '../terms.js';
import type { View } from '../types.js';
import { type Score, scoreOf } from '../victory/score.js';
import { fromView, shipIn } from './arguments.js';

/** §3.0 A ship's printed display card: her tracks at full strength, and the guns in each box. */
export const shipCard = (view: View, ship: string): ShipCard =>
  fromView(view, () => cardOf(view.charts, shipIn(view, ship)));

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
  return fromView(view, () => {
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
  return fromView(view, () => {
    const shown = shipIn(view, ship);
    const tasks = view.phase === 'crew' && shown.player === view.player ? tasksPicked(view.picks, ship) : shown.tasks;
    return {
      tasks,
      limits: taskLimits(shown, cardOf(view.charts, shown)),
      melee: Math.max(0, shown.crew - assigned(tasks)),
    };
  });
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
  return fromView(view, () => {
    const ships = view.ships.filter(inAction);
    return Array.from({ length: IMPULSES }, (_, index) => index + 1).map((impulse) => ({
      impulse,
      activations: idsOf(ships.filter(({ activations }) => activations.includes(impulse))),
      loads: ships.flatMap(({ id: ship, loads, chasersDue }) => [
        ...SECTIONS.filter((guns) => loads[guns].due === impulse).map((guns) => ({
          ship,
          guns,
          shot: loads[guns].shot,
        })),
        ...ENDS.filter((guns) => chasersDue[guns] === impulse).map((guns) => ({ ship, guns, shot: 'round' as const })),
      ]),
    }));
  });
}

/** §19.0 Each side's victory points as things stand, in the order of `view.sides`. */
export function victoryPoints(view: View): readonly (Score & { readonly player: Player })[] {
  return fromView(view, () =>
    SIDES.map((side) => ({
      player: view.sides[side].player,
      ...scoreOf(view.charts, view.ships, side, view.sides[side]),
    })),
  );
}
