import { hexSchema } from '@age-of-sail/core';
import { eventType, eventUnion, idSchema, modifierSchema, rollSchema as roll } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { cardSchema, cardUseSchema } from './cards/uses.js';
import { courseSchema } from './pack/pieces.js';
import { aimSchema, blowSchema, gunsSchema, hitsSchema, idsSchema } from './records.js';
import { broadsideSchema, endSchema, headingSchema } from './sea/compass.js';

const ship = idSchema;
const target = idSchema;
const side = idSchema;
const commander = idSchema;
const modifiers = z.array(modifierSchema);

/** How a shot's firepower was reached (3.7.7 step 7). `base` and `total` are `null` if it can have no effect. */
const firepowerSchema = z.strictObject({
  /** Rows down the firepower table. */
  shifts: modifiers,
  /** The row that is read; `null` if the shifts leave the table. */
  row: z.string().nullable(),
  /** The table's value at that range. */
  base: z.int().nullable(),
  modifiers,
  total: z.int().nullable(),
});

/** The yes-or-no rolls. */
const checkSchema = z.enum([
  ...(['command', 'helm', 'sternway', 'evasion', 'collision', 'grapple', 'disengage', 'grounding'] as const),
  ...(['rake', 'ignition', 'spread', 'explosion', 'strike', 'sinking', 'wound', 'death', 'transfer'] as const),
  ...(['criticalHit', 'smoke'] as const),
]);

/** The ways in which a ship changes her position. */
const motionSchema = z.enum([
  ...(['ahead', 'wear', 'sideSlip', 'backSails', 'rowAstern', 'rowRound', 'tack'] as const),
  ...(['sternway', 'swing', 'drift', 'putBack', 'castOff', 'deploy'] as const),
]);

