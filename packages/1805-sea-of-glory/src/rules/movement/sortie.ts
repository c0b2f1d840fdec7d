import { defineRule, idsOf, must, type Report } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { divideCompany, findBlock, harbourOf, harbourWith, newBlock, newMove } from '../../model/blocks.js';
import { blockId, portId } from '../../model/ids.js';
import type { Company } from '../../model/pieces.js';
import { inPort, samePlace } from '../../model/places.js';
import { isSound } from '../../model/ships.js';
import { type BlockKind, destinationSchema, type Side, sideSchema } from '../../model/terms.js';
import { countOfNation, portOf } from '../../pack/components.js';
import { chartOf, hexAt } from '../../pack/waters.js';
import { activationOf } from '../basics/active-blocks.js';
import { editBlock, putBlock } from '../basics/placing.js';
import { done, IN_ACTIVATION } from '../basics/steps.js';
import { pickedAdmirals, pickedShips } from '../blocks/detach.js';
import { bringIntoHarbour } from '../blocks/harbours.js';
import { nameFleet, nameOffers, pickedName } from '../blocks/naming.js';
import { hasUnusedFleet } from '../blocks/pool.js';
import { type Action, type Cause, type Context, type Frame, type Game, sealed } from '../builders.js';
import { DEPARTURE, destinationsFor, followsConseil, updateGoal } from './destinations.js';

const parts = defineRule({
  sections: ['11.1', '9.7'],
  frames: {
    /** The secret choice of what leaves a port. A frigate is mustered too, so that she is not known by the pause. */
    muster: {
      /** The side. */
      side: sideSchema,
      /** The port. */
      port: portId,
      /** The convoy or frigate that leaves; null for a new fleet. */
      block: blockId.nullable(),
      /** Whether the ships go along the south coast, and not to sea (9.7). */
      transfer: z.boolean(),
    },
  },
  decisions: {
    /** Which ships and admirals sail from a port, and for where. */
    muster: {},
    /** Which ships and admirals go along the south coast. */
    transfer: { rule: '9.7' },
  },
  actions: {
    /** Starts a sortie by a convoy or frigate, or with null by a new fleet. */
    sortie: {
      /** The port. */
      port: portId,
      /** The convoy or frigate; null for a new fleet. */
      block: blockId.nullable(),
    },
    /** Starts to move ships from Plymouth to Portsmouth, or back. */
    transfer: {
      rule: '9.7',
      /** The port that they leave. */
      port: portId,
    },
    /** Adds every undamaged ship in the port to those that go. */
    pickSound: {},
    /** Closes the muster for a sortie, with an Allied destination if one is needed. */
    putToSea: {
      rule: '10.1',
      /** Where an Allied fleet is bound; null if it needs no destination. */
      destination: destinationSchema.nullable(),
    },
  },
  refusals: {
    /** No block can leave that port in this wind. */
    FOUL_WIND: {},
    /** That port has no May Sortie chit. */
    NO_PROVISIONS: { rule: '5.12' },
    /** Only one Allied fleet may leave a port in one activation. */
    ONE_SORTIE: {},
    /** The Spanish Gold needs its full escort of Spanish ships. */
    GOLD_ESCORT: { rule: '7.3' },
    /** Ships transfer only between Plymouth and Portsmouth, on an Atlantic wind chit. */
    NOT_SOUTH_COAST: { rule: '9.7' },
    /** Ships that transfer along the coast do not put to sea: finish with "done". */
    NOT_A_SORTIE: { rule: '9.7' },
    /** A sortie is finished by putting to sea. */
    MUST_PUT_TO_SEA: {},
  },
});

/** What lies in a port and has not just come in. */
function readyIn(context: Context, port: string): Company {
  const harbour = harbourOf(context.state, port);
  const { ashore } = activationOf(context);
  return ashore.length === 0 || harbour.ships.length === 0 ? harbour : divideCompany(harbour, ashore, ashore)[1];
}

const hasShipsReady = (context: Context, port: string): boolean =>
  harbourOf(context.state, port).ships.some(({ id }) => !activationOf(context).ashore.includes(id));

const hasGoldEscort = ({ pack }: Context, { ships }: Company): boolean =>
  countOfNation(pack, ships, 'spanish') >= pack.blocks.gold.escort;

