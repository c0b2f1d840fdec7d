// Leaving port (§11.1), and the passage between Plymouth and Portsmouth (§9.7).
import { idsOf, must } from '@age-of-sail/core/authoring';
import { activationOf } from '../activation/activation.js';
import { findBlock, harbourOf, hasUnusedFleet, newBlock, parted } from '../blocks/blocks.js';
import { pickedAdmirals, pickedShips } from '../blocks/detach.js';
import { berth } from '../blocks/harbours.js';
import { nameFleet, nameOffers, pickedName } from '../blocks/naming.js';
import { editBlock, putBlock } from '../blocks/placing.js';
import { countOfNation, isSound } from '../blocks/ships.js';
import { chartOf, hexAt, inPort, samePlace } from '../map/places.js';
import { portOf } from '../pack/lookup.js';
import type { Company } from '../pieces.js';
import { type Code, refusal } from '../refusals.js';
import type { BlockKind, Side } from '../terms.js';
import { type Context, done, type Frame, type Game, type Order, sealed } from '../types.js';
import { DEPARTURE, destinationsFor, isTied, newMove } from './goals.js';
import { takeBearings } from './move.js';

/** What lies in a port and has not just come in. */
function readyIn(context: Context, port: string): Company {
  const harbour = harbourOf(context.state, port);
  const { ashore } = activationOf(context);
  return ashore.length === 0 || harbour.ships.length === 0 ? harbour : parted(harbour, ashore, ashore)[1];
}

const hasGoldEscort = ({ pack }: Context, { ships }: Company): boolean =>
  countOfNation(pack, ships, 'spanish') >= pack.blocks.gold.escort;

function destinationsFrom(context: Context, side: Side, kind: BlockKind, port: string): readonly (string | null)[] {
  if (!isTied(context, { side, kind })) return [null];
  return destinationsFor(context, context.state.conseil, kind, hexAt(context, inPort(port)));
}

/** Why nothing may leave the port on this chit. */
export function whyNotOpen(context: Context, port: string): Code | null {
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
export function whyNotSortie(context: Context, port: string, id: string | null): Code | null {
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
  const ready = readyIn(context, port);
  if (ready.ships.length === 0) return 'NO_SHIPS';
  if (!block && !hasUnusedFleet(context, side)) return 'NO_FREE_BLOCK';
  if (block?.kind === 'gold' && !hasGoldEscort(context, ready)) return 'GOLD_ESCORT';
  return destinationsFrom(context, side, block?.kind ?? 'fleet', port).length > 0 ? null : 'BAD_DESTINATION';
}

const acrossFrom = ({ pack }: Context, port: string): string | undefined =>
  pack.ports.southCoast.includes(port) ? pack.ports.southCoast.find((it) => it !== port) : undefined;

/** Why ships may not go from this port along the south coast (§9.7). */
export function whyNotTransfer(context: Context, port: string): Code | null {
  const { side, area } = activationOf(context);
  const { holders } = context.state;
  const other = acrossFrom(context, port);
  const isActivated = side === 'british' && area === 'atlantic' && chartOf(context).find(port);
  if (!other || !isActivated || holders[port] !== side || holders[other] !== side) return 'NOT_SOUTH_COAST';
  return readyIn(context, port).ships.length > 0 ? null : 'NO_SHIPS';
}

type Muster = Frame<'muster'>;

const kindOf = ({ state }: Context, { side, block }: Muster): BlockKind =>
  block === null ? 'fleet' : must(findBlock(state, side, block)).kind;

/** Those that have been picked, and those that may yet be. */
function mustered(context: Context, frame: Muster, picks: readonly Order[]): [Company, Company] {
  const ready =
    kindOf(context, frame) === 'frigate' ? { ships: [], prizes: [], admirals: [] } : readyIn(context, frame.port);
  const sound = picks.some((pick) => pick.type === 'pickSound') ? idsOf(ready.ships.filter(isSound)) : [];
  return parted(ready, [...sound, ...pickedShips(picks)], pickedAdmirals(picks));
}

function whyNotGo(context: Context, frame: Muster, going: Company): Code | null {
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
  takeBearings(game, { side, id });
  if (side === 'allied') game.edit('activation', 'sailed').push(port);
  game.next({ kind: 'move' });
}

/** The secret choice of what leaves a port. A frigate is mustered too, so that she is not known by the pause. */
export const muster = sealed('muster', {
  takes: ['pickShip', 'pickSound', 'pickAdmiral', 'nameFleet', 'putToSea', 'done'],
  ask(_context, { side, transfer }, player, picks) {
    const last = picks.at(-1)?.type;
    if (player !== side || last === 'done' || last === 'putToSea') return null;
    return transfer
      ? { kind: 'transfer', rule: '9.7', prompt: 'Pick the ships and admirals that go along the coast.' }
      : { kind: 'muster', rule: '11.1', prompt: 'Pick the ships and admirals that sail, and put to sea.' };
  },
  offers(context, frame, player, picks) {
    const [going, rest] = mustered(context, frame, picks);
    const offers: Order<'pickShip' | 'pickSound' | 'pickAdmiral' | 'nameFleet' | 'putToSea' | 'done'>[] = [];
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
    if (action.type === 'nameFleet') return refusal('NAME_FIXED');
    if (action.type === 'pickSound') return refusal('ALREADY_PICKED');
    if (action.type === 'pickAdmiral') {
      return refusal(going.admirals.includes(action.admiral) ? 'ALREADY_PICKED' : 'UNKNOWN_ADMIRAL');
    }
    if (action.type === 'pickShip') {
      return refusal(
        [...idsOf(going.ships), ...going.prizes].includes(action.ship) ? 'ALREADY_PICKED' : 'UNKNOWN_SHIP',
      );
    }
    if (frame.transfer !== (action.type === 'done'))
      return refusal(frame.transfer ? 'NOT_A_SORTIE' : 'MUST_PUT_TO_SEA');
    return refusal(whyNotGo(context, frame, going) ?? 'BAD_DESTINATION');
  },
  resolve(game, frame, picksOf) {
    const { side, port } = frame;
    const picks = picksOf(side);
    const [going] = mustered(game, frame, picks);
    const ships = [...idsOf(going.ships), ...going.prizes];
    Object.assign(game.edit('harbours', port), parted(harbourOf(game.state, port), ships, going.admirals)[1]);
    const last = picks.at(-1);
    if (last?.type === 'putToSea') putToSea(game, frame, going, last.destination, pickedName(picks));
    else {
      const to = must(acrossFrom(game, port));
      berth(game, to, going);
      game.tell(side, { type: 'shipsSent', rule: '9.7', port: to, ships, admirals: going.admirals });
    }
  },
});
