import { must } from '@age-of-sail/core/authoring';
import { watersOf } from '../forces/command.js';
import { enemyOf } from '../nations.js';
import { componentsOf, type Exit } from '../pack/components.js';
import type { Port } from '../pack/schema.js';
import { type Fault, refuse } from '../refusals.js';
import { LONGEST_ROUTE } from '../state.js';
import { alter, squadronAt } from '../table.js';
import { decision, type Order, type Play, type Player, type Position, type State } from '../types.js';
import { withKeep } from './combine.js';
import { moverOf } from './mover.js';
import { isGuarded, refuges, runFor } from './overrun.js';
import { closures } from './ports.js';
import { repeatsCircuit } from './routes.js';
import { endMove, markVoyage } from './sea-time.js';
import { rollToJoin } from './search.js';

type Step = Order<'move' | 'stop' | 'enterPort' | 'runForPort' | 'joinBattle'>;

/** The moving squadron has entered an area. An enemy marker there means a search, unless it is in a battle (6.5). */
export function arrive(game: Play): void {
  if (game.state.options.longVoyages) markVoyage(game);
  game.next({ kind: isGuarded(game.state, moverOf(game.state).area) ? 'search' : 'move' });
}

function mayJoin(state: State): boolean {
  const { move, area } = moverOf(state);
  return state.battles.includes(area) && !move.met.includes(area);
}

/** Why the moving squadron may not take each way out of its area. */
function faultsOf({ state, pack }: Position): { exit(exit: Exit): Fault | null; port(port: Port): Fault | null } {
  const box = componentsOf(pack);
  const { move, squadron, area } = moverOf(state);
  const mayEnter = watersOf(box, squadron.ships);
  return {
    exit({ to, cost }) {
      if (!mayEnter(to)) return 'RUSSIANS_CONFINED';
      if (cost > move.pointsLeft) return 'NOT_ENOUGH_POINTS';
      return cost === 0 && repeatsCircuit(box, move.route, area, to) ? 'BORDER_RECROSSED' : null;
    },
    port: closures(box, state, move.side, state.forces[move.side], squadron.ships),
  };
}

function stepsOf(position: Position, player: Player): Step[] {
  const { state } = position;
  const box = componentsOf(position.pack);
  const { move, squadron, area } = moverOf(state);
  if (move.bound) return runFor(position, move.bound).next.map((to) => ({ type: 'move', player, area: to }));
  const faults = faultsOf(position);
  const steps: Step[] = [];
  for (const exit of box.exits(area)) if (!faults.exit(exit)) steps.push({ type: 'move', player, area: exit.to });
  for (const port of box.portsOn(area))
    if (!faults.port(port)) steps.push({ type: 'enterPort', player, port: port.id });
  for (const { id } of refuges(position)) steps.push({ type: 'runForPort', player, port: id });
  if (!squadronAt(state, enemyOf(move.side), area))
    steps.push(...withKeep(position, move.side, squadron, area, { type: 'stop', player } as const));
  else if (mayJoin(state))
    steps.push(...withKeep(position, move.side, squadron, area, { type: 'joinBattle', player } as const));
  return steps;
}

function stepFault(position: Position, step: Step): Fault | null {
  const { state } = position;
  const box = componentsOf(position.pack);
  const { move, area } = moverOf(state);
  if (move.bound) return 'RUNNING_FOR_PORT';
  switch (step.type) {
    case 'move': {
      const exit = box.exits(area).find(({ to }) => to === step.area);
      return exit ? faultsOf(position).exit(exit) : 'NOT_ADJACENT';
    }
    case 'enterPort':
      return box.port(step.port).area === area ? faultsOf(position).port(box.port(step.port)) : 'PORT_ELSEWHERE';
    case 'runForPort':
      return refuges(position).length > 0 ? 'NOT_NEAREST_PORT' : 'NEED_NOT_RUN';
    case 'stop':
      return squadronAt(state, enemyOf(move.side), area) ? 'CANNOT_STAY' : 'CHOOSE_SURVIVOR';
    case 'joinBattle':
      return mayJoin(state) ? 'CHOOSE_SURVIVOR' : 'NO_BATTLE_TO_JOIN';
  }
}

const extended = (route: readonly string[], areas: readonly string[]): string[] =>
  [...route, ...areas].slice(-LONGEST_ROUTE);

function cross(game: Play, to: string): void {
  const { move, squadron, area } = moverOf(game.state);
  const { cost } = must(
    componentsOf(game.pack)
      .exits(area)
      .find((exit) => exit.to === to),
  );
  const pointsLeft = Math.max(0, move.pointsLeft - cost);
  game.edit().move = { ...move, pointsLeft, route: extended(move.route, [to]), met: [] };
  alter(game, move.side, squadron.id, { area: to });
  game.emit({ type: 'moved', rule: '6.1', side: move.side, token: squadron.token, from: area, area: to, cost });
  arrive(game);
}

function enterPort(game: Play, port: string, rule: string): void {
  const { move, squadron } = moverOf(game.state);
  alter(game, move.side, squadron.id, { area: null, port });
  game.emit({ type: 'enteredPort', rule, side: move.side, token: squadron.token, port });
  endMove(game);
}

/** A run for port goes border by border while an enemy may be met, and then straight in (6.1, 6.5). */
function runOn(game: Play): void {
  const { move } = moverOf(game.state);
  const port = must(move.bound);
  const { next, way } = runFor(game, port);
  if (next.length > 1) game.next({ kind: 'move' });
  else if (next[0]) cross(game, next[0]);
  else {
    game.edit('move').route = extended(move.route, way);
    if (game.state.options.longVoyages) markVoyage(game);
    enterPort(game, port, '6.5');
  }
}

/** One step of a squadron's move (6.1, 6.5). */
export const move = decision('move', {
  takes: ['move', 'stop', 'enterPort', 'runForPort', 'joinBattle'],
  ask(position) {
    const { side, bound } = must(position.state.move, 'The move');
    const player = position.state.seats[side];
    if (!bound) return { player, kind: 'move', rule: '6.1', prompt: 'Move on, or end the move.' };
    if (runFor(position, bound).next.length < 2) return null;
    return { player, kind: 'move', rule: '6.5', prompt: 'Choose between the shortest ways to port.' };
  },
  offers: (position, _frame, player) => stepsOf(position, player),
  refuse: (position, _frame, action) => refuse(position, action, (step) => stepFault(position, step)),
  answer(game, _frame, step) {
    const { move, squadron, area } = moverOf(game.state);
    if (step.type === 'move') cross(game, step.area);
    else if (step.type === 'joinBattle') rollToJoin(game, step.keep);
    else if (step.type === 'enterPort') enterPort(game, step.port, '6.1');
    else if (step.type === 'runForPort') {
      game.edit('move').bound = step.port;
      runOn(game);
    } else {
      game.emit({ type: 'stopped', rule: '6.1', side: move.side, token: squadron.token, area });
      endMove(game, step.keep);
    }
  },
  otherwise: runOn,
});
