import { type Hex, hexSchema } from '@age-of-sail/core';
import { defineRule } from '@age-of-sail/core/authoring';
import { type Chart, terrainAt } from '../../model/chart.js';
import { covers, type Hull, hexesOf } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import { isAfloat, rateNumber, shipOf } from '../../model/ships.js';
import { check } from '../basics/dice.js';
import { editShip } from '../basics/ships.js';
import { commandQuality } from '../basics/sides.js';
import { type Game, modifier, procedure } from '../builders.js';

const parts = defineRule({
  sections: ['4.3'],
  options: {
    /** Ships roll for grounding in shallows and on shoals. */
    grounding: { rule: '4.3' },
  },
  frames: {
    /** The grounding roll (4.3). */
    grounding: { ship: shipId, at: hexSchema },
  },
  events: {
    /** A ship ran aground. */
    ranAground: { ship: shipId },
    /** A ship that had grounded was set down in deep water. */
    refloated: { ship: shipId },
  },
  rolls: {
    /** The roll of a ship that enters shoal water. */
    grounding: { ship: shipId },
  },
  modifiers: {
    /** Her rate: a smaller ship draws less water. */
    rate: {},
    /** She has entered shallows. */
    shallows: {},
    /** She has entered a shoal. */
    shoal: {},
  },
});

/** The shallowest water that either end of her newly enters, if any. */
export function shoalEntered(chart: Chart, from: Hull, to: Hull): Hex | undefined {
  const entered = hexesOf(to).filter((hex) => !covers(from, hex) && terrainAt(chart, hex));
  return entered.find((hex) => terrainAt(chart, hex) === 'shoal') ?? entered[0];
}

/** Takes back the grounding of a ship that has been set down in deep water, since she never lay on the shoal. */
export function refloat(game: Game, id: string): void {
  const ship = shipOf(game.state, id);
  if (ship.tows) refloat(game, ship.tows);
  if (!ship.aground || hexesOf(ship).some((hex) => terrainAt(game.state.battle.chart, hex))) return;
  editShip(game, id).aground = false;
  game.emit({ type: 'refloated', rule: '4.3', ship: id });
}

/** A ship that enters shoal water may run aground. */
export const grounding = parts.with(
  procedure('grounding', {
    run(game, frame) {
      const ship = shipOf(game.state, frame.ship);
      const terrain = terrainAt(game.state.battle.chart, frame.at);
      if (!isAfloat(ship) || terrain === null || terrain === 'land') return;
      const table = game.pack.grounding;
      const modifiers = [
        modifier('rate', rateNumber(ship.counter.front.rate, 7, 8)),
        commandQuality(game.state, ship, 1),
        modifier(terrain, table[terrain]),
      ];
      if (!check(game, ship, { id: 'grounding', rule: '4.3', modifiers, atMost: table.agroundUpTo })) return;
      editShip(game, ship.id).aground = true;
      game.emit({ type: 'ranAground', rule: '4.3', ship: ship.id });
    },
  }),
);
