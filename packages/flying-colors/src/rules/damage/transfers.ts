import { defineRule, must } from '@age-of-sail/core/authoring';
import type { Activation } from '../../model/activation.js';
import { hasEffect } from '../../model/card-events.js';
import { commanderOf, commandersAboard } from '../../model/commanders.js';
import { commanderId, shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isBattery, isDismasted, isInAction, nearestOf, shipOf } from '../../model/ships.js';
import { seatOf, shipAudacity } from '../../model/sides.js';
import { endEffects, openWindow } from '../basics/card-moments.js';
import { check } from '../basics/dice.js';
import { editShip, refusal } from '../basics/ships.js';
import { editCommander } from '../basics/sides.js';
import { type Action, decision, type Game, modifier, procedure } from '../builders.js';

const parts = defineRule({
  sections: ['3.7.11'],
  frames: {
    /** The transfer roll. */
    transfer: { commander: commanderId },
    /** He goes to the nearest sound ship, and his side settles a tie. */
    newFlagship: { commander: commanderId },
  },
  decisions: {
    /** Which of the equally near ships a commander goes to. */
    hoistFlag: { commander: commanderId },
  },
  actions: {
    /** Tries to move a commander off his ship. */
    transferCommander: {
      /** The ship that he is in. */
      ship: shipId,
      commander: commanderId,
    },
    /** Chooses among the nearest ships for a commander. */
    hoistFlag: {
      /** The ship that he goes to. */
      ship: shipId,
      commander: commanderId,
    },
  },
  events: {
    /** A commander went to another ship. */
    commanderTransferred: {
      commander: commanderId,
      /** The ship that he is in now. */
      ship: shipId,
    },
  },
  refusals: {
    /** He may not try to leave her now. */
    CANNOT_TRANSFER: {},
    /** The ship is not one of the nearest that are sound. */
    NO_REFUGE: {},
  },
  rolls: {
    /** A commander's roll to get away. */
    transfer: { ship: shipId },
  },
});

/** The nearest sound friendly ships. */
function refuges(position: Position, from: Ship): Ship[] {
  const isSound = (ship: Ship): boolean =>
    isInAction(ship) && !(ship.damaged || ship.onFire || ship.captured || isBattery(ship));
  return nearestOf(
    from,
    position.ships.filter((ship) => ship.side === from.side && ship.id !== from.id && isSound(ship)),
  );
}

/** The unwounded commanders who may try to leave the active ship. */
export function transferOffers(state: Position, ship: Ship, activation: Activation, player: string): Action[] {
  if (!(ship.damaged || ship.onFire || ship.struck || isDismasted(ship))) return [];
  const able = commandersAboard(state, ship.id).filter(
    ({ id, wounded }) => !wounded && !activation.transfers.includes(id),
  );
  if (able.length === 0 || refuges(state, ship).length === 0) return [];
  return able.map(({ id }) => ({ type: 'transferCommander', player, ship: ship.id, commander: id }));
}

/** Declares a transfer. */
export function beginTransfer(game: Game, { ship, commander }: Action<'transferCommander'>): void {
  game.edit('activation', 'transfers').push(commander);
  if (commanderOf(game.state, commander).admiral) openWindow(game, 'transfer', [ship]);
  game.next({ kind: 'transfer', commander });
}

const refugesFor = (position: Position, commander: string): Ship[] =>
  refuges(position, shipOf(position, commanderOf(position, commander).ship));

function hoistFlag(game: Game, commander: string, ship: string): void {
  editCommander(game, commander).ship = ship;
  // 3.3.4: a ship with a commander is always in command.
  if (shipOf(game.state, ship).command === null) editShip(game, ship).command = ship;
  game.emit({ type: 'commanderTransferred', rule: '3.7.11', commander, ship });
}

/** A commander may try to leave a crippled or burning ship. */
export const transfers = parts.with(
  procedure('transfer', {
    place: { before: ['activation'] },
    run(game, { commander }) {
      const ship = shipOf(game.state, commanderOf(game.state, commander).ship);
      const modifiers = [modifier('audacity', shipAudacity(game.state, ship))];
      const leaves =
        hasEffect(game.state, 'transferTheFlag') ||
        check(game, ship, { id: 'transfer', rule: '3.7.11', modifiers, atLeast: 7 });
      endEffects(game, 'roll');
      if (leaves) game.next({ kind: 'newFlagship', commander });
    },
  }),
  decision('newFlagship', {
    asks: ['hoistFlag'],
    takes: ['hoistFlag'],
    place: { before: ['activation'] },
    ask({ state }, { commander }) {
      const { side } = commanderOf(state, commander);
      return refugesFor(state, commander).length > 1
        ? { player: seatOf(state, side), kind: 'hoistFlag', params: { commander } }
        : null;
    },
    offers: ({ state }, { commander }, player) =>
      refugesFor(state, commander).map(({ id }) => ({ type: 'hoistFlag', player, ship: id, commander })),
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'NO_REFUGE'),
    answer: (game, { commander }, { ship }) => hoistFlag(game, commander, ship),
    otherwise: (game, { commander }) => hoistFlag(game, commander, must(refugesFor(game.state, commander)[0]).id),
  }),
);
