import { actionBuilder, actionUnion, idSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { intentSchema, placeSchema, sailSchema } from './pieces.js';
import { combatSchema, destinationSchema, hexSchema, sideSchema } from './terms.js';

const action = actionBuilder(sideSchema);
const block = idSchema;
const ship = idSchema;
const port = idSchema;
const site = destinationSchema;
const destination = destinationSchema.nullable();

/** What a seat may do. */
export const actionSchema = actionUnion([
  action('done', '4.0', 'Ends a run of picks or a step, or declines what is offered.', {}),
  action('station', '3.0', 'Sets a fleet Inshore or on Loose Blockade.', {
    block,
    station: z.enum(['inshore', 'loose']),
  }),
  action('chooseWaters', '3.0', 'Names the weather zone in which the next frigate starts.', { zone: idSchema }),
  action('post', '3.0', 'Places a frigate at set-up or on its return.', { block, place: placeSchema }),

  action('man', '5.2.1', 'Brings a ship out of Ordinary.', { ship }),
  action('repair', '5.2.3', "Repairs a ship, in a dockyard or by Cornwallis's ability.", {
    ship,
    administrator: z.boolean(),
  }),
  action('prepare', '5.2.1', 'Advances an Expedition or the Transport one space; the last names its port.', {
    block,
    port: port.nullable(),
  }),
  action('provision', '5.12', 'Places a provisions chit on a port.', { port, maySortie: z.boolean() }),
  action('setConseil', '5.13', 'Puts a marker in a Grand Conseil box, 0 to 3 for A to D.', {
    box: wholeSchema(0, 3),
    marker: destinationSchema,
  }),
  action('land', '12.5', 'Brings a block off a transit track.', { block }),

  action('activate', '9.1', 'Picks up a block to move. `course` is a new destination; `none` stands fog up.', {
    block,
    course: destination,
  }),
  action('sortie', '11.1', 'Starts a sortie by a convoy or frigate, or with null by a new fleet.', {
    port,
    block: block.nullable(),
  }),
  action('transfer', '9.7', 'Starts to move ships from Plymouth to Portsmouth, or back.', { port }),
  action('split', '7.6', 'Starts to divide a fleet.', { block }),
  action('sendHome', '6.9.3', 'Starts to send crippled ships from a patrol zone to a port.', { block, port }),
  action('pickShip', '7.6', 'Adds a ship or prize to those that go.', { ship }),
  action('pickSound', '11.1', 'Adds every undamaged ship in the port to those that go.', {}),
  action('pickAdmiral', '8.0', 'Adds an admiral to those who go.', { admiral: idSchema }),
  action('nameFleet', '8.6', 'Makes the fleet being formed the Channel Fleet, for Cornwallis to join.', { block }),
  action('putToSea', '10.1', 'Closes the muster for a sortie, with an Allied destination if one is needed.', {
    destination,
  }),
  action('sail', '9.2', 'Moves the block into a neighbouring hex.', { hex: hexSchema }),
  action('declare', '14.2', 'Declares how far the block goes through the patrol zone.', { to: intentSchema }),
  action('halt', '9.2', "Ends the block's move.", {}),
  action('shuffle', '7.4', 'Sets the block down among others, to move any of them on.', {}),
  action('steer', '10.3', "Sets a block's destination; null keeps it.", { block, destination }),
  action('decoy', '9.6', 'Gives the bonus move to a block and to a new Fog of War block beside it.', { block }),
  action('raiseFog', '7.8', 'Adds Fog of War blocks to a sortie or a crossing.', { count: wholeSchema(0, 2) }),
  action('patrol', '14.7', 'Has the North Sea Fleet search a hex.', { hex: hexSchema }),
  action('inspect', '22.2', 'Turns over a Raided? marker.', { site }),
  action('searchNext', '14.0', 'Names the hex, or the position in a patrol zone, whose blocks search next.', {
    place: placeSchema,
  }),
  action('search', '14.0', 'Rolls a search with an Allied fleet.', { block }),
  action('merge', '7.5', 'Merges one fleet into another.', { block, into: block }),

  action('suffer', '6.9.1', 'Puts a weather hit on a ship.', { ship }),
  action('loseFrigate', '7.7', 'Gives up a frigate.', { block }),

  action('takeGauge', '17.3', 'Chooses a side of the wind, and whether to catch a convoy at anchor.', {
    windward: z.boolean(),
    catchAtAnchor: z.boolean(),
  }),
  action('engage', '17.4', 'Offers battle from windward.', {}),
  action('deny', '17.4', 'Denies battle from windward.', {}),
  action('adjustDay', '17.5', "Adds or subtracts the admiral's Seamanship, or neither.", { by: wholeSchema(-6, 6) }),
  action('signal', '17.6', 'Secretly orders a tactic, or `repeat`, and a sail state.', {
    tactic: idSchema,
    sail: sailSchema,
  }),
  action('chooseCombat', '17.8.6', "Picks the type of combat under Admiral's Choice.", { combat: combatSchema }),
  action('fireHigh', '17.7', 'Takes or declines the bonus die against Full Sail.', { take: z.boolean() }),
  action('hit', '18.3', 'Spends damage points to damage or wreck an enemy ship.', { ship }),
  action('standOn', '18.4', 'Stays in the battle.', {}),
  action('breakOff', '18.4', "Breaks off after Admiral's Wake.", {}),
  action('flee', '18.4', 'Makes a precipitous withdrawal.', {}),
  action('assignPrize', '20.5', 'Gives a captured ship to a fleet.', { ship, block }),
  action('standOut', '20.6.2', 'Puts a British block At Sea after a battle in a patrol zone.', { block }),

  action('raid', '22.2', 'Raids, or with fog pretends to.', { block }),
  action('invade', '22.3', 'Invades, or with fog pretends to.', { block }),
  action('cross', '22.4', 'Rolls for the Channel crossing.', {}),
  action('negotiate', '5.10', 'Sends an admiral to treat with Algiers.', { admiral: idSchema }),
  action('claimDirective', '21.4.2', "Shows and scores the Emperor's Directive.", {}),
  action('spy', '15.0', 'Has spies report on an enemy block or port.', { place: placeSchema }),
  action('spyRaid', '22.2', 'Has spies turn over a Raided? marker.', { site }),
  action('spyProvisions', '15.0', 'Has spies turn over a provisions chit.', { port }),
  action('bombard', '5.10', "Fires Congreve's rockets into a port.", { port }),

  action('removeFog', '7.8', 'Removes a Fog of War block, at any time.', { block }),
  action('scuttle', '20.1', 'Sinks a prize, at any time outside battle.', { ship }),
  action('claim', '5.10', 'Shows that an Admiralty event is fulfilled, at any time outside battle.', {
    order: idSchema,
  }),
]);
