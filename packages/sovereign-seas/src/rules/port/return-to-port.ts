import { defineRule, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { portId, shipId, squadronId } from '../../model/ids.js';
import { isPeace, sideOf } from '../../model/look-ups.js';
import { nationSchema, SIDES, type Side } from '../../model/nations.js';
import type { Forces, Ship, Squadron } from '../../model/pieces.js';
import { squadronWith } from '../../model/pieces.js';
import { standing } from '../../model/politics.js';
import { componentsOf } from '../../pack/components.js';
import type { Port } from '../../pack/schema.js';
import { tellSide } from '../basics/fog-of-war.js';
import { unknownPlace } from '../basics/map.js';
import { beganNeutral, closures, disbandIfCrowded } from '../basics/ports.js';
import { changeSquadron, moveReserveShip } from '../basics/squadrons.js';
import { type Action, type Cause, type Context, type Frame, type Game, type State, sealed } from '../builders.js';
import { noteLeavingPort } from './delayed-repair.js';

const parts = defineRule({
  sections: ['9.1', '4.E'],
  frames: {
    return: {
      /** Present if it was under way in a save of format 1, whose Russians could return to any port. */
      lenient: z.literal(true).optional(),
    },
  },
  decisions: {
    /**
     * To which port the next squadron, or the next single ship, returns. Sealed. Squadrons go in the order of their
     * `token`, and then reserve ships.
     */
    return: { squadron: squadronId.optional(), ship: shipId.optional() },
  },
  actions: {
    /** Returns the next squadron to a port. */
    returnSquadron: {
      /** The next squadron that needs a port. */
      squadron: squadronId,
      /** The port that it goes to. */
      port: portId,
    },
    /** Moves the next reserve ship that must leave her port to a friendly one. */
    returnShip: {
      /** The next ship that must leave her port. */
      ship: shipId,
      /** The port whose reserve she joins. */
      port: portId,
    },
  },
  events: {
    /** A reserve ship is moved to a friendly port. */
    shipReturned: {
      /** Her flag. */
      nation: nationSchema,
      /** Only her own side sees which. */
      ship: shipId.nullable(),
      /** The port whose reserve she joins. */
      port: portId,
      /**
       * The port that she had to leave. Only her own side is told, since the order of its reserves is secret. An event
       * that 0.1.0 stored has none.
       */
      fromPort: portId.optional(),
    },
  },
});

type Return = Action<'returnSquadron' | 'returnShip'>;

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
export function homeward(state: State, side: Side): Homeward[] {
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
function withHomewardOutOfPort(state: State, side: Side): Squadron[] {
  return state.forces[side].squadrons.map((it) =>
    it.port !== null && mustGo(state, side, it.port, it.ships) ? squadronWith(it, { port: null }) : it,
  );
}

const idOf = (pick: Return): string => (pick.type === 'returnShip' ? pick.ship : pick.squadron);

/** Why each port is closed to the next one home. Where no port has room, it may go to any friendly one and disband. */
function portFaults(
  { state, pack }: Context,
  side: Side,
  next: Homeward,
  picks: readonly Return[],
  lenient = false,
): (port: Port) => Cause | null {
  const before = state.forces[side];
  const squadrons = withHomewardOutOfPort(state, side).map((it) => {
    const pick = picks.find((earlier) => earlier.type === 'returnSquadron' && earlier.squadron === it.id);
    return pick ? squadronWith(it, { port: pick.port }) : it;
  });
  // The limit counts squadrons, so no port is full to a single ship (6.21).
  const forces: Forces = { ...before, squadrons: next.type === 'returnShip' ? [] : squadrons };
  const closure = closures(componentsOf(pack), state, side, forces, next.ships);
  const fault = (port: Port): Cause | null => {
    const closed = closure(port);
    if (closed && !(lenient && closed === 'RUSSIANS_CONFINED')) return closed;
    return next.atSea || standing(state, port.id, side) === 'friendly' ? null : 'NEUTRAL_PORT_AGAIN';
  };
  if (pack.ports.list.some((port) => !fault(port))) return fault;
  return (port) => (standing(state, port.id, side) === 'friendly' ? null : fault(port));
}

function returnFault(
  context: Context,
  { lenient }: Frame<'return'>,
  action: Return,
  picks: readonly Return[],
): Cause | null {
  const side = sideOf(context.state, action.player);
  const all = homeward(context.state, side);
  const place = all.findIndex(({ type, id }) => type === action.type && id === idOf(action));
  if (place < 0) return action.type === 'returnShip' ? 'UNKNOWN_SHIP' : 'UNKNOWN_SQUADRON';
  if (place !== picks.length) return place < picks.length ? 'ALREADY_CHOSEN' : 'OUT_OF_ORDER';
  return portFaults(context, side, must(all[place]), picks, lenient)(componentsOf(context.pack).port(action.port));
}

function bringSquadronHome(game: Game, side: Side, { id, token, area, port: left }: Squadron, port: string): void {
  changeSquadron(game, side, id, { area: null, port });
  const origin = area === null ? { fromPort: must(left) } : { from: area };
  game.emit({ type: 'enteredPort', rule: '9.1', side, token, port, ...origin });
  disbandIfCrowded(game, side, id);
}

function bringShipHome(game: Game, side: Side, { ship, port }: Action<'returnShip'>): void {
  const fromPort = must(game.state.forces[side].reserve.find(({ id }) => id === ship)?.port);
  moveReserveShip(game, side, ship, port);
  const event = { type: 'shipReturned', rule: '9.1', nation: componentsOf(game.pack).ship(ship).nation, port } as const;
  tellSide(game, side, { ...event, ship, fromPort }, { ...event, ship: null });
}

function bringAllHome(game: Game, side: Side, picks: readonly Return[]): void {
  const { squadrons } = game.state.forces[side];
  noteLeavingPort(
    game,
    side,
    homeward(game.state, side).flatMap(({ ships }) => ships),
  );
  game.edit('forces', side).squadrons = withHomewardOutOfPort(game.state, side).map((it) => ({
    ...it,
    onStation: false,
    voyages: 0,
  }));
  for (const pick of picks) {
    if (pick.type === 'returnShip') bringShipHome(game, side, pick);
    else bringSquadronHome(game, side, must(squadrons.find(({ id }) => id === pick.squadron)), pick.port);
  }
}

/** Each side sends its squadrons to port, one after another and at any distance. */
export const returnToPort = parts.with(
  sealed('return', {
    asks: ['return'],
    takes: ['returnSquadron', 'returnShip'],
    place: { phases: ['return'], next: [] },
    ask({ state }, _frame, player, picks) {
      const next = homeward(state, sideOf(state, player))[picks.length];
      if (!next) return null;
      return { kind: 'return', params: next.type === 'returnShip' ? { ship: next.id } : { squadron: next.id } };
    },
    offers(context, { lenient }, player, picks) {
      const side = sideOf(context.state, player);
      const next = must(homeward(context.state, side)[picks.length]);
      const fault = portFaults(context, side, next, picks, lenient);
      return context.pack.ports.list
        .filter((port) => !fault(port))
        .map(
          ({ id: port }): Return =>
            next.type === 'returnShip'
              ? { type: 'returnShip', player, ship: next.id, port }
              : { type: 'returnSquadron', player, squadron: next.id, port },
        );
    },
    refuse: (context, frame, action, picks) =>
      unknownPlace(context, action) ?? returnFault(context, frame, action, picks),
    resolve(game, _frame, picksOf) {
      for (const side of SIDES) bringAllHome(game, side, picksOf(game.state.seats[side]));
      // In the year of peace the repairs came first, and only the ceded port has had to be left.
      if (isPeace(game.state)) game.next({ kind: 'endYear' });
      else {
        game.edit().phase = 'repairs';
        game.next({ kind: 'repair' });
      }
    },
  }),
);
