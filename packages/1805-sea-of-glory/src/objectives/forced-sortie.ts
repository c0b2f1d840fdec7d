// The ships of a port that has fallen must get out at once (§22.3.1).
import { idsOf } from '@age-of-sail/core';
import { beginActivation } from '../activation/activation.js';
import { loseAdmiral } from '../admirals/replacement.js';
import { blockOf, blocksAt, findBlock, isConvoy, joined, newBlock, parted } from '../blocks/blocks.js';
import { pickedAdmirals, pickedShips } from '../blocks/detach.js';
import { retireConvoy } from '../blocks/losses.js';
import { nameFleet } from '../blocks/naming.js';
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
    for (const block of blocks) game.next({ kind: 'forcedSortie', side, block });
    return;
  }
  if (ships.length > 0) game.tell(side, { type: 'shipsLost', rule: '22.3.1', ships: idsOf(ships), fate: 'removed' });
  for (const admiral of admirals) loseAdmiral(game, admiral, place, 'captured', '22.3.1');
}

/** Those picked for the escort, and those left with the first convoy. */
const shares = ({ state }: Context, { side, from }: Frame<'escort'>, picks: readonly Order[]): [Company, Company] =>
  parted(blockOf(state, side, from), pickedShips(picks), pickedAdmirals(picks));

/** A further convoy takes its escort from the first. Both are about to be seen, so the pause tells nothing (§7.2). */
export const escort = sealed('escort', {
  takes: ['pickShip', 'pickAdmiral', 'done'],
  ask({ pack }, { side, block }, player, picks) {
    if (player !== side || isClosed(picks)) return null;
    const prompt = `Pick the ships and admirals that leave with ${namesOf(pack).block(block)}.`;
    return { kind: 'escort', rule: '22.3.1', prompt };
  },
  offers(context, frame, player, picks) {
    const [going, rest] = shares(context, frame, picks);
    const spare = rest.ships.length > frame.keeps ? idsOf(rest.ships) : [];
    return [
      ...spare.map((ship) => ({ type: 'pickShip', player, ship }) as const),
      ...rest.admirals.map((admiral) => ({ type: 'pickAdmiral', player, admiral }) as const),
      ...(going.ships.length > 0 ? [done(player)] : []),
    ];
  },
  refuse(context, frame, pick, picks) {
    const [going, rest] = shares(context, frame, picks);
    if (pick.type === 'done') return refusal('NO_ESCORT');
    if (pick.type === 'pickAdmiral') {
      return refusal(going.admirals.includes(pick.admiral) ? 'ALREADY_PICKED' : 'UNKNOWN_ADMIRAL');
    }
    if (idsOf(going.ships).includes(pick.ship)) return refusal('ALREADY_PICKED');
    return refusal(idsOf(rest.ships).includes(pick.ship) ? 'LAST_SHIP' : 'UNKNOWN_SHIP');
  },
  resolve(game, frame, picksOf) {
    const { side, block, from } = frame;
    const [going, rest] = shares(game, frame, picksOf(side));
    Object.assign(editBlock(game, { side, id: from }), rest);
    const convoy = editBlock(game, { side, id: block });
    Object.assign(convoy, joined(convoy, going));
  },
});

/** A sortie from a fallen port: it needs no chit and no points, and goes no further than the patrol zone (§22.3.1). */
export const forcedSortie = procedure('forcedSortie', (game, { side, block: id }) => {
  if (!findBlock(game.state, side, id)) return;
  beginActivation(game, { side, kind: 'forced', area: null, allowance: 0 });
  editBlock(game, { side, id }).move = newMove(0, { paid: true });
  game.next({ kind: 'move' }, { kind: 'standDown' });
});