/** What may happen. */
export const eventSchema = eventUnion([
  eventType('turnBegan', '3.1', 'A turn began.', { turn: z.int() }),
  eventType('windChecked', '3.2', 'The wind was rolled for.', {
    roll,
    shiftRoll: roll.nullable(),
    from: headingSchema,
    towards: headingSchema,
  }),
  eventType('rolledOff', '3.4', 'Both sides rolled; `winner` is `null` if they must roll again.', {
    purpose: z.enum(['initiative', 'precedence', 'audacity', 'attacker', 'bidding']),
    rolls: z.array(z.strictObject({ side, roll })),
    winner: side.nullable(),
  }),
  eventType('initiativeTaken', '3.4', 'A side has the initiative.', { side }),
  eventType('commandFormed', '3.3.4', 'A command was declared.', {
    side,
    command: ship,
    kind: z.enum(['group', 'formation']),
    ships: idsSchema,
  }),
  eventType('joinedCommand', '3.3.3', 'A stray ship joined the nearest command on turn 1.', { ship, command: ship }),
  eventType('passed', '3.5', 'A side let the other activate.', { side }),
  eventType('commandActivated', '3.5', 'A command was activated.', { side, command: ship }),
  eventType('pointsSet', '3.6.2', "An active ship's movement points were worked out.", {
    ship,
    points: z.int(),
    modifiers,
  }),
  eventType('checked', '3.5.1', 'A yes-or-no roll; `happens` says whether what it names came about.', {
    check: checkSchema,
    ship,
    roll,
    happens: z.boolean(),
  }),

  eventType('moved', '3.6', 'A ship moved, turned or backed her sails.', {
    ship,
    motion: motionSchema,
    bow: hexSchema,
    heading: headingSchema,
  }),
  eventType('tacked', '3.6.6', 'A tack was rolled; `points` is `null` if she is in irons.', {
    ship,
    roll,
    points: z.int().nullable(),
  }),
  eventType('sailChanged', '3.6.3', 'A ship set or lost full sail.', { ship, full: z.boolean() }),
  eventType('anchored', '3.6.19', 'A ship anchored.', { ship, end: endSchema }),
  eventType('slippedAnchor', '3.6.19', 'A ship slipped her anchor.', { ship }),
  eventType('passedAlong', '3.6.14', 'The mover passes one side of another ship.', {
    ship,
    other: ship,
    broadside: broadsideSchema,
  }),
  eventType('crossed', '3.6.12', 'The mover crosses one end of another ship.', { ship, other: ship, end: endSchema }),
  eventType('masked', '3.7.1', 'A friend blocked a broadside for this turn.', { ship, broadside: broadsideSchema }),
  eventType('fouled', '3.6.15', 'Two ships fouled.', { ship, other: ship }),
  eventType('grappled', '3.6.16', 'A ship grappled another.', { ship, other: ship }),
  eventType('disengaged', '3.6.18', 'A ship got clear of another, or dropped her grapples.', { ship, other: ship }),
  eventType('ranAground', '4.3', 'A ship ran aground.', { ship }),
  eventType('refloated', '4.3', 'A ship that had grounded was set down in deep water.', { ship }),
  eventType('leftMap', '3.9.1', 'A ship left the battle.', { ship }),

  eventType('shotDeclared', '3.7.7', 'A ship named her target.', { ship, target, guns: gunsSchema }),
  eventType('heldFire', '3.7.7', 'A ship called off her shot.', { ship }),
  eventType('fired', '3.7.7', 'A ship fired. `roll` is `null` if the shot could have no effect.', {
    ship,
    target,
    guns: gunsSchema,
    aim: aimSchema,
    defensive: z.boolean(),
    range: z.int(),
    rake: endSchema.nullable(),
    /** `null` for a chase gun. */
    firepower: firepowerSchema.nullable(),
    roll: roll.nullable(),
    hits: hitsSchema,
  }),
  eventType('hit', '3.7.11', 'Hits were marked on a ship.', { ship, cause: blowSchema.shape.cause, hits: hitsSchema }),
  eventType('damaged', '3.7.11', "A ship's counter was turned to its Damaged face.", { ship }),
  eventType('dismasted', '3.7.11', 'A ship was dismasted.', { ship }),
  eventType('caughtFire', '3.7.11', 'A ship caught fire.', { ship }),
  eventType('burned', '3.7.11', 'A burning ship rolled on the fire table.', { ship, roll, out: z.boolean() }),
  eventType('exploded', '3.7.11', 'A ship blew up.', { ship }),
  eventType('struck', '3.7.11', 'A ship struck her colours.', { ship }),
  eventType('sank', '3.7.11', 'A ship sank, or a battery was destroyed.', { ship }),
  eventType('commanderWounded', '3.7.11', 'A commander was wounded.', { commander }),
  eventType('commanderLost', '3.7.11', 'A commander was lost.', {
    commander,
    fate: z.enum(['killed', 'captured', 'sunk']),
  }),
  eventType('commanderTransferred', '3.7.11', 'A commander went to another ship.', { commander, ship }),

  eventType('boarded', '3.8.1', 'A melee was fought.', {
    ships: idsSchema,
    target,
    attackStrength: z.int(),
    defenceStrength: z.int(),
    attack: roll,
    defence: roll,
  }),
  eventType('captured', '3.8.3', 'A ship was taken, or retaken, by a side.', { ship, side, retaken: z.boolean() }),
  eventType('breakChecked', '3.9.3', 'A nation made a break check.', {
    side,
    nation: idSchema,
    roll,
    failed: z.boolean(),
  }),
  eventType('broke', '3.9.3', "A nation's fleet broke.", { side, nation: idSchema }),

  eventType('cardsDrawn', '4.8.2', 'A side filled its hand; only it sees `cards`.', {
    side,
    handSize: z.int(),
    cards: z.array(cardSchema).nullable(),
  }),
  eventType('shuffled', '4.8.2', "A side's discards went back into its deck.", { side }),
  eventType('cardRevealed', '4.8.2', 'An initiative card was shown.', { side, card: cardSchema }),
  eventType('cardReturned', '4.8.2', 'An initiative card went back to its hand.', { side, card: cardSchema }),
  eventType('cardPlayed', '4.8.2', 'A card was played as an event or a load.', {
    side,
    card: cardSchema,
    use: cardUseSchema,
    ship: ship.nullable(),
  }),
  eventType('shipNamed', '4.8.2', 'The ship was named for an event played at any time.', { ship, use: cardUseSchema }),
  eventType('courseSet', '4.8.2', 'A ship took a course.', { ship, course: courseSchema }),
  eventType('breezeRose', '4.8.2', 'Local Breezes took effect.', { ship, roll, radius: z.int() }),
  eventType('repaired', '4.8.2', 'A repair was rolled.', { ship, roll, part: aimSchema, hits: z.int() }),
  eventType('reloaded', '4.8.2', 'A broadside was reloaded.', { ship, broadside: broadsideSchema }),
  eventType('accident', '4.8.2', 'A Gunnery Accident was rolled.', {
    ship,
    roll,
    result: z.enum(['weakened', 'oneBroadside', 'bothBroadsides']),
  }),
  eventType('criticalHit', '4.8.2', 'A Critical Hit was rolled on the hit table.', { ship, roll, hits: hitsSchema }),

  eventType('unknownNation', '3.7.10', 'At set-up: neither the rules nor the pack know a nation in the battle.', {
    nation: idSchema,
  }),
  eventType('bidMade', '6.2.2', 'A bid was made or shown.', { seat: idSchema, amount: z.number() }),
  eventType('sideWon', '6.2.2', 'A seat won the bidding for a side.', { seat: idSchema, side, amount: z.number() }),
  eventType('windRolled', '6.1.1', 'The first wind was rolled; `towards` is `null` if it must be rolled again.', {
    roll,
    towards: headingSchema.nullable(),
  }),
  eventType('areaRolled', '6.1.2', "The defender's starting area was rolled.", { roll, area: z.string() }),
]);
