// The position before anything is rolled or chosen.
import type { BaseState } from '@age-of-sail/core';
import { idsOf, must, type Report, sumBy } from '@age-of-sail/core/authoring';
import { isBattery } from '../fleet/ships.js';
import { entriesOf, musterCommanders, musterShips } from '../scenarios/muster.js';
import type { Scenario, SideEntry } from '../scenarios/schema.js';
import { chartOf } from '../scenarios/sense.js';
import type { Chart } from '../sea/chart.js';
import type { Commander, Link, Pack, Ship, Side, State } from '../types.js';

type Options = State['options'];

/** The most ships of a side that can be deployed freely. */
export const MOST_DEPLOYED = 60;
/** With cards a ship can be in two offers at once, and offers stay small. */
const MOST_WITH_CARDS = 240;
const MOST_DUELLISTS = 2;
const SHIPS_TO_A_SHEET = 20;
const NO_CARDS = { held: [], discarded: [] };

/** The ships that a side lists, tows included. */
const countOfShips = (side: SideEntry): number =>
  sumBy(entriesOf(side), (entry) => (typeof entry === 'object' && entry.tows ? 2 : 1));

/** A duel is for one or two ships a side, with no commanders and no batteries (5.0). */
function duelOf({ sides }: Scenario, options: Options): State['battle']['duel'] {
  const isSmall = sides.every(
    (side) => countOfShips(side) <= MOST_DUELLISTS && !side.commanders?.length && !side.batteries?.length,
  );
  return !isSmall ? null : options.chaseDuel ? 'chase' : options.meetingDuel ? 'meeting' : null;
}

/** The options that a scenario lists, and those that its pieces need. */
export function imposedOptions({ options = [], sides }: Scenario): Options {
  const tows = sides.flatMap(entriesOf).some((entry) => typeof entry === 'object' && entry.tows);
  const isOnlyBatteries = sides.some((side) => countOfShips(side) === 0);
  return {
    ...Object.fromEntries(options.map((id) => [id, true])),
    ...(tows && { towing: true }),
    ...(isOnlyBatteries && { batteries: true }),
  };
}

/** Reports options that cannot be used with a scenario. */
export function checkOptions(options: Options, { sides, map }: Scenario, report: Report): void {
  if (options.initiativeCards && sides.some((side) => countOfShips(side) > MOST_WITH_CARDS)) {
    report(['initiativeCards'], `(4.8) can be used with up to ${MOST_WITH_CARDS} ships a side`);
  }
  if (!options.designYourOwn) return;
  if (sides.some((side) => countOfShips(side) > MOST_DEPLOYED)) {
    report(['designYourOwn'], `(6.1) can deploy up to ${MOST_DEPLOYED} ships a side`);
  }
  if (map.columns * map.rows < 16 * (countOfShips(sides[0]) + countOfShips(sides[1]))) {
    report(['designYourOwn'], '(6.1) needs a map with at least 16 hexes for each ship');
  }
}

function sideFrom(entry: SideEntry, ships: readonly Ship[], commanders: readonly Commander[]): Side {
  const flagship = commanders.find(({ side, admiral }) => side === entry.id && admiral)?.ship;
  const leader = ships.find(({ id }) => id === flagship) ?? ships.find(({ side }) => side === entry.id);
  return {
    id: entry.id,
    name: entry.name,
    seat: entry.id,
    nation: must(leader).nation,
    audacity: entry.audacity,
    batteryAudacity: entry.batteryAudacity ?? null,
    unspent: entry.unspent ?? 0,
    attacker: false,
    shaken: [],
    broken: [],
    breakBonus: 0,
    bonusPoints: 0,
    card: null,
    played: [],
    shuffleDue: false,
    boldTurns: [],
  };
}

function linksFrom({ links = [] }: Scenario): Link[] {
  const byPair = new Map<string, Link>();
  for (const { ships, kind } of links) {
    const key = JSON.stringify(ships.toSorted());
    byPair.set(key, { ships, fouled: false, grappled: false, ...byPair.get(key), [kind]: true });
  }
  return [...byPair.values()];
}

/** The map for a design of one's own: a sheet for every 20 ships, up to three, unless the players say (6.1.1). */
export function sheetsFor(
  { maps: { sheet } }: Pack,
  ships: number,
  sheets?: number,
): { columns: number; rows: number } {
  return { columns: sheet.columns * (sheets ?? Math.min(3, Math.ceil(ships / SHIPS_TO_A_SHEET))), rows: sheet.rows };
}

/** A battle that is set up afresh keeps its own map only if it was designed so, or has a coast or batteries. */
function chartFor(scenario: Scenario, options: Options, isDuel: boolean, pack: Pack): Chart {
  if (isDuel) return { outline: { shape: 'hexagon', radius: pack.maps.duel.radius }, areas: [] };
  const { sides, map } = scenario;
  const hasOwnMap =
    scenario.options?.includes('designYourOwn') || map.areas?.length || sides.some((it) => it.batteries?.length);
  if (!options.designYourOwn || hasOwnMap) return chartOf(scenario);
  return chartOf({ ...scenario, map: sheetsFor(pack, countOfShips(sides[0]) + countOfShips(sides[1])) });
}

const undeployed = (ship: Ship): Ship =>
  isBattery(ship) ? ship : { ...ship, status: 'undeployed', anchor: null, anchorsUsed: 0, aground: false };

/** The game's own fields at the start. */
export function firstPosition(
  scenario: Scenario,
  options: Options,
  pack: Pack,
): Omit<State, Exclude<keyof BaseState, 'agenda'>> {
  const duel = duelOf(scenario, options);
  const isDeployed = duel !== null || options.designYourOwn === true;
  const ships = musterShips(scenario, pack)
    .map(({ ship }) => (isDeployed ? undeployed(ship) : ship))
    .filter((ship) => options.batteries || !isBattery(ship));
  const commanders = scenario.sides.flatMap((side) => musterCommanders(side, pack));
  const [a, b] = [sideFrom(scenario.sides[0], ships, commanders), sideFrom(scenario.sides[1], ships, commanders)];
  const bolder = (b.audacity[b.nation] ?? 0) > (a.audacity[a.nation] ?? 0) ? b : a;
  const withRole = (side: Side): Side => ({
    ...side,
    attacker: duel !== null && side.id === (scenario.duel?.attacker ?? bolder.id),
  });
  return {
    battle: {
      id: scenario.id,
      title: scenario.title,
      year: scenario.year,
      turns: duel ? (scenario.duel?.turns ?? null) : scenario.turns,
      weather: scenario.weather ?? 'normal',
      hemisphere: scenario.hemisphere ?? 'north',
      chart: chartFor(scenario, options, duel !== null, pack),
      special: scenario.special ?? {},
      duel,
      roster: idsOf(ships),
    },
    phase: 'setUp',
    windTowards: scenario.windTowards,
    sides: [withRole(a), withRole(b)],
    initiative: null,
    ships,
    commanders,
    links: isDeployed ? [] : linksFrom(scenario),
    orders: null,
    activation: null,
    effects: [],
    hands: [NO_CARDS, NO_CARDS],
    agenda: [{ kind: 'turn' }, { kind: 'setUp', step: 'rolls' }],
  };
}
