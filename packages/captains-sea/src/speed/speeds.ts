// §7.0 Movement rates.
import { must } from '@age-of-sail/core/authoring';
import { type RollResult, roll, throwOf } from '../cards/rolls.js';
import { forQuality } from '../concepts/modifiers.js';
import { windPosition } from '../concepts/wind.js';
import { bandOf, cardOf } from '../pack/look-up.js';
import { inAction } from '../ship.js';
import { editShip, initiativeShipsFirst } from '../sides.js';
import type { Game } from '../types.js';
import { baseMovement, relativityOf, speedOf } from './rates.js';

/** Steps 4 and 5: every ship that is not in irons rolls for her hull bonus. A grappled ship's markers let her fire. */
export function rollForSpeed(game: Game): void {
  const rolling = game.state.ships.filter((ship) => inAction(ship) && !ship.irons);
  const throws = rolling.map((ship) => throwOf(ship, 1, forQuality(ship), null));
  roll(game, 'hullBonus', throws);
}

/** Steps 1 to 3 and 6 to 8, and the placing of the Activate markers. */
export const hullBonusResult: RollResult = (game, thrown) => {
  const { pack, state } = game;
  const ships = initiativeShipsFirst(state);
  const positions = ships.map(({ heading }) => windPosition(heading, state.wind));
  const bases = baseMovement(pack, positions, relativityOf(state.options));
  for (const { ship, total } of thrown) {
    const base = bases[ships.indexOf(ship)] ?? 0;
    const hullBonus = bandOf(pack.hullBonus.rows, total)[cardOf(pack, ship).hullType];
    const speed = speedOf(ship, base + hullBonus);
    Object.assign(editShip(game, ship.id), { speed, activations: must(pack.impulseTrack.speeds[speed]) });
    game.emit({ type: 'speedSet', rule: '7.0', ship: ship.id, base, hullBonus, speed });
  }
};
