import { clamp, defineRule, must, phrase, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { captainOf, shipOf } from '../../model/look-ups.js';
import { type Hull, hullSchema } from '../../model/ship.js';
import {
  BATTERIES,
  type Battery,
  batterySchema,
  countSchema,
  type End,
  endSchema,
  SECTIONS,
  SECTIONS_OF,
  type Section,
  sectionSchema,
  shipId,
} from '../../model/terms.js';
import { editShip, refuseOtherShip } from '../basics/command.js';
import { actionExtras, type Context, decision, eventExtras, type Frame, type Game } from '../builders.js';
import { AFTER_DAMAGE } from '../places.js';

/** The sections that take any of the hits. */
const struck = z.array(phrase('sectionHits', z.strictObject({ section: sectionSchema, hits: countSchema })));

const parts = defineRule({
  sections: ['11.4.10', '3.10.1'],
  frames: {
    hullHits: { ship: shipId, part: z.union([batterySchema, endSchema]).nullable(), hits: wholeSchema(0, 100) },
  },
  decisions: {
    /** How hull hits are shared, where the rule leaves a choice. */
    placeHits: { ship: shipId },
  },
  actions: {
    /** Shares hull hits among the sections. */
    placeHits: {
      ship: shipId,
      /** The hits that each section takes. */
      hits: hullSchema,
      extra: { struck },
    },
  },
  events: {
    /** A ship lost hull boxes. */
    hullHit: {
      ship: shipId,
      /** The boxes that each section lost. */
      hits: hullSchema,
      extra: { struck },
    },
  },
  refusals: {
    /** The hits are not shared as the rules require. */
    UNEVEN_HITS: {},
  },
});

const OPPOSITE = { port: 'starboard', starboard: 'port', bow: 'stern', stern: 'bow' } as const;

/** No hits on any section. */
export const NO_HITS: Hull = { portFore: 0, portAft: 0, starboardFore: 0, starboardAft: 0 };

/** The ways to share hits, no more than they can take, between two sections. */
function shares(hull: Hull, [one, other]: readonly [Section, Section], hits: number): Partial<Hull>[] {
  if (hits === 0) return [{}];
  // They are shared evenly, so only an odd hit is in question: it goes to the stronger section, or as the defender likes.
  const halves = [
    ...(hull[one] >= hull[other] ? [Math.ceil(hits / 2)] : []),
    ...(hull[other] >= hull[one] ? [Math.floor(hits / 2)] : []),
  ];
  const toOne = halves.map((half) => clamp(half, hits - hull[other], hull[one]));
  return [...new Set(toOne)].map((taken) => ({ [one]: taken, [other]: hits - taken }));
}

function spread(hull: Hull, part: Battery | End, hits: number): Hull[] {
  const [near, far] = [SECTIONS_OF[part], SECTIONS_OF[OPPOSITE[part]]];
  const onNear = Math.min(hits, hull[near[0]] + hull[near[1]]);
  const onFar = Math.min(hits - onNear, hull[far[0]] + hull[far[1]]);
  return shares(hull, near, onNear).flatMap((first) =>
    shares(hull, far, onFar).map((through) => ({ ...NO_HITS, ...first, ...through })),
  );
}

/** Whether two ways of placing hits are the same. */
const sameHits = (one: Hull, other: Hull): boolean => SECTIONS.every((section) => one[section] === other[section]);

/** Every way in which the defender may place hull hits (11.4.10). */
export function hullPlacings(hull: Hull, part: Battery | End | null, hits: number): Hull[] {
  const ways = part ? spread(hull, part, hits) : BATTERIES.flatMap((side) => spread(hull, side, hits));
  return ways.filter((way, index) => ways.findIndex((other) => sameHits(way, other)) === index);
}

/** Moves gunnery markers down (3.10.1). */
export function hitHull(game: Game, id: string, hits: Hull, rule: string): void {
  if (SECTIONS.every((section) => hits[section] === 0)) return;
  const ship = editShip(game, id);
  const hull = { ...ship.hull };
  for (const section of SECTIONS) hull[section] -= hits[section];
  ship.hull = hull;
  game.emit({ type: 'hullHit', rule, ship: id, hits });
}

const placings = ({ state }: Context, { ship, part, hits }: Frame<'hullHits'>): Hull[] =>
  hullPlacings(shipOf(state, ship).hull, part, hits);

const sectionsStruck = ({ hits }: { readonly hits: Hull }): { struck: z.infer<typeof struck> } => ({
  struck: SECTIONS.filter((section) => hits[section] > 0).map((section) => ({ section, hits: hits[section] })),
});

/** Hull hits fall evenly on the side or end that is struck, and then go through. */
export const hull = parts.with(
  // The defender places hull hits, where the rule leaves him a choice (11.4.10).
  decision('hullHits', {
    asks: ['placeHits'],
    takes: ['placeHits'],
    place: AFTER_DAMAGE,
    ask: (context, frame) =>
      placings(context, frame).length < 2
        ? null
        : { player: captainOf(context.state, frame.ship), kind: 'placeHits', params: { ship: frame.ship } },
    offers: (context, frame, player) =>
      placings(context, frame).map((hits) => ({ type: 'placeHits', player, ship: frame.ship, hits })),
    refuse: (_context, { ship }, action) => refuseOtherShip(ship, action, '11.4.10') ?? 'UNEVEN_HITS',
    answer: (game, { ship }, { hits }) => hitHull(game, ship, hits, '11.4.10'),
    otherwise: (game, frame) => hitHull(game, frame.ship, must(placings(game, frame)[0]), '11.4.10'),
  }),
  actionExtras('placeHits', sectionsStruck),
  eventExtras('hullHit', sectionsStruck),
);
