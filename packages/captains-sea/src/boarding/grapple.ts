// §12.0 Grappling, and §17.5 cutting free.
import type { Modifier } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { type RollResult, roll, throwOf } from '../cards/rolls.js';
import { pointsApart, turned } from '../concepts/grid.js';
import { divided, forMorale, forQuality, MORALE_VALUE, modifier, QUALITY_VALUE } from '../concepts/modifiers.js';
import { meleePoints } from '../crew/tasks.js';
import { trimToWind } from '../maneuver/irons.js';
import { closeWith, settleTurn } from '../maneuver/stacking.js';
import { type Charts, cardOf } from '../pack/look-up.js';
import { nameOf, refusal, refuseOtherShip } from '../refusals.js';
import { closeActionsOf, isGrappled, isUnderWay, type Ship } from '../ship.js';
import { captainOf, editShip, shipOf } from '../sides.js';
import { IMPULSES } from '../terms.js';
import type { Game, State } from '../types.js';
import { decision } from '../types.js';

const TO_GRAPPLE = 5;
const TO_DISENGAGE = 3;

/** The enemy that a ship has grappled, or is trying to. */
export const enemyAlongside = (state: State, { closeAction }: Ship): Ship | null =>
  closeAction && shipOf(state, closeAction.enemy);

/** §12.0 The modifiers to a ship's roll to grapple. */
export const grappleModifiers = (charts: Charts, ship: Ship, enemy: Ship): Modifier[] => [
  ...forMorale(ship),
  ...modifier('enemy morale', -MORALE_VALUE[enemy.morale]),
  ...modifier('melee crew', meleePoints(ship)),
  ...modifier('enemy melee crew', -meleePoints(enemy)),
  ...modifier('difference of heading', -divided(pointsApart(ship.heading, enemy.heading), 2)),
  ...modifier('French ship', cardOf(charts, ship).nation === 'french' ? 1 : 0),
];

/** The enemies in her square that she could grapple. A ship is held by one enemy at a time. */
const withinReach = (state: State, ship: Ship): string[] =>
  isUnderWay(ship)
    ? closeActionsOf(ship)
        .map(({ enemy }) => enemy)
        .filter((id) => isUnderWay(shipOf(state, id)))
    : [];

/** §12.0 At the end of a live impulse, a ship may try to grapple an enemy in her square. */
export const grapple = decision('grapple', {
  takes: ['grapple', 'pass'],
  ask(context, { ship: id }) {
    const enemies = withinReach(context.state, shipOf(context.state, id));
    if (enemies.length === 0) return null;
    const prompt = `Will ${nameOf(context, id)} try to grapple ${enemies.map((enemy) => nameOf(context, enemy)).join(' or ')}?`;
    return { player: captainOf(context.state, id), kind: 'grapple', rule: '12.0', prompt };
  },
  offers({ state }, { ship }, player) {
    const enemies = withinReach(state, shipOf(state, ship));
    const attempt = { type: 'grapple', player, ship } as const;
    return [
      { type: 'pass', player },
      ...(enemies.length > 1 ? enemies.map((enemy) => ({ ...attempt, enemy })) : [attempt]),
    ];
  },
  refuse: (context, { ship }, action) =>
    refuseOtherShip(context, ship, action, '12.0') ??
    refusal('BAD_TARGET', '12.0', 'Name an ungrappled enemy in her square if there are several, and otherwise none.'),
  answer(game, frame, action) {
    if (action.type === 'pass') return;
    const ship = shipOf(game.state, frame.ship);
    const enemy = shipOf(game.state, action.enemy ?? must(withinReach(game.state, ship)[0]));
    closeWith(game, ship.id, enemy.id);
    closeWith(game, enemy.id, ship.id);
    roll(game, 'grapple', [throwOf(ship, 1, grappleModifiers(game.pack, ship, enemy), TO_GRAPPLE)]);
  },
});

/** The other ship swings to the initiative player's heading or, from two points off or more, to its opposite. */
function layParallel(game: Game, holding: Ship, swinging: Ship): void {
  const heading = pointsApart(holding.heading, swinging.heading) < 2 ? holding.heading : turned(holding.heading, 4);
  if (heading === swinging.heading) return;
  editShip(game, swinging.id).heading = heading;
  game.emit({ type: 'turned', rule: '12.0', ship: swinging.id, heading });
  trimToWind(game, swinging.id);
  settleTurn(game, swinging.id);
}

/** §12.0 Grappled ships lie parallel and make no more maneuvers, and the rest of this turn's impulses are lost. */
export const grappleResult: RollResult = (game, [{ ship, successes }]) => {
  const enemy = enemyAlongside(game.state, ship);
  if (successes === 0 || !enemy) return;
  for (const { id } of game.state.ships) editShip(game, id).activations = [];
  for (const { id } of [ship, enemy])
    Object.assign(editShip(game, id), { grapple: 'grappled', plot: null, strain: null });
  game.amend('impulse', { after: IMPULSES });
  game.emit({ type: 'grappled', rule: '12.0', ship: ship.id, enemy: enemy.id });
  if (ship.side === game.state.initiative.side) layParallel(game, ship, enemy);
  else layParallel(game, enemy, ship);
};

/** §17.5 A grappled ship may try to cut free. */
export const disengage = decision('disengage', {
  takes: ['disengage', 'pass'],
  ask(context, { ship }) {
    if (!isGrappled(shipOf(context.state, ship))) return null;
    const prompt = `Will ${nameOf(context, ship)} try to disengage?`;
    return { player: captainOf(context.state, ship), kind: 'disengage', rule: '17.5', prompt };
  },
  offers: (_context, { ship }, player) => [
    { type: 'pass', player },
    { type: 'disengage', player, ship },
  ],
  refuse: (context, { ship }, action) => refuseOtherShip(context, ship, action, '17.5'),
  answer(game, frame, action) {
    const ship = shipOf(game.state, frame.ship);
    const enemy = enemyAlongside(game.state, ship);
    if (action.type === 'pass' || !enemy) return;
    const modifiers = [
      ...forQuality(ship),
      ...modifier('enemy crew quality', -QUALITY_VALUE[enemy.quality]),
      ...forMorale(ship),
    ];
    roll(game, 'disengage', [throwOf(ship, 1, modifiers, TO_DISENGAGE)]);
  },
});

/** §17.5 The marker is flipped, and slows both ships next turn. */
export const disengageResult: RollResult = (game, [{ ship, successes }]) => {
  const enemy = enemyAlongside(game.state, ship);
  if (successes === 0 || !enemy) return;
  for (const { id } of [ship, enemy]) editShip(game, id).grapple = 'disengaged';
  game.emit({ type: 'disengaged', rule: '17.5', ship: ship.id });
};
