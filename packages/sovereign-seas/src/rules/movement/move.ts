import { defineRule, must, type Report } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaId, portId } from '../../model/ids.js';
import { isGuarded, moverOf, squadronAt } from '../../model/look-ups.js';
import { enemyOf, type Player } from '../../model/nations.js';
import { countSchema, markerFields } from '../../model/pieces.js';
import { LONGEST_ROUTE } from '../../model/position.js';
import { componentsOf, type Exit } from '../../pack/components.js';
import type { Port } from '../../pack/schema.js';
import { unknownPlace } from '../basics/map.js';
import { closures } from '../basics/ports.js';
import { watersOf } from '../basics/russian-waters.js';
import { changeSquadron } from '../basics/squadrons.js';
import { isAtStep } from '../basics/steps.js';
import {
  type Action,
  actionExtras,
  type Cause,
  type Context,
  decision,
  type Game,
  invariant,
  type State,
} from '../builders.js';
import { repeatsCircuit } from './circuits.js';
import { keepSchema, withKeep } from './combine.js';
import { mayJoin, rollToJoin } from './join-battle.js';
import { markVoyage } from './long-voyages.js';
import { endMove } from './on-station.js';
import { refuges, runFor } from './overrun.js';

const parts = defineRule({
  sections: ['6.1', '6.5'],
  frames: { move: {} },
  decisions: {
    /** The moving squadron's next step. */
    move: {
      /** Whether it is running for port, and only chooses its way (6.5). */
      isRunning: z.boolean(),
    },
  },
  actions: {
    /** Moves the sailing squadron across one border. */
    move: {
      /** The area that it enters. */
      area: areaId,
      extra: {
        /** The movement points that it costs, if a squadron is at that border. */
        cost: countSchema.nullable(),
      },
    },
    /** Ends the move at sea, combining with any friendly squadron there. */
    stop: {
      /**
       * Where it combines with a friend under an equal leader, the squadron that stays and heads the line (6.1). It is
       * given then, and only then.
       */
      keep: keepSchema,
    },
    /** Ends the move in a port of the area. */
    enterPort: {
      /** The port that the squadron enters. */
      port: portId,
    },
  },
  events: {
    /** A marker crosses a border. */
    moved: {
      ...markerFields,
      /** The area that it left. */
      from: areaId,
      /** The area that it enters. */
      area: areaId,
      /** The movement points that the border costs. */
      cost: countSchema,
    },
    /** A marker ends its move at sea. */
    stopped: {
      ...markerFields,
      /** The area in which it stays. */
      area: areaId,
    },
  },
  refusals: {
    /** The border costs more than the squadron has left. */
    NOT_ENOUGH_POINTS: { area: areaId },
    /** A squadron may not stop beside an enemy that it does not fight. */
    CANNOT_STAY: { rule: '6.5' },
  },
});

type Step = Action<'move' | 'stop' | 'enterPort' | 'runForPort' | 'joinBattle'>;

/** The moving squadron has entered an area. An enemy marker there means a search, unless it is in a battle (6.5). */
export function arrive(game: Game): void {
  markVoyage(game);
  game.next({ kind: isGuarded(game.state, moverOf(game.state).area) ? 'search' : 'move' });
}

/** Why the moving squadron may not take each way out of its area. */
function faultsOf({ state, pack }: Context): { exit(exit: Exit): Cause | null; port(port: Port): Cause | null } {
  const components = componentsOf(pack);
  const { move, squadron, area } = moverOf(state);
  const mayEnter = watersOf(components, squadron.ships);
  return {
    exit({ to, cost }) {
      if (!mayEnter(to)) return 'RUSSIANS_CONFINED';
      if (cost > move.pointsLeft) return 'NOT_ENOUGH_POINTS';
      return cost === 0 && repeatsCircuit(components, move.route, area, to) ? 'BORDER_RECROSSED' : null;
    },
    port: closures(components, state, move.side, state.forces[move.side], squadron.ships),
  };
}

function stepsOf(context: Context, player: Player): Step[] {
  const { state } = context;
  const components = componentsOf(context.pack);
  const { move, squadron, area } = moverOf(state);
  if (move.bound) return runFor(context, move.bound).next.map((to) => ({ type: 'move', player, area: to }));
  const faults = faultsOf(context);
  const steps: Step[] = [];
  for (const exit of components.exits(area))
    if (!faults.exit(exit)) steps.push({ type: 'move', player, area: exit.to });
  for (const port of components.portsOn(area))
    if (!faults.port(port)) steps.push({ type: 'enterPort', player, port: port.id });
  for (const { id } of refuges(context)) steps.push({ type: 'runForPort', player, port: id });
  if (!squadronAt(state, enemyOf(move.side), area))
    steps.push(...withKeep(context, move.side, squadron, area, { type: 'stop', player } as const));
  else if (mayJoin(state))
    steps.push(...withKeep(context, move.side, squadron, area, { type: 'joinBattle', player } as const));
  return steps;
}

