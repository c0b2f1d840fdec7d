// What can be on the agenda. The code for each kind is listed in frame-table.ts.

import { hexSchema } from '@age-of-sail/core';
import { frameKind, idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { edgeSchema } from './actions.js';
import { targetedUseSchema } from './cards/uses.js';
import { aimSchema, blowSchema, gunsSchema, idsSchema as ships } from './records.js';

const ship = idSchema;
const target = idSchema;
const side = idSchema;
const commander = idSchema;
const nation = idSchema;

const shot = {
  ship,
  target,
  guns: gunsSchema,
  /** The active ship's own shot, defensive fire, fire at a moving ship (4.5), or Fire As She Bears. */
  mode: z.enum(['attack', 'answer', 'opportunity', 'asSheBears']),
  /** Whether its hits wait for the other half of an exchange. */
  together: z.boolean(),
};

const parties = z.array(z.strictObject({ ship, target, strength: wholeSchema(1, 999) })).max(9999);
/** On the patent bridge: the prizes that the boarders took before the target (3.8.2). */
const crossed = { ships: ships.optional() };
const zone = z.enum(['centre', ...edgeSchema.options, 'star', 'A', 'B', 'C', 'D', 'E', 'chase']);

/** The moments at which cards can be played. */
const momentSchema = z.enum([
  ...(['commands', 'afterCommands', 'lastCard', 'reveal', 'command', 'ship', 'tack', 'step', 'evasion'] as const),
  ...(['shot', 'rakingShot', 'hit', 'transfer', 'death', 'melee', 'status', 'strike', 'break'] as const),
]);

/** One thing that is left to do. */
export const frameSchema = z.discriminatedUnion('kind', [
  frameKind('setUp', { step: z.enum(['rolls', 'bids', 'deployment', 'defenderArea', 'wind', 'sail']) }),
  frameKind('sealedBids', { round: wholeSchema(1, 3) }),
  frameKind('auction', { seat: idSchema, amount: z.number().min(0).max(99).nullable() }),
  frameKind('edge', { side }),
  frameKind('deployment', { side, zone, at: hexSchema.nullable() }),
  frameKind('openingSail', { side }),

  frameKind('turn', {}),
  frameKind('commandPhase', {}),
  frameKind('declaration', { side, last: z.boolean() }),
  frameKind('assembly', { ship, formation: z.boolean(), ships }),
  frameKind('commandsDeclared', {}),
  frameKind('strays', { ships, members: ships, next: wholeSchema(0, 9999) }),
  frameKind('initiative', {}),
  frameKind('activationChoice', { side, mayPass: z.boolean() }),
  frameKind('commandActivation', { command: ship, begun: z.boolean() }),
  frameKind('ordersEnd', {}),

  frameKind('activationStart', { ship }),
  frameKind('activation', {}),
  frameKind('tackRoll', {}),
  frameKind('grounding', { ship, at: hexSchema }),
  frameKind('passage', { ship, evaded: z.boolean() }),
  frameKind('evasion', { ship, against: z.enum(['passage', 'grapple']) }),
  frameKind('evasionRoll', { ship, against: z.enum(['passage', 'grapple']) }),
  frameKind('passageSettled', { ship }),
  frameKind('grappleFire', { target }),
  frameKind('grappleRoll', { target, evaded: z.boolean() }),

  frameKind('defensiveFire', { target, only: ship.nullable(), together: z.boolean(), declared: z.boolean() }),
  frameKind('opportunityFire', {}),
  frameKind('aim', { ...shot, firedOn: z.boolean() }),
  frameKind('shot', { ...shot, aim: aimSchema, rake: z.boolean() }),
  frameKind('exchange', {}),
  frameKind('blow', { blow: blowSchema }),
  frameKind('criticalHit', { blow: blowSchema }),
  frameKind('casualty', { commander }),
  frameKind('fate', { commander, killed: z.boolean() }),
  frameKind('transfer', { commander }),
  frameKind('newFlagship', { commander }),

  frameKind('meleeStart', {}),
  frameKind('meleePhase', { ships }),
  frameKind('boarding', { side, ships, last: z.boolean(), parties }),
  frameKind('allotment', { ship, ships, strength: wholeSchema(1, 999) }),
  frameKind('fights', { parties }),
  frameKind('melee', { target, parties, ready: z.boolean(), ...crossed }),
  frameKind('meleeLoss', { target, parties, won: z.boolean(), ...crossed }),
  frameKind('bridge', { target, parties, ...crossed }),

  frameKind('status', { step: z.enum(['fires', 'drift', 'strikes', 'sinking', 'markers']) }),
  frameKind('burning', { ship }),
  frameKind('explosion', { ship }),
  frameKind('strikeRoll', { ship, on: wholeSchema(2, 6) }),
  frameKind('strike', { ship }),
  frameKind('sinkingRoll', { ship }),
  frameKind('foundering', { ship }),
  frameKind('towing', { side }),
  frameKind('breakChecks', {}),
  frameKind('breakRoll', { side, nation }),
  frameKind('breaking', { side, nation }),
  frameKind('suddenEnd', {}),
  frameKind('turnEnd', {}),

  frameKind('discards', {}),
  frameKind('cardRound', {}),
  frameKind('cardChoice', {}),
  frameKind('cardInitiative', {}),
  frameKind('orderChoice', {}),
  frameKind('cardActivation', { side, first: z.boolean(), maySitOut: z.boolean() }),
  frameKind('cardWindow', {
    moment: momentSchema,
    side,
    ships,
    target: target.nullable(),
    about: side.nullable(),
    passes: wholeSchema(0, 1),
  }),
  frameKind('asSheBears', { ship }),
  frameKind('cardTarget', { side, use: targetedUseSchema }),
]);
