import { bestOf, defineRule, must, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaId, portId, squadronId } from '../../model/ids.js';
import { squadronOf } from '../../model/look-ups.js';
import { enemyOf, type Side, sideSchema } from '../../model/nations.js';
import { markerFields, type Squadron } from '../../model/pieces.js';
import { standing } from '../../model/politics.js';
import { componentsOf } from '../../pack/components.js';
import { commandFault, seniorRating } from '../basics/command.js';
import { changeSquadron } from '../basics/squadrons.js';
import { type Action, type Cause, decision, type Frame, type Game, type State } from '../builders.js';
import { noteLeavingPort } from '../port/delayed-repair.js';
import { arrive } from './move.js';
import { weatherAllows } from './weather.js';

const parts = defineRule({
  sections: ['4.B', '6.1', '6.22'],
  frames: {
    orders: {
      side: sideSchema,
      /** The squadrons that it may move before the other side's turn. */
      moves: wholeSchema(1, 2),
      /** Whether the other side has finished. */
      alone: z.boolean(),
    },
  },
  decisions: {
    /** Which squadron a side sails next. The sides take turns, England first. */
    orders: {},
  },
  actions: {
    /** Starts a squadron's move, from its port into the adjacent area. */
    sail: {
      rule: '6.1',
      /** The squadron that sails. */
      squadron: squadronId,
    },
  },
  events: {
    /** A marker leaves a port for the area off it. */
    sailed: {
      rule: '6.1',
      ...markerFields,
      /** The port that it leaves. */
      port: portId,
      /** The area off that port. */
      area: areaId,
    },
  },
  refusals: {
    /** The squadron has had its move this year. */
    ALREADY_MOVED: { squadron: squadronId },
    /** A side may not pass while a squadron could still leave a neutral port. */
    MUST_LEAVE_NEUTRAL: { rule: '6.22' },
  },
});

/** Why a squadron may not sail. */
export const sailFault = ({ moved, ships }: Squadron): Cause | null => (moved ? 'ALREADY_MOVED' : commandFault(ships));

/** A squadron may not stay in a neutral port (6.22). */
const mustLeave = (state: State, side: Side, { port }: Squadron): boolean =>
  port !== null && standing(state, port, side) === 'neutral';

/** Europe moves two squadrons at a time while more than one of its nations is at war (4.B). */
export function turnOf(state: State, side: Side, alone: boolean): Frame<'orders'> {
  const allied = side === 'europe' && state.active.filter((nation) => nation !== 'england').length > 1;
  return { kind: 'orders', side, moves: allied ? 2 : 1, alone };
}

/** Whose turn it is once a squadron has had its move (4.B). */
export const turnAfter = (state: State, { side, moves, alone }: Frame<'orders'>): Frame<'orders'> =>
  alone || moves > 1 ? { kind: 'orders', side, moves: 1, alone } : turnOf(state, enemyOf(side), false);

function finish(game: Game, { side, alone }: Frame<'orders'>): void {
  game.next(alone ? { kind: 'endMovement' } : turnOf(game.state, enemyOf(side), true));
}

/** Markers in one port are alike to the opponent, so whichever sails takes the lowest number waiting there. */
function takeLowestToken(game: Game, side: Side, { id, port, token }: Squadron): void {
  const waiting = game.state.forces[side].squadrons.filter((it) => it.port === port && !it.moved);
  const first = must(bestOf(waiting, (it) => -it.token));
  if (first.id !== id) changeSquadron(game, side, first.id, { token });
  changeSquadron(game, side, id, { token: first.token, moved: true });
}

function sail(game: Game, side: Side, id: string): void {
  const components = componentsOf(game.pack);
  takeLowestToken(game, side, squadronOf(game.state, side, id));
  const squadron = squadronOf(game.state, side, id);
  if (!weatherAllows(game, side, squadron)) return;
  const port = must(squadron.port);
  const { area } = components.port(port);
  noteLeavingPort(game, side, squadron.ships);
  game.edit().move = {
    side,
    squadron: id,
    pointsLeft: seniorRating(components, squadron.ships),
    route: [area],
    met: [],
    keep: null,
  };
  changeSquadron(game, side, id, { port: null, area });
  game.emit({ type: 'sailed', rule: '6.1', side, token: squadron.token, port, area });
  arrive(game);
}

/** The sides move squadrons by turns, England first. A pass is final. */
export const orders = parts.with(
  decision('orders', {
    asks: ['orders'],
    takes: ['sail', 'pass'],
    place: { phases: ['movement'], next: [] },
    validate(_context, { side, moves }, report) {
      if (side === 'england' && moves > 1) report(['moves'], 'must be 1 for England');
    },
    // Asked while any marker has not moved, whether or not it could, so that the pause gives nothing away.
    ask: ({ state }, { side }) =>
      state.forces[side].squadrons.some(({ moved }) => !moved) ? { player: state.seats[side], kind: 'orders' } : null,
    offers({ state }, { side }, player) {
      const ready = state.forces[side].squadrons.filter((squadron) => !sailFault(squadron));
      const offers: Action<'sail' | 'pass'>[] = ready.map(({ id }) => ({ type: 'sail', player, squadron: id }));
      if (!ready.some((squadron) => mustLeave(state, side, squadron))) offers.push({ type: 'pass', player });
      return offers;
    },
    refuse({ state }, { side }, action) {
      if (action.type === 'pass') return 'MUST_LEAVE_NEUTRAL';
      const squadron = state.forces[side].squadrons.find(({ id }) => id === action.squadron);
      return squadron ? sailFault(squadron) : 'UNKNOWN_SQUADRON';
    },
    answer(game, frame, action) {
      const { side } = frame;
      if (action.type === 'pass') {
        game.emit({ type: 'passed', rule: '4.B', side });
        finish(game, frame);
        return;
      }
      sail(game, side, action.squadron);
      game.next(turnAfter(game.state, frame));
    },
    otherwise: finish,
  }),
);
