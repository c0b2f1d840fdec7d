// A position in the game's own words. Whatever is left out has a quiet default.

import { type DeepReadonly, hexSchema } from '@age-of-sail/core';
import { idSchema, textSchema, wholeSchema } from '@age-of-sail/core/authoring';
import { layoutHeader } from '@age-of-sail/core/testing';
import * as z from 'zod';
import { engine } from '../game.js';
import { ALL_CARDS, cardSchema, cardUseSchema, courseSchema } from '../model/cards.js';
import { broadsideSchema, endSchema, headingSchema } from '../model/compass.js';
import { rateSchema } from '../model/counters.js';
import { commanderId, MOST_SHIPS, nationId, playerSchema, shipId, shipIds, sideId } from '../model/ids.js';
import { MOST_COUNTED } from '../model/pieces.js';
import { gunsSchema } from '../model/shots.js';
import { commanderEntrySchema, scenarioSchema, vesselShape } from '../pack/scenarios/schema.js';
import { MOST_POINTS } from '../rules/movement/steps.js';

/** The moments that a layout can name, in the order of play. */
export const MOMENTS = [
  'setUp',
  'bid',
  'deploy',
  'openingSail',
  'turn',
  'commands',
  'initiative',
  'discard',
  'chooseCard',
  'chooseOrder',
  'activate',
  'nextShip',
  'activation',
  'tack',
  'grapple',
  'defensiveFire',
  'aim',
  'melee',
  'fires',
  'drift',
  'strikes',
  'sinking',
  'castOff',
  'breakChecks',
  'turnEnd',
] as const;

const flag = z.boolean().optional();
const cards = z.array(cardSchema).max(ALL_CARDS.length).optional();
const broadsides = z.array(broadsideSchema).max(2).optional();
const nationIds = z
  .array(nationId)
  .max(2 * MOST_SHIPS)
  .optional();
const audacity = wholeSchema(0, 9);
const { year, turns, windTowards, weather, hemisphere, map, special, links } = scenarioSchema.shape;

const batterySchema = z.strictObject({
  /** Whether it is a floating battery, and not ashore. */
  floating: flag,
  /** The rate that it fires at; by default the pack's. */
  rate: rateSchema.optional(),
  /** The hits that destroy it; by default the pack's. */
  capacity: wholeSchema(1, 99).optional(),
  /** Its worth in victory points; by default the pack's. */
  points: wholeSchema(0, 99).optional(),
});

const pieceSchema = z.strictObject({
  ...vesselShape,
  /** A ship of the scenario or of the pack, or any new id when `counter` or `battery` is given. */
  id: shipId,
  /** The side that holds her now. By default it is her nation's side, or that side's enemy if she is `captured`. */
  side: sideId.optional(),
  /** Makes this a battery and no ship (4.6); `{}` is the pack's shore battery. */
  battery: batterySchema.optional(),
  /**
   * The hex of her bow. By default the two sides lie in two lines, 3 hexes apart, with the second to starboard. Before
   * deployment is over, a ship without it has yet to be deployed.
   */
  at: hexSchema.optional(),
  /** The direction that she points in; by default 1, up the map. */
  heading: headingSchema.optional(),
  /** What has become of her, if she is not afloat: she is a hulk (4.7), has sunk, or has left the map. */
  status: z.enum(['afloat', 'awash', 'sunk', 'left']).optional(),
  /** Whether she is under full sail (3.6.3). */
  fullSail: flag,
  /** Whether she is a prize (3.8.3). */
  captured: flag,
  /** Whether she has been retaken, and not Damaged since (3.9.1). */
  retaken: flag,
  /** Whether she is aground (4.3). */
  aground: flag,
  /** The end by which she rides at anchor (3.6.19). */
  anchored: endSchema.optional(),
  /** The hexsides clockwise that she has turned since she anchored (4.2). */
  swung: wholeSchema(-MOST_COUNTED, MOST_COUNTED).optional(),
  /** How often she has anchored; by default once if she is at anchor (4.2). */
  anchorsUsed: wholeSchema(0, MOST_COUNTED).optional(),
  /** Whether she slipped her anchor in irons, and so has half her movement next time (3.6.19). */
  halfSpeed: flag,
  /** The ship in whose stern hex she is towed (4.4); `null` casts off a scenario's tow. */
  towedBy: shipId.nullable().optional(),
  /** The broadsides that she has fired this turn (3.7.1). */
  fired: broadsides,
  /** The broadsides that she has fired in this battle; by default those that are `fired` (3.7.7). */
  opened: broadsides,
  /** The small ships that have hurt her, and that she may therefore fire on (3.7.2). */
  provokedBy: shipIds.optional(),
  /** The ship that leads her command, or `null` if she is out of command. By default it is the nearest flagship, or herself. */
  command: shipId.nullable().optional(),
  /** Whether she has had her activation this turn. */
  activated: flag,
  /** Whether she has rowed this turn, and so does not drift (3.6.3). */
  rowed: flag,
});

