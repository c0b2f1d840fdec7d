// The ship status check: fires, drift, striking, sinking and markers (3.1 VI, 3.7.11).
import { rollOn } from '@age-of-sail/core/authoring';
import { endEffects, hasEffect, openWindow } from '../cards/effects.js';
import { commandersPresent, qualityAboard, seniorQuality } from '../fleet/commanders.js';
import * as ships from '../fleet/ships.js';
import { shipAudacity } from '../fleet/sides.js';
import { driftShips } from '../movement/drift.js';
import { changeSail } from '../movement/preparations.js';
import { check, plus } from '../rolls.js';
import { gapBetween } from '../sea/hull.js';
import { type Game, type Position, procedure, type Ship } from '../types.js';
import { noteLoss } from '../victory/break.js';
import { ignite, inflict, mishap } from './hits.js';
import { sink } from './loss.js';

const THREAT_RANGE = 5;
const UNFIRED = { port: false, starboard: false };

/** Whether she is dismasted, with an enemy within 5 hexes and no friend nearer. */
function isAtTheirMercy(position: Position, ship: Ship): boolean {
  if (!ships.isDismasted(ship)) return false;
  const near = [...ships.shipsNear(position, ship, THREAT_RANGE), ...ships.towMatesOf(position, ship)].filter(
    ships.isInAction,
  );
  const gapTo = (friends: boolean): number =>
    Math.min(...near.filter(({ side }) => (side === ship.side) === friends).map((other) => gapBetween(ship, other)));
  return gapTo(false) <= THREAT_RANGE && gapTo(true) >= gapTo(false);
}

/** The modified roll on which she strikes, or `null` if she need not roll. */
function strikesOn(position: Position, ship: Ship): number | null {
  if (!ships.isInAction(ship) || ship.captured || ships.isBattery(ship)) return null;
  const isHelpless = isAtTheirMercy(position, ship);
  return ships.isVulnerable(ship) ? (isHelpless ? 2 : 4) : isHelpless ? 6 : null;
}

/** Neither a struck ship nor a prize sinks. */
const maySink = (ship: Ship): boolean =>
  ships.isInAction(ship) && !ship.captured && ship.damaged && ships.hullLeft(ship) === 0;

/** One segment of the status check. Who must roll is settled before anyone does. */
export const status = procedure('status', (game, { step }) => {
  const { state } = game;
  if (step === 'drift') {
    driftShips(game);
    return openWindow(game, 'status');
  }
  if (step === 'markers') {
    for (const { id, fired } of state.ships)
      if (fired.port || fired.starboard) ships.editShip(game, id).fired = UNFIRED;
    return;
  }
  game.edit().phase = 'status';
  for (const ship of state.ships) {
    if (step === 'fires' && ship.onFire) game.next({ kind: 'burning', ship: ship.id });
    if (step === 'sinking' && maySink(ship)) game.next({ kind: 'sinkingRoll', ship: ship.id });
    const on = step === 'strikes' ? strikesOn(state, ship) : null;
    if (on !== null) game.next({ kind: 'strikeRoll', ship: ship.id, on });
  }
});

/** A burning ship rolls on the fire table. On 5 or more the fire may spread, and she may blow up. */
export const burning = procedure('burning', (game, frame) => {
  const ship = ships.shipOf(game.state, frame.ship);
  if (!ships.isAfloat(ship)) return;
  const { roll, result } = rollOn(game, game.pack.fire, { label: `the fire in ${ship.name}`, rule: '3.7.11' });
  game.emit({ type: 'burned', rule: '3.7.11', ship: ship.id, roll, out: result.out });
  if (result.out) ships.editShip(game, ship.id).onFire = false;
  inflict(game, mishap(ship.id, 'fire', { hull: result.hull, rigging: result.rigging }));
  if (roll.total >= 5) game.next({ kind: 'explosion', ship: ship.id });
});

/** The fire may spread to each linked ship; then a 9 blows them all up. */
export const explosion = procedure('explosion', (game, frame) => {
  const ship = ships.shipOf(game.state, frame.ship);
  const partners = ships.partnersOf(game.state, ship.id);
  const spreads = (total: number): boolean => total >= game.pack.fireSpread.spreadsOn;
  for (const other of partners) {
    if (!other.onFire && !ships.isBattery(other) && check(game, 'spread', other, [], spreads)) ignite(game, other.id);
  }
  if (!check(game, 'explosion', ship, [], (total) => total === 9)) return;
  game.emit({ type: 'exploded', rule: '3.7.11', ship: ship.id });
  for (const { id } of [ship, ...partners]) sink(game, id, { blownUp: true });
});

/** The strike check. */
export const strikeRoll = procedure('strikeRoll', (game, frame) => {
  const { state } = game;
  const ship = ships.shipOf(state, frame.ship);
  const quality = state.options.strikeUsesCommanderAboard
    ? qualityAboard(state, ship.id)
    : seniorQuality(commandersPresent(state, ship.side));
  const modifiers = [plus('audacity', -shipAudacity(state, ship)), plus('command quality', -quality)];
  if (!check(game, 'strike', ship, modifiers, (total) => total >= frame.on)) return;
  openWindow(game, 'strike', [ship.id]);
  game.next({ kind: 'strike', ship: ship.id });
});

/** She strikes, unless a card keeps her colours flying. */
export const strike = procedure('strike', (game, { ship: id }) => {
  const fightsOn = hasEffect(game.state, 'dontGiveUpTheShip', id);
  endEffects(game, 'roll');
  if (fightsOn) return;
  const ship = Object.assign(ships.editShip(game, id), { struck: true, command: null });
  game.emit({ type: 'struck', rule: '3.7.11', ship: id });
  if (ship.fullSail) changeSail(game, id, false);
  noteLoss(game, ship);
});

const COLOR_MODIFIERS = { none: 0, red: 0, black: 1, white: -1, yellow: -2 } as const;

function rollToSink(game: Game, ship: Ship): boolean {
  const { rate, color } = ship.counter.front;
  const shift = COLOR_MODIFIERS[color];
  // To raise the sinking number is to lower the die.
  const modifier = plus(`${color} rate`, game.state.options.sinkingShiftsRate ? -shift : shift);
  return check(game, 'sinking', ship, [modifier], (total) => total <= ships.rateNumber(rate, 7, 7));
}

/** A ship with no hull left sinks on a roll no higher than her original rate. */
export const sinkingRoll = procedure('sinkingRoll', (game, { ship }) => {
  if (rollToSink(game, ships.shipOf(game.state, ship))) game.next({ kind: 'foundering', ship });
});
