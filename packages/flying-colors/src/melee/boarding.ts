// The melee phase: the order of fights, who attacks, and the split of strength (3.8.1).

import { idsOf, must, nearestFrame } from '@age-of-sail/core/authoring';
import { capture } from '../damage/loss.js';
import { bodyOf, shipOf } from '../fleet/ships.js';
import { enemyOf, seatOf } from '../fleet/sides.js';
import { refusal } from '../refusals.js';
import { decision, type Frame, type Game, type Position, type Ship } from '../types.js';
import { bridgeFrom } from './fight.js';
import { grappledEnemies, mayBoard, meleeStrength } from './odds.js';

/** The groups of enemies grappled together that have not yet had their turn. */
function tangles(position: Position, settled: readonly string[]): string[][] {
  const seen = new Set(settled);
  const found: string[][] = [];
  for (const { ships } of position.links) {
    if (seen.has(ships[0])) continue;
    const tangle = idsOf(bodyOf(shipOf(position, ships[0]), (ship) => grappledEnemies(position, ship)));
    if (tangle.length < 2) continue;
    for (const id of tangle) seen.add(id);
    found.push(tangle);
  }
  return found;
}

const initiativeOf = (position: Position): string => position.initiative ?? position.sides[0].id;

const whichMelee = (position: Position) =>
  ({
    player: seatOf(position, initiativeOf(position)),
    kind: 'chooseMelee',
    rule: '3.8.1',
    prompt: 'Which melee is next?',
  }) as const;

function openTangle(game: Game, frame: Frame<'meleePhase'>, ships: readonly string[]): void {
  game.next(
    { kind: 'boarding', side: initiativeOf(game.state), ships, last: false, parties: [] },
    { kind: 'meleePhase', ships: [...new Set([...frame.ships, ...ships])] },
  );
}

/** The side with the initiative chooses the order of the fights. */
export const meleePhase = decision('meleePhase', {
  takes: ['chooseMelee'],
  ask: ({ state }, { ships }) => (tangles(state, ships).length > 1 ? whichMelee(state) : null),
  offers: ({ state }, { ships }, player) =>
    tangles(state, ships).map(([ship]) => ({ type: 'chooseMelee', player, ship: must(ship) })),
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'NO_SUCH_MELEE'),
  answer: (game, frame, { ship }) =>
    openTangle(game, frame, must(tangles(game.state, frame.ships).find(([it]) => it === ship))),
  otherwise(game, frame) {
    const [only] = tangles(game.state, frame.ships);
    if (only) openTangle(game, frame, only);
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

/** One side says which of its ships attack. */
export const boarding = decision('boarding', {
  takes: ['board', 'done'],
  ask: ({ state }, frame) =>
    boarders(state, frame).length > 0
      ? {
          player: seatOf(state, frame.side),
          kind: 'board',
          rule: '3.8.1',
          prompt: 'Send boarders from a ship, or finish.',
        }
      : null,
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
});

function allot(game: Game, { ship, ships, strength: left }: Frame<'allotment'>, strength: number): void {
  const { parties } = must(nearestFrame(game.state, 'boarding'));
  game.amend('boarding', { parties: [...parties, { ship, target: must(ships[0]), strength }] });
  if (ships.length > 1) game.next({ kind: 'allotment', ship, ships: ships.slice(1), strength: left - strength });
}

/** A ship gives at least 1 of her strength to each enemy in turn, and what is left to the last. */
export const allotment = decision('allotment', {
  takes: ['allot'],
  ask({ state }, { ship, ships, strength }) {
    if (ships.length === 1 || strength === ships.length) return null;
    const { side, name } = shipOf(state, ship);
    const prompt = `How much of ${name}'s strength goes against ${shipOf(state, must(ships[0])).name}?`;
    return { player: seatOf(state, side), kind: 'allot', rule: '3.8.1', prompt };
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
});

/** The ships that are still to be boarded. The patent bridge may have taken one meanwhile (3.8.2). */
function targetsLeft(position: Position, { parties }: Frame<'fights'>): string[] {
  const left = parties.filter(({ ship, target }) => shipOf(position, ship).side !== shipOf(position, target).side);
  return [...new Set(left.map(({ target }) => target))];
}

function fightFor(game: Game, { parties }: Frame<'fights'>, target: string): void {
  game.next(
    { kind: 'melee', target, parties: parties.filter((party) => party.target === target), ready: false },
    { kind: 'fights', parties: parties.filter((party) => party.target !== target) },
  );
}

/** One melee for each ship attacked. Whoever attacks, the side with the initiative chooses their order. */
export const fights = decision('fights', {
  takes: ['chooseMelee'],
  ask: ({ state }, frame) => (targetsLeft(state, frame).length > 1 ? whichMelee(state) : null),
  offers: ({ state }, frame, player) =>
    targetsLeft(state, frame).map((ship) => ({ type: 'chooseMelee', player, ship })),
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'NO_SUCH_MELEE'),
  assumed: ({ state }, frame, player) => ({ type: 'chooseMelee', player, ship: must(targetsLeft(state, frame)[0]) }),
  answer: (game, frame, { ship }) => fightFor(game, frame, ship),
  otherwise(game, frame) {
    const [only] = targetsLeft(game.state, frame);
    if (only) fightFor(game, frame, only);
  },
});
