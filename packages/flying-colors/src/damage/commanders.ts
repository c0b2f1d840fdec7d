// Commander casualties and transfers (3.3.2, 3.7.11).
import { must } from '@age-of-sail/core/authoring';
import { endEffects, hasEffect, openWindow } from '../cards/effects.js';
import { commanderOf, commandersAboard, editCommander } from '../fleet/commanders.js';
import { editShip, isBattery, isDismasted, isInAction, nearestOf, shipOf } from '../fleet/ships.js';
import { seatOf, shipAudacity } from '../fleet/sides.js';
import type { Mover } from '../movement/mover.js';
import { refusal } from '../refusals.js';
import { check, plus } from '../rolls.js';
import { decision, type Game, type Move, type Position, procedure, type Ship } from '../types.js';

/** Removes a commander from play. */
export function loseCommander(game: Game, commander: string, fate: 'killed' | 'captured' | 'sunk'): void {
  editCommander(game, commander).lost = true;
  game.emit({ type: 'commanderLost', rule: '3.7.11', commander, fate });
}

/** A wound kills on a roll no higher than his side's audacity: bold men expose themselves. */
function rollForLife(game: Game, commander: string): void {
  const ship = shipOf(game.state, commanderOf(game.state, commander).ship);
  const killed = check(game, 'death', ship, [], (total) => total <= shipAudacity(game.state, ship));
  openWindow(game, 'death', [ship.id]);
  game.next({ kind: 'fate', commander, killed });
}

/** A commander whose ship is hit is wounded on a 9. */
export const casualty = procedure('casualty', (game, frame) => {
  const { id, ship, lost } = commanderOf(game.state, frame.commander);
  if (lost || !check(game, 'wound', shipOf(game.state, ship), [], (total) => total === 9)) return;
  editCommander(game, id).wounded = true;
  game.emit({ type: 'commanderWounded', rule: '3.7.11', commander: id });
  rollForLife(game, id);
});

/** Settles the roll for his life, unless a card has it made again. */
export const fate = procedure('fate', (game, { commander, killed }) => {
  const again = hasEffect(game.state, 'rerollDeath');
  endEffects(game, 'roll');
  if (again) rollForLife(game, commander);
  else if (killed) loseCommander(game, commander, 'killed');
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
export function transferOffers({ state, ship, activation }: Mover, player: string): Move[] {
  if (!(ship.damaged || ship.onFire || ship.struck || isDismasted(ship))) return [];
  const able = commandersAboard(state, ship.id).filter(
    ({ id, wounded }) => !wounded && !activation.transfers.includes(id),
  );
  if (able.length === 0 || refuges(state, ship).length === 0) return [];
  return able.map(({ id }) => ({ type: 'transferCommander', player, ship: ship.id, commander: id }));
}

/** Declares a transfer. */
export function beginTransfer(game: Game, { ship, commander }: Move<'transferCommander'>): void {
  game.edit('activation', 'transfers').push(commander);
  if (commanderOf(game.state, commander).admiral) openWindow(game, 'transfer', [ship]);
  game.next({ kind: 'transfer', commander });
}

/** The transfer roll. */
export const transfer = procedure('transfer', (game, { commander }) => {
  const ship = shipOf(game.state, commanderOf(game.state, commander).ship);
  const modifiers = [plus('audacity', shipAudacity(game.state, ship))];
  const leaves =
    hasEffect(game.state, 'transferTheFlag') || check(game, 'transfer', ship, modifiers, (total) => total >= 7);
  endEffects(game, 'roll');
  if (leaves) game.next({ kind: 'newFlagship', commander });
});

const refugesFor = (position: Position, commander: string): Ship[] =>
  refuges(position, shipOf(position, commanderOf(position, commander).ship));

function hoistFlag(game: Game, commander: string, ship: string): void {
  editCommander(game, commander).ship = ship;
  // 3.3.4: a ship with a commander is always in command.
  if (shipOf(game.state, ship).command === null) editShip(game, ship).command = ship;
  game.emit({ type: 'commanderTransferred', rule: '3.7.11', commander, ship });
}

/** He goes to the nearest sound ship, and his side settles a tie. */
export const newFlagship = decision('newFlagship', {
  takes: ['hoistFlag'],
  ask({ state }, { commander }) {
    const { side, name } = commanderOf(state, commander);
    const prompt = `Which ship does ${name} go to?`;
    return refugesFor(state, commander).length > 1
      ? { player: seatOf(state, side), kind: 'hoistFlag', rule: '3.7.11', prompt }
      : null;
  },
  offers: ({ state }, { commander }, player) =>
    refugesFor(state, commander).map(({ id }) => ({ type: 'hoistFlag', player, ship: id, commander })),
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'NO_REFUGE'),
  answer: (game, { commander }, { ship }) => hoistFlag(game, commander, ship),
  otherwise: (game, { commander }) => hoistFlag(game, commander, must(refugesFor(game.state, commander)[0]).id),
});
