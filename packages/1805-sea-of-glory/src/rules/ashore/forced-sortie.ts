import { defineRule, idsOf, must, type Report, wholeSchema } from '@age-of-sail/core/authoring';
import {
  blockOf,
  blocksAt,
  divideCompany,
  findBlock,
  isConvoy,
  isFleet,
  joined,
  newBlock,
  newMove,
} from '../../model/blocks.js';
import { blockId } from '../../model/ids.js';
import type { Company } from '../../model/pieces.js';
import { inPort, sameWaters } from '../../model/places.js';
import { type Side, sideSchema } from '../../model/terms.js';
import { loseAdmiral } from '../admirals/replacement.js';
import { beginActivation } from '../basics/active-blocks.js';
import { editBlock, liftBlock, putBlock } from '../basics/placing.js';
import { done, isClosed, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { pickedAdmirals, pickedShips } from '../blocks/detach.js';
import { retireConvoy } from '../blocks/losses.js';
import { nameFleet, nameOffers, offerName, pickedName } from '../blocks/naming.js';
import { hasUnusedFleet } from '../blocks/pool.js';
import { type Action, type Context, type Frame, type Game, procedure, sealed } from '../builders.js';

const parts = defineRule({
  sections: ['22.3.1'],
  frames: {
    /**
     * A further convoy takes its escort from the first block (7.2). Then, with no `block`, ships may leave that one as
     * further fleets, since a port divides them freely (7.6). All are about to be seen, so the pauses tell nothing.
     */
    escort: {
      /** The side. */
      side: sideSchema,
      /** The convoy that needs an escort; null for a further fleet. */
      block: blockId.nullable(),
      /** The block that holds the port's ships. */
      from: blockId,
      /** How many ships that block must keep. */
      keeps: wholeSchema(1, 100),
    },
    /**
     * A sortie from a fallen port: it needs no chit and no points, and goes no further than the patrol zone (22.3.1).
     */
    forcedSortie: {
      /** The side. */
      side: sideSchema,
      /** The block that must leave. */
      block: blockId,
    },
  },
  decisions: {
    /** Which ships and admirals escort a further convoy, such as a second Expedition, out of a fallen port. */
    escort: {
      /** The convoy. */
      block: blockId,
    },
    /**
     * Which ships and admirals leave a fallen port as a further fleet. It is asked again after each, and `done` alone
     * forms no more.
     */
    disperse: {},
  },
  refusals: {
    /** A convoy needs at least one ship as its escort. */
    NO_ESCORT: { rule: '7.2' },
  },
});

/** Puts a port's manned ships into blocks that must sortie. Each convoy there needs one as escort (22.3.1). */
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
const shares = ({ state }: Context, { side, from }: Frame<'escort'>, picks: readonly Action[]): [Company, Company] =>
  divideCompany(blockOf(state, side, from), pickedShips(picks), pickedAdmirals(picks));

/** Whether more ships can be spared, and there is a block for them. */
const hasSpare = (context: Context, { side, block, keeps }: Frame<'escort'>, rest: Company): boolean =>
  rest.ships.length > keeps && (block !== null || hasUnusedFleet(context, side));

function checkEscort({ state }: Context, { side, block, from, keeps }: Frame<'escort'>, report: Report): void {
  const [giver, taker] = [from, block ?? from].map((id) => findBlock(state, side, id));
  const mustSortie = state.agenda.some((it) => it.kind === 'forcedSortie' && it.block === (block ?? from));
  const isPair = block === null || (block !== from && taker !== undefined && isConvoy(taker));
  const isFit =
    giver && taker && isPair && isFleet(giver) && giver.place.kind === 'port' && sameWaters(giver.place, taker.place);
  if (!mustSortie) report([], 'needs a block that must sortie');
  else if (!(isFit && (block === null || giver.ships.length > keeps)))
    report([], 'needs a block in that port with ships to spare');
}

/** The ships of a port that has fallen must get out at once. */
export const forcedSortie = parts.with(
  sealed('escort', {
    asks: ['escort', 'disperse'],
    takes: ['pickShip', 'pickAdmiral', 'nameFleet', 'done'],
    place: { ...OUTSIDE_ACTIVATION, before: ['forcedSortie'] },
    validate: checkEscort,
    ask(_context, { side, block }, player, picks) {
      if (player !== side || isClosed(picks)) return null;
      return block ? { kind: 'escort', params: { block } } : { kind: 'disperse' };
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
      if (pick.type === 'done') return 'NO_ESCORT';
      if (pick.type === 'nameFleet') return 'NAME_FIXED';
      if (pick.type === 'pickAdmiral') {
        if (rest.admirals.includes(pick.admiral)) return 'NO_SHIPS';
        return going.admirals.includes(pick.admiral) ? 'ALREADY_PICKED' : 'UNKNOWN_ADMIRAL';
      }
      if (idsOf(going.ships).includes(pick.ship)) return 'ALREADY_PICKED';
      if (!idsOf(rest.ships).includes(pick.ship)) return 'UNKNOWN_SHIP';
      return rest.ships.length > frame.keeps ? 'NO_FREE_BLOCK' : 'LAST_SHIP';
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
  }),
  procedure('forcedSortie', {
    place: OUTSIDE_ACTIVATION,
    validate({ state }, { side, block: id }, report) {
      const block = findBlock(state, side, id);
      const isEscorted = state.agenda.some((it) => it.kind === 'escort' && it.block === id);
      if (!(block?.place.kind === 'port' && (block.ships.length > 0 || isEscorted)))
        report([], 'needs a fleet in port');
    },
    run(game, { side, block: id }) {
      if (!findBlock(game.state, side, id)) return;
      beginActivation(game, { side, kind: 'forced', area: null, allowance: 0 });
      editBlock(game, { side, id }).move = newMove(0, { paid: true });
      game.next({ kind: 'move' }, { kind: 'standDown' });
    },
  }),
);