function destinationsFrom(context: Context, side: Side, kind: BlockKind, port: string): readonly (string | null)[] {
  if (!followsConseil(context, { side, kind })) return [null];
  return destinationsFor(context, context.state.conseil, kind, hexAt(context, inPort(port)));
}

/** Why nothing may leave the port on this chit. */
export function whyNotOpen(context: Context, port: string): Cause | null {
  const { side, area, allowance } = activationOf(context);
  const { holders, winds } = context.state;
  if (holders[port] !== side) return 'NOT_YOUR_PORT';
  if (!area) return 'BONUS_LIMIT';
  if (chartOf(context).portHexes.get(port)?.area !== area) return 'NOT_ACTIVATED';
  const { sortieWinds } = portOf(context.pack, port);
  if (allowance < DEPARTURE) return 'NO_MOVEMENT_LEFT';
  return sortieWinds && !sortieWinds.includes(winds[area]) ? 'FOUL_WIND' : null;
}

/** Why a convoy or frigate, or with null a new fleet, may not sortie from a port that is open. */
export function whyNotSortie(context: Context, port: string, id: string | null): Cause | null {
  const { state } = context;
  const { side, area, ashore, sailed } = activationOf(context);
  const block = id === null ? null : findBlock(state, side, id);
  if (block === undefined || (block && !samePlace(block.place, inPort(port)))) return 'UNKNOWN_BLOCK';
  if (block && ashore.includes(block.id)) return 'ALREADY_MOVED';
  if (block?.kind === 'frigate') return null;
  if (area === 'westIndies' && state.fever) return 'FEVER';
  if (side === 'allied') {
    if (area !== 'westIndies' && !state.provisions.some((it) => it.port === port && it.maySortie))
      return 'NO_PROVISIONS';
    if (sailed.includes(port)) return 'ONE_SORTIE';
  }
  if (!hasShipsReady(context, port)) return 'NO_SHIPS';
  if (!block && !hasUnusedFleet(context, side)) return 'NO_FREE_BLOCK';
  if (block?.kind === 'gold' && !hasGoldEscort(context, readyIn(context, port))) return 'GOLD_ESCORT';
  return destinationsFrom(context, side, block?.kind ?? 'fleet', port).length > 0 ? null : 'BAD_DESTINATION';
}

const acrossFrom = ({ pack }: Context, port: string): string | undefined =>
  pack.ports.southCoast.includes(port) ? pack.ports.southCoast.find((it) => it !== port) : undefined;

/** Why ships may not go from this port along the south coast (9.7). */
export function whyNotTransfer(context: Context, port: string): Cause | null {
  const { side, area } = activationOf(context);
  const { holders } = context.state;
  const other = acrossFrom(context, port);
  const isActivated = side === 'british' && area === 'atlantic' && chartOf(context).find(port);
  if (!other || !isActivated || holders[port] !== side || holders[other] !== side) return 'NOT_SOUTH_COAST';
  return hasShipsReady(context, port) ? null : 'NO_SHIPS';
}

type Muster = Frame<'muster'>;

const kindOf = ({ state }: Context, { side, block }: Muster): BlockKind =>
  block === null ? 'fleet' : must(findBlock(state, side, block)).kind;

/** Those that have been picked, and those that may yet be. */
function mustered(context: Context, frame: Muster, picks: readonly Action[]): [Company, Company] {
  const ready =
    kindOf(context, frame) === 'frigate' ? { ships: [], prizes: [], admirals: [] } : readyIn(context, frame.port);
  const sound = picks.some((pick) => pick.type === 'pickSound') ? idsOf(ready.ships.filter(isSound)) : [];
  return divideCompany(ready, [...sound, ...pickedShips(picks)], pickedAdmirals(picks));
}

function whyNotGo(context: Context, frame: Muster, going: Company): Cause | null {
  const kind = kindOf(context, frame);
  if (kind !== 'frigate' && going.ships.length === 0) return 'NO_SHIPS';
  return kind === 'gold' && !hasGoldEscort(context, going) ? 'GOLD_ESCORT' : null;
}

