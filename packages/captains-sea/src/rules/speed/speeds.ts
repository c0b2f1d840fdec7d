import { defineRule, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { initiativeShipsFirst } from '../../model/look-ups.js';
import { inAction, isDismasted, type Ship } from '../../model/ship.js';
import { countSchema, divided, IMPULSES, shipId, windPositionSchema } from '../../model/terms.js';
import { windPosition } from '../../model/wind.js';
import { bandOf, cardOf } from '../../pack/look-ups.js';
import { editShip } from '../basics/command.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forQuality } from '../basics/ratings.js';
import type { Game } from '../builders.js';
import { inPhase } from '../places.js';
import { baseMovementOf, relativityOf } from './relativity.js';

const parts = defineRule({
  sections: ['7.0', '3.1', '3.6'],
  events: {
    /** A ship's speed for the turn. */
    speedSet: {
      ship: shipId,
      /** Her base movement, from the wind positions. */
      base: countSchema,
      /** What her hull bonus roll added. */
      hullBonus: countSchema,
      /** Her activations, after any halving for her sail or damage. */
      speed: countSchema,
      /** The wind position of each ship in action, hers first. Release 0.1.0 did not keep them. */
      positions: z.array(windPositionSchema).optional(),
    },
  },
  rolls: {
    /** The roll that is read on the hull bonus table. */
    hullBonus: { ship: shipId },
  },
});

/** A ship's speed, from her base movement and hull bonus together (7.0, 17.5). */
export function speedOf(ship: Ship, movementPoints: number): number {
  const forSail = ship.sail === 'fighting' ? 2 : 1;
  const speed = divided(movementPoints, isDismasted(ship) ? 4 : forSail);
  return Math.min(IMPULSES, ship.grapple === 'disengaged' ? divided(speed, 2) : speed);
}

/** Steps 4 and 5: every ship that is not in irons rolls for her hull bonus. A grappled ship's markers let her fire. */
export function rollForSpeed(game: Game): void {
  const rolling = game.state.ships.filter((ship) => inAction(ship) && !ship.irons);
  const throws = rolling.map((ship) => throwOf(ship, 1, [forQuality(ship)], null));
  scheduleRoll(game, 'hullBonus', throws);
}

/** Steps 1 to 3 and 6 to 8, and the placing of the Activate markers. */
export const hullBonusRoll: RollRules = {
  rule: '7.0',
  place: inPhase('speed', 'phase'),
  isShared: true,
  isOpenEnded: true,
  hasCause: (_state, ship) => !ship.irons,
  result(game, thrown) {
    const { pack, state } = game;
    const ships = initiativeShipsFirst(state);
    const positions = ships.map(({ heading }) => windPosition(heading, state.wind));
    const bases = baseMovementOf(pack, positions, relativityOf(state.options));
    for (const { ship, total } of thrown) {
      const base = bases[ships.indexOf(ship)] ?? 0;
      const hullBonus = bandOf(pack.hullBonus.rows, total)[cardOf(pack, ship).hullType];
      const speed = speedOf(ship, base + hullBonus);
      const sailing = editShip(game, ship.id);
      sailing.speed = speed;
      sailing.activations = must(pack.impulseTrack.speeds[speed]);
      const hersFirst = [windPosition(ship.heading, state.wind), ...positions.filter((_, nth) => ships[nth] !== ship)];
      game.emit({ type: 'speedSet', rule: '7.0', ship: ship.id, base, hullBonus, speed, positions: hersFirst });
    }
  },
};

/** A ship's speed is her base movement and her hull bonus, less for short sail. */
export const speeds = parts.with();
