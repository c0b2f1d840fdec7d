import { eventType, eventUnion, idSchema, modifierSchema, rollSchema, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { searchChoiceSchema } from './actions.js';
import { countSchema, idsSchema, lineSchema } from './forces/schema.js';
import { bySideSchema, nationSchema, ownerSchema, sideSchema } from './nations.js';
import { yearSchema } from './scenarios/schema.js';

const [ship, leader, port, area] = [idSchema, idSchema, idSchema, idSchema];
const [side, nation, roll, count] = [sideSchema, nationSchema, rollSchema, countSchema];
/** The year of a leader's return, which may be after the last that is played. */
const returns = wholeSchema(0, 4000);
/** A total over a whole line. */
const total = wholeSchema(0, 1_000_000);
/** A squadron marker, by the number that both sides know. */
const marker = { side, token: countSchema };

const yearEvents = [
  eventType('bidsRevealed', '11.E', 'Both bids are shown, by seat.', {
    bids: bySideSchema(z.strictObject({ side, points: count })),
  }),
  eventType('coinTossed', '11.E', 'A coin settles equal bids.', { winner: side }),
  eventType('sidesTaken', '11.E', 'Each side has its seat.', { seats: bySideSchema(side) }),
  eventType('warBegan', '10.0', 'A war is set up.', { war: idSchema, title: z.string() }),
  eventType('yearBegan', '4.0', 'A turn begins.', { year: yearSchema }),
  eventType('peaceRolled', '10.3.2', 'Europe rolls for the Peace of Amiens.', { roll, peace: z.boolean() }),
  eventType('nationEntered', '10.0', 'A neutral nation enters the war.', { nation }),
  eventType('portChanged', '10.3.4', 'A port changes hands without a fight.', { port, owner: ownerSchema }),
  eventType('leaderReturned', '7.4', 'A leader comes back from the turn track.', { leader }),
  eventType('leadersPurged', '11.C', 'The Revolution takes leaders from the French pool.', { roll, count }),
  eventType('leaderRestored', '11.C', 'One purged leader returns to the French pool.', {}),
  eventType('allianceRolled', '11.I', 'Europe rolls for the northern alliance.', { roll, formed: z.boolean() }),
  eventType('russiansChecked', '11.O', 'The Russians stay or leave; there is no roll in 1801.', {
    roll: roll.nullable(),
    stay: z.boolean(),
  }),
  eventType('demobilized', '5.0', 'A nation returns counters to its pools.', { nation, ships: count, leaders: count }),
  eventType('forcesDrawn', '5.1', 'A nation draws ships and leaders. Only its own side sees which.', {
    nation,
    roll,
    ships: count,
    leaders: count,
    drawn: z.strictObject({ ships: idsSchema, leaders: idsSchema }).nullable(),
  }),
  eventType('prizeCommissioned', '11.L', 'A ship stands in for a prize. Only her own side sees which.', {
    nation,
    ship: ship.nullable(),
  }),
  eventType('reorganized', '5.3', 'Both sides have formed their squadrons.', {}),
  eventType('squadronPlaced', '3.7', 'A marker is placed at set-up.', { ...marker, port }),
] as const;

const movementEvents = [
  eventType('frigatePlaced', '6.32', 'A frigate marker is placed.', { side, area }),
  eventType('passed', '4.B', 'A side has finished placing frigates or moving.', { side }),
  eventType('weatherRolled', '11.B', 'A squadron rolls to leave port.', {
    ...marker,
    port,
    roll,
    weather: z.enum(['fair', 'foul', 'storm']),
  }),
  eventType('stormRolled', '11.B', 'A ship rides out a storm. Only her own side sees it.', {
    ship,
    roll,
    damage: count,
  }),
  eventType('sailed', '6.1', 'A marker leaves port.', { ...marker, port, area }),
  eventType('moved', '6.1', 'A marker crosses a border.', { ...marker, from: area, area, cost: count }),
  eventType('stopped', '6.1', 'A marker ends its move at sea.', { ...marker, area }),
  eventType('enteredPort', '6.1', 'A marker enters a port.', { ...marker, port }),
  eventType('combined', '6.1', 'Two markers become one, which keeps the number `into`.', {
    ...marker,
    into: count,
    area,
  }),
  eventType('disbanded', '6.21', "A squadron that no port has room for joins a port's reserve.", { ...marker, port }),
  eventType('searchChosen', '6.5', 'Both search markers are shown.', {
    area,
    choices: bySideSchema(searchChoiceSchema),
  }),
  eventType('searchRolled', '6.5', 'One side rolls for a search.', { side, roll }),
  eventType('searchEnded', '6.5', 'A search ends in a Battle marker, or in nothing.', {
    area,
    result: searchChoiceSchema,
  }),
  eventType('decoyRevealed', '6.61', 'An empty marker is shown and removed.', { ...marker, area }),
  eventType('joinRolled', '6.5', 'A squadron tries to join a battle.', { ...marker, area, roll, joined: z.boolean() }),
  eventType('wentOnStation', '11.A1', 'A marker goes on station.', { ...marker, area }),
  eventType('voyageMarked', '11.A2', 'A marker earns a Long Voyage marker.', { ...marker, voyages: count }),
  eventType('wearRolled', '11.A1', 'A squadron rolls for wear and tear.', { ...marker, roll }),
] as const;

const combatEvents = [
  eventType('gaugeRolled', '7.2', 'One side rolls for the weather gauge.', { side, roll }),
  eventType('gaugeWon', '7.2', "A side wins the weather gauge, and it alone sees the enemy's line.", {
    side,
    area,
    enemy: lineSchema.nullable(),
  }),
  eventType('withdrew', '7.2', 'The holder of the gauge declines battle, for an area or a port.', {
    ...marker,
    area: area.nullable(),
    port: port.nullable(),
  }),
  eventType('linesFormed', '7.3', 'The lines for a round of gunfire.', {
    area,
    round: count,
    lines: bySideSchema(lineSchema),
  }),
  eventType('fired', '7.31', 'A ship fires. `strength` adds up to her number of dice.', {
    ship,
    target: ship,
    strength: z.array(modifierSchema),
    roll,
    hits: count,
    disabling: count,
  }),
  eventType('hitsCounted', '11.N', "A side's hits in simplified combat.", { side, strength: total, hits: total }),
  eventType('boardingRolled', '11.L', 'A roll to capture a ship that was hit or disabled.', {
    ship,
    roll,
    captured: z.boolean(),
  }),
  eventType('damageRolled', '7.31', 'A roll for the damage to a ship.', { ship, roll, damage: count }),
  eventType('shipDisabled', '7.31', 'A ship drops out of the line.', { ship }),
  eventType('shipSunk', '7.31', 'A ship is sunk.', { ship }),
  eventType('leaderRolled', '7.4', "A roll for a leader's fate.", {
    leader,
    roll,
    fate: z.enum(['unhurt', 'injured', 'killed', 'paroled']),
  }),
  eventType('disengaged', '7.6', 'A side has no undamaged ship left, and its squadron breaks up.', { ...marker, area }),
  eventType('retreated', '7.31', 'A ship reaches port from a battle.', { ship, port }),
  eventType('battleEnded', '7.6', 'A battle is over.', { area, winner: side.nullable() }),
  eventType('leaderRested', '11.J', 'Nelson leaves play after a crushing victory.', { leader, returns }),
] as const;

/** What victory points are given for. */
export const scoreReasonSchema = z.enum([
  'area',
  'sinking',
  'loss',
  'prize',
  'commerce',
  'alliance',
  'bid',
  'handicap',
]);

const scoringEvents = [
  eventType('controlJudged', '8.1', 'The areas that Europe controls this year.', { areas: idsSchema }),
  eventType('portAttacked', '6.23', 'An attempt on a port. `owner` has it afterwards.', {
    side,
    port,
    attack: roll,
    defense: roll,
    captured: z.boolean(),
    owner: ownerSchema,
  }),
  eventType('leaderCaptured', '6.23', 'A leader is taken in a port.', { leader, returns }),
  eventType('scored', '8.2', 'A side gains or loses victory points, for an area or a ship.', {
    side,
    points: z.int(),
    reason: scoreReasonSchema,
    area: area.nullable(),
    ship: ship.nullable(),
  }),
  eventType('sinkingRolled', '11.M', 'A roll to see whether a sunk ship is lost for the war.', {
    ship,
    roll,
    permanent: z.boolean(),
  }),
  eventType('shipReturned', '9.1', 'A reserve ship is moved to a friendly port. Only her own side sees which.', {
    nation,
    ship: ship.nullable(),
    port,
  }),
  eventType('repaired', '9.2', 'Damage is removed. Only her own side sees it.', { ship, port, points: count }),
] as const;

/** What may happen. */
export const eventSchema = eventUnion([...yearEvents, ...movementEvents, ...combatEvents, ...scoringEvents]);