function stepFault(context: Context, step: Step): Cause | null {
  const { state } = context;
  const components = componentsOf(context.pack);
  const { move, area } = moverOf(state);
  if (move.bound) return 'RUNNING_FOR_PORT';
  switch (step.type) {
    case 'move': {
      const exit = components.exit(area, step.area);
      return exit ? faultsOf(context).exit(exit) : 'NOT_ADJACENT';
    }
    case 'enterPort':
      return components.port(step.port).area === area
        ? faultsOf(context).port(components.port(step.port))
        : 'PORT_ELSEWHERE';
    case 'runForPort':
      return refuges(context).length > 0 ? 'NOT_NEAREST_PORT' : 'NEED_NOT_RUN';
    case 'stop':
      return squadronAt(state, enemyOf(move.side), area) ? 'CANNOT_STAY' : 'CHOOSE_SURVIVOR';
    case 'joinBattle':
      return mayJoin(state) ? 'CHOOSE_SURVIVOR' : 'NO_BATTLE_TO_JOIN';
  }
}

const extended = (route: readonly string[], areas: readonly string[]): string[] =>
  [...route, ...areas].slice(-LONGEST_ROUTE);

function cross(game: Game, to: string): void {
  const { move, squadron, area } = moverOf(game.state);
  const { cost } = must(componentsOf(game.pack).exit(area, to));
  const pointsLeft = Math.max(0, move.pointsLeft - cost);
  game.edit().move = { ...move, pointsLeft, route: extended(move.route, [to]), met: [] };
  changeSquadron(game, move.side, squadron.id, { area: to });
  game.emit({ type: 'moved', rule: '6.1', side: move.side, token: squadron.token, from: area, area: to, cost });
  arrive(game);
}

function enterPort(game: Game, port: string, rule: string): void {
  const { move, squadron } = moverOf(game.state);
  changeSquadron(game, move.side, squadron.id, { area: null, port });
  game.emit({ type: 'enteredPort', rule, side: move.side, token: squadron.token, port, from: must(squadron.area) });
  endMove(game);
}

/** A run for port goes border by border while an enemy may be met, and then straight in (6.1, 6.5). */
function runOn(game: Game): void {
  const { move } = moverOf(game.state);
  const port = must(move.bound);
  const { next, way } = runFor(game, port);
  if (next.length > 1) game.next({ kind: 'move' });
  else if (next[0]) cross(game, next[0]);
  else {
    game.edit('move').route = extended(move.route, way);
    markVoyage(game);
    enterPort(game, port, '6.5');
  }
}

function checkMove(state: State, report: Report): void {
  const { move } = state;
  if (isAtStep(state, 'move', 'search', 'station', 'wear') !== (move !== null))
    report(['move'], 'does not agree with the agenda');
  if (!move) return;
  const squadron = state.forces[move.side].squadrons.find(({ id }) => id === move.squadron);
  const area = must(move.route.at(-1));
  if (squadron?.area !== area && !(squadron?.port && isAtStep(state, 'wear')))
    report(['move', 'route'], 'does not end where the squadron is');
  else if (squadron.area && isAtStep(state, 'station', 'wear') && isGuarded(state, area))
    report(['move'], 'has ended beside an enemy without a battle');
}

/** A squadron moves border by border, for as many points as its senior leader's rating. */
export const move = parts.with(
  decision('move', {
    asks: ['move'],
    takes: ['move', 'stop', 'enterPort', 'runForPort', 'joinBattle'],
    place: { phases: ['movement'], next: ['orders'] },
    validate({ state }, _frame, report) {
      const { move, area } = moverOf(state);
      if (isGuarded(state, area) && !move.met.includes(area)) report([], 'skips a search that is due');
    },
    ask(context) {
      const { side, bound } = must(context.state.move, 'The move');
      const player = context.state.seats[side];
      if (!bound) return { player, kind: 'move', params: { isRunning: false } };
      if (runFor(context, bound).next.length < 2) return null;
      return { player, kind: 'move', rule: '6.5', params: { isRunning: true } };
    },
    offers: (context, _frame, player) => stepsOf(context, player),
    refuse: (context, _frame, step) => unknownPlace(context, step) ?? stepFault(context, step),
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
  }),
  actionExtras('move', ({ area }, view, pack) => {
    const from = view.move?.route.at(-1);
    return { cost: from === undefined ? null : (componentsOf(pack).exit(from, area)?.cost ?? null) };
  }),
  invariant(({ state }, report) => {
    if (!state.outcome) checkMove(state, report);
  }),
);
