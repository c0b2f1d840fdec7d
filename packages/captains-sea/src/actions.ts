import { actionBuilder, actionUnion, idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { MAX_TRACK } from './pack/schema.js';
import { hullSchema, strainSchema } from './ship.js';
import {
  aimSchema,
  batterySchema,
  endSchema,
  maneuverSchema,
  playerSchema,
  sailSchema,
  sectionSchema,
  shotSchema,
  taskSchema,
} from './terms.js';

/** §19.0 The most victory points that can be bid: more than a duel is worth, and few enough to offer for both sides. */
export const MAX_BID = 200;

const action = actionBuilder(playerSchema);
const ship = idSchema;
const card = idSchema;
const points = wholeSchema(0, MAX_TRACK);

/** Everything that a player can do. */
export const actionSchema = actionUnion([
  action('bid', '19.0', 'Offers the opponent victory points for the right to play a side.', {
    side: playerSchema,
    points: wholeSchema(0, MAX_BID),
  }),
  action('setSail', '2.0', 'Chooses the starting sail, or changes sail after a successful roll.', {
    ship,
    sail: sailSchema,
  }),
  action('load', '11.7', 'Secretly chooses the shot for a section.', {
    ship,
    section: sectionSchema,
    shot: shotSchema,
  }),
  action('assignCrew', '5.0', 'Secretly raises the crew points at a task to this number.', {
    ship,
    task: taskSchema,
    points,
  }),
  action('done', '5.0', 'Ends crew assignment, fire declaration or melee support.', {}),
  action('pass', '1.7.4', 'Declines whatever is on offer.', {}),
  action('playCard', '1.7.2', 'Plays a Hold card on a ship or on her roll.', { card, ship }),
  action('discardForBonus', '1.7.3', "Discards a card to change one die of a ship's roll by 1.", {
    card,
    ship,
    /** On the damage roll, with `by`: the odd-coloured die or a plain one. Without them the total moves toward the aim. */
    die: z.enum(['odd', 'plain']).optional(),
    /** On the damage roll, with `die`: what is added to it. */
    by: z.literal([1, -1]).optional(),
  }),
  action('discard', '1.7.2', 'Discards a card to meet the hand limit.', { card }),
  action('plot', '9.1', 'Secretly selects a maneuver, with a Strain block if it will not finish this turn.', {
    ship,
    maneuver: maneuverSchema,
    strain: strainSchema.optional(),
  }),
  action('moveFirst', '9.0', 'Names the ship that moves next.', { ship }),
  action('turn', '9.1.1', 'Takes the free turn after an Advance, or chooses the tack on leaving irons.', {
    ship,
    to: batterySchema,
  }),
  action('passingSide', '9.2.1', 'Names the side of the stationary ship on which the mover lies.', {
    ship,
    side: batterySchema,
  }),
  action('fire', '11.0', 'Declares fire with one or both sections of a side.', {
    ship,
    target: idSchema,
    battery: batterySchema,
    sections: z.enum(['both', 'fore', 'aft']),
    aim: aimSchema,
  }),
  action('fireChaser', '11.9', 'Declares fire with the bow or stern chasers.', {
    ship,
    target: idSchema,
    end: endSchema,
  }),
  action('placeOddDie', '11.4.2', "Gives the odd defense die to one section's attack.", { section: sectionSchema }),
  action('placeHits', '11.4.10', 'Shares hull hits among the sections.', { ship, hits: hullSchema }),
  action('loseCrew', '3.9', 'Takes a lost crew point from a task.', { ship, task: taskSchema }),
  action('grapple', '12.0', 'Tries to grapple an enemy in the same square.', {
    ship,
    /** Named only where she has more than one to choose from. */
    enemy: idSchema.optional(),
  }),
  action('board', '15.0', 'Begins a melee, or fights another round.', { ship }),
  action('splitCrew', '15.0', 'Sends this many melee points to board or defend; the rest support them.', {
    ship,
    fighting: points,
  }),
  action('support', '15.0', 'Spends a support point on a melee die, counted from 0.', { ship, die: points }),
  action('strain', '16.0', 'Volunteers for the bonus move with a Strain block.', { ship, strain: strainSchema }),
  action('disengage', '17.5', 'Tries to cut the grapples.', { ship }),
]);
