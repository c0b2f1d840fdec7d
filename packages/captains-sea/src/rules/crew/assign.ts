import { defineRule, memo, must, phrase } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { allPicks, commandOf, shipOf } from '../../model/look-ups.js';
import { inAction, type Tasks, tasksSchema } from '../../model/ship.js';
import { countSchema, type Player, pointsSchema, shipId, TASKS, type Task, taskSchema } from '../../model/terms.js';
import { cardOf } from '../../pack/look-ups.js';
import type { ShipCard } from '../../pack/schema.js';
import { editShip, refuseShip } from '../basics/command.js';
import { type Action, type Cause, type Context, eventExtras, sealed, type View } from '../builders.js';
import { inPhase } from '../places.js';
import { assigned, NO_TASKS, taskLimits } from './tasks.js';

const parts = defineRule({
  sections: ['5.0'],
  frames: { assignCrew: {} },
  decisions: {
    /** Which tasks the crew have this turn. `done` leaves the rest for melee. */
    assignCrew: {},
  },
  actions: {
    /** Secretly raises the crew points at a task to this number. */
    assignCrew: { ship: shipId, task: taskSchema, points: pointsSchema },
  },
  events: {
    /** A ship's crew took up their tasks. */
    crewAssigned: {
      ship: shipId,
      tasks: tasksSchema,
      /** The points that stand by for melee (5.1.6). */
      melee: countSchema,
      extra: {
        /** The tasks that have any crew. */
        parties: z.array(phrase('party', z.strictObject({ task: taskSchema, points: pointsSchema }))),
      },
    },
  },
  refusals: {
    /** The task cannot take so many crew points. */
    TASK_FULL: {
      /** The most that it can take. */
      limit: countSchema,
    },
    /** The ship has too few crew points left. */
    NOT_ENOUGH_CREW: {
      ship: shipId,
      /** Her points that have no task yet. */
      left: countSchema,
    },
    /** The rigging is too damaged for medium sail. */
    FIGHTING_SAIL_ONLY: { rule: '5.1.2', ship: shipId },
  },
});

/** A ship's tasks as her captain's picks so far have them. */
export function tasksPicked(picks: View['picks'], ship: string): Tasks {
  const tasks: Record<Task, number> = { ...NO_TASKS };
  for (const pick of picks) if (pick.type === 'assignCrew' && pick.ship === ship) tasks[pick.task] = pick.points;
  return tasks;
}

/** A ship's assignments to one task, by their points. */
interface Assignments {
  readonly task: Task;
  readonly byPoints: Action<'assignCrew'>[];
}

// Each pick offers most of them again, so they are made, and frozen by core, only once for each card and seat.
const assignmentsBySeat = memo((_card: ShipCard): Partial<Record<Player, Assignments[]>> => ({}));

function assignmentsOf(card: ShipCard, player: Player): readonly Assignments[] {
  const bySeat = assignmentsBySeat(card);
  bySeat[player] ??= TASKS.map((task) => ({ task, byPoints: [] }));
  return bySeat[player];
}

function ruleFor(task: Task): string {
  if (task.endsWith('Guns')) return '5.1.5';
  if (task === 'sailing') return '5.1.1';
  if (task === 'riggingChange') return '5.1.2';
  return task === 'riggingRepair' ? '5.1.3' : '5.1.4';
}

function refuseAssignment(
  { state, pack }: Context,
  { ship: id, task, points }: Action<'assignCrew'>,
  tasks: Tasks,
): Cause {
  const ship = shipOf(state, id);
  const limit = taskLimits(ship, cardOf(pack, ship))[task];
  if (points <= tasks[task]) return { code: 'ALREADY_CHOSEN', rule: '5.0', params: { what: 'task' } };
  if (limit === 0 && task === 'riggingChange') return 'FIGHTING_SAIL_ONLY';
  if (points > limit) return { code: 'TASK_FULL', rule: ruleFor(task), params: { limit } };
  return { code: 'NOT_ENOUGH_CREW', params: { left: ship.crew - assigned(tasks) } };
}

/** Both captains assign their crews at once. */
export const assign = parts.with(
  // A run of assignments, closed by `done` (5.0). What is left over stands by for melee (5.1.6).
  sealed('assignCrew', {
    asks: ['assignCrew'],
    takes: ['assignCrew', 'done'],
    place: inPhase('crew', 'phase'),
    ask: (_context, _frame, _player, picks) => (picks.at(-1)?.type === 'done' ? null : { kind: 'assignCrew' }),
    offers({ state, pack }, _frame, player, picks) {
      const offers: Action<'assignCrew' | 'done'>[] = [];
      for (const ship of commandOf(state, player)) {
        const tasks = tasksPicked(picks, ship.id);
        const free = ship.crew - assigned(tasks);
        if (free <= 0) continue;
        const card = cardOf(pack, ship);
        const limits = taskLimits(ship, card);
        for (const { task, byPoints } of assignmentsOf(card, player)) {
          const given = tasks[task];
          for (let points = Math.min(limits[task], given + free); points > given; points--) {
            byPoints[points] ??= { type: 'assignCrew', player, ship: ship.id, task, points };
            offers.push(must(byPoints[points]));
          }
        }
      }
      offers.push({ type: 'done', player });
      return offers;
    },
    refuse: (context, _frame, action, picks) =>
      action.type === 'done'
        ? null
        : (refuseShip(context, action, '5.0') ?? refuseAssignment(context, action, tasksPicked(picks, action.ship))),
    resolve(game, _frame, picksOf) {
      const picks = allPicks(game.state, picksOf);
      for (const { id, crew } of game.state.ships.filter(inAction)) {
        const tasks = tasksPicked(picks, id);
        editShip(game, id).tasks = tasks;
        game.emit({ type: 'crewAssigned', rule: '5.0', ship: id, tasks, melee: crew - assigned(tasks), reveals: true });
      }
    },
  }),
  eventExtras('crewAssigned', ({ tasks }) => ({
    parties: TASKS.filter((task) => tasks[task] > 0).map((task) => ({ task, points: tasks[task] })),
  })),
);
