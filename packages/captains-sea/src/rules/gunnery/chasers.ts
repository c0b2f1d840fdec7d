import { defineRule, must, succeeds } from '@age-of-sail/core/authoring';
import { shipOf } from '../../model/look-ups.js';
import { enemiesOf, type Ship } from '../../model/ship.js';
import { type End, endSchema, SECTIONS_OF, shipId } from '../../model/terms.js';
import { cardsAt } from '../../pack/look-ups.js';
import { editShip } from '../basics/command.js';
import { eachDie, type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { type Game, procedure } from '../builders.js';
import { hitRigging } from '../damage/rigging.js';
import { inPhase } from '../places.js';
import { reloadBox, setChasersDue } from './reloading.js';

const parts = defineRule({
  sections: ['11.9', '3.5'],
  frames: { chaser: { ship: shipId, end: endSchema, target: shipId } },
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

/** Every hit goes to the rigging. */
function markHits(game: Game, target: string, hits: number): void {
  if (hits > 0) editShip(game, target).hitThisTurn = true;
  hitRigging(game, target, hits, '11.9');
}

/** Nothing modifies a chaser's dice but a card's own text (1.7.5), so they wait only if the deck has such a card. */
export function fireChaser(game: Game, id: string, end: End, target: string): void {
  const ship = shipOf(game.state, id);
  setChasersDue(game, id, end, reloadBox(game, ship));
  if (cardsAt(game.pack, 'beforeRoll', 'chaser').length + cardsAt(game.pack, 'afterRoll', 'chaser').length > 0) {
    game.next({ kind: 'chaser', ship: id, end, target });
    return;
  }
  const roll = game.roll({
    id: 'chaser',
    params: { ship: id, end },
    die: 'd6',
    count: chaserDice(ship, end),
    atLeast: CHASER_HITS_ON,
  });
  const rolls = eachDie(roll, roll.dice);
  game.emit({ type: 'rolled', rule: '11.9', purpose: 'chaser', ship: id, rolls, needs: must(roll.atLeast) });
  markHits(game, target, rolls.filter(succeeds).length);
}

const BEFORE_BROADSIDES = inPhase('impulses', 'chaser', 'attack', 'grapple', 'impulse');

/** The chasers' dice, where cards can change them. */
export const chaserRoll: RollRules = {
  rule: '11.9',
  place: BEFORE_BROADSIDES,
  about: 'chasers',
  hasCause: (state, ship, { chasers }) => enemiesOf(state, ship).some(({ id }) => id === chasers?.target),
  result: (game, [{ successes }], { chasers }) => markHits(game, must(chasers).target, successes),
};

/** Bow and stern chasers need no crew, and fire at the rigging. */
export const chasers = parts.with(
  procedure('chaser', {
    place: BEFORE_BROADSIDES,
    validate({ state }, { ship, target }, report) {
      if (!enemiesOf(state, shipOf(state, ship)).some(({ id }) => id === target))
        report(['target'], 'is not an enemy in action');
    },
    run(game, { ship: id, end, target }) {
      const ship = shipOf(game.state, id);
      scheduleRoll(game, 'chaser', [throwOf(ship, chaserDice(ship, end), [], CHASER_HITS_ON)], {
        chasers: { end, target },
      });
    },
  }),
);
