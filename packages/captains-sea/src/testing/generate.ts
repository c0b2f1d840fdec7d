// Layouts that are biased towards contact, and towards limits.

import { clamp, must } from '@age-of-sail/core/authoring';
import type { Draw } from '@age-of-sail/core/testing';
import { turned } from '../model/grid.js';
import type { Tasks } from '../model/ship.js';
import {
  BATTERIES,
  ENDS,
  GUNS_OF,
  IMPULSES,
  MANEUVERS,
  MAX_BID,
  MAX_SHIPS_A_SIDE,
  type Player,
  playerSchema,
  qualitySchema,
  SECTIONS,
  SHOTS,
  TASKS,
  type Track,
} from '../model/terms.js';
import { cardOf } from '../pack/look-ups.js';
import type { Pack, ShipCard } from '../pack/schema.js';
import { HAND_LIMITS, MOST_CARDS } from '../rules/cards/hand.js';
import { costOf } from '../rules/maneuver/panel.js';
import { isAfter, isInImpulse } from './moments.js';
import type { Layout, Moment, ShipGiven } from './schema.js';

const WEIGHTS: Readonly<Record<Moment, number>> = {
  bidding: 2,
  setup: 1,
  crew: 2,
  initiative: 2,
  speed: 3,
  impulses: 4,
  maneuver: 8,
  plot: 2,
  reload: 3,
  fire: 8,
  broadside: 10,
  grapple: 4,
  melee: 3,
  boarding: 5,
  bonusMove: 3,
  housekeeping: 5,
  fireFighting: 2,
  repair: 2,
  ruinedSections: 1,
  strike: 4,
  sail: 2,
  disengage: 2,
  draw: 5,
};
const IN_ONE_SQUARE: readonly Moment[] = ['grapple', 'melee', 'boarding', 'disengage'];
const USUAL_MOST = 4;

/** What a ship's layout has to fit. */
interface Conditions {
  readonly draw: Draw;
  readonly pack: Pack;
  readonly at: Moment;
  readonly impulse: number | undefined;
  readonly wind: number;
}

/** An object with some of these keys. */
const someOf = <Key extends string, Value>(
  draw: Draw,
  keys: readonly Key[],
  chance: number,
  make: (key: Key) => Value,
): Partial<Record<Key, Value>> =>
  Object.fromEntries(keys.filter(() => draw.chance(chance)).map((key) => [key, make(key)])) as Partial<
    Record<Key, Value>
  >;

function tasksFor(draw: Draw, card: ShipCard, crew: number): Partial<Tasks> {
  let left = crew;
  return someOf(draw, TASKS, 0.4, (task) => {
    const section = SECTIONS.find((it) => GUNS_OF[it] === task);
    const points = draw.edgy(0, Math.min(left, section ? card.sections[section].length : task === 'sailing' ? 1 : 2));
    left -= points;
    return points;
  });
}

function conditionFor({ draw, at }: Conditions, card: ShipCard): Partial<ShipGiven> {
  const boxes = (track: Track | 'crew'): number =>
    track === 'rigging' || track === 'crew' ? card[track] : card.sections[track].length;
  const damage = someOf(
    draw,
    ['rigging', 'crew', ...SECTIONS],
    draw.pick([0, 0.3, at === 'strike' ? 1 : 0.7]),
    (track) => draw.edgy(0, boxes(track)),
  );
  const isFiring = at === 'fire' || at === 'broadside';
  return {
    damage,
    tasks: isFiring && draw.chance(0.7) ? undefined : tasksFor(draw, card, card.crew - (damage.crew ?? 0)),
    loads: someOf(draw, SECTIONS, 0.4, () =>
      draw.chance(0.6) ? draw.pick(SHOTS) : { shot: draw.pick(SHOTS), due: draw.between(1, IMPULSES) },
    ),
    chasersDue: someOf(draw, ENDS, 0.2, () => draw.between(1, IMPULSES)),
    quality: draw.pick(qualitySchema.options),
    morale: draw.weighted({ handy: 4, fair: 2, unfit: 1, strikeCheck: 1 }),
    sail: draw.chance(0.3) ? 'fighting' : undefined,
    ...someOf(draw, ['onFire', 'firedThisTurn', 'hitThisTurn', 'noWear', 'noBackSail'], 0.2, () => true),
  };
}

function wayFor({ draw, pack, at, impulse, wind }: Conditions, heading: number): Partial<ShipGiven> {
  const open = MANEUVERS.filter((maneuver) => costOf(pack.panel, heading, wind, maneuver) !== null);
  if (open.length === 0) return { irons: { turning: draw.pick([undefined, ...BATTERIES]), repeats: draw.edgy(0, 3) } };
  const speed = isAfter(at, 'speed') ? draw.edgy(0, IMPULSES) : undefined;
  if ((!impulse || at === 'plot') && draw.chance(0.5)) return { speed };
  const maneuver = draw.chance(0.5) ? 'advance' : draw.pick(open);
  const cost = must(costOf(pack.panel, heading, wind, maneuver));
  const strain =
    isAfter(at, 'impulses') && !isAfter(at, 'bonusMove') && draw.chance(0.2) ? draw.pick([1, 2] as const) : undefined;
  return { speed, plot: { maneuver, paid: draw.edgy(0, cost - 1) }, strain };
}

