import { eventType, eventUnion, idSchema, rollSchema as roll, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import {
  bandSchema,
  commanderSchema,
  intentSchema,
  placeSchema as place,
  reportSchema as report,
  sailSchema,
  shipsSchema,
} from './pieces.js';
import {
  combatSchema,
  destinationSchema,
  happeningSchema,
  hexSchema,
  ids,
  nationSchema,
  sideSchema as side,
  statusSchema,
  trackSchema,
  turnSchema,
  weatherKindSchema,
} from './terms.js';

/** Null in the form that the other side sees. */
const secret = idSchema.nullable();
const port = idSchema;
const site = destinationSchema;
const count = wholeSchema(0, 100_000);
const success = z.boolean();

/** What may happen. */
export const eventSchema = eventUnion([
  eventType('turnBegan', '5.1', 'A turn began.', { date: turnSchema }),
  eventType('outfitted', '5.2', 'A side manned and repaired ships.', { manned: ids(400), repaired: ids(400) }),
  eventType('convoyPrepared', '5.2.1', 'An Expedition or the Transport advanced.', {
    block: idSchema,
    step: count,
    ready: z.boolean(),
  }),
  eventType('frigateReturned', '5.3', 'A frigate came back into play.', { port: secret }),
  eventType('reinforced', '5.4', 'Ships or admirals entered play.', { side, ships: ids(400), admirals: ids(40) }),
  eventType('tracksAdvanced', '5.5', 'Every block on the transit tracks moved on.', {}),
  eventType('arrivalRolled', '12.5', 'A block rolled to arrive early.', { side, track: trackSchema, roll, success }),
  eventType('feverRolled', '5.9', 'The end of the fever was rolled for.', { roll, ended: z.boolean() }),
  eventType('orderDrawn', '5.11', 'An Admiralty event came into play.', { order: secret, due: turnSchema }),
  eventType('orderShown', '5.10', 'An Admiralty event was shown.', { order: idSchema }),
  eventType('orderSettled', '5.10', 'An Admiralty event succeeded or failed.', { order: idSchema, success }),
  eventType('orderRolled', '5.10', 'Diplomacy or rockets were rolled for.', { order: idSchema, port, roll, success }),
  eventType('tensionRose', '5.10', 'The United States moved toward war.', { tension: count }),
  eventType('provisionsDrawn', '5.12', 'The Allies drew provisions chits.', { maySortie: count, mayNot: count }),
  eventType('provisionsPlaced', '5.12', 'The Allies placed provisions chits.', { ports: ids(60) }),
  eventType('provisionsShown', '5.12', 'A provisions chit was turned over.', { port, maySortie: z.boolean() }),

  eventType('chitDrawn', '6.1', 'An activation chit was drawn.', { chit: idSchema }),
  eventType('initiativePassed', '6.5', 'The initiative changed hands.', { side }),
  eventType('weatherRolled', '6.7', 'Weather struck, or missed the waters in play.', {
    zoneRoll: roll.nullable(),
    zones: ids(20),
    roll: roll.nullable(),
    weather: weatherKindSchema.nullable(),
  }),
  eventType('shipsHit', '6.9.1', 'Ships were damaged or wrecked.', { side, ships: shipsSchema }),
  eventType('shipsLost', '20.1', 'Ships left their fleet for good.', {
    ships: ids(400),
    fate: z.enum(['sunk', 'captured', 'prize', 'removed']),
  }),
  eventType('frigateLost', '7.7', 'A frigate left play; `returns` is null if for good.', {
    returns: turnSchema.nullable(),
  }),
  eventType('convoyLeft', '7.2', 'A convoy left the map.', { block: idSchema, success }),

  eventType('moved', '9.1', 'A block moved.', { side, block: secret, from: place, to: place }),
  eventType('declared', '14.2', 'A block declared its way through a patrol zone.', { side, port, to: intentSchema }),
  eventType('blockAdded', '7.0', 'A block appeared beside another.', { side, block: secret, place }),
  eventType('blockRemoved', '7.0', 'A block left the map.', { side, block: secret, place }),
  eventType('shipsSent', '6.9.3', 'Ships went straight to a port.', { port, ships: ids(400), admirals: ids(40) }),
  eventType('courseSet', '10.3', 'A block was given a destination.', { block: idSchema, destination: site }),

  eventType('mastsCounted', '13.5', 'A side counted masts.', { place, report, ordinary: bandSchema.nullable() }),
  eventType('searched', '14.0', 'A block searched.', { side, block: secret, place, roll, success }),
  eventType('fogLifted', '7.8', 'A search found Fog of War blocks.', { place, count }),
  eventType('sighted', '14.0', "A search showed a side's blocks in one position.", { side, place, report }),

  eventType('happened', '15.0', 'A random or calendar event occurred.', {
    happening: happeningSchema,
    roll: roll.nullable(),
    applies: z.boolean(),
  }),
  eventType('branchRolled', '15.0', 'A die decided which way an event fell.', {
    roll,
    branch: z.enum(['newOrders', 'intrigues', 'frenchSpies', 'britishSpies']),
  }),
  eventType('manpowerChanged', '5.2.1', "A navy's manpower changed for good.", { nation: nationSchema, level: count }),
  eventType('spied', '15.0', 'Spies reported; only their side sees on which ships.', {
    side,
    place,
    ships: ids(400).nullable(),
    ordinary: ids(400).nullable(),
  }),
  eventType('admiralReplaced', '8.1', "An admiral took another's place.", { admiral: idSchema, by: idSchema }),
  eventType('admiralLost', '20.4', 'An admiral left play.', {
    admiral: idSchema,
    fate: z.enum(['killed', 'captured', 'lost']),
  }),

  eventType('engaged', '17.1', 'A battle fleet showed its pennant and size.', {
    side,
    hex: hexSchema,
    commander: commanderSchema,
    ships: bandSchema,
    allWrecked: z.boolean(),
  }),
  eventType('gaugeRolled', '17.3', 'Both admirals rolled for the weather gauge.', {
    british: roll,
    allied: roll,
    winner: side,
  }),
  eventType('gaugeTaken', '17.3', 'The windward fleet was settled.', { windward: side, atAnchor: z.boolean() }),
  eventType('dayMeasured', '17.5', 'The length of the battle was found.', { roll, rounds: count }),
  eventType('commandRolled', '17.6', 'An admiral tried to signal; the tactic and sail are those now in force.', {
    side,
    roll,
    command: count,
    success,
    tactic: idSchema,
    sail: sailSchema,
  }),
  eventType('lineFormed', '17.9', 'A fleet formed its line of battle.', { side, ships: shipsSchema }),
  eventType('combatJoined', '17.8', 'A round of combat began.', { round: count, combat: combatSchema }),
  eventType('fired', '18.1', 'A fleet fired.', { side, firepower: count, roll, points: count }),
  eventType('disengaged', '18.4', 'A fleet left the battle.', {
    side,
    how: z.enum(['denied', 'withdrew', 'brokeOff', 'fled']),
  }),
  eventType('battleEnded', '18.4', 'A battle ended.', { victor: side.nullable(), rounds: count }),
  eventType('fateRolled', '20.1', 'A fleet rolled for the fate of its crippled ships.', {
    side,
    status: statusSchema,
    crippled: ids(400),
    roll,
    affected: count,
  }),
  eventType('admiralRolled', '20.4', 'An admiral rolled for his life.', { admiral: idSchema, roll, success }),

  eventType('raidRolled', '22.2', 'A raid was tried; the British see only the bare dice.', {
    site,
    roll,
    success: success.nullable(),
  }),
  eventType('raidShown', '22.2', 'A Raided? marker was turned over.', { site, success }),
  eventType('invasionRolled', '22.3', 'An invasion was tried; the enemy sees the bare dice.', {
    side,
    site,
    roll,
    success,
  }),
  eventType('portTaken', '22.3', 'A port changed hands.', { port, side }),
  eventType('levyRolled', '22.3.2', 'The number of ships to be sent to India was rolled.', { roll }),
  eventType('crossingRolled', '22.4', 'The Channel crossing was tried; the British see the bare dice.', {
    roll,
    success,
  }),
  eventType('bargesChanged', '22.4', 'The invasion barges put out, were destroyed or were given up.', {
    barges: z.enum(['channel', 'destroyed', 'withdrawn']),
  }),
  eventType('objectiveTaken', '21.1', 'An objective chit went to the Allied box.', {
    area: idSchema,
    chit: z.enum(['napoleon', 'pitt']),
    points: count.nullable(),
  }),
  eventType('directiveDrawn', '21.4', "The Allies drew an Emperor's Directive.", { area: idSchema }),
  eventType('directiveShown', '21.4', "The Emperor's Directive was shown.", { area: idSchema, scored: z.boolean() }),
  eventType('goalReached', '24.3', 'The Allies mustered a fleet at an objective.', { goal: site }),
]);
