// §5.0 Both captains assign their crews at once.
import type { Refusal } from '@age-of-sail/core';
import { countOf, memo, must } from '@age-of-sail/core/authoring';
import { cardOf } from '../pack/look-up.js';
import type { ShipCard } from '../pack/schema.js';
import { nameOf, refusal, refuseShip } from '../refusals.js';
import { inAction, type Tasks } from '../ship.js';
import { commandOf, editShip, shipOf } from '../sides.js';
import { type Player, TASKS, type Task } from '../terms.js';
import type { Action, Context, Order } from '../types.js';
import { sealed } from '../types.js';
import { assigned, NO_TASKS, taskLimits } from './tasks.js';

/** A ship's tasks as her captain's picks so far have them. */
export function tasksPicked(picks: readonly Action[], ship: string): Tasks {
  const tasks: Record<Task, number> = { ...NO_TASKS };
  for (const pick of picks) if (pick.type === 'assignCrew' && pick.ship === ship) tasks[pick.task] = pick.points;
  return tasks;
}

/** A ship's assignments to one task, by their points. */
interface Assignments {
  readonly task: Task;
  readonly byPoints: Order<'assignCrew'>[];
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

function refuseAssignment(context: Context, { ship: id, task, points }: Order<'assignCrew'>, tasks: Tasks): Refusal {
  const ship = shipOf(context.state, id);
  const name = nameOf(context, id);
  const limit = taskLimits(ship, cardOf(context.pack, ship))[task];
  const rule = ruleFor(task);
  if (points <= tasks[task]) {
    return refusal('ALREADY_CHOSEN', '5.0', `That task has ${countOf(tasks[task], 'point')}, and can only be raised.`);
  }
  if (limit === 0 && task === 'riggingChange') {
    return refusal('FIGHTING_SAIL_ONLY', rule, `${name} is too damaged aloft to carry medium sail.`);
  }
  if (points > limit) return refusal('TASK_FULL', rule, `That task can take ${countOf(limit, 'point')} at most.`);
  return refusal('NOT_ENOUGH_CREW', '5.0', `${name} has ${countOf(ship.crew - assigned(tasks), 'crew point')} left.`);
}

/** §5.0 A run of assignments, closed by `done`. §5.1.6 What is left over stands by for melee. */
export const assignCrew = sealed('assignCrew', {
  takes: ['assignCrew', 'done'],
  ask: (_context, _frame, _player, picks) =>
    picks.at(-1)?.type === 'done'
      ? null
      : { kind: 'assignCrew', rule: '5.0', prompt: 'Assign your crew. Those left over stand by for melee.' },
  offers({ state, pack }, _frame, player, picks) {
    const offers: Order<'assignCrew' | 'done'>[] = [];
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
    const picks = game.state.players.flatMap(picksOf);
    for (const { id, crew } of game.state.ships.filter(inAction)) {
      const tasks = tasksPicked(picks, id);
      editShip(game, id).tasks = tasks;
      game.emit({ type: 'crewAssigned', rule: '5.0', ship: id, tasks, melee: crew - assigned(tasks), reveals: true });
    }
  },
});
