import { defineRule } from '@age-of-sail/core/authoring';
import { nationId } from '../../model/ids.js';
import { isSameNation, unknownNations } from '../../model/nations.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { faceOf, isBattery } from '../../model/ships.js';
import type { Pack } from '../../pack/schema.js';
import type { Game } from '../builders.js';

const parts = defineRule({
  sections: ['3.7.10'],
  events: {
    /**
     * At set-up, once and in public: neither the rules nor the pack (its carronade lines, register of ships and
     * scenarios) know a nation in the battle. Its ships fight with no national modifier or national carronades.
     */
    unknownNation: { nation: nationId },
  },
  modifiers: {
    /** Every line of the carronade table that is hers at this range. */
    carronades: {},
  },
});

/** The lines of the carronade table that are hers in the year of the battle. */
export function carronadesOf(
  { battle: { year } }: Position,
  pack: Pack,
  ship: Ship,
): { range: number; bonus: number }[] {
  if (year < 1779 || year > 1826 || isBattery(ship)) return [];
  return pack.carronades.lines
    .filter(({ nations, shape }) => nations.some((it) => isSameNation(it, ship.nation)) || shape === faceOf(ship).shape)
    .map(({ range, early, late }) => ({ range, bonus: year < 1787 ? early : late }))
    .filter(({ bonus }) => bonus > 0);
}

/** A red rate means that her guns are carronades (2.2.1.1), even where the table gives her no bonus. */
export const hasCarronades = (position: Position, pack: Pack, ship: Ship): boolean =>
  faceOf(ship).color === 'red' || carronadesOf(position, pack, ship).length > 0;

/** A nation that nobody knows may be a slip, so the players are told what it costs (3.7.7 step 7d, 3.7.10). */
export function announceUnknownNations(game: Game): void {
  const { carronades, register, scenarios } = game.pack;
  const inPack = [
    ...carronades.lines.flatMap((line) => line.nations),
    ...register.ships.map((ship) => ship.nation),
    // Every nation in a scenario has an audacity.
    ...scenarios.flatMap(({ sides }) => sides.flatMap(({ audacity }) => Object.keys(audacity))),
  ];
  const nations = game.state.ships.map(({ nation }) => nation);
  for (const nation of unknownNations(nations, inPack)) game.emit({ type: 'unknownNation', rule: '3.7.10', nation });
}

/** From 1779, carronades add to a broadside at short range. */
export const carronades = parts.with();
