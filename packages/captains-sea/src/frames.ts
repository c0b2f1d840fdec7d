import { frameKind, idSchema, modifierSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { MAX_BID } from './actions.js';
import {
  batterySchema,
  endSchema,
  IMPULSES,
  MAX_SHIPS_A_SIDE,
  playerSchema,
  rollKindSchema,
  sectionSchema,
  sideSchema,
  trackSchema,
} from './terms.js';

/** §4.0 The phases, after the two that come before the first turn. */
export const phaseSchema = z.enum([
  'bidding',
  'setup',
  'crew',
  'initiative',
  'speed',
  'impulses',
  'melee',
  'bonusMove',
  'housekeeping',
]);

/** The most dice in one roll, above anything that a valid pack can call for. */
export const MAX_DICE = 2000;

const ship = idSchema;
const side = sideSchema;
const ships = z.array(idSchema).max(2 * MAX_SHIPS_A_SIDE);
const sides = z.array(sideSchema).max(2);
/** A place in `state.attacks`. */
const attack = wholeSchema(0, 50);
const small = wholeSchema(0, 100);

/** One ship's dice in a roll that is about to be made. */
export const throwSchema = z.strictObject({
  ship,
  dice: wholeSchema(1, MAX_DICE),
  /** What is added to each die; for the damage roll, to their total. Cards played so far are among them. */
  modifiers: z.array(modifierSchema.extend({ reason: z.string().min(1), value: wholeSchema(-200, 200) })).max(200),
  /** The modified result that succeeds, if the roll has one. */
  needs: wholeSchema(0, 10).nullable(),
  /** §1.7.3 How many dice have had a card discarded for them. */
  bonuses: wholeSchema(0, MAX_DICE),
  /** §1.7.3 What such a discard is worth, unless it is contrary. */
  bonusValue: z.literal([1, -1]),
  /** §1.7.3 How many of those discards went the other way. */
  contrary: wholeSchema(0, MAX_DICE),
  /** §11.4.11 What a discard adds to the odd-coloured die of the damage roll; 0 if it has none. */
  oddDie: wholeSchema(-1, 1),
  /** The cards played on it, and by which side. */
  cards: z.array(z.strictObject({ card: idSchema, side })).max(200),
});

/** §19.0 The highest bid so far. */
export const standingBidSchema = z.strictObject({ side: playerSchema, points: wholeSchema(0, MAX_BID) });

/** What is left to do. */
export const frameSchema = z.discriminatedUnion('kind', [
  frameKind('phase', { phase: z.enum([...phaseSchema.options, 'endOfTurn']) }),
  frameKind('sealedBids', {}),
  frameKind('openBid', { player: playerSchema, standing: standingBidSchema.nullable() }),
  frameKind('clearForAction', {}),
  frameKind('assignCrew', {}),

  frameKind('roll', {
    roll: rollKindSchema,
    throws: z
      .array(throwSchema)
      .min(1)
      .max(2 * MAX_SHIPS_A_SIDE),
    /** The sides that may still play cards, in order. */
    asking: sides,
    attack: attack.nullable(),
    track: trackSchema.nullable(),
  }),
  frameKind('handLimit', { side }),
  frameKind('moraleCheck', { ship, dice: wholeSchema(1, 10), penalty: wholeSchema(0, 6) }),
  frameKind('hullHits', { ship, part: z.union([batterySchema, endSchema]).nullable(), hits: small }),
  frameKind('crewHits', { ship, hits: small }),
  frameKind('casualties', { ship }),

  frameKind('leaveIrons', { ship }),
  frameKind('chooseTack', { ship }),
  frameKind('plot', {}),
  frameKind('impulse', { after: wholeSchema(0, IMPULSES) }),
  frameKind('moveOrder', { ships: ships.min(2) }),
  frameKind('move', { ship }),
  frameKind('freeTurn', { ship }),
  frameKind('passingSide', { ship, enemy: idSchema }),

  frameKind('reload', {}),
  frameKind('chooseLoads', {}),
  frameKind('engage', {}),
  frameKind('declareFire', { side }),
  frameKind('openFire', {}),
  frameKind('oddDie', { attack }),
  frameKind('attack', { attack, step: z.enum(['roll', 'apply', 'checkForFire']) }),
  frameKind('doubleShot', { ship, section: sectionSchema }),
  frameKind('ceaseFire', {}),

  frameKind('grapple', { ship }),
  frameKind('board', { ship, enemyMayBoard: z.boolean() }),
  frameKind('splitCrew', { role: z.enum(['attacker', 'defender']) }),
  frameKind('meleeRoll', {}),
  frameKind('support', { role: z.enum(['attacker', 'defender']) }),
  frameKind('meleeHits', {}),
  frameKind('pressAttack', {}),

  frameKind('volunteer', { ship }),
  frameKind('bonusMove', { step: z.enum(['move', 'roll']) }),

  frameKind('rally', { side }),
  frameKind('fightFire', { ship }),
  frameKind('repair', { ship, track: trackSchema }),
  frameKind('ruinedSections', { ship }),
  frameKind('strikeCheck', {}),
  frameKind('reprieve', { ships, asking: sides }),
  frameKind('workSail', { ship }),
  frameKind('changeSail', { ship }),
  frameKind('disengage', { ship }),
  frameKind('updateSmoke', {}),
  frameKind('drawCard', {}),
  frameKind('reshuffle', {}),
]);
