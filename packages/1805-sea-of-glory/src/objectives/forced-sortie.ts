// The ships of a port that has fallen must get out at once (§22.3.1).
import { idsOf, must } from '@age-of-sail/core/authoring';
import { beginActivation } from '../activation/activation.js';
import { loseAdmiral } from '../admirals/replacement.js';
import { blockOf, blocksAt, findBlock, hasUnusedFleet, isConvoy, joined, newBlock, parted } from '../blocks/blocks.js';
import { pickedAdmirals, pickedShips } from '../blocks/detach.js';
import { retireConvoy } from '../blocks/losses.js';
import { nameFleet, nameOffers, offerName, pickedName } from '../blocks/naming.js';
import { editBlock, liftBlock, putBlock } from '../blocks/placing.js';
import { namesOf } from '../describe/names.js';
import { inPort } from '../map/places.js';
import { newMove } from '../movement/goals.js';
import type { Company } from '../pieces.js';
import { refusal } from '../refusals.js';
import type { Side } from '../terms.js';
import { type Context, done, type Frame, type Game, isClosed, type Order, procedure, sealed } from '../types.js';

/** Puts a port's manned ships into blocks that must sortie. Each convoy there needs one as escort (§22.3.1). */
export function embark(game: Game, side: Side, port: string, { ships, admirals }: Company): void {
  const place = inPort(port);
  const convoys = blocksAt(game.state, side, place).filter(isConvoy);
  for (const stranded of convoys.splice(ships.length)) {
    retireConvoy(game, stranded, false, '22.3.1');
    liftBlock(game, stranded);
  }
  const fleet = convoys.length === 0 && ships.length > 0 ? nameFleet(game, side, admirals) : undefined;
  if (fleet) putBlock(game, newBlock(fleet, side, 'fleet', place));
  const blocks = fleet ? [fleet] : idsOf(convoys);
  const [first, ...others] = blocks;
  if (first) {
    Object.assign(editBlock(game, { side, id: first }), { ships, admirals });
    for (const [index, block] of others.entries()) {
      game.next({ kind: 'escort', side, block, from: first, keeps: others.length - index });
    }
    if (fleet) offerName(game, side, fleet);
    game.next({ kind: 'escort', side, block: null, from: first, keeps: 1 });
    for (const block of blocks) game.next({ kind: 'forcedSortie', side, block });
    return;
  }
  if (ships.length > 0) game.tell(side, { type: 'shipsLost', rule: '22.3.1', ships: idsOf(ships), fate: 'removed' });
  for (const admiral of admirals) loseAdmiral(game, admiral, place, 'captured', '22.3.1');
}

/** Those picked for the escort, and those left with the first convoy. */
const shares = ({ state }: Context, { side, from }: Frame<'escort'>, picks: readonly Order[]): [Company, Company] =>
  parted(blockOf(state, side, from), pickedShips(picks), pickedAdmirals(picks));

/** Whether more ships can be spared, and there is a block for them. */
const hasSpare = (context: Context, { side, block, keeps }: Frame<'escort'>, rest: Company): boolean =>
  rest.ships.length > keeps && (block !== null || hasUnusedFleet(context, side));

/**
 * A further convoy takes its escort from the first block (§7.2). Then, with no `block`, ships may leave that one as
 * further fleets, since a port divides them freely (§7.6). All are about to be seen, so the pauses tell nothing.
 */
export const escort = sealed('escort', {
  takes: ['pickShip', 'pickAdmiral', 'nameFleet', 'done'],
  ask({ pack }, { side, block }, player, picks) {
    if (player !== side || isClosed(picks)) return null;
    return block
      ? {
          kind: 'escort',
          rule: '22.3.1',
          prompt: `Pick the ships and admirals that leave with ${namesOf(pack).block(block)}.`,
        }
      : { kind: 'disperse', rule: '22.3.1', prompt: 'Pick any ships and admirals that leave as a further fleet.' };
  },
  offers(context, frame, player, picks) {
    const [going, rest] = shares(context, frame, picks);
    const spare = hasSpare(context, frame, rest) ? idsOf(rest.ships) : [];
    const ships = spare.map((ship) => ({ type: 'pickShip', player, ship }) as const);
    const admirals = rest.admirals.map((admiral) => ({ type: 'pickAdmiral', player, admiral }) as const);
    if (going.ships.length === 0) return frame.block ? [...ships, ...admirals] : [...ships, done(player)];
    const names = frame.block ? [] : nameOffers(context, player, going.admirals, picks);
    return [...ships, ...admirals, ...names, done(player)];
  },
  refuse(context, frame, pick, picks) {
    const [going, rest] = shares(context, frame, picks);
    if (pick.type === 'done') return refusal('NO_ESCORT');
    if (pick.type === 'nameFleet') return refusal('NAME_FIXED');
    if (pick.type === 'pickAdmiral') {
      if (rest.admirals.includes(pick.admiral)) return refusal('NO_SHIPS');
      return refusal(going.admirals.includes(pick.admiral) ? 'ALREADY_PICKED' : 'UNKNOWN_ADMIRAL');
    }
    if (idsOf(going.ships).includes(pick.ship)) return refusal('ALREADY_PICKED');
    if (!idsOf(rest.ships).includes(pick.ship)) return refusal('UNKNOWN_SHIP');
    return refusal(rest.ships.length > frame.keeps ? 'NO_FREE_BLOCK' : 'LAST_SHIP');
  },
  resolve(game, frame, picksOf) {
    const { side, block, from } = frame;
    const [going, rest] = shares(game, frame, picksOf(side));
    if (going.ships.length === 0) return;
    const { place } = Object.assign(editBlock(game, { side, id: from }), rest);
    if (block) {
      const convoy = editBlock(game, { side, id: block });
      Object.assign(convoy, joined(convoy, going));
      return;
    }
    const id = must(nameFleet(game, side, going.admirals, pickedName(picksOf(side))));
    putBlock(game, newBlock(id, side, 'fleet', place, going));
    game.next(frame, { kind: 'forcedSortie', side, block: id });
  },
});

/** A sortie from a fallen port: it needs no chit and no points, and goes no further than the patrol zone (§22.3.1). */
export const forcedSortie = procedure('forcedSortie', (game, { side, block: id }) => {
  if (!findBlock(game.state, side, id)) return;
  beginActivation(game, { side, kind: 'forced', area: null, allowance: 0 });
  editBlock(game, { side, id }).move = newMove(0, { paid: true });
  game.next({ kind: 'move' }, { kind: 'standDown' });
});
