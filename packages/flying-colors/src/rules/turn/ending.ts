import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { shipId, sideId } from '../../model/ids.js';
import type { Ship, Side } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isAfloat, isInAction, shipOf } from '../../model/ships.js';
import { enemyOf, fleetOf, sideOf } from '../../model/sides.js';
import { type Ending, procedure } from '../builders.js';
import { capture } from '../damage/prizes.js';
import { leaveMap } from '../sea/map-edge.js';
import { onPoints, outcomeFor } from '../victory/points.js';

const parts = defineRule({
  sections: ['3.9', '3.9.3', '5.2.1', '5.2.2'],
  frames: {
    /** Ends the game in the middle of a turn, after a tournament break check or an escape. */
    suddenEnd: {},
    /** Victory determination, and on to the next turn. */
    turnEnd: {},
  },
  outcomes: {
    /** The chased ship has left the map. */
    escaped: { rule: '5.2.2', side: sideId, ship: shipId },
    /** One fleet alone has broken. */
    broken: {
      rule: '3.9.3',
      side: sideId,
      loser: sideId,
      /** Whether it broke on losing its last commander. */
      leaderless: z.boolean(),
    },
  },
});

/** A duel with no limit is scored after this many turns, in case two hulks drift on for ever. */
const LAST_TURN = 999;

/** Allies break together, unless the scenario says otherwise. */
const hasFailedCheck = (position: Position, { id, broken }: Side): boolean =>
  broken.length > 0 &&
  (!position.battle.special.alliesBreakSeparately ||
    fleetOf(position, id).every(({ nation }) => broken.includes(nation)));

function isLeaderless(position: Position, { id }: Side): boolean {
  const commanders = position.commanders.filter(({ side }) => side === id);
  return commanders.length > 0 && commanders.every(({ lost }) => lost);
}

/** A side that has lost all its commanders, or has no ship left to fight, breaks without a roll. */
function isSpent(position: Position, side: Side): boolean {
  const { id } = side;
  const canFight = (ship: Ship): boolean => ship.side === id && isInAction(ship) && !ship.captured;
  const fleet = fleetOf(position, id);
  return isLeaderless(position, side) || !(fleet.length > 0 ? fleet : position.ships).some(canFight);
}

function verdict(position: Position, isBroken: (side: Side) => boolean): Ending | null {
  const { duel } = position.battle;
  const hasEscaped = (ship: Ship): boolean =>
    ship.status === 'left' && !ship.captured && !ship.struck && !sideOf(position, ship.side).attacker;
  const escaped = duel === 'chase' ? position.ships.find(hasEscaped) : undefined;
  if (escaped)
    return outcomeFor(position, escaped.side, '5.2.2', {
      id: 'escaped',
      params: { side: escaped.side, ship: escaped.id },
    });
  const [first, second] = position.sides.filter(isBroken);
  if (!first) return null;
  if (duel) return onPoints(position, '5.2.1');
  if (second) return onPoints(position, '3.9.3', true);
  const side = enemyOf(position, first.id);
  const params = { side, loser: first.id, leaderless: isLeaderless(position, first) };
  return outcomeFor(position, side, '3.9.3', { id: 'broken', params });
}

/** The end of the game: by a break, an escape or the last turn. */
export const ending = parts.with(
  procedure('suddenEnd', {
    run(game) {
      // Whatever happened at the same moment is settled first, and then leads here again.
      if (game.state.agenda.some(({ kind }) => kind === 'blow' || kind === 'breakRoll')) return;
      const result = verdict(game.state, (side) => hasFailedCheck(game.state, side));
      if (result) game.end(result);
    },
  }),
  procedure('turnEnd', {
    run(game) {
      const { state } = game;
      const beaten = state.sides
        .filter((side) => hasFailedCheck(state, side) || isSpent(state, side))
        .map(({ id }) => id);
      if (state.battle.duel && beaten.length === 1) {
        // Points decide a duel (5.2.1), so the victor takes possession of any ship that has struck to her.
        const surrendered = state.ships.filter(
          (it) => beaten.includes(it.side) && isAfloat(it) && it.struck && !it.captured,
        );
        for (const { id, side } of surrendered) capture(game, id, enemyOf(state, side));
      }
      const result = verdict(game.state, ({ id }) => beaten.includes(id));
      if (result) return game.end(result);
      for (const { id, broken } of state.sides) {
        for (const ship of broken.length > 0 ? fleetOf(state, id) : []) {
          const isFree = isAfloat(shipOf(game.state, ship.id)) && !ship.captured && !ship.struck;
          if (isFree && broken.includes(ship.nation)) leaveMap(game, ship.id);
        }
      }
      if (state.turn >= (state.battle.turns ?? LAST_TURN)) game.end(onPoints(game.state));
      else if (game.nextTurn()) game.next({ kind: 'turn' });
    },
  }),
);
