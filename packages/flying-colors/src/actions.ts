import { hexSchema } from '@age-of-sail/core';
import { actionBuilder, actionUnion, idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { anyTimeUseSchema, cardSchema as card, cardUseSchema } from './cards/uses.js';
import { courseSchema } from './pack/pieces.js';
import { aimSchema, gunsSchema } from './records.js';
import { broadsideSchema, endSchema, headingSchema } from './sea/compass.js';

/** A seat, named after the side that it usually plays. */
export const playerSchema = idSchema;

const action = actionBuilder(playerSchema);
const ship = idSchema;
const target = idSchema;
const hexsides = wholeSchema(-3, 3);

/** An edge of a rectangular map, with compass direction 1 as north. */
export const edgeSchema = z.enum(['north', 'east', 'south', 'west']);

/** What a seat may do. */
export const actionSchema = actionUnion([
  action('pass', '3.5', 'Declines what is offered: an activation, a shot, an evasion, a card or a bid.', {}),
  action('done', '3.3.4', 'Closes a run of picks.', {}),

  action('formCommand', '3.3.3', 'Starts a group or a formation led from a ship.', {
    ship,
    kind: z.enum(['group', 'formation']),
  }),
  action('addToCommand', '3.3.4', 'Adds one ship to the command being formed.', { ship }),
  action('addAllToCommand', '3.3.4', 'Adds every ship that can join, and closes the command.', {}),
  action('joinCommand', '3.3.3', 'On turn 1, puts a stray ship in one of the nearest commands.', {
    ship,
    command: ship,
  }),
  action('activateCommand', '3.5', 'Activates a command, named by the ship that leads it.', { command: ship }),
  action('activateShip', '3.5', 'Activates a ship of the active command, or one that is out of command.', { ship }),
  action('endActivation', '3.5', "Ends the ship's activation.", { ship }),

  action('ahead', '3.6.4', 'Moves one hex ahead.', { ship }),
  action('wear', '3.6.5', 'Turns one hexside by swinging the stern.', { ship, to: broadsideSchema }),
  action('sideSlip', '3.6.7', 'Slips one hex to leeward on a reach.', { ship }),
  action('backSails', '3.6.10', 'Spends a movement point without moving.', { ship }),
  action('tack', '3.6.6', 'Turns the bow into the wind to begin a tack.', { ship }),
  action('completeTack', '3.6.6', 'Rolls to see whether she comes round.', { ship }),
  action('takeSpeedBonus', '3.6.3', "Takes a small ship's extra movement point.", { ship }),
  action('takeToOars', '3.6.3', 'Rows in this activation.', { ship }),
  action('rowAstern', '3.6.3', 'Rows one hex astern.', { ship }),
  action('rowRound', '3.6.3', 'Turns in place under oars; positive is clockwise.', { ship, hexsides }),
  action('setFullSail', '3.6.3', 'Sets full sail, before the game or at the end of a move.', { ship }),
  action('takeInSail', '3.6.3', 'Takes in full sail at the end of a move.', { ship }),
  action('makeSternway', '3.6.9', 'Rolls for sternway.', { ship }),
  action('fallOff', '3.6.9', 'Finishes the sternway: whether she falls downwind, and how she turns.', {
    ship,
    fall: z.boolean(),
    turn: broadsideSchema.nullable(),
  }),
  action('dropAnchor', '3.6.19', 'Rolls to anchor, in place of moving.', { ship }),
  action('letGo', '3.6.19', 'Finishes anchoring: whether she falls downwind first, and by which end she rides.', {
    ship,
    fall: z.boolean(),
    end: endSchema,
  }),
  action('slipAnchor', '3.6.19', 'Slips the anchor.', { ship }),
  action('declareSwing', '3.6.19', 'Declares that she will turn at anchor, which weakens her fire.', { ship }),
  action('swing', '3.6.19', 'Turns at anchor; positive is clockwise.', { ship, hexsides }),
  action('passAlong', '3.6.14', 'Names the side of the other ship that the mover passes.', {
    ship,
    other: ship,
    broadside: broadsideSchema,
  }),
  action('cross', '3.6.13', 'Names the end of a small ship that the mover crosses.', {
    ship,
    other: ship,
    end: endSchema,
  }),
  action('evade', '3.6.13', 'Rolls to evade a crossing, a pass-along or a grapple.', { ship }),
  action('grapple', '3.6.16', 'Tries to grapple an adjacent enemy.', { ship, target }),
  action('disengage', '3.6.18', 'Tries to get clear of one fouled or grappled ship.', { ship, other: ship }),
  action('castOff', '4.4', 'Casts off a towed ship: astern or, if there is no room there, on a quarter.', {
    ship,
    berth: z.enum(['astern', ...broadsideSchema.options]),
  }),

  action('fire', '3.7.7', 'Declares a shot, in attack or defence.', { ship, target, guns: gunsSchema }),
  action('shoot', '3.7.7', 'Aims the declared shot and fires it.', {
    ship,
    target,
    guns: gunsSchema,
    aim: aimSchema,
    rake: z.boolean(),
  }),
  action('holdFire', '3.7.7', 'Calls off the declared shot, after any defensive fire.', { ship }),
  action('transferCommander', '3.7.11', 'Tries to move a commander off his ship.', { ship, commander: idSchema }),
  action('hoistFlag', '3.7.11', 'Chooses among the nearest ships for a commander.', { ship, commander: idSchema }),

  action(
    'chooseMelee',
    '3.8.1',
    'Chooses what is fought next: a group of grappled ships, named by one of them, or a ship in it that is boarded.',
    { ship },
  ),
  action('board', '3.8.1', 'Commits a ship to attack all that she is grappled with.', { ship }),
  action('allot', '3.8.1', "Gives part of a ship's strength to one enemy.", {
    ship,
    target,
    strength: wholeSchema(1, 999),
  }),
  action('takeLoss', '3.8.1', 'Chooses the attacker that loses a marine.', { ship }),
  action('boardAcross', '3.8.2', 'Boards an enemy that is fouled with the new prize.', { target }),

  action('discard', '4.8.2', 'Secretly discards a card before drawing.', { card }),
  action('chooseCard', '4.8.2', 'Secretly chooses an initiative card.', { card }),
  action('chooseOrder', '4.8.2', 'Chooses to activate first or second.', { first: z.boolean() }),
  action('useOutOfCommandOption', '4.8.2', 'Activates one ship without a card.', { ship }),
  action('adjustSpeed', '4.8.2', "Changes the ship's movement points.", { ship, by: wholeSchema(-3, 3) }),
  action('steer', '4.8.2', "Takes one of the card's courses.", { ship, course: courseSchema }),
  action('changeCourse', '4.8.2', 'Rolls for a course that the card does not show.', { ship, course: courseSchema }),
  action('playCard', '4.8.2', 'Plays a card as an event or a load.', {
    card,
    use: cardUseSchema,
    ship: ship.nullable(),
  }),
  action('playCardNow', '4.8.2', 'Plays an event that is allowed at any time.', {
    card,
    use: anyTimeUseSchema,
  }),
  action('reload', '4.8.2', 'Names the broadside that is reloaded.', { ship, broadside: broadsideSchema }),

  action('nameShip', '4.8.2', 'Names the ship that an event was played on.', { ship }),
  action('bid', '6.2.2', 'Bids for the bolder side.', { amount: z.number().min(0).max(99) }),
  action('chooseEdge', '6.1.1', 'Chooses the map edge where the fleet enters.', { edge: edgeSchema }),
  action('deploy', '6.1.1', "Places a ship's bow.", { ship, at: hexSchema }),
  action('face', '6.1.1', 'Gives the placed ship her heading.', { ship, heading: headingSchema }),
]);
