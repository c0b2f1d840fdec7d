// Layouts for property tests, biased towards contact and towards limits.

import type { Editable } from '@age-of-sail/core/authoring';
import type { Draw, LayoutRules } from '@age-of-sail/core/testing';
import type { FlyingColors } from '../game.js';
import { ALL_CARDS } from '../model/cards.js';
import type { Chart } from '../model/chart.js';
import { HEADINGS, stepFrom, turnBy } from '../model/compass.js';
import { covers, hexesOf, isLarge } from '../model/hull.js';
import type { Pack } from '../pack/schema.js';
import type { Options } from '../rules/index.js';
import { type Drawn, drawLinks, drawShips } from './generate-ships.js';
import {
  type CommanderLayout,
  isBetween,
  isFrom,
  type Layout,
  type Moment,
  type ShipLayout,
  type SideLayout,
} from './schema.js';

type Wanted = Parameters<LayoutRules<FlyingColors, Layout, Layout>['generate']>[1];
type Made = Editable<Layout>;

const MOMENT_WEIGHTS: Readonly<Record<Moment, number>> = {
  setUp: 2,
  bid: 2,
  deploy: 3,
  openingSail: 1,
  turn: 4,
  commands: 5,
  initiative: 1,
  discard: 2,
  chooseCard: 3,
  chooseOrder: 2,
  activate: 5,
  nextShip: 2,
  activation: 24,
  tack: 2,
  grapple: 3,
  defensiveFire: 4,
  aim: 9,
  melee: 14,
  fires: 4,
  drift: 1,
  strikes: 3,
  sinking: 2,
  castOff: 1,
  breakChecks: 2,
  turnEnd: 1,
};

/** The options that go with any battle, and with each other. */
const FREE_OPTIONS = [
  'chaseGuns',
  'firstBroadside',
  'endOfTheWorld',
  'anchoringLimits',
  'grounding',
  'fireAtMovingShips',
  'awashShips',
  'suddenBreakChecks',
] as const;
const READINGS = ['excessAsSecondRoll', 'sinkingShiftsRate', 'strikeUsesCommanderAboard'] as const;
const MOST_SHIPS_DRAWN = 7;

function drawOptions(draw: Draw, at: Moment, mayDuel: boolean): Options {
  const options: Editable<Options> = {};
  for (const id of FREE_OPTIONS) if (draw.chance(id === 'suddenBreakChecks' ? 0.1 : 0.25)) options[id] = true;
  for (const id of READINGS) if (draw.chance(0.1)) options[id] = false;
  if (at !== 'initiative' && (isBetween({ at }, 'discard', 'chooseOrder') || draw.chance(0.45))) {
    options.initiativeCards = true;
    if (draw.chance(0.25)) options.maneuvers = true;
    if (mayDuel && draw.chance(isFrom({ at }, 'openingSail') ? 0.1 : 0.6))
      options[draw.pick(['meetingDuel', 'meetingDuel', 'chaseDuel'] as const)] = true;
  }
  if (at === 'bid' || (at === 'setUp' && draw.chance(0.4)))
    options[draw.pick(['sealedBids', 'openBids', 'pointBids'] as const)] = true;
  if ((at === 'setUp' || at === 'deploy') && draw.chance(0.6)) options.designYourOwn = true;
  return options;
}

function drawSide(draw: Draw, id: string, layout: Layout, hasCards: boolean): SideLayout {
  const side: Editable<SideLayout> = { id, audacity: draw.edgy(0, 4) };
  if (!hasCards || !isFrom(layout, 'turn')) return side;
  const [card, ...hand] = draw.some(ALL_CARDS, 1 + draw.pick([0, 1, 3, 5, 9, 14]));
  side.hand = hand;
  if (isBetween(layout, 'chooseOrder', 'aim')) side.card = layout.at !== 'nextShip' && draw.chance(0.1) ? null : card;
  if (draw.chance(0.1)) side.shuffleDue = true;
  return side;
}

/** Shoal water across the first ship's path, and perhaps land or the map's edge beyond it. */
function drawMap(draw: Draw, drawn: readonly Drawn[]): Layout['map'] {
  const { bow, heading } = drawn[0]?.hull ?? { bow: { q: 0, r: 0 }, heading: 1 };
  const { q, r } = stepFrom(bow, heading, 2);
  const areas: Chart['areas'][number][] = [
    { kind: draw.pick(['shoal', 'shallows'] as const), from: { q: q - 1, r: r - 1 }, to: { q: q + 1, r: r + 1 } },
  ];
  const land = stepFrom(bow, draw.pick(HEADINGS), draw.between(1, 4));
  if (!drawn.some(({ hull }) => covers(hull, land))) areas.push({ kind: 'land', from: land, to: land });
  const reach = Math.max(
    4,
    ...drawn.flatMap(({ hull }) => hexesOf(hull).flatMap((hex) => [hex.q, hex.r + (hex.q >> 1)].map(Math.abs))),
  );
  const size = draw.chance(0.5) ? 2 * reach + 2 : 60;
  return { columns: size, rows: size, areas };
}

