import { idsOf } from '@age-of-sail/core/authoring';
import type { Pose } from '../../model/grid.js';
import { inAction, type Tasks } from '../../model/ship.js';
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
} from '../../model/terms.js';
import { cardOf } from '../../pack/look-ups.js';
import type { ShipCard } from '../../pack/schema.js';
import { tasksPicked } from '../../rules/crew/assign.js';
import { assigned, taskLimits } from '../../rules/crew/tasks.js';
import { costOf, freeTurns, isRepeat, poseAfter } from '../../rules/maneuver/panel.js';
import { type Score, scoreOf } from '../../rules/victory/score.js';
import { type Scope, shipIn } from './scope.js';

/** A ship's printed display card: her tracks at full strength, and the guns in each box (3.0). */
export const shipCard = ({ view }: Scope, ship: string): ShipCard => cardOf(view.charts, shipIn(view, ship));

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

/** The maneuvers for a ship's wind position, with what each costs and where it leads (9.1). */
export function controlPanel({ view }: Scope, ship: string): readonly PanelLine[] {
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

/** A ship's crew assignment (5.0). While her captain is choosing, his own view shows his picks so far. */
export function crewSheet({ view }: Scope, ship: string): CrewSheet {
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

/** The twelve boxes of the impulse track (8.0). A load marker in a box already played comes up next turn. */
export function impulseTrack({ view }: Scope): readonly ImpulseBox[] {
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
}

/** Each side's victory points as things stand, in the order of `view.sides` (19.0). */
export function victoryPoints({ view }: Pick<Scope, 'view'>): readonly (Score & { readonly player: Player })[] {
  return SIDES.map((side) => ({
    player: view.sides[side].player,
    ...scoreOf(view.charts, view.ships, side, view.sides[side]),
  }));
}
