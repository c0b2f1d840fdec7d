import { must } from '@age-of-sail/core';
import { hasRussians } from '../forces/command.js';
import { enemyOf } from '../nations.js';
import { componentsOf, type Exit } from '../pack/components.js';
import type { Port } from '../pack/schema.js';
import { type Fault, refuse } from '../refusals.js';
import { alter, squadronAt } from '../table.js';
import { decision, type Order, type Play, type Player, type Position, type State } from '../types.js';
import { withKeep } from './combine.js';
import { moverOf } from './mover.js';
import { closures, friendlyPorts } from './ports.js';
import { hasCrossed, nearestOf, routesFrom } from './routes.js';
import { endMove, markVoyage } from './sea-time.js';
import { rollToJoin } from './search.js';

type Step = Order<'move' | 'stop' | 'enterPort' | 'runForPort' | 'joinBattle'>;

/** The moving squadron has entered an area. An enemy marker there means a search, unless it is in a battle (6.5). */
export function arrive(game: Play): void {
  if (game.state.options.longVoyages) markVoyage(game);
  const { state } = game;
  const { move, area } = moverOf(state);
  const mustSearch =
    squadronAt(state, enemyOf(move.side), area) && !state.battles.includes(area) && !move.met.includes(area);
  game.next({ kind: mustSearch ? 'search' : 'move' });
}

function mayJoin(state: State): boolean {
  const { move, area } = moverOf(state);
  return state.battles.includes(area) && !move.met.includes(area);
}

/** Why the moving squadron may not take each way out of its area. */
function faultsOf({ state, pack }: Position): {
  exit(exit: Exit): Fault | null;
  port(port: Port): Fault | null;
  confined: boolean;
} {
  const box = componentsOf(pack);
  const { move, squadron, area } = moverOf(state);
  const confined = state.options.russians === true && hasRussians(box, squadron.ships);
  return {
    exit({ to, cost }) {
      if (confined && !box.area(to).european) return 'RUSSIANS_CONFINED';
      if (cost > move.pointsLeft) return 'NOT_ENOUGH_POINTS';
      return hasCrossed(move.route, area, to) ? 'BORDER_RECROSSED' : null;
    },
    port: closures(box, state, move.side, state.forces[move.side], squadron.ships),
    confined,
  };
}

/** The nearest open ports or, if none is open anywhere, the nearest friendly ones (6.5). */
function refuges(position: Position): Port[] {
  const { state, pack } = position;
  const box = componentsOf(pack);
  const { move, area } = moverOf(state);
  const faults = faultsOf(position);
  const routes = routesFrom(box, area, (_from, to) => !faults.confined || box.area(to).european);
  const open = nearestOf(
    routes,
    pack.ports.list.filter((port) => !faults.port(port)),
  ).ports;
  return open.length > 0
    ? open
    : nearestOf(
        routesFrom(box, area, () => true),
        friendlyPorts(box, state, move.side),
      ).ports;
}

function stepsOf(position: Position, player: Player): Step[] {
  const { state } = position;
  const box = componentsOf(position.pack);
  const { move, squadron, area } = moverOf(state);
  const faults = faultsOf(position);
  const steps: Step[] = [];
  for (const exit of box.exits(area)) if (!faults.exit(exit)) steps.push({ type: 'move', player, area: exit.to });
  for (const port of box.portsOn(area))
    if (!faults.port(port)) steps.push({ type: 'enterPort', player, port: port.id });
  const enemy = squadronAt(state, enemyOf(move.side), area);
  if (steps.length === 0 && (enemy || squadronAt(state, move.side, area, squadron.id))) {
    for (const { id } of refuges(position)) steps.push({ type: 'runForPort', player, port: id });
  }
  if (!enemy) steps.push(...withKeep(position, move.side, squadron, area, { type: 'stop', player } as const));
  else if (mayJoin(state))
    steps.push(...withKeep(position, move.side, squadron, area, { type: 'joinBattle', player } as const));
  return steps;
}

function stepFault(position: Position, step: Step): Fault | null {
  const { state } = position;
  const box = componentsOf(position.pack);
  const { move, area } = moverOf(state);
  switch (step.type) {
    case 'move': {
      const exit = box.exits(area).find(({ to }) => to === step.area);
      return exit ? faultsOf(position).exit(exit) : 'NOT_ADJACENT';
    }
    case 'enterPort':
      return box.port(step.port).area === area ? faultsOf(position).port(box.port(step.port)) : 'PORT_ELSEWHERE';
    case 'runForPort':
      return stepsOf(position, step.player).some(({ type }) => type === 'runForPort')
        ? 'NOT_NEAREST_PORT'
        : 'NEED_NOT_RUN';
    case 'stop':
      return squadronAt(state, enemyOf(move.side), area) ? 'CANNOT_STAY' : 'CHOOSE_SURVIVOR';
    case 'joinBattle':
      return mayJoin(state) ? 'CHOOSE_SURVIVOR' : 'NO_BATTLE_TO_JOIN';
  }
}

function cross(game: Play, to: string): void {
  const { move, squadron, area } = moverOf(game.state);
  const { cost } = must(
    componentsOf(game.pack)
      .exits(area)
      .find((exit) => exit.to === to),
  );
  // To sail past a battle is to give up the one chance of joining it.
  const met = mayJoin(game.state) ? [...move.met, area] : move.met;
  game.edit().move = { ...move, pointsLeft: move.pointsLeft - cost, route: [...move.route, to], met };
  alter(game, move.side, squadron.id, { area: to });
  game.emit({ type: 'moved', rule: '6.1', side: move.side, token: squadron.token, from: area, area: to, cost });
  arrive(game);
}

/** One step of a squadron's move (6.1, 6.5). */
export const move = decision('move', {
  takes: ['move', 'stop', 'enterPort', 'runForPort', 'joinBattle'],
  ask: ({ state }) => ({
    player: state.seats[must(state.move, 'The move').side],
    kind: 'move',
    rule: '6.1',
    prompt: 'Move on, or end the move.',
  }),
  offers: (position, _frame, player) => stepsOf(position, player),
  refuse: (position, _frame, action) => refuse(position, action, (step) => stepFault(position, step)),
  answer(game, _frame, step) {
    const {
      move: { side },
      squadron: { id, token },
      area,
    } = moverOf(game.state);
    if (step.type === 'move') cross(game, step.area);
    else if (step.type === 'joinBattle') rollToJoin(game, step.keep);
    else if (step.type === 'stop') {
      game.emit({ type: 'stopped', rule: '6.1', side, token, area });
      endMove(game, step.keep);
    } else {
      alter(game, side, id, { area: null, port: step.port });
      game.emit({ type: 'enteredPort', rule: step.type === 'enterPort' ? '6.1' : '6.5', side, token, port: step.port });
      endMove(game);
    }
  },
});
