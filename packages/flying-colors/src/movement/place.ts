// Putting a ship somewhere else, and what the sea bed and the map's edge do about it.
import type { Hex } from '@age-of-sail/core';
import { leaveMap } from '../damage/loss.js';
import { editShip, isAfloat, rateNumber, shipOf } from '../fleet/ships.js';
import { check, plus, quality } from '../rolls.js';
import { type Chart, terrainAt } from '../sea/chart.js';
import { covers, type Hull, hexesOf, type Pose, sternOf } from '../sea/hull.js';
import { type Game, type GameEvent, procedure } from '../types.js';
import type { Entry } from './waters.js';

/** A way of changing position. */
export type Motion = Extract<GameEvent, { type: 'moved' }>['motion'];

const RULES: Readonly<Record<Motion, string>> = {
  ahead: '3.6.4',
  wear: '3.6.5',
  sideSlip: '3.6.7',
  backSails: '3.6.10',
  rowAstern: '3.6.3',
  rowRound: '3.6.3',
  tack: '3.6.6',
  sternway: '3.6.9',
  swing: '3.6.19',
  drift: '3.6.8',
  putBack: '3.6.11',
  castOff: '4.4',
  deploy: '6.1.1',
};

/** Sets a ship down, with her tow in her stern hex (4.4). */
export function place(game: Game, id: string, { bow, heading }: Pose, motion: Motion): void {
  const ship = editShip(game, id);
  ship.bow = bow;
  ship.heading = heading;
  if (ship.tows) Object.assign(editShip(game, ship.tows), { bow: sternOf(ship), heading });
  game.emit({ type: 'moved', rule: RULES[motion], ship: id, motion, bow, heading });
}

/** The shallowest water that either end of her newly enters, if any. */
export function shoalEntered(chart: Chart, from: Hull, to: Hull): Hex | undefined {
  const entered = hexesOf(to).filter((hex) => !covers(from, hex) && terrainAt(chart, hex));
  return entered.find((hex) => terrainAt(chart, hex) === 'shoal') ?? entered[0];
}

/** Moves a ship and her tow, which then leave the map or risk the ground. */
export function sail(game: Game, id: string, to: Pose, motion: Motion, entry: Entry): void {
  const { options, battle } = game.state;
  const ship = shipOf(game.state, id);
  const moving = ship.tows ? [ship, shipOf(game.state, ship.tows)] : [ship];
  place(game, id, to, motion);
  if (entry === 'off') leaveMap(game, id);
  else if (options.grounding) {
    for (const from of moving) {
      const at = !from.aground && shoalEntered(battle.chart, from, shipOf(game.state, from.id));
      if (at) game.next({ kind: 'grounding', ship: from.id, at });
    }
  }
}

/** Takes back the grounding of a ship that has been set down in deep water, since she never lay on the shoal. */
export function refloat(game: Game, id: string): void {
  const ship = shipOf(game.state, id);
  if (ship.tows) refloat(game, ship.tows);
  if (!ship.aground || hexesOf(ship).some((hex) => terrainAt(game.state.battle.chart, hex))) return;
  editShip(game, id).aground = false;
  game.emit({ type: 'refloated', rule: '4.3', ship: id });
}

/** The grounding roll (4.3). */
export const grounding = procedure('grounding', (game, frame) => {
  const ship = shipOf(game.state, frame.ship);
  const terrain = terrainAt(game.state.battle.chart, frame.at);
  if (!isAfloat(ship) || terrain === null || terrain === 'land') return;
  const table = game.pack.grounding;
  const modifiers = [
    plus('rate', rateNumber(ship.counter.front.rate, 7, 8)),
    quality(game.state, ship, 1),
    plus(terrain, table[terrain]),
  ];
  if (!check(game, 'grounding', ship, modifiers, (total) => total <= table.agroundUpTo)) return;
  editShip(game, ship.id).aground = true;
  game.emit({ type: 'ranAground', rule: '4.3', ship: ship.id });
});