function shipsAt(setting: Conditions, fleet: readonly { id: string; side: Player }[]): ShipGiven[] {
  const { draw, pack, at } = setting;
  const edge = { x: (pack.map.width - 1) / 2, y: (pack.map.height - 1) / 2 };
  const centre = draw.chance(0.15)
    ? { x: draw.pick([-edge.x, edge.x]), y: draw.edgy(-edge.y, edge.y) }
    : { x: 0, y: 0 };
  const reach = draw.pick([1, 1, 2, 3, 2 * edge.x]);
  const near = (axis: 'x' | 'y'): number => clamp(centre[axis] + draw.between(-reach, reach), -edge[axis], edge[axis]);
  const isBegun = isAfter(at, 'setup');
  const [first, foe] = [must(fleet[0]), must(fleet.find(({ side }) => side !== fleet[0]?.side))];
  const isClose = isBegun && (IN_ONE_SQUARE.includes(at) || draw.chance(0.15));
  const isHeld = isClose && at !== 'grapple' && (IN_ONE_SQUARE.includes(at) || draw.chance(0.3));
  const course = draw.between(1, 8);
  return fleet.map((ship): ShipGiven => {
    const isPair = ship === first || ship === foe;
    const square = ship === first || (isPair && isClose) ? centre : { x: near('x'), y: near('y') };
    const heading = isPair && isHeld ? turned(course, draw.pick([0, 4])) : draw.between(1, 8);
    const placed = { ...ship, ...square, heading };
    if (!isBegun) return placed;
    const condition = conditionFor(setting, cardOf(pack, ship));
    if (isPair && isHeld) return { ...placed, ...condition, grappled: ship === first ? foe.id : undefined };
    if (!isPair && draw.chance(0.1))
      return { ...placed, ...condition, fate: draw.pick(['struck', 'captured'] as const) };
    return { ...placed, ...condition, ...wayFor(setting, heading), disengaged: draw.chance(0.05) || undefined };
  });
}

/** The ships of the fixed scenario, or those that are fixed themselves, or else some of the pack's. */
function fleetFor(
  draw: Draw,
  { scenario, ships, hands, score, initiative, standingBid }: Layout,
  maxShips: number,
  pack: Pack,
): { id: string; side: Player }[] {
  if (scenario) {
    const { sides } = typeof scenario === 'string' ? must(pack.scenarios.find(({ id }) => id === scenario)) : scenario;
    return sides.flatMap(({ player, ships }) => ships.map(({ id }) => ({ id, side: player })));
  }
  if (ships) return ships.map(({ id, side }) => ({ id, side: side ?? cardOf(pack, { id }).nation }));
  const named = [initiative?.side, standingBid?.side, standingBid?.by].flatMap((side) => side ?? []);
  const wanted = [...Object.keys({ ...hands, ...score }), ...named] as Player[];
  const sides = [...new Set([...wanted, ...draw.some(playerSchema.options, 2)])];
  const count = draw.chance(0.6) ? 2 : draw.edgy(2, Math.min(maxShips, 2 * MAX_SHIPS_A_SIDE));
  return draw.some(pack.ships, count).map(({ id }, place) => ({ id, side: must(sides[place % 2]) }));
}

function optionsFor(draw: Draw, at: Moment): Layout['options'] {
  const relativity = draw.pick([{}, {}, { fractionalRelativity: true }, { zeroRelativity: true }]);
  const bidding = at === 'bidding' || draw.chance(0.1) ? { method: draw.pick(['sealed', 'open'] as const) } : undefined;
  return { ...relativity, bidding, combinedRatings: draw.chance(0.2) || undefined };
}

/** A layout that fits what is fixed. */
export function generate(
  draw: Draw,
  { fixed, maxShips = USUAL_MOST, pack }: { fixed: Layout; maxShips: number | undefined; pack: Pack },
): Layout {
  const at = fixed.at ?? (fixed.standingBid ? 'bidding' : draw.weighted(WEIGHTS));
  const impulse = isInImpulse(at) ? (fixed.impulse ?? draw.edgy(1, IMPULSES)) : undefined;
  const wind = fixed.wind ?? draw.between(1, 8);
  const fleet = fleetFor(draw, fixed, maxShips, pack);
  const ships = shipsAt({ draw, pack, at, impulse, wind }, fleet);
  const layout = { at, impulse, wind, ships, options: optionsFor(draw, at) };
  const sides = [...new Set(fleet.map(({ side }) => side))];
  if (at === 'bidding' && (fixed.standingBid || (!fixed.options && draw.chance(0.3)))) {
    const standingBid = { side: draw.pick(sides), points: draw.edgy(0, MAX_BID), by: draw.pick(sides) };
    return { ...layout, options: { ...layout.options, bidding: { method: 'open' } }, standingBid };
  }
  if (!isAfter(at, 'setup')) return layout;
  const held = pack.bridgeDeck.cards.flatMap(({ id, type, copies }) =>
    type === 'hold' ? Array<string>(copies).fill(id) : [],
  );
  const cards = draw.some(held, 2 * MOST_CARDS);
  const limitOf = (side: Player): number => HAND_LIMITS[ships.find((ship) => ship.side === side)?.morale ?? 'handy'];
  const clouds = new Map(
    draw
      .some(ships, draw.edgy(0, 2))
      .map(({ x = 0, y = 0 }) => [`${x} ${y}`, { x, y, smoke2: draw.edgy(0, 4), smoke1: 1 }]),
  );
  const turn = draw.edgy(1, fixed.turnLimit ?? 12);
  return {
    ...layout,
    turn,
    turnLimit: !fixed.turn && draw.chance(0.05) ? turn : undefined,
    initiative: { side: draw.pick(sides), turns: draw.edgy(1, 4) },
    hands: someOf(draw, sides, 0.5, (side) => cards.splice(0, draw.edgy(1, limitOf(side)))),
    discards: cards.splice(0, draw.edgy(0, 2)),
    smoke: [...clouds.values()],
  };
}
