import { bestOf, type FrameOf, idsOf, must } from '@age-of-sail/core/authoring';
import { isCommanded, seniorRating } from '../forces/command.js';
import type { Squadron } from '../forces/schema.js';
import { enemyOf, SIDES, type Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { type Fault, refuse } from '../refusals.js';
import { seizeForcesIn } from '../scoring/capture.js';
import { alter, squadronAt, squadronOf } from '../table.js';
import { decision, type Order, type Play, procedure, type SovereignSeas, type State } from '../types.js';
import { arrive } from './move.js';
import { standing } from './ports.js';
import { weatherAllows } from './weather.js';

type Orders = FrameOf<SovereignSeas, 'orders'>;

/** Why a squadron may not sail (6.1, 6.4). A decoy needs no leader (6.61). */
export function sailFault({ moved, ships }: Squadron): Fault | null {
  if (moved) return 'ALREADY_MOVED';
  if (isCommanded(ships)) return null;
  return ships.some(({ leader }) => leader !== null) ? 'TOO_FEW_LEADERS' : 'NO_LEADER';
}

/** 6.22 */
const mustLeave = (state: State, side: Side, { port }: Squadron): boolean =>
  port !== null && standing(state, port, side) === 'neutral';

/** Europe moves two squadrons at a time while more than one of its nations is at war (4.B). */
function turnOf(state: State, side: Side, alone: boolean): Orders {
  const allied = side === 'europe' && state.active.filter((nation) => nation !== 'england').length > 1;
  return { kind: 'orders', side, moves: allied ? 2 : 1, alone };
}

function finish(game: Play, { side, alone }: Orders): void {
  game.next(alone ? { kind: 'endMovement' } : turnOf(game.state, enemyOf(side), true));
}

/** Markers in one port are alike to the opponent, so whichever sails takes the lowest number waiting there. */
function shuffleTokens(game: Play, side: Side, { id, port, token }: Squadron): void {
  const waiting = game.state.forces[side].squadrons.filter((it) => it.port === port && !it.moved);
  const first = must(bestOf(waiting, (it) => -it.token));
  if (first.id !== id) alter(game, side, first.id, { token });
  alter(game, side, id, { token: first.token, moved: true });
}

function sail(game: Play, side: Side, id: string): void {
  const box = componentsOf(game.pack);
  shuffleTokens(game, side, squadronOf(game.state, side, id));
  const squadron = squadronOf(game.state, side, id);
  if (game.state.options.weather && !weatherAllows(game, side, squadron)) return;
  const port = must(squadron.port);
  const { area } = box.port(port);
  if (game.state.options.delayedRepair)
    game.edit('forces', side).sailed = [...new Set([...game.state.forces[side].sailed, ...idsOf(squadron.ships)])];
  game.edit().move = {
    side,
    squadron: id,
    pointsLeft: seniorRating(box, squadron.ships),
    route: [area],
    met: [],
    keep: null,
  };
  alter(game, side, id, { port: null, area });
  game.emit({ type: 'sailed', rule: '6.1', side, token: squadron.token, port, area });
  arrive(game);
}

/** The sides move squadrons by turns, England first. A pass is final (4.B). */
export const orders = decision('orders', {
  takes: ['sail', 'pass'],
  // Asked while any marker has not moved, whether or not it could, so that the pause gives nothing away.
  ask: ({ state }, { side }) =>
    state.forces[side].squadrons.some(({ moved }) => !moved)
      ? { player: state.seats[side], kind: 'orders', rule: '4.B', prompt: 'Sail a squadron, or pass for the year.' }
      : null,
  offers({ state }, { side }, player) {
    const ready = state.forces[side].squadrons.filter((squadron) => !sailFault(squadron));
    const offers: Order<'sail' | 'pass'>[] = ready.map(({ id }) => ({ type: 'sail', player, squadron: id }));
    if (!ready.some((squadron) => mustLeave(state, side, squadron))) offers.push({ type: 'pass', player });
    return offers;
  },
  refuse: (position, { side }, action) =>
    refuse(position, action, (order) => {
      if (order.type === 'pass') return 'MUST_LEAVE_NEUTRAL';
      const squadron = position.state.forces[side].squadrons.find(({ id }) => id === order.squadron);
      return squadron ? sailFault(squadron) : 'UNKNOWN_SQUADRON';
    }),
  answer(game, frame, action) {
    const { side, moves, alone } = frame;
    if (action.type === 'pass') {
      game.emit({ type: 'passed', rule: '4.B', side });
      finish(game, frame);
      return;
    }
    sail(game, side, action.squadron);
    game.next(
      alone || moves > 1 ? { kind: 'orders', side, moves: 1, alone } : turnOf(game.state, enemyOf(side), false),
    );
  },
  otherwise: finish,
});

/** Ships left in a port that has turned hostile are lost (6.22), and unattended control markers come off (6.1). */
export const endMovement = procedure('endMovement', (game) => {
  for (const side of SIDES) seizeForcesIn(game, side, (port) => standing(game.state, port, side) === 'hostile', '6.22');
  game.edit().control = game.state.control.filter((area) => squadronAt(game.state, 'europe', area));
  game.edit().phase = 'combat';
  game.next({ kind: 'chooseBattle' });
});