const officerSchema = z.strictObject({
  /** His id; by default his side's, and the next number. With that of a scenario's commander, this changes him. */
  id: commanderId.optional(),
  /** His name. With that of a scenario's commander, this changes him. */
  name: textSchema.optional(),
  /** The ship that he is in, or was lost in. Only a scenario's commander may be given none. */
  ship: shipId.optional(),
  /** A grade of the pack, or the values themselves; by default the pack's last. */
  grade: commanderEntrySchema.shape.grade.optional(),
  /** His stars: 3, the most senior, if left out (2.2.2). */
  rank: wholeSchema(1, 3).optional(),
  /** Whether he is the fleet admiral, who is otherwise the first of the highest rank (3.3.2). */
  admiral: flag,
  /** Whether he is wounded (3.7.11). */
  wounded: flag,
  /** Whether he has been killed, taken or drowned; by default, whether his ship has sunk or been taken. */
  lost: flag,
});

const fleetSchema = z.strictObject({
  /** A side of the scenario. Without one it is any id, and the two are otherwise `british` and `french`. */
  id: sideId,
  /** Its name, as in "the British". */
  name: textSchema.optional(),
  /** The seat that plays it, where bidding has given it to the other (6.2). */
  seat: playerSchema.optional(),
  /** Its audacity, or that of each of its nations; by default the scenario's, or 0 (2.2.2.5). */
  audacity: z.union([audacity, z.record(nationId, audacity)]).optional(),
  /** The nation whose audacity stands for the whole side; by default that of its admiral's ship, or of its first. */
  nation: nationId.optional(),
  /** What its batteries add to their firepower, if not its audacity (4.6.3). */
  batteryAudacity: audacity.optional(),
  /** The points left over from buying its fleet (6.1.1). */
  unspent: wholeSchema(0, 99_999).optional(),
  /** The nations that have lost a ship, so that it makes break checks; by default as `ships` shows (3.9.3). */
  shaken: nationIds,
  /** The nations that have failed a break check (3.9.3). */
  broken: nationIds,
  /** What the other seat's bid adds to its break checks (6.2.2). */
  breakBonus: wholeSchema(0, 99).optional(),
  /** The cards in its hand (4.8.2); by default none. */
  hand: cards,
  /** The cards that it has discarded face down since the last shuffle. */
  discarded: cards,
  /** The cards that it has played since the last shuffle, apart from `card`. */
  played: cards,
  /** The initiative card that it has shown for this round, or is acting under; by default the first free one from 10. `null` is none. */
  card: cardSchema.nullable().optional(),
  /** Whether it has played card 27, so that its deck is shuffled as the next turn begins. */
  shuffleDue: flag,
  /** The turns on which Blind Eye to Danger adds 1 to its audacity. */
  boldTurns: z.array(wholeSchema(1, 9999)).max(999).optional(),
});

const eventSchema = z.strictObject({
  /** What the card was played for. */
  use: cardUseSchema,
  /** The side that played it; by default that of `ship`. */
  side: sideId.optional(),
  /** The ship that it was played on. */
  ship: shipId.optional(),
});

const moveSchema = z.strictObject({
  /** The movement points that she has left; by default all of them. */
  pointsLeft: wholeSchema(0, MOST_POINTS).optional(),
  /** Whether her move is over, so that she may only fire, grapple or change sail. */
  stopped: flag,
  /** Whether she is out of command and has failed her check (3.5.1). */
  failedCheck: flag,
  /** Whether she has only half her movement, having slipped her anchor (3.6.19). */
  halved: flag,
  /** Under card manoeuvres, the course that she has been given and has yet to turn to (4.8.2). */
  course: courseSchema.optional(),
  /** The ships that she has raked, and whose rake line she has not left (3.7.7). */
  raked: shipIds.optional(),
});

const pickSchema = z.looseObject({
  /** The type of action. Any other fields that are given must be those of the offer too. */
  type: z.string().max(100),
});

