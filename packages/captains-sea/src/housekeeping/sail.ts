// §17.5 Changing sail.

import { type RollResult, roll, throwOf } from '../cards/rolls.js';
import { forQuality } from '../concepts/modifiers.js';
import { canCarryMediumSail } from '../crew/tasks.js';
import { cardOf } from '../pack/look-up.js';
import { nameOf, refusal, refuseOtherShip } from '../refusals.js';
import { inAction, type Ship } from '../ship.js';
import { captainOf, editShip, shipOf } from '../sides.js';
import type { Game } from '../types.js';
import { decision, procedure } from '../types.js';

const TO_CHANGE_SAIL = 3;

const otherSail = (ship: Ship): Ship['sail'] => (ship.sail === 'medium' ? 'fighting' : 'medium');

function setSail(game: Game, ship: string, sail: Ship['sail']): void {
  editShip(game, ship).sail = sail;
  game.emit({ type: 'sailSet', rule: '17.5', ship, sail });
}

/** Damaged rigging forces fighting sail, crew or no crew. Otherwise each point at Rigging Change rolls a die. */
export const workSail = procedure('workSail', (game, { ship: id }) => {
  const ship = shipOf(game.state, id);
  if (!inAction(ship)) return;
  if (canCarryMediumSail(ship, cardOf(game.pack, ship))) {
    roll(game, 'sailChange', [throwOf(ship, ship.tasks.riggingChange, forQuality(ship), TO_CHANGE_SAIL)]);
  } else if (ship.sail === 'medium') setSail(game, id, 'fighting');
});

/** One success is enough. */
export const sailChangeResult: RollResult = (game, [{ ship, successes }]) => {
  if (successes > 0) game.next({ kind: 'changeSail', ship: ship.id });
};

/** The change is the captain's to take or leave. */
export const changeSail = decision('changeSail', {
  takes: ['setSail', 'pass'],
  ask: (context, { ship }) => ({
    player: captainOf(context.state, ship),
    kind: 'changeSail',
    rule: '17.5',
    prompt: `Will ${nameOf(context, ship)} change to ${otherSail(shipOf(context.state, ship))} sail?`,
  }),
  offers: ({ state }, { ship }, player) => [
    { type: 'setSail', player, ship, sail: otherSail(shipOf(state, ship)) },
    { type: 'pass', player },
  ],
  refuse: (context, { ship }, action) =>
    refuseOtherShip(context, ship, action, '17.5') ??
    refusal('ALREADY_CHOSEN', '17.5', 'She carries that sail now: pass to keep it.'),
  answer(game, { ship }, action) {
    if (action.type === 'setSail') setSail(game, ship, action.sail);
  },
});
