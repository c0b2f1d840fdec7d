import { defineRule, must, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { Sail } from '../../model/pieces.js';
import { type Combat, countSchema, enemyOf, type Side, sideSchema } from '../../model/terms.js';
import { firepowerOf } from '../../pack/components.js';
import { excessOf, readGrid } from '../basics/grid.js';
import { IN_ACTIVATION } from '../basics/steps.js';
import { eventExtras, type Frame, type Game, sealed } from '../builders.js';
import { bonusDice } from './combat.js';
import { battleFleet, battleOf, checkInCombat, windwardOf } from './fleets.js';

const parts = defineRule({
  sections: ['18.1', '17.7'],
  frames: {
    /**
     * A fleet that fires on one under Full Sail may take a bonus die, and then wrecks nothing (17.7). Both then fire.
     */
    volley: {},
  },
  decisions: {
    /** Whether a fleet takes the bonus die against one under Full Sail. */
    fullSailDie: { rule: '17.7' },
  },
  actions: {
    /** Takes or declines the bonus die against Full Sail. */
    fireHigh: {
      rule: '17.7',
      /** Whether it takes the die, and so wrecks nothing. */
      take: z.boolean(),
    },
  },
  events: {
    /** A fleet fired. */
    fired: {
      /** The side. */
      side: sideSchema,
      /** The sum of its attack values, halved in a Running Battle. */
      firepower: countSchema,
      /** Two dice, and any bonus dice. */
      roll: rollSchema,
      /** The damage points that the grid gives. */
      points: countSchema,
      /** The sum of the attack values before any halving. An event that 0.1.0 stored has none. */
      attack: countSchema.optional(),
      /** What its sentence needs besides. */
      extra: {
        /** Whether the firepower is half of them. */
        halved: z.boolean(),
      },
    },
  },
  rolls: {
    /** A fleet's roll for its gunfire. */
    fire: {
      /** The side. */
      side: sideSchema,
    },
  },
});

/** The total at which a volley may wreck whatever it likes (18.3), and a fate roll yields prizes (20.1). */
export const DECISIVE = 13;

const BASE_DICE = 2;

type Fire = Frame<'hits'>['fire'][Side];

/** What decides a fleet's volley, besides its attack values. */
interface Firing {
  readonly combat: Combat;
  readonly round: number;
  readonly isWindward: boolean;
  readonly sail: Sail;
  readonly firesHigh: boolean;
}

/** The firepower and dice of a fleet whose attack values add up to `whole`. */
export function volleyOf(whole: number, { combat, round, isWindward, sail, firesHigh }: Firing) {
  const bonus = bonusDice(combat, isWindward, round) + Number(firesHigh) + Number(sail === 'anchor');
  return {
    firepower: combat === 'runningBattle' ? Math.ceil(whole / 2) : whole,
    // A fleet that is weighing anchor gets no bonus dice (19.2).
    dice: sail === 'weigh' ? BASE_DICE : BASE_DICE + bonus,
  };
}

function fire(game: Game, side: Side, firesHigh: boolean): Fire {
  const { round, combat, lines } = battleOf(game);
  const whole = firepowerOf(game.pack, battleFleet(game, side).ships);
  const firing = {
    combat: must(combat),
    round,
    isWindward: side === windwardOf(game),
    sail: lines[side].sail,
    firesHigh,
  };
  const { firepower, dice } = volleyOf(whole, firing);
  const roll = game.roll({
    die: 'd6',
    count: dice,
    id: 'fire',
    params: { side },
    modifiers: [excessOf(game.pack, firepower)],
  });
  const points = readGrid(game.pack, firepower, roll.total);
  game.emit({ type: 'fired', rule: '18.1', side, firepower, roll, points, attack: whole });
  return { points, wreck: firesHigh ? 'no' : roll.total >= DECISIVE ? 'yes' : 'last' };
}

/** Both fleets fire at once. */
export const gunfire = parts.with(
  sealed('volley', {
    asks: ['fullSailDie'],
    takes: ['fireHigh'],
    place: IN_ACTIVATION,
    validate: checkInCombat,
    ask(context, _frame, player, picks) {
      const { lines } = battleOf(context);
      return picks.length === 0 && lines[enemyOf(player)].sail === 'full' && lines[player].sail !== 'weigh'
        ? { kind: 'fullSailDie' }
        : null;
    },
    offers: (_context, _frame, player) => [true, false].map((take) => ({ type: 'fireHigh', player, take })),
    resolve(game, _frame, picksOf) {
      const of = (side: Side): Fire => fire(game, side, picksOf(side)[0]?.take ?? false);
      game.next({ kind: 'hits', fire: { british: of('british'), allied: of('allied') } });
    },
  }),
  eventExtras('fired', ({ firepower, attack = firepower }) => ({ halved: attack !== firepower })),
);