function drawCommanders(draw: Draw, drawn: readonly Drawn[], pack: Pack): CommanderLayout[] {
  const { grades } = pack.commanders;
  return drawn
    .filter(({ entry }) => grades.length > 0 && !entry.towedBy && draw.chance(0.45))
    .map(({ entry }) => ({
      ship: entry.id,
      grade: draw.pick(grades).id,
      rank: draw.between(1, 3),
      ...(draw.chance(0.1) && { wounded: true }),
    }));
}

/** Loses a ship, leaves one out of command or activated, and lets large ships fire on small ones. */
function vary(draw: Draw, drawn: readonly Drawn[], layout: Layout, isDuel: boolean): void {
  for (const [index, { entry, hull }] of drawn.entries()) {
    const isTied = entry.towedBy || drawn.some((other) => other.entry.towedBy === entry.id);
    if (index > 1 && !isTied && draw.chance(0.1)) entry.status = draw.pick(['sunk', 'left', 'awash'] as const);
    else if (!isDuel && isFrom(layout, 'initiative') && draw.chance(0.15)) entry.command = null;
    if (index > 1 && isBetween(layout, 'chooseCard', 'aim') && draw.chance(0.3)) entry.activated = true;
    const small = drawn.filter((other) => !isLarge(other.hull) && other.entry.side !== entry.side);
    if (isLarge(hull) && small.length > 0 && draw.chance(0.6)) entry.provokedBy = small.map((it) => it.entry.id);
  }
}

function drawBattery(draw: Draw, drawn: readonly Drawn[], side: string): ShipLayout[] {
  const at = stepFrom({ q: 0, r: 0 }, draw.pick(HEADINGS), draw.between(2, 4));
  return drawn.some(({ hull }) => covers(hull, at))
    ? []
    : [{ id: 'battery', side, at, battery: { floating: draw.chance(0.5), capacity: draw.edgy(1, 6) } }];
}

/** The ships, and all else that names them. */
function drawFleets(
  draw: Draw,
  layout: Made,
  sides: readonly string[],
  { pack, maxShips = MOST_SHIPS_DRAWN, fixed }: Wanted,
): void {
  const { at, options = {} } = layout;
  const isDuel = options.meetingDuel === true || options.chaseDuel === true;
  const isSetUp = !isFrom(layout, 'openingSail');
  const most = isDuel ? 2 : isSetUp ? 3 : maxShips;
  const count = draw.edgy(2, Math.min(most, maxShips));
  const drawn = drawShips(draw, pack, sides, count, !isSetUp);
  const [first] = drawn;
  // The second ship of a side that has only a prize would be one more than was asked for.
  for (const { entry } of drawn.slice(0, 2)) delete entry.captured;
  if (isSetUp) for (const { entry } of drawn) delete entry.at;
  else vary(draw, drawn, layout, isDuel);
  if (at === 'tack' && first) layout.windTowards = turnBy(first.hull.heading, draw.pick([2, -2]));
  const hasBattery =
    !isDuel && !isSetUp && drawn.length < maxShips && fixed.options?.batteries !== false && draw.chance(0.12);
  layout.ships = [
    ...drawn.map(({ entry }) => entry),
    ...(hasBattery ? drawBattery(draw, drawn, draw.pick(sides)) : []),
  ];
  if (isSetUp) return;
  if (at !== 'tack') layout.links = drawLinks(draw, drawn, at === 'melee' ? 0.95 : 0.25);
  if (!isDuel && (at === 'commands' || at === 'nextShip' || draw.chance(0.55)))
    layout.commanders = drawCommanders(draw, drawn, pack);
  if (!isDuel && (options.grounding || draw.chance(0.15))) layout.map = drawMap(draw, drawn);
}

/** A layout that fits what is fixed. */
export function generate(draw: Draw, wanted: Wanted): Layout {
  const { fixed } = wanted;
  const at = fixed.at ?? draw.weighted(MOMENT_WEIGHTS);
  const hasFleets = fixed.scenario !== undefined || fixed.ships !== undefined;
  const options = fixed.options ?? drawOptions(draw, at, !hasFleets && !fixed.commanders);
  const layout: Made = { at, options, windTowards: draw.pick(HEADINGS) };
  if (isFrom(layout, 'turn') && draw.chance(0.7))
    layout.turn = draw.between(2, Math.min(3, fixed.turns ?? 3, fixed.turnLimit ?? 3));
  if (draw.chance(0.3)) layout.weather = draw.pick(['calm', 'breezy'] as const);
  if (draw.chance(0.3)) layout.year = draw.pick([1778, 1779, 1787]);
  if (draw.chance(0.3)) layout.special = { anchoring: true };
  if (at === 'activation' && draw.chance(0.3)) layout.move = { pointsLeft: draw.between(0, 2) };
  const { scenario } = fixed;
  const base = typeof scenario === 'string' ? wanted.pack.scenarios.find(({ id }) => id === scenario) : scenario;
  const named = (base?.sides ?? fixed.sides ?? []).map(({ id }) => id);
  const sides = named.length === 2 ? named : ['british', 'french'];
  const hasCards = [options.initiativeCards, options.maneuvers, options.meetingDuel, options.chaseDuel].includes(true);
  layout.sides = sides.map((id) => drawSide(draw, id, layout, hasCards));
  if (isFrom(layout, 'chooseCard') && draw.chance(0.5)) layout.initiative = sides[1];
  if (!hasFleets) drawFleets(draw, layout, sides, wanted);
  return layout;
}
