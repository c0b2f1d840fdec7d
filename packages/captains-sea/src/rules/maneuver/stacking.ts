import { defineRule, idsOf } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { sideFacing, stepped, turned } from '../../model/grid.js';
import { enemiesInSquare, playerOf, shipOf } from '../../model/look-ups.js';
import { closeActionsOf, closeActionWith, type Ship } from '../../model/ship.js';
import { BATTERIES, type Battery, batterySchema, shipId } from '../../model/terms.js';
import { type Berth, crossingRake, facingBattery, relationOf, setBerth } from '../basics/close-action.js';
import { refuseOtherShip } from '../basics/command.js';
import { decision, type Game } from '../builders.js';
import { MOVES } from '../places.js';

const parts = defineRule({
  sections: ['9.2', '9.2.1', '9.2.2', '9.2.3'],
  frames: { passingSide: { ship: shipId, enemy: shipId } },
  decisions: {
    /** On which side of an enemy in her square a ship lies. */
    passingSide: {
      rule: '9.2.1',
      ship: shipId,
      /** The ship that was there first. */
      enemy: shipId,
    },
  },
  actions: {
    /** Names the side of the stationary ship on which the mover lies. */
    passingSide: {
      rule: '9.2.1',
      ship: shipId,
      /** The side of the stationary ship. */
      side: batterySchema,
    },
  },
  events: {
    /** Two enemies lie in one square. */
    closed: {
      ship: shipId,
      /** The ship that she has come up with. */
      enemy: shipId,
      /** How they lie, by their headings. */
      relation: z.enum(['parallel', 'crossing', 'angle']),
    },
  },
});

const CROSSED: Berth = { battery: null, rake: null };

function berth(game: Game, mover: Ship, moverBerth: Berth, other: Ship, otherBerth: Berth): void {
  const relation = relationOf(mover, other);
  setBerth(game, mover.id, other.id, moverBerth);
  setBerth(game, other.id, mover.id, otherBerth);
  const rule = { parallel: '9.2.1', crossing: '9.2.2', angle: '9.2.3' }[relation];
  game.emit({ type: 'closed', rule, ship: mover.id, enemy: other.id, relation });
}

/** Lays the mover on a side of the other ship. With no side given, the initiative player names it. */
function layAlongside(game: Game, mover: Ship, other: Ship, side: Battery | null): void {
  if (relationOf(mover, other) === 'crossing') {
    if (mover.side === game.state.initiative.side) berth(game, mover, crossingRake(mover, other, true), other, CROSSED);
    else berth(game, mover, CROSSED, other, crossingRake(other, mover, false));
  } else if (side) {
    berth(game, mover, { battery: facingBattery(mover, other, side), rake: null }, other, {
      battery: side,
      rake: null,
    });
  } else game.next({ kind: 'passingSide', ship: mover.id, enemy: other.id });
}

/** In a crossing only the initiative player may fire, so the rake changes hands with the initiative (9.2.2). */
export function passRakes(game: Game): void {
  for (const ship of game.state.ships) {
    if (!ship.closeAction || ship.side === game.state.initiative.side) continue;
    for (const { enemy, rake } of closeActionsOf(ship)) {
      if (rake === null) continue;
      // A bow rake was against the ship that moved.
      setBerth(game, enemy, ship.id, crossingRake(shipOf(game.state, enemy), ship, rake === 'bow'));
      setBerth(game, ship.id, enemy, CROSSED);
    }
  }
}

/** Settles how a ship lies in the square that she has just entered on a course, after any free turn. */
export function settleArrival(game: Game, id: string, course: number): void {
  const ship = shipOf(game.state, id);
  for (const enemy of enemiesInSquare(game.state, ship)) {
    const cameFrom = stepped(ship, turned(course, 4));
    layAlongside(game, ship, enemy, relationOf(ship, enemy) === 'angle' ? sideFacing(enemy, cameFrom) : null);
  }
}

/** Settles it again after she has turned where she lies. Her enemy keeps the side that she was fighting. */
export function settleTurn(game: Game, id: string): void {
  const ship = shipOf(game.state, id);
  for (const enemy of enemiesInSquare(game.state, ship)) {
    layAlongside(game, ship, enemy, closeActionWith(enemy, id)?.battery ?? null);
  }
}

/** A ship that enters an enemy's square, or turns in it, is laid against her. */
export const stacking = parts.with(
  // The initiative player says on which side the mover passes, whichever ship moved (9.2.1).
  decision('passingSide', {
    asks: ['passingSide'],
    takes: ['passingSide'],
    place: {
      phases: ['impulses', 'bonusMove'],
      next: [...MOVES, 'passingSide', 'leaveIrons', 'grapple', 'impulse', 'bonusMove'],
    },
    validate({ state }, { ship, enemy }, report) {
      if (!idsOf(enemiesInSquare(state, shipOf(state, ship))).includes(enemy))
        report(['enemy'], 'is not an enemy in her square');
    },
    ask: ({ state }, { ship, enemy }) => ({
      player: playerOf(state, state.initiative.side),
      kind: 'passingSide',
      params: { ship, enemy },
    }),
    offers: (_context, { ship }, player) => BATTERIES.map((side) => ({ type: 'passingSide', player, ship, side })),
    refuse: (_context, { ship }, action) => refuseOtherShip(ship, action, '9.2.1'),
    answer: (game, { ship, enemy }, { side }) =>
      layAlongside(game, shipOf(game.state, ship), shipOf(game.state, enemy), side),
  }),
);
