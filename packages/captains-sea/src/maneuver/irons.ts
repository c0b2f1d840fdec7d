// §9.1.4 Tacking, and lying in irons.

import { type RollResult, roll, throwOf } from '../cards/rolls.js';
import { rangeBetween } from '../concepts/grid.js';
import { forQuality, modifier } from '../concepts/modifiers.js';
import { windPosition } from '../concepts/wind.js';
import { nameOf, refuseOtherShip } from '../refusals.js';
import { enemiesOf, isUnderWay } from '../ship.js';
import { captainOf, editShip, shipOf } from '../sides.js';
import { BATTERIES, type Battery } from '../terms.js';
import type { Game } from '../types.js';
import { decision, procedure } from '../types.js';
import { costOf, intoTheWind, turnedTo } from './panel.js';
import { settleTurn } from './stacking.js';

const TO_TACK = 5;
const ENEMY_NEAR = 6;
const MOST_REPEATS = 99;

/** Turns a ship one point where she lies. */
export function turnShip(game: Game, id: string, way: Battery, rule: string): void {
  const ship = editShip(game, id);
  ship.heading = turnedTo(ship.heading, way);
  game.emit({ type: 'turned', rule, ship: id, heading: ship.heading });
}

/** Step 2. `repeats` counts her earlier rolls from in irons. */
function rollToTack(game: Game, id: string, repeats: number): void {
  const ship = shipOf(game.state, id);
  const isThreatened = enemiesOf(game.state, ship).some((enemy) => rangeBetween(ship, enemy) <= ENEMY_NEAR);
  const modifiers = [
    ...forQuality(ship),
    ...modifier('enemy within 6', isThreatened ? -1 : 0),
    ...modifier('earlier tries in irons', repeats),
  ];
  roll(game, 'tack', [throwOf(ship, 1, modifiers, TO_TACK)]);
}

/** Step 1: she turns head to wind, and must roll to go further. */
export function tack(game: Game, id: string): void {
  const turning = intoTheWind(shipOf(game.state, id).heading, game.state.wind);
  turnShip(game, id, turning, '9.1.4');
  editShip(game, id).irons = { turning, repeats: 0 };
  rollToTack(game, id, 0);
}

function payOff(game: Game, id: string, way: Battery): void {
  editShip(game, id).irons = null;
  turnShip(game, id, way, '9.1.4');
  settleTurn(game, id);
}

/** Step 3: she comes round on the new tack, or stays in irons and loses the rest of the turn. */
export const tackResult: RollResult = (game, [{ ship, successes }]) => {
  const { id, irons } = ship;
  if (successes > 0) {
    if (irons?.turning) payOff(game, id, irons.turning);
    else game.next({ kind: 'chooseTack', ship: id });
    return;
  }
  editShip(game, id).activations = [];
  game.emit({ type: 'inIrons', rule: '9.1.4', ship: id });
  // Only the tack itself has turned her: a repeated roll leaves her as she lay.
  if (irons?.repeats === 0) settleTurn(game, id);
};

/** The rules give no way out of irons, so she repeats the roll before each later activation cycle. */
export const leaveIrons = procedure('leaveIrons', (game, { ship: id }) => {
  const ship = shipOf(game.state, id);
  if (!ship.irons || !isUnderWay(ship)) return;
  const { turning, repeats } = ship.irons;
  editShip(game, id).irons = { turning, repeats: Math.min(MOST_REPEATS, repeats + 1) };
  rollToTack(game, id, repeats);
});

/** A ship that was put in irons by the wind or by grappling comes out on the tack that she likes. */
export const chooseTack = decision('chooseTack', {
  takes: ['turn'],
  ask(context, { ship }) {
    if (!shipOf(context.state, ship).irons) return null;
    const prompt = `${nameOf(context, ship)} is out of irons. Which way does her head fall off?`;
    return { player: captainOf(context.state, ship), kind: 'chooseTack', rule: '9.1.4', prompt };
  },
  offers: (_context, { ship }, player) => BATTERIES.map((to) => ({ type: 'turn', player, ship, to })),
  refuse: (context, { ship }, action) => refuseOtherShip(context, ship, action, '9.1.4'),
  answer: (game, { ship }, { to }) => payOff(game, ship, to),
});

/** After the wind or a grapple has changed a ship's wind position: is she in irons, and can she still do as plotted? */
export function trimToWind(game: Game, id: string): void {
  const { heading, irons, plot } = shipOf(game.state, id);
  const { wind } = game.state;
  const isHeadToWind = windPosition(heading, wind) === 'H';
  if (isHeadToWind && !irons) {
    Object.assign(editShip(game, id), { irons: { turning: null, repeats: 0 }, activations: [] });
    game.emit({ type: 'inIrons', rule: '9.1.4', ship: id });
  } else if (irons && !isHeadToWind) editShip(game, id).irons = null;
  if (plot) game.readSecret(captainOf(game.state, id));
  if (plot?.maneuver && costOf(game.pack.panel, heading, wind, plot.maneuver) === null) {
    editShip(game, id).plot = null;
    game.emit({ type: 'plotDropped', rule: '9.1', ship: id, reveals: true });
  }
}