const wholeLayout = z.strictObject({
  ...layoutHeader(engine),
  /** The battle that the rest is laid over, by id or in full; by default open sea, with only the ships that are listed. No rule gives it. */
  scenario: z.union([idSchema, scenarioSchema]).optional(),
  /** The turn (2.4); by default 1. */
  turn: wholeSchema(1, 999).optional(),
  /**
   * The moment (3.1); by default `activation`, as `ship` begins to act. Play runs on from it to the first decision.
   * `setUp` to `openingSail` are the steps before turn 1. `turn` to `chooseOrder`, and `melee` to `turnEnd`, are steps
   * of the turn: `discard`, `chooseCard` and `chooseOrder` need cards, and `initiative` cannot have them. `activate` is
   * the choice that `side` makes, and `nextShip` that of the next ship in `ship`'s command. `activation` is her command
   * check, if she needs one, and her first order; with `move`, she is part of the way through. `tack` is just after she
   * has begun one, and `grapple`, `defensiveFire` and `aim` just after she has named her `target`.
   */
  at: z.enum(MOMENTS).optional(),
  /** At `activate`, the side that chooses (3.5); by default the one with the initiative. */
  side: sideId.optional(),
  /** From `nextShip` to `aim`, the ship that acts or whose command does (3.5); by default the first of `side` that can. */
  ship: shipId.optional(),
  /** At `grapple`, `defensiveFire` and `aim`, the ship that she has named (3.6.16, 3.7); by default the first that she can. */
  target: shipId.optional(),
  /** At `defensiveFire` and `aim`, the guns that she has named (3.7.4); by default the first that bear. */
  guns: gunsSchema.optional(),
  /** How far the acting ship has got (3.6). Without it she is yet to make any command check or, if she has named a target, has spent one point. */
  move: moveSchema.optional(),
  /** At `activate`, whether the side may pass; by default only with the initiative, before any ship has acted (3.5.2). */
  mayPass: flag,
  /** With cards, whether the other side has already had its activation in this round (4.8.1). */
  second: flag,
  /**
   * The actions that have been taken since the moment, to reach one that has no name (3.1). Each takes the first offer
   * that has its fields. Cards and fire that come between are declined.
   */
  since: z.array(pickSchema).max(200).optional(),
  /**
   * The ships and batteries (2.2.1), by default sound and in command. A side that has none is given one, so that there
   * is a battle.
   */
  ships: z
    .array(pieceSchema)
    .max(2 * MOST_SHIPS)
    .optional(),
  /** The commanders (2.2.2); by default the scenario's. */
  commanders: z.array(officerSchema).max(200).optional(),
  /** The sides, with their morale and their cards (3.9.3, 4.8.2). */
  sides: z.array(fleetSchema).max(2).optional(),
  /** The ships that are fouled or grappled; by default the scenario's (3.6.17). */
  links,
  /** The card events that are in force (4.8.2). */
  events: z.array(eventSchema).max(1000).optional(),
  /** The side that last won the initiative (3.4); by default the one that is acting, or the first. */
  initiative: sideId.optional(),
  /** In a duel, the side that attacks (5.2). */
  attacker: sideId.optional(),
  /** By side, the victory points that it was bid (6.2.1). The rest of the score follows from the ships and commanders. */
  score: z.record(sideId, z.number().min(0).max(99)).optional(),
  /** The direction that the wind blows towards; on open sea, 2. */
  windTowards: windTowards.optional(),
  /** A calm takes a movement point from every ship, and a breeze adds one (3.6.3). */
  weather,
  /** In the south, the wind shifts the other way (3.2). */
  hemisphere,
  /** The year, which decides what carronades there are; on open sea, 1805 (3.7.10). */
  year: year.optional(),
  /** The last turn (3.9); on open sea, 20 or the present one. */
  turns: turns.optional(),
  /** The map, with its land and shoals (2.1, 4.3); on open sea, 60 hexes each way. */
  map: map.optional(),
  /** Changes to the battle's own rules (3.0). On open sea with no commanders, every ship is always in command. */
  special,
});

/** A position of Flying Colors, in the game's own words. */
export interface Layout extends DeepReadonly<z.infer<typeof wholeLayout>> {}

/** The zod schema of a layout. */
export const layoutSchema = wholeLayout as z.ZodType as z.ZodType<Layout, Layout> & Pick<z.ZodObject, 'shape'>;

/** A moment that a layout can name. */
export type Moment = (typeof MOMENTS)[number];
/** A ship or a battery in a layout. */
export type ShipLayout = NonNullable<Layout['ships']>[number];
/** A commander in a layout. */
export type CommanderLayout = NonNullable<Layout['commanders']>[number];
/** A side in a layout. */
export type SideLayout = NonNullable<Layout['sides']>[number];

/** Whether a layout's moment is that one, or comes later in the order of play. */
export const isFrom = ({ at = 'activation' }: Layout, moment: Moment): boolean =>
  MOMENTS.indexOf(at) >= MOMENTS.indexOf(moment);

/** Whether a layout's moment is one of those from `first` to `last`. */
export const isBetween = (layout: Layout, first: Moment, last: Moment): boolean =>
  isFrom(layout, first) && isFrom({ at: last }, layout.at ?? 'activation');

/** What a layout says of a side; nothing, if it does not list it. */
export const sideGiven = ({ sides = [] }: Layout, side: string): Partial<SideLayout> =>
  sides.find(({ id }) => id === side) ?? {};
