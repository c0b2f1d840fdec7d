import { defineRule, idsOf, must, type Report, rollSchema, sumBy } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { hasEffect, sideHasEffect } from '../../model/card-events.js';
import { shipId, shipIds } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { shipOf } from '../../model/ships.js';
import { seatOf } from '../../model/sides.js';
import { endEffects, openWindow } from '../basics/card-moments.js';
import { refusal } from '../basics/ships.js';
import { type Context, decision, eventExtras, type Frame, type Game, procedure, when } from '../builders.js';
import { blowFrom, markHits } from '../damage/hits.js';
import { capture } from '../damage/prizes.js';
import { favoursAttackers, meleeDice, meleeStrength, type Parties, partiesSchema } from './strength.js';

const parts = defineRule({
  sections: ['3.8.1'],
  frames: {
    /** Fights one melee. A struck ship is taken without dice. */
    melee: {
      target: shipId,
      parties: partiesSchema,
      /** Whether the chance to play cards has passed. */
      ready: z.boolean(),
      /** The prizes that the boarders have crossed (3.8.2). */
      ships: shipIds.optional(),
    },
    /** After a tie or a win, the attacker chooses the ship that loses a marine. */
    meleeLoss: {
      target: shipId,
      parties: partiesSchema,
      won: z.boolean(),
      /** The prizes that the boarders have crossed (3.8.2). */
      ships: shipIds.optional(),
    },
  },
  decisions: {
    /** Which of several attackers loses a marine. */
    takeLoss: {},
  },
  actions: {
    /** Chooses the attacker that loses a marine. */
    takeLoss: { ship: shipId },
  },
  events: {
    /** A melee was fought. */
    boarded: {
      /** The ships that sent boarders. */
      ships: shipIds,
      /** The ship that they attacked. */
      target: shipId,
      /** The strength that they sent. */
      attackStrength: z.int(),
      /** Her marines and the quality of her commanders. */
      defenceStrength: z.int(),
      /** The attackers' dice, which the odds give. */
      attack: rollSchema,
      /** The defender's dice. */
      defence: rollSchema,
      extra: {
        /** Whether the attack had the higher total. */
        carried: z.boolean(),
      },
    },
  },
  refusals: {
    /** The ship has no boarders in this melee. */
    NOT_AN_ATTACKER: { ship: shipId },
  },
  rolls: {
    /** The attackers' dice. */
    boarding: { target: shipId },
    /** The defender's dice. */
    defending: { target: shipId },
  },
  modifiers: {
    /** Card 14. */
    followMeWhoCan: {},
  },
});

const loseMarine = (game: Game, ship: string): void => markHits(game, blowFrom(ship, 'melee', { marines: 1 }));

const sideOfParties = (position: Position, parties: Parties): string => shipOf(position, must(parties[0]).ship).side;

/** Rolls both sides' dice, and returns by how much the attack is ahead. */
function rollMelee(game: Game, parties: Parties, target: Ship): number {
  const { state } = game;
  const attackers = parties.map(({ ship }) => shipOf(state, ship));
  const attackStrength = sumBy(parties, ({ strength }) => strength);
  const defenceStrength = meleeStrength(state, target);
  const dice = meleeDice(attackStrength, defenceStrength, favoursAttackers(attackers, target));
  const rollFor = (side: string, id: 'boarding' | 'defending', count: number, extraDie: boolean) => {
    const modifiers = [when(sideHasEffect(state, 'followMeWhoCan', side), 'followMeWhoCan', 4)];
    return game.roll({ id, params: { target: target.id }, die: 'd10', count: count + (extraDie ? 1 : 0), modifiers });
  };
  const attack = rollFor(sideOfParties(state, parties), 'boarding', dice.attack, hasEffect(state, 'grapeShot'));
  const defence = rollFor(target.side, 'defending', dice.defence, hasEffect(state, 'repelBoarders'));
  endEffects(game, 'roll');
  const ships = idsOf(attackers);
  game.emit({
    type: 'boarded',
    rule: '3.8.1',
    ships,
    target: target.id,
    attackStrength,
    defenceStrength,
    attack,
    defence,
  });
  return attack.total - defence.total;
}

/** Hands on the prizes that the boarders have crossed, if any. */
const crossedIn = ({ ships }: Frame<'melee'> | Frame<'meleeLoss'>) => (ships ? { ships } : {});

function takeLoss(game: Game, frame: Frame<'meleeLoss'>, ship: string): void {
  const { target, parties, won } = frame;
  loseMarine(game, ship);
  const left = parties.map((party) =>
    party.ship === ship ? { ...party, strength: Math.max(1, party.strength - 1) } : party,
  );
  if (won) game.next({ kind: 'bridge', target, parties: left, ...crossedIn(frame) });
}

function checkAttackers(_context: Context, { parties }: Frame<'melee' | 'meleeLoss'>, report: Report): void {
  if (parties.length === 0) report([], 'has no attacker');
}

/** One melee, and its losses. */
export const fight = parts.with(
  procedure('melee', {
    validate: checkAttackers,
    run(game, frame) {
      const { parties } = frame;
      const target = shipOf(game.state, frame.target);
      const side = sideOfParties(game.state, parties);
      if (target.struck) {
        capture(game, target.id, side);
        return game.next({ kind: 'bridge', target: target.id, parties, ...crossedIn(frame) });
      }
      if (!frame.ready) {
        openWindow(
          game,
          'melee',
          parties.map(({ ship }) => ship),
          target.id,
        );
        return game.next({ ...frame, ready: true });
      }
      const lead = rollMelee(game, parties, target);
      if (lead < 0) {
        for (const { ship } of parties) loseMarine(game, ship);
        return;
      }
      if (lead > 0) capture(game, target.id, side);
      else loseMarine(game, target.id);
      game.next({ kind: 'meleeLoss', target: target.id, parties, won: lead > 0, ...crossedIn(frame) });
    },
  }),
  decision('meleeLoss', {
    asks: ['takeLoss'],
    takes: ['takeLoss'],
    validate: checkAttackers,
    ask: ({ state }, { parties }) =>
      parties.length > 1 ? { player: seatOf(state, sideOfParties(state, parties)), kind: 'takeLoss' } : null,
    offers: (_context, { parties }, player) => parties.map(({ ship }) => ({ type: 'takeLoss', player, ship })),
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'NOT_AN_ATTACKER'),
    answer: (game, frame, { ship }) => takeLoss(game, frame, ship),
    otherwise: (game, frame) => takeLoss(game, frame, must(frame.parties[0]).ship),
  }),
  eventExtras('boarded', ({ attack, defence }) => ({ carried: attack.total > defence.total })),
);
