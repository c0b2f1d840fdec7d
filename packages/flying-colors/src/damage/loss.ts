// The ways in which a side loses a ship: she sinks, is taken or leaves (3.7.11, 3.8.3, 3.9.1, 4.7).
import { commandersAboard } from '../fleet/commanders.js';
import { DISMASTED, editShip, faceOf, isBattery, shipOf } from '../fleet/ships.js';
import { seatOf, sideOf } from '../fleet/sides.js';
import { type Berth, berthsOf, hexOfBerth, release } from '../movement/towing.js';
import { refusal } from '../refusals.js';
import { decision, type Game, type Move, type Position } from '../types.js';
import { noteLoss } from '../victory/break.js';
import { loseCommander } from './commanders.js';
import { markRigging } from './hits.js';

function takeOff(game: Game, id: string, status: 'awash' | 'sunk' | 'left'): void {
  const ship = editShip(game, id);
  if (ship.towedBy) editShip(game, ship.towedBy).tows = null;
  Object.assign(ship, { status, command: null, towedBy: null, anchor: null, onFire: false, fullSail: false });
  game.edit().links = game.state.links.filter(({ ships }) => !ships.includes(id));
}

/** Sinks a ship with her commanders. One that blew up leaves no hulk, and takes no masts with her. */
export function sink(game: Game, id: string, how: { blownUp?: boolean; berth?: Berth } = {}): void {
  const { blownUp = false } = how;
  const { options, links } = game.state;
  const ship = shipOf(game.state, id);
  const towed = ship.tows ? shipOf(game.state, ship.tows) : null;
  const berth = towed && (how.berth ?? berthsOf(game.state, towed)[0]);
  const isHulk = options.awashShips && !blownUp && !isBattery(ship) && !ship.towedBy && berth !== undefined;
  takeOff(game, id, isHulk ? 'awash' : 'sunk');
  if (towed) release(game, towed.id, isHulk && berth ? hexOfBerth(towed, berth) : towed.bow);
  game.emit({ type: 'sank', rule: isBattery(ship) ? '4.6.2' : '3.7.11', ship: id });
  for (const commander of commandersAboard(game.state, id)) loseCommander(game, commander.id, 'sunk');
  for (const { ships, fouled, grappled } of links) {
    const other = shipOf(game.state, ships[0] === id ? ships[1] : ships[0]);
    if (ships.includes(id) && fouled && !grappled && !blownUp && !isBattery(other))
      markRigging(game, other.id, DISMASTED);
  }
  noteLoss(game, ship);
}

/** The places where the tow of a sinking ship could be left, if the hulk is to keep its hexes (4.7). */
function berthsAstern(position: Position, id: string, player: string): Move<'castOff'>[] {
  const { tows } = shipOf(position, id);
  if (!tows || !position.options.awashShips) return [];
  return berthsOf(position, shipOf(position, tows)).map((berth) => ({ type: 'castOff', player, ship: tows, berth }));
}

/** A ship sinks. If her tow could be left on either quarter, its owner says which. */
export const foundering = decision('foundering', {
  takes: ['castOff'],
  ask({ state }, { ship }) {
    const [first, second] = berthsAstern(state, ship, '');
    if (!first || !second) return null;
    const { side, name } = shipOf(state, first.ship);
    return {
      player: seatOf(state, side),
      kind: 'castOff',
      rule: '4.4',
      prompt: `Her tug is sinking: where is ${name} cast off?`,
    };
  },
  offers: ({ state }, { ship }, player) => berthsAstern(state, ship, player),
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CANNOT_CAST_OFF'),
  answer: (game, { ship }, { berth }) => sink(game, ship, { berth }),
  otherwise: (game, { ship }) => sink(game, ship),
});

/** Takes a ship off the map, with her tow. A chased ship that gets away wins at once (5.2.2). */
export function leaveMap(game: Game, id: string): void {
  const ship = shipOf(game.state, id);
  if (ship.tows) leaveMap(game, ship.tows);
  // A hulk that drifts off is simply gone.
  const isHulk = ship.status === 'awash';
  takeOff(game, id, isHulk ? 'sunk' : 'left');
  if (isHulk) return;
  game.emit({ type: 'leftMap', rule: game.state.options.endOfTheWorld ? '4.1' : '3.9.1', ship: id });
  noteLoss(game, ship, false);
  if (game.state.battle.duel === 'chase' && !sideOf(game.state, ship.side).attacker) game.next({ kind: 'suddenEnd' });
}

/**
 * A side takes a ship, or takes back its own, whose crew then fight again with one marine (3.8.3). A ship that had
 * struck is under her captor's colours, and can sail.
 */
export function capture(game: Game, id: string, side: string): void {
  const retaken = shipOf(game.state, id).captured;
  game.emit({ type: 'captured', rule: '3.8.3', ship: id, side, retaken });
  for (const commander of commandersAboard(game.state, id)) loseCommander(game, commander.id, 'captured');
  noteLoss(game, shipOf(game.state, id));
  // The events that were played on her, such as an acting commodore, do not serve her new masters.
  game.edit().effects = game.state.effects.filter(({ ship, use }) => ship !== id || use === 'localBreezes');
  const ship = editShip(game, id);
  Object.assign(ship, { side, captured: !retaken, retaken, struck: false, command: null, activated: true });
  if (retaken) ship.marineHits = faceOf(ship).marines - 1;
}
