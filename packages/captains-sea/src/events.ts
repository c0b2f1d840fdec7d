import { eventType, eventUnion, idSchema, modifierSchema, rollSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { MAX_DICE } from './frames.js';
import { squareSchema } from './scenarios/schema.js';
import { hullSchema, strainSchema, tasksSchema } from './ship.js';
import {
  aimSchema,
  batterySchema,
  endSchema,
  headingSchema,
  impulseSchema,
  maneuverSchema,
  moraleSchema,
  playerSchema,
  rollKindSchema,
  sailSchema,
  sectionSchema,
  shotSchema,
  taskSchema,
  trackSchema,
} from './terms.js';

const ship = idSchema;
const target = idSchema;
const player = playerSchema;
const count = wholeSchema(0, 100_000);
const sections = z.array(sectionSchema).min(1).max(2);

const generalEvents = [
  eventType('bid', '19.0', 'A player bid for a side.', { player, side: playerSchema, points: count }),
  eventType('bidRolled', '19.0', 'A player rolled to bid first, or to break a tie.', { player, roll: rollSchema }),
  eventType('sideWon', '19.0', 'Bidding gave a player a side, at this price.', {
    player,
    side: playerSchema,
    points: count,
  }),
  eventType('turnBegan', '4.0', 'A turn began.', { turn: z.int().min(1) }),
  eventType('rolled', '1.7.4', 'Dice were rolled for a ship. Each entry of `rolls` is judged by itself.', {
    purpose: z.enum([...rollKindSchema.options, 'chaser']),
    ship,
    rolls: z.array(rollSchema).max(MAX_DICE),
    /** The modified result that succeeds, if the roll has one. */
    needs: z.int().nullable(),
  }),
  eventType('cardDrawn', '17.7', 'A player drew a Hold card, which only he sees.', {
    player,
    card: idSchema.nullable(),
  }),
  eventType('cardPlayed', '1.7.2', 'A Hold card was played on a ship, or a Play Now card was drawn.', {
    player,
    card: idSchema,
    ship: ship.nullable(),
  }),
  eventType('cardDiscarded', '1.7.3', 'A card was discarded.', {
    player,
    card: idSchema,
    why: z.enum(['bonus', 'handLimit', 'setup']),
  }),
  eventType('reshuffled', '1.7.1', 'The discards went back into the deck.', {}),
  eventType('windShifted', '1.7.1', 'The wind now blows toward this point.', { wind: headingSchema }),
  eventType('sailSet', '17.5', 'A ship set her sail.', { ship, sail: sailSchema }),
  eventType('crewAssigned', '5.0', "A ship's crew took up their tasks.", { ship, tasks: tasksSchema, melee: count }),
  eventType('initiativeWon', '6.0', 'A player has the initiative, for this many turns running.', {
    player,
    turns: count,
  }),
  eventType('speedSet', '7.0', "A ship's speed for the turn.", { ship, base: count, hullBonus: count, speed: count }),
] as const;

const maneuverEvents = [
  eventType('impulseBegan', '8.0', 'An impulse with a marker in it began.', { impulse: impulseSchema }),
  eventType('plotted', '9.1', 'A maneuver was selected. Only its owner sees which.', {
    ship,
    maneuver: maneuverSchema.nullable(),
  }),
  eventType('plotDropped', '9.1', 'A shift of wind made the selected maneuver impossible.', { ship }),
  eventType('strained', '9.1.5', 'A ship will make the bonus move. Her block is `null` while hidden.', {
    ship,
    block: strainSchema.nullable(),
  }),
  eventType('bonusMoveDeclined', '16.0', 'A ship will not make the bonus move.', { ship }),
  eventType('maneuverShown', '9.0', 'A maneuver was paid for, and revealed.', { ship, maneuver: maneuverSchema }),
  eventType('moved', '9.1.1', 'A ship entered a square.', { ship, to: squareSchema }),
  eventType('heldBack', '21.0', 'In a game played with version 0.1, a ship could not enter a square that held two.', {
    ship,
  }),
  eventType('turned', '9.1.2', 'A ship turned to a heading.', { ship, heading: headingSchema }),
  eventType('inIrons', '9.1.4', 'A ship lies head to wind.', { ship }),
  eventType('recentred', '9.3', 'Ships and smoke were shifted by this much, to stay on the map.', { by: squareSchema }),
  eventType('closed', '9.2', 'Two enemies lie in one square.', {
    ship,
    enemy: idSchema,
    relation: z.enum(['parallel', 'crossing', 'angle']),
  }),
] as const;

const gunneryEvents = [
  eventType(
    'loadChosen',
    '11.7',
    'A load marker was placed: on the section if `due` is `null`. Only its owner sees the shot.',
    {
      ship,
      section: sectionSchema,
      shot: shotSchema.nullable(),
      due: impulseSchema.nullable(),
    },
  ),
  eventType('loadShown', '10.0', 'A load marker came up with crew. It is loaded, or moves on to `due`.', {
    ship,
    section: sectionSchema,
    shot: shotSchema,
    due: impulseSchema.nullable(),
  }),
  eventType('loadMissed', '10.0', 'A load marker came up with no crew at the guns.', { ship, section: sectionSchema }),
  eventType('chaserLoaded', '11.9', 'Chasers were reloaded.', { ship, end: endSchema }),
  eventType('fireDeclared', '11.0', 'Sections were ordered to fire.', { ship, target, sections, aim: aimSchema }),
  eventType('chaserDeclared', '11.9', 'Chasers were ordered to fire.', { ship, target, end: endSchema }),
  eventType('fired', '11.4.4', 'An attack was made.', {
    ship,
    target,
    battery: batterySchema,
    sections,
    aim: aimSchema,
    shot: shotSchema,
    rake: endSchema.nullable(),
    range: count,
    dice: count,
    /** The defense dice by their cause, before they are split between two attacks. */
    defense: z.array(modifierSchema).max(3),
  }),
  eventType('rerolled', '11.4.7', "A hull's strength made her reroll these defense dice.", {
    ship,
    faces: z.array(wholeSchema(1, 6)).max(MAX_DICE),
  }),
  eventType('attackResolved', '11.4.8', "An attack's net hits, and the hits that they make on each track.", {
    ship,
    target,
    netHits: count,
    rigging: count,
    hull: count,
    crew: count,
  }),
  eventType('moraleEffect', '11.4.11', 'The odd-coloured damage die set the dice of a morale check, if any.', {
    ship,
    roll: rollSchema,
    dice: count,
  }),
  eventType('riggingHit', '11.4.10', 'A ship lost rigging boxes.', { ship, hits: count }),
  eventType('hullHit', '11.4.10', 'A ship lost hull boxes.', { ship, hits: hullSchema }),
  eventType('crewHit', '3.9', 'A ship lost crew points.', { ship, hits: count }),
  eventType('taskReduced', '3.9', 'A task lost a crew point.', { ship, task: taskSchema }),
  eventType('moraleChanged', '1.8', "A crew's morale moved to this box.", { ship, morale: moraleSchema }),
  eventType('caughtFire', '11.5', 'A ship caught fire.', { ship }),
  eventType('smokeLaid', '11.6', "Smoke of this value was added to a ship's square.", { ship, value: count }),
] as const;

const closingEvents = [
  eventType('grappled', '12.0', 'A ship grappled her enemy.', { ship, enemy: idSchema }),
  eventType('boarded', '15.0', 'A round of melee began.', { ship, enemy: idSchema }),
  eventType('crewSplit', '15.0', 'Melee points were divided.', { ship, fighting: count, support: count }),
  eventType('supported', '15.0', 'A support point raised a die to this result.', { ship, die: count, result: z.int() }),
  eventType('meleeFought', '15.0', 'The hits of a round of melee, before they cancel.', {
    ship,
    enemy: idSchema,
    hits: count,
    enemyHits: count,
  }),
  eventType('meleeEnded', '15.0', "A ship's boarders gave up for this turn.", {
    ship,
    why: z.enum(['repulsed', 'brokeOff', 'stalemate']),
  }),
  eventType('fireOut', '17.1', 'A fire was put out.', { ship }),
  eventType('repaired', '17.2', 'A box was repaired.', { ship, track: trackSchema }),
  eventType('strikesIgnored', '17.4', 'Both sides would have struck, so neither does.', {}),
  eventType('shipLost', '18.0', 'A ship struck or was captured.', { ship, fate: z.enum(['struck', 'captured']) }),
  eventType('disengaged', '17.5', 'A ship cut the grapples.', { ship }),
  eventType('smokeThinned', '17.6', 'Smoke thinned and drifted, or cleared.', { cleared: z.boolean() }),
] as const;

/** Everything that can happen. */
export const eventSchema = eventUnion([...generalEvents, ...maneuverEvents, ...gunneryEvents, ...closingEvents]);
