import { actionBuilder, actionUnion, idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { sideSchema } from './nations.js';

/** The highest bid that is offered (11.E). */
export const HIGHEST_BID = 200;
/** The two search markers (6.5). */
export const searchChoiceSchema = z.enum(['fight', 'avoid']);

const action = actionBuilder(sideSchema);
const [squadron, ship, leader, port, area] = [idSchema, idSchema, idSchema, idSchema, idSchema];
/** Where two squadrons combine under equal leaders, the one that stays in play and leads the line (6.1). */
const keep = idSchema.optional();

/** What a seat may do. */
export const actionSchema = actionUnion([
  action('bid', '11.E', 'Secretly bids victory points to play a side.', {
    side: sideSchema,
    points: wholeSchema(0, HIGHEST_BID),
  }),
  action('chooseSide', '11.E', 'Takes a side, having won the bid or the toss.', { side: sideSchema }),
  action('demobilizeShip', '5.0', 'Returns a ship to her pool.', { ship }),
  action('demobilizeLeader', '5.0', 'Returns a leader to his pool.', { leader }),
  action('commissionPrize', '11.L', "Takes a ship into service for a year in a prize's stead.", { ship }),
  action('formSquadron', '5.3', 'Opens an empty squadron. Its port is picked next or, at set-up, later.', { squadron }),
  action('keepSquadron', '5.3', "Opens one of last year's squadrons with the ships and leaders that it has left.", {
    squadron,
  }),
  action('addShip', '5.3', "Puts a ship at the end of the open squadron's line.", { ship }),
  action('assignLeader', '6.4', 'Puts a leader aboard the last ship of the open squadron.', { leader, ship }),
  action('closeSquadron', '5.3', 'Closes the open squadron. With no ships it is a decoy.', {}),
  action('berthShip', '5.1', "Puts the next ship that has no place in a port's reserve.", { ship, port }),
  action('placeSquadron', '3.7', 'Puts a marker in a port: the one just opened or, at set-up, any that waits.', {
    squadron,
    port,
  }),
  action('placeFrigate', '6.32', 'Places a frigate marker.', { area }),
  action('sail', '6.1', "Starts a squadron's move, from its port into the adjacent area.", { squadron }),
  action('move', '6.1', 'Moves the sailing squadron across one border.', { area }),
  action('stop', '6.1', 'Ends the move at sea, combining with any friendly squadron there.', { keep }),
  action('enterPort', '6.1', 'Ends the move in a port of the area.', { port }),
  action('runForPort', '6.5', 'Exceeds the allowance, to end the move in the nearest open port.', { port }),
  action('search', '6.5', 'Secretly picks the Fight or the Avoid marker.', { choice: searchChoiceSchema }),
  action('joinBattle', '6.5', 'Tries to join the friendly squadron under a Battle marker.', { keep }),
  action('goOnStation', '11.A1', 'Puts the squadron that has just moved on station.', {}),
  action('assignWear', '11.A1', 'Gives one point of wear and tear to a ship.', { ship }),
  action('combineUnder', '6.1', 'Picks the squadron that stays, where wear has left two leaders equal.', { squadron }),
  action('chooseBattle', '4.C', 'Chooses the next battle to be fought.', { area }),
  action('engage', '7.2', 'Gives battle from the weather gauge.', {}),
  action('withdraw', '7.2', 'Declines battle and moves to an adjacent area.', { area, keep }),
  action('withdrawToPort', '7.2', 'Declines battle and enters a port of the area.', { port }),
  action('giveLeaderDie', '7.4', "Gives a leader's last die to one of two equally near ships.", { leader, ship }),
  action('retreat', '7.31', 'Sends a ship out of the battle to one of the equally near ports.', { ship, port }),
  action('nextInLine', '7.33', 'Puts a ship ahead of those with the same damage.', { ship }),
  action('attackPort', '6.23', 'Tries to capture a port, under the senior leader named.', { port, leader }),
  action('returnSquadron', '9.1', 'Returns the next squadron to a port.', { squadron, port }),
  action('returnShip', '9.1', 'Moves the next reserve ship that must leave her port to a friendly one.', {
    ship,
    port,
  }),
  action('repair', '9.2', 'Removes damage from a ship.', { ship, points: wholeSchema(1, 50) }),
  action('pass', '4.B', 'Places no more frigates, or moves no more squadrons, this year.', {}),
  action('done', '4.0', 'Ends a run of picks, or declines what is optional.', {}),
]);
