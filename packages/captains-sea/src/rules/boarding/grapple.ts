import { type BareModifier, defineRule, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { pointsApart, turned } from '../../model/grid.js';
import { captainOf, enemyAlongside, initiativeShipsFirst, shipOf } from '../../model/look-ups.js';
import { closeActionsOf, isUnderWay, type Ship } from '../../model/ship.js';
import { divided, IMPULSES, shipId } from '../../model/terms.js';
import { type Charts, cardOf } from '../../pack/look-ups.js';
import { closeWith } from '../basics/close-action.js';
import { editShip, refuseOtherShip } from '../basics/command.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forMorale, MORALE_VALUE } from '../basics/ratings.js';
import { decision, type Frame, type Game, modifier, type State } from '../builders.js';
import { meleePoints } from '../crew/tasks.js';
import { trimToWind } from '../maneuver/irons.js';
import { settleTurn } from '../maneuver/stacking.js';
import { ENDS_IMPULSE } from '../places.js';

const parts = defineRule({
  sections: ['12.0'],
  frames: { grapple: { ship: shipId } },
  decisions: {
    /** Whether a ship tries to grapple. */
    grapple: {
      ship: shipId,
      /** The enemies that she could grapple. */
      enemies: z.array(shipId),
    },
  },
  actions: {
    /** Tries to grapple an enemy in the same square. */
    grapple: {
      ship: shipId,
      /** Named only where she has more than one to choose from. */
      enemy: shipId.optional(),
    },
  },
  events: {
    /** A ship grappled her enemy. */
    grappled: {
      ship: shipId,
      /** The ship that she holds. */
      enemy: shipId,
    },
  },
  rolls: {
    /** The roll to grapple. */
    grapple: { ship: shipId },
  },
  modifiers: {
    /** The enemy's morale. */
    enemyMorale: {},
    /** Her own melee points. */
    meleeCrew: {},
    /** The enemy's melee points. */
    enemyMeleeCrew: {},
    /** One off for each two points between their headings. */
    differenceOfHeading: {},
    /** The French are good at it. */
    frenchShip: {},
  },
});

/** The lowest total that holds her. */
export const TO_GRAPPLE = 5;

/** The modifiers to a ship's roll to grapple (12.0). */
export const grappleModifiers = (charts: Charts, ship: Ship, enemy: Ship): BareModifier[] => [
  forMorale(ship),
  modifier('enemyMorale', -MORALE_VALUE[enemy.morale]),
  modifier('meleeCrew', meleePoints(ship)),
  modifier('enemyMeleeCrew', -meleePoints(enemy)),
  modifier('differenceOfHeading', -divided(pointsApart(ship.heading, enemy.heading), 2)),
  modifier('frenchShip', cardOf(charts, ship).nation === 'french' ? 1 : 0),
];

/** Each ship that shares a square with an enemy has her chance, the initiative player's first. */
export const grapplingSteps = (state: State): Frame[] =>
  initiativeShipsFirst(state)
    .filter(({ closeAction }) => closeAction)
    .map(({ id }) => ({ kind: 'grapple', ship: id }));

/** The enemies in her square that she could grapple. A ship is held by one enemy at a time. */
const withinReach = (state: State, ship: Ship): string[] =>
  isUnderWay(ship)
    ? closeActionsOf(ship)
        .map(({ enemy }) => enemy)
        .filter((id) => isUnderWay(shipOf(state, id)))
    : [];

/** The other ship swings to the initiative player's heading or, from two points off or more, to its opposite. */
function layParallel(game: Game, holding: Ship, swinging: Ship): void {
  const from = swinging.heading;
  const heading = pointsApart(holding.heading, from) < 2 ? holding.heading : turned(holding.heading, 4);
  if (heading === from) return;
  editShip(game, swinging.id).heading = heading;
  game.emit({ type: 'turned', rule: '12.0', ship: swinging.id, heading, from });
  trimToWind(game, swinging.id);
  settleTurn(game, swinging.id);
}

/** Grappled ships lie parallel and make no more maneuvers, and the rest of this turn's impulses are lost. */
export const grappleRoll: RollRules = {
  rule: '12.0',
  place: ENDS_IMPULSE,
  hasCause(state, ship) {
    const enemy = enemyAlongside(state, ship);
    return isUnderWay(ship) && enemy?.closeAction?.enemy === ship.id && isUnderWay(enemy);
  },
  result(game, [{ ship, successes }]) {
    const enemy = enemyAlongside(game.state, ship);
    if (successes === 0 || !enemy) return;
    for (const { id } of game.state.ships) editShip(game, id).activations = [];
    for (const { id } of [ship, enemy])
      Object.assign(editShip(game, id), { grapple: 'grappled', plot: null, strain: null });
    game.amend('impulse', { after: IMPULSES });
    game.emit({ type: 'grappled', rule: '12.0', ship: ship.id, enemy: enemy.id });
    if (ship.side === game.state.initiative.side) layParallel(game, ship, enemy);
    else layParallel(game, enemy, ship);
  },
};

/** Enemies in one square may be lashed together. */
export const grapple = parts.with(
  // At the end of a live impulse, a ship may try to grapple an enemy in her square (12.0).
  decision('grapple', {
    asks: ['grapple'],
    takes: ['grapple', 'pass'],
    place: ENDS_IMPULSE,
    ask({ state }, { ship }) {
      const enemies = withinReach(state, shipOf(state, ship));
      return enemies.length === 0
        ? null
        : { player: captainOf(state, ship), kind: 'grapple', params: { ship, enemies } };
    },
    offers({ state }, { ship }, player) {
      const enemies = withinReach(state, shipOf(state, ship));
      const attempt = { type: 'grapple', player, ship } as const;
      return [
        { type: 'pass', player },
        ...(enemies.length > 1 ? enemies.map((enemy) => ({ ...attempt, enemy })) : [attempt]),
      ];
    },
    refuse: (_context, { ship }, action) =>
      refuseOtherShip(ship, action, '12.0') ?? { code: 'BAD_TARGET', rule: '12.0' },
    answer(game, frame, action) {
      if (action.type === 'pass') return;
      const ship = shipOf(game.state, frame.ship);
      const enemy = shipOf(game.state, action.enemy ?? must(withinReach(game.state, ship)[0]));
      closeWith(game, ship.id, enemy.id);
      closeWith(game, enemy.id, ship.id);
      scheduleRoll(game, 'grapple', [throwOf(ship, 1, grappleModifiers(game.pack, ship, enemy), TO_GRAPPLE)]);
    },
  }),
);
