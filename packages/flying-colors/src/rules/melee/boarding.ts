import { defineRule, idsOf, must, nearestFrame, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { shipId, shipIds, sideId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { shipOf } from '../../model/ships.js';
import { enemyOf, seatOf } from '../../model/sides.js';
import { refusal } from '../basics/ships.js';
import { decision, type Frame, type Game } from '../builders.js';
import { capture } from '../damage/prizes.js';
import { bridgeFrom } from './patent-bridge.js';
import { grappledEnemies, mayBoard, meleeStrength, partiesSchema } from './strength.js';

const parts = defineRule({
  sections: ['3.8.1'],
  frames: {
    /** One side says which of its ships attack. */
    boarding: { side: sideId, ships: shipIds, last: z.boolean(), parties: partiesSchema },
    /** A ship gives at least 1 of her strength to each enemy in turn, and what is left to the last. */
    allotment: {
      ship: shipId,
      /** The enemies that have yet to be given a share. */
      ships: shipIds,
      strength: wholeSchema(1, 999),
    },
  },
  decisions: {
    /** Which ship sends boarders next, if any. One with several enemies is then asked to `allot`. */
    board: {},
    /** How much of a ship's strength goes against one of several enemies. */
    allot: { ship: shipId, target: shipId },
  },
  actions: {
    /** Commits a ship to attack all that she is grappled with. */
    board: { ship: shipId },
    /** Gives part of a ship's strength to one enemy. */
    allot: {
      ship: shipId,
      /** The enemy that is given this share. */
      target: shipId,
      /** The share. */
      strength: wholeSchema(1, 999),
    },
  },
  refusals: {
    /** That is not the next enemy, or the share leaves too little for the others. */
    BAD_ALLOTMENT: {},
  },
});

function boarders(position: Position, { side, ships, parties }: Frame<'boarding'>): Ship[] {
  return ships
    .map((id) => shipOf(position, id))
    .filter((ship) => ship.side === side && !parties.some((party) => party.ship === ship.id))
    .filter((ship) => grappledEnemies(position, ship).some((target) => mayBoard(position, ship, target)));
}

/** Schedules the attacks. The other side may then attack with the ships that were left alone. */
function fight(game: Game, { side, ships, last, parties }: Frame<'boarding'>): void {
  const { state } = game;
  const able = parties.filter(({ ship, target }) => mayBoard(state, shipOf(state, ship), shipOf(state, target)));
  const targets = new Set(able.map(({ target }) => target));
  game.next({ kind: 'fights', parties: able });
  const rest = ships.filter((id) => !targets.has(id));
  if (!last) game.next({ kind: 'boarding', side: enemyOf(state, side), ships: rest, last: true, parties: [] });
}

function allot(game: Game, { ship, ships, strength: left }: Frame<'allotment'>, strength: number): void {
  const { parties } = must(nearestFrame(game.state, 'boarding'));
  game.amend('boarding', { parties: [...parties, { ship, target: must(ships[0]), strength }] });
  if (ships.length > 1) game.next({ kind: 'allotment', ship, ships: ships.slice(1), strength: left - strength });
}

/** Each side says which of its ships attack, and how each splits her strength. */
export const boarding = parts.with(
  decision('boarding', {
    asks: ['board'],
    takes: ['board', 'done'],
    place: { before: ['meleePhase'] },
    ask: ({ state }, frame) =>
      boarders(state, frame).length > 0 ? { player: seatOf(state, frame.side), kind: 'board' } : null,
    offers: ({ state }, frame, player) => [
      ...boarders(state, frame).map(({ id }) => ({ type: 'board', player, ship: id }) as const),
      { type: 'done', player },
    ],
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CANNOT_BOARD'),
    assumed: (_context, { parties }, player) => (parties.length > 0 ? { type: 'done', player } : null),
    answer(game, frame, action) {
      if (action.type === 'done') return fight(game, frame);
      const ship = shipOf(game.state, action.ship);
      const enemies = grappledEnemies(game.state, ship);
      const strength = meleeStrength(game.state, ship);
      // 3.8.1 b: a ship that cannot put 1 against each enemy is herself taken.
      if (strength < enemies.length) {
        capture(game, ship.id, enemyOf(game.state, ship.side));
        game.next(bridgeFrom(game.state, enemies, ship.id));
      } else game.next({ kind: 'allotment', ship: ship.id, ships: idsOf(enemies), strength });
      game.next(frame);
    },
    otherwise: fight,
  }),
  decision('allotment', {
    asks: ['allot'],
    takes: ['allot'],
    place: { before: ['boarding'] },
    validate(_context, { ships, strength }, report) {
      if (ships.length === 0 || strength < ships.length)
        report([], 'must split a strength between the enemies of a boarding ship');
    },
    ask({ state }, { ship, ships, strength }) {
      if (ships.length === 1 || strength === ships.length) return null;
      const { side } = shipOf(state, ship);
      return { player: seatOf(state, side), kind: 'allot', params: { ship, target: must(ships[0]) } };
    },
    offers: (_context, { ship, ships, strength }, player) =>
      Array.from({ length: strength - ships.length + 1 }, (_, index) => ({
        type: 'allot',
        player,
        ship,
        target: must(ships[0]),
        strength: index + 1,
      })),
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'BAD_ALLOTMENT'),
    answer: (game, frame, { strength }) => allot(game, frame, strength),
    otherwise: (game, frame) => allot(game, frame, frame.strength - frame.ships.length + 1),
  }),
);