function putToSea(
  game: Game,
  { side, port, block }: Muster,
  company: Company,
  bound: string | null,
  name = port,
): void {
  const id = block ?? must(nameFleet(game, side, company.admirals, name));
  if (block === null) putBlock(game, newBlock(id, side, 'fleet', inPort(port)));
  const move = newMove(activationOf(game).allowance, { sortie: true });
  Object.assign(editBlock(game, { side, id }), company, { bound, move });
  updateGoal(game, { side, id });
  if (side === 'allied') game.edit('activation', 'sailed').push(port);
  game.next({ kind: 'move' });
}

function checkMuster(context: Context, { side, port, block, transfer }: Muster, report: Report): void {
  const isBarred = (): unknown =>
    transfer
      ? (block ?? whyNotTransfer(context, port))
      : (whyNotOpen(context, port) ?? whyNotSortie(context, port, block));
  if (side !== context.state.activation?.side) report([], 'is not of the active side');
  else if (isBarred()) report([], 'is not allowed from that port now');
}

/** Leaving port, and the passage between Plymouth and Portsmouth. */
export const sortie = parts.with(
  sealed('muster', {
    asks: ['transfer', 'muster'],
    takes: ['pickShip', 'pickSound', 'pickAdmiral', 'nameFleet', 'putToSea', 'done'],
    place: { ...IN_ACTIVATION, before: ['impulse'], onTop: true },
    validate: checkMuster,
    ask(_context, { side, transfer }, player, picks) {
      const last = picks.at(-1)?.type;
      if (player !== side || last === 'done' || last === 'putToSea') return null;
      return transfer ? { kind: 'transfer' } : { kind: 'muster' };
    },
    offers(context, frame, player, picks) {
      const [going, rest] = mustered(context, frame, picks);
      const offers: Action<'pickShip' | 'pickSound' | 'pickAdmiral' | 'nameFleet' | 'putToSea' | 'done'>[] = [];
      for (const ship of [...idsOf(rest.ships), ...rest.prizes]) offers.push({ type: 'pickShip', player, ship });
      if (rest.ships.some(isSound)) offers.push({ type: 'pickSound', player });
      for (const admiral of rest.admirals) offers.push({ type: 'pickAdmiral', player, admiral });
      if (frame.block === null && !frame.transfer) offers.push(...nameOffers(context, player, going.admirals, picks));
      if (whyNotGo(context, frame, going)) return offers;
      if (frame.transfer) return [...offers, done(player)];
      for (const destination of destinationsFrom(context, player, kindOf(context, frame), frame.port)) {
        offers.push({ type: 'putToSea', player, destination });
      }
      return offers;
    },
    refuse(context, frame, action, picks) {
      const [going] = mustered(context, frame, picks);
      if (action.type === 'nameFleet') return 'NAME_FIXED';
      if (action.type === 'pickSound') return 'ALREADY_PICKED';
      if (action.type === 'pickAdmiral') {
        return going.admirals.includes(action.admiral) ? 'ALREADY_PICKED' : 'UNKNOWN_ADMIRAL';
      }
      if (action.type === 'pickShip') {
        return [...idsOf(going.ships), ...going.prizes].includes(action.ship) ? 'ALREADY_PICKED' : 'UNKNOWN_SHIP';
      }
      if (frame.transfer !== (action.type === 'done')) return frame.transfer ? 'NOT_A_SORTIE' : 'MUST_PUT_TO_SEA';
      return whyNotGo(context, frame, going) ?? 'BAD_DESTINATION';
    },
    resolve(game, frame, picksOf) {
      const { side, port } = frame;
      const picks = picksOf(side);
      const [going] = mustered(game, frame, picks);
      const ships = [...idsOf(going.ships), ...going.prizes];
      const harbour = harbourOf(game.state, port);
      game.edit('harbours')[port] = harbourWith(harbour, divideCompany(harbour, ships, going.admirals)[1]);
      const last = picks.at(-1);
      if (last?.type === 'putToSea') putToSea(game, frame, going, last.destination, pickedName(picks));
      else {
        const to = must(acrossFrom(game, port));
        bringIntoHarbour(game, to, going);
        game.tell(side, {
          type: 'shipsSent',
          rule: '9.7',
          port: to,
          from: inPort(port),
          ships,
          admirals: going.admirals,
        });
      }
    },
  }),
);
