import { defineRule, must, succeeds } from '@age-of-sail/core/authoring';
import type { Ship } from '../../model/ship.js';
import { type End, endSchema, SECTIONS_OF, shipId } from '../../model/terms.js';
import { editShip } from '../basics/command.js';
import { eachDie } from '../basics/dice.js';
import type { Game } from '../builders.js';
import { hitRigging } from '../damage/rigging.js';
import { reloadBox } from './reloading.js';

const parts = defineRule({
  sections: ['11.9', '3.5'],
  actions: {
    /** Declares fire with the bow or stern chasers. */
    fireChaser: {
      ship: shipId,
      /** The ship that is fired at. */
      target: shipId,
      end: endSchema,
    },
  },
  events: {
    /** Chasers were ordered to fire. */
    chaserDeclared: {
      ship: shipId,
      /** The ship that is fired at. */
      target: shipId,
      end: endSchema,
    },
  },
  rolls: {
    /** The fire of a ship's chasers. Each die that succeeds is a rigging hit. */
    chaser: { ship: shipId, end: endSchema },
  },
});

/** The natural roll with which a chaser hits (11.9). */
export const CHASER_HITS_ON = 6;

/** A die for each section at that end with an undamaged box (11.9). */
export const chaserDice = (ship: Ship, end: End): number =>
  SECTIONS_OF[end].filter((section) => ship.hull[section] > 0).length;

/** Nothing modifies a chaser's dice, and every hit goes to the rigging. */
export function fireChaser(game: Game, id: string, end: End, target: string): void {
  const ship = editShip(game, id);
  ship.chasersDue = { ...ship.chasersDue, [end]: reloadBox(game, ship) };
  const roll = game.roll({
    id: 'chaser',
    params: { ship: id, end },
    die: 'd6',
    count: chaserDice(ship, end),
    atLeast: CHASER_HITS_ON,
  });
  const rolls = eachDie(roll, roll.dice);
  game.emit({ type: 'rolled', rule: '11.9', purpose: 'chaser', ship: id, rolls, needs: must(roll.atLeast) });
  const hits = rolls.filter(succeeds).length;
  if (hits > 0) editShip(game, target).hitThisTurn = true;
  hitRigging(game, target, hits, '11.9');
}

/** Bow and stern chasers need no crew, and fire at the rigging. */
export const chasers = parts.with();
