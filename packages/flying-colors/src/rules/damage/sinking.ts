import { defineRule, type Report } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { commandersAboard } from '../../model/commanders.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import { DISMASTED, hullLeft, isAfloat, isBattery, isInAction, rateNumber, shipOf } from '../../model/ships.js';
import { check } from '../basics/dice.js';
import { type Context, eventExtras, type Game, modifier, procedure } from '../builders.js';
import { takeOff } from '../sea/map-edge.js';
import { type Berth, berthsOf, hexOfBerth, release } from '../sea/towing.js';
import { noteLoss } from '../victory/break-checks.js';
import { loseCommander } from './casualties.js';
import { markRigging } from './rigging.js';

const parts = defineRule({
  sections: ['3.7.11', '4.6.2'],
  options: {
    /**
     * The colour of a rate moves the number on which she sinks, so that heavy ships sink less. Without this, it is
     * added to the die.
     */
    sinkingShiftsRate: { rule: '3.7.11', byDefault: true },
  },
  frames: {
    /** A ship with no hull left sinks on a roll no higher than her original rate. */
    sinkingRoll: { ship: shipId },
  },
  events: {
    /** A ship sank, or a battery was destroyed. */
    sank: {
      ship: shipId,
      extra: {
        /** Whether it was a battery. */
        isBattery: z.boolean(),
      },
    },
  },
  rolls: {
    /** The roll of a ship with no hull left. */
    sinking: { ship: shipId },
  },
  modifiers: {
    /** She is lightly built. */
    blackRate: {},
    /** She is heavily built. */
    whiteRate: {},
    /** She is one of the very largest. */
    yellowRate: {},
  },
});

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

/** Neither a struck ship nor a prize sinks. */
export const maySink = (ship: Ship): boolean =>
  isInAction(ship) && !ship.captured && ship.damaged && hullLeft(ship) === 0;

const COLOR_SHIFTS = { black: 1, white: -1, yellow: -2 } as const;

function rollToSink(game: Game, ship: Ship): boolean {
  const { rate, color } = ship.counter.front;
  // To raise the sinking number is to lower the die.
  const sign = game.state.options.sinkingShiftsRate ? -1 : 1;
  const modifiers = color === 'none' || color === 'red' ? [] : [modifier(`${color}Rate`, sign * COLOR_SHIFTS[color])];
  return check(game, ship, { id: 'sinking', rule: '3.7.11', modifiers, atMost: rateNumber(rate, 7, 7) });
}

/** Reports a frame that is about a ship which is not afloat. */
export function checkAfloat({ state }: Context, { ship }: { readonly ship: string }, report: Report): void {
  if (!isAfloat(shipOf(state, ship))) report([], 'names a ship that is not afloat');
}

/** A ship with no hull left may sink. */
export const sinking = parts.with(
  procedure('sinkingRoll', {
    validate: checkAfloat,
    run(game, { ship }) {
      if (rollToSink(game, shipOf(game.state, ship))) game.next({ kind: 'foundering', ship });
    },
  }),
  eventExtras('sank', ({ rule }) => ({ isBattery: rule === '4.6.2' })),
);
