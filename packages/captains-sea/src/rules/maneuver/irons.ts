import { defineRule, type Report } from '@age-of-sail/core/authoring';
import { rangeBetween, turnedTo } from '../../model/grid.js';
import { captainOf, shipOf } from '../../model/look-ups.js';
import { enemiesOf, isUnderWay } from '../../model/ship.js';
import { BATTERIES, type Battery, headingSchema, shipId } from '../../model/terms.js';
import { windPosition } from '../../model/wind.js';
import { editShip, refuseOtherShip } from '../basics/command.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forQuality } from '../basics/ratings.js';
import { type Context, decision, type Game, modifier, procedure } from '../builders.js';
import { inPhase, MOVES } from '../places.js';
import { costOf, intoTheWind } from './panel.js';
import { settleTurn } from './stacking.js';

const parts = defineRule({
  sections: ['9.1.4'],
  frames: { leaveIrons: { ship: shipId }, chooseTack: { ship: shipId } },
  decisions: {
    /** Which way a ship's head falls off as she leaves irons. */
    chooseTack: { ship: shipId },
  },
  events: {
    /** A ship turned. */
    turned: {
      rule: '9.1.2',
      ship: shipId,
      /** Her new heading. */
      heading: headingSchema,
      /** The heading that she had. An event that 0.1.0 stored has none. */
      from: headingSchema.optional(),
    },
    /** A ship lies head to wind. */
    inIrons: { ship: shipId },
    /** A shift of wind, or a grapple, brought a ship out of irons. */
    outOfIrons: { ship: shipId },
    /** A shift of wind made the selected maneuver impossible. */
    plotDropped: { rule: '9.1', ship: shipId },
  },
  rolls: {
    /** The roll to come through the wind. */
    tack: { ship: shipId },
  },
  modifiers: {
    /** An enemy within 6 movement points. */
    enemyWithin6: {},
    /** One for each earlier roll from in irons. */
    earlierTriesInIrons: {},
  },
});

const TACKING = inPhase('impulses', 'leaveIrons', ...MOVES);

/** The modified die that takes her through the wind. */
export const TO_TACK = 5;
/** The range within which an enemy makes that harder. */
export const ENEMY_NEAR = 6;
const MOST_REPEATS = 99;

/** Turns a ship one point where she lies. */
export function turnShip(game: Game, id: string, way: Battery, rule: string): void {
  const ship = editShip(game, id);
  const from = ship.heading;
  ship.heading = turnedTo(from, way);
  game.emit({ type: 'turned', rule, ship: id, heading: ship.heading, from });
}

/** Step 2. `repeats` counts her earlier rolls from in irons. */
function rollToTack(game: Game, id: string, repeats: number): void {
  const ship = shipOf(game.state, id);
  const isThreatened = enemiesOf(game.state, ship).some((enemy) => rangeBetween(ship, enemy) <= ENEMY_NEAR);
  const modifiers = [
    forQuality(ship),
    modifier('enemyWithin6', isThreatened ? -1 : 0),
    modifier('earlierTriesInIrons', repeats),
  ];
  scheduleRoll(game, 'tack', [throwOf(ship, 1, modifiers, TO_TACK)]);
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
export const tackRoll: RollRules = {
  rule: '9.1.4',
  place: TACKING,
  hasCause: (_state, ship) => ship.irons !== null && isUnderWay(ship),
  result(game, [{ ship, successes }]) {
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
  },
};

/** After the wind or a grapple has changed a ship's wind position: is she in irons, and can she still do as plotted? */
export function trimToWind(game: Game, id: string): void {
  const { heading, irons, plot } = shipOf(game.state, id);
  const { wind } = game.state;
  const isHeadToWind = windPosition(heading, wind) === 'H';
  if (isHeadToWind && !irons) {
    Object.assign(editShip(game, id), { irons: { turning: null, repeats: 0 }, activations: [] });
    game.emit({ type: 'inIrons', rule: '9.1.4', ship: id });
  } else if (irons && !isHeadToWind) {
    editShip(game, id).irons = null;
    game.emit({ type: 'outOfIrons', rule: '9.1.4', ship: id });
  }
  if (plot) game.readSecret(captainOf(game.state, id));
  if (plot?.maneuver && costOf(game.pack.panel, heading, wind, plot.maneuver) === null) {
    editShip(game, id).plot = null;
    game.emit({ type: 'plotDropped', rule: '9.1', ship: id, reveals: true });
  }
}

/** Reports a ship that is asked to turn and cannot. */
export function checkFreeToTurn({ state }: Context, frame: { readonly ship: string }, report: Report): void {
  const ship = shipOf(state, frame.ship);
  if (!isUnderWay(ship) || ship.plot) report(['ship'], 'is not free to turn');
}

/** A ship that tacks may be caught head to wind. */
export const irons = parts.with(
  // The rules give no way out of irons, so she repeats the roll before each later activation cycle.
  procedure('leaveIrons', {
    place: inPhase('impulses', 'leaveIrons', 'plot'),
    run(game, { ship: id }) {
      const ship = shipOf(game.state, id);
      if (!ship.irons || !isUnderWay(ship)) return;
      const { turning, repeats } = ship.irons;
      editShip(game, id).irons = { turning, repeats: Math.min(MOST_REPEATS, repeats + 1) };
      rollToTack(game, id, repeats);
    },
  }),
  // A ship that was put in irons by the wind or by grappling comes out on the tack that she likes.
  decision('chooseTack', {
    asks: ['chooseTack'],
    takes: ['turn'],
    place: TACKING,
    validate: checkFreeToTurn,
    ask: ({ state }, { ship }) =>
      shipOf(state, ship).irons && { player: captainOf(state, ship), kind: 'chooseTack', params: { ship } },
    offers: (_context, { ship }, player) => BATTERIES.map((to) => ({ type: 'turn', player, ship, to })),
    refuse: (_context, { ship }, action) => refuseOtherShip(ship, action, '9.1.4'),
    answer: (game, { ship }, { to }) => payOff(game, ship, to),
  }),
);
