// 9.1
import { must } from '@age-of-sail/core/authoring';
import type { Forces, Ship, Squadron } from '../forces/schema.js';
import { disbandIfCrowded } from '../movement/combine.js';
import { beganNeutral, closures, standing } from '../movement/ports.js';
import { SIDES, type Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import type { Port } from '../pack/schema.js';
import { type Fault, refuse } from '../refusals.js';
import { alter, confide, isPeace, sideOf, squadronOf } from '../table.js';
import { type Order, type Play, type Position, type State, sealed } from '../types.js';

type Return = Order<'returnSquadron' | 'returnShip'>;

/** A squadron, or a single reserve ship, that needs a port. */
interface Homeward {
  readonly type: Return['type'];
  readonly id: string;
  readonly ships: readonly Ship[];
  readonly atSea: boolean;
}

/** Whether ships are at sea, failed to leave a neutral port (6.22), or lie in a port ceded at the peace (10.3.2). */
function mustGo(state: State, side: Side, port: string | null, ships: readonly Ship[]): boolean {
  const status = port === null ? 'hostile' : standing(state, port, side);
  return status === 'hostile' || (status === 'neutral' && beganNeutral(state.forces[side], ships));
}

/** All that needs a port, in the order in which it is sent. */
function homeward(state: State, side: Side): Homeward[] {
  const forces = state.forces[side];
  const all: Homeward[] = [];
  // By their public numbers, since the order in which they arrive is seen.
  for (const { id, port, ships } of forces.squadrons.toSorted((a, b) => a.token - b.token))
    if (mustGo(state, side, port, ships)) all.push({ type: 'returnSquadron', id, ships, atSea: port === null });
  for (const ship of forces.reserve)
    if (mustGo(state, side, ship.port, [ship]))
      all.push({ type: 'returnShip', id: ship.id, ships: [ship], atSea: false });
  return all;
}

/** A side's squadrons with the homeward ones out of port, so that the order in which they are sent cannot matter. */
function cleared(state: State, side: Side): Squadron[] {
  return state.forces[side].squadrons.map((it) =>
    it.port !== null && mustGo(state, side, it.port, it.ships) ? { ...it, port: null } : it,
  );
}

const idOf = (pick: Return): string => (pick.type === 'returnShip' ? pick.ship : pick.squadron);

/** Why each port is closed to the next one home. Where no port has room, it may go to any friendly one and disband. */
function portFaults(
  { state, pack }: Position,
  side: Side,
  next: Homeward,
  picks: readonly Return[],
  lenient = false,
): (port: Port) => Fault | null {
  const before = state.forces[side];
  const squadrons = cleared(state, side).map((it) => {
    const pick = picks.find((earlier) => earlier.type === 'returnSquadron' && earlier.squadron === it.id);
    return pick ? { ...it, port: pick.port } : it;
  });
  // The limit counts squadrons, so no port is full to a single ship (6.21).
  const forces: Forces = { ...before, squadrons: next.type === 'returnShip' ? [] : squadrons };
  const closure = closures(componentsOf(pack), state, side, forces, next.ships);
  const fault = (port: Port): Fault | null => {
    const closed = closure(port);
    if (closed && !(lenient && closed === 'RUSSIANS_CONFINED')) return closed;
    return next.atSea || standing(state, port.id, side) === 'friendly' ? null : 'NEUTRAL_PORT_AGAIN';
  };
  if (pack.ports.list.some((port) => !fault(port))) return fault;
  return (port) => (standing(state, port.id, side) === 'friendly' ? null : fault(port));
}

function bringHome(game: Play, side: Side, pick: Return): void {
  const { port } = pick;
  if (pick.type === 'returnSquadron') {
    alter(game, side, pick.squadron, { area: null, port });
    game.emit({
      type: 'enteredPort',
      rule: '9.1',
      side,
      token: squadronOf(game.state, side, pick.squadron).token,
      port,
    });
    disbandIfCrowded(game, side, pick.squadron);
    return;
  }
  game.edit('forces', side).reserve = game.state.forces[side].reserve.map((it) =>
    it.id === pick.ship ? { ...it, port } : it,
  );
  const event = {
    type: 'shipReturned',
    rule: '9.1',
    nation: componentsOf(game.pack).ship(pick.ship).nation,
    port,
  } as const;
  confide(game, side, { ...event, ship: pick.ship }, { ...event, ship: null });
}

/** Each side sends its squadrons to port, one after another and at any distance. */
export const returnToPort = sealed('return', {
  takes: ['returnSquadron', 'returnShip'],
  ask({ state, pack }, _frame, player, picks) {
    const next = homeward(state, sideOf(state, player))[picks.length];
    if (!next) return null;
    const { name } = componentsOf(pack)[next.type === 'returnShip' ? 'ship' : 'marker'](next.id);
    return { kind: 'return', rule: '9.1', prompt: `Choose a port for ${name}.` };
  },
  offers(position, { lenient }, player, picks) {
    const side = sideOf(position.state, player);
    const next = must(homeward(position.state, side)[picks.length]);
    const fault = portFaults(position, side, next, picks, lenient);
    return position.pack.ports.list
      .filter((port) => !fault(port))
      .map(
        ({ id: port }): Return =>
          next.type === 'returnShip'
            ? { type: 'returnShip', player, ship: next.id, port }
            : { type: 'returnSquadron', player, squadron: next.id, port },
      );
  },
  refuse: (position, { lenient }, action, picks) =>
    refuse(position, action, (order) => {
      const side = sideOf(position.state, order.player);
      const all = homeward(position.state, side);
      const place = all.findIndex(({ type, id }) => type === order.type && id === idOf(order));
      if (place < 0) return order.type === 'returnShip' ? 'UNKNOWN_SHIP' : 'UNKNOWN_SQUADRON';
      if (place !== picks.length) return place < picks.length ? 'ALREADY_CHOSEN' : 'OUT_OF_ORDER';
      return portFaults(position, side, must(all[place]), picks, lenient)(componentsOf(position.pack).port(order.port));
    }),
  resolve(game, _frame, picksOf) {
    for (const side of SIDES) {
      if (game.state.options.delayedRepair) {
        const { sailed } = game.state.forces[side];
        const moving = homeward(game.state, side).flatMap(({ ships }) => ships.map(({ id }) => id));
        game.edit('forces', side).sailed = [...new Set([...sailed, ...moving])];
      }
      const squadrons = cleared(game.state, side).map((it) => ({ ...it, onStation: false, voyages: 0 }));
      game.edit('forces', side).squadrons = squadrons;
      for (const pick of picksOf(game.state.seats[side])) bringHome(game, side, pick);
    }
    // In the year of peace the repairs came first, and only the ceded port has had to be left.
    if (isPeace(game.state)) game.next({ kind: 'endYear' });
    else {
      game.edit().phase = 'repairs';
      game.next({ kind: 'repair' });
    }
  },
});
