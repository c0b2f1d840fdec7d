// A year's operations in outline: forces as averages, on numbered areas. Both computer players think on it.
import { must, sumBy } from '@age-of-sail/core/authoring';
import { bySide, SIDES, type Side } from '../model/nations.js';
import { isCommanded } from '../rules/basics/command.js';
import { hasRussians } from '../rules/basics/russian-waters.js';
import { sightingOf } from '../rules/basics/sightings.js';
import { SEARCH_BONUS } from '../rules/movement/search.js';
import { type Chart, chartsOf } from './chart.js';
import { outpostsOf } from './doctrine.js';
import { type Force, forceOf, PICKET } from './forecast.js';
import { type Guess, guessFrom, type Intelligence, intelligenceOf } from './intelligence.js';
import type { Scene } from './situation.js';
import { allianceOf, INVASION_STAKE, stakeOf, tradeOf } from './stakes.js';
import { type Temper, temperOf } from './temper.js';

/** A marker. */
export interface Unit {
  readonly token: number;
  /** What it is. An enemy's is a guess, which only a rehearsal reads. */
  force: Force;
  /** What the other side has learned that it is, or at least whether it has ships. */
  shown: Force | null;
  isReal: boolean;
  /** Its area, or that off its port. */
  area: number;
  points: number;
  /** Whether it has had its one try at meeting anyone in that area (6.5). */
  hasMet: boolean;
  readonly chart: Chart;
}

/** One side. */
export interface Camp {
  readonly side: Side;
  readonly temper: Temper;
  /** More scouts than this in one area are most of what it has. */
  readonly massedAbove: number;
  readonly known: Intelligence;
  /** By area: what holding it brings, what the side's frigates add to a search, and its marker at sea. */
  readonly stakes: number[];
  readonly scouts: number[];
  readonly posts: (Unit | undefined)[];
  /** The markers that have yet to move, or none once it has passed. */
  waiting: Unit[];
}

/** Both sides, and the areas. */
export interface Board {
  readonly camps: Readonly<Record<Side, Camp>>;
  /** The areas that could matter this year, the most important first. */
  readonly theatre: readonly number[];
  /** By area, what each European frigate raids, and whether it has a Battle marker. */
  readonly trade: readonly number[];
  readonly battles: boolean[];
  readonly alliance: { readonly area: number; readonly ships: number; readonly points: number } | null;
  /** Whether Europe kept its navies whole last year. */
  readonly isConcentrated: boolean;
  /** The marker that is under way, which is neither waiting nor at a post. */
  mover: Unit | null;
}

/** From this stake up, an area draws fleets. */
export const MAJOR_STAKE = 3;

/** A marker that is still in port. */
export const unitOf = (token: number, force: Force, area: number, chart: Chart): Unit => ({
  token,
  force,
  shown: null,
  isReal: false,
  area,
  points: force.rating,
  hasMet: false,
  chart,
});

/** Puts a frigate marker on the board (6.5, 8.4). */
export function addFrigate({ camps, trade }: Board, side: Side, area: number): void {
  camps[side].scouts[area] = must(camps[side].scouts[area]) + SEARCH_BONUS;
  if (side === 'europe') camps.england.stakes[area] = must(camps.england.stakes[area]) + must(trade[area]);
}

/** What a force gains its side by holding an area. */
export function gainOf({ alliance }: Board, { side, stakes }: Camp, { ships }: Force, area: number): number {
  const overawes = side === 'england' && alliance?.area === area && ships >= alliance.ships;
  return ships < PICKET ? 0 : (stakes[area] ?? 0) + (overawes ? alliance.points : 0);
}

/** What the enemy may take one of a camp's markers to be. */
export function guessesAt({ camps }: Board, camp: Camp, { shown, isReal }: Unit, area: number): readonly Guess[] {
  if (shown) return shown.ships > 0 ? [{ chance: 1, force: shown }] : [];
  const stake = (camps.europe.stakes[area] ?? 0) + (camps.england.stakes[area] ?? 0);
  // Frigates that are massed in one area are there to serve a fleet.
  const isMassed = stake >= INVASION_STAKE || (camp.scouts[area] ?? 0) > camp.massedAbove;
  const guesses = must(camp.known.guesses[isMassed ? 2 : Number(stake >= MAJOR_STAKE)]);
  if (!isReal) return guesses;
  const total = sumBy(guesses, ({ chance }) => chance);
  return guesses.map(({ chance, force }) => ({ chance: chance / total, force }));
}

function placeMarkers(scene: Scene, board: Board): void {
  const { view, components } = scene;
  const { open, confined } = chartsOf(components);
  for (const { side, token, port, area, moved, onStation } of view.markers) {
    const camp = board.camps[side];
    const hasPassed = view.phase !== 'frigates' && (view.phase !== 'movement' || view.finished === side);
    const ships = view.forces[side]?.squadrons.find((it) => it.token === token)?.ships;
    const force = ships ? forceOf(components, side, ships) : camp.known.whole;
    const chart = ships && view.options.russians && hasRussians(components, ships) ? confined : open;
    const unit = unitOf(token, force, open.numberOf(area ?? components.port(must(port)).area), chart);
    if (view.options.openPlay) unit.shown = force;
    else if (side !== scene.side) {
      const seen = sightingOf(view.sightings, token);
      unit.shown = guessFrom(scene, side, camp.known, seen);
      unit.isReal = seen.fewest > 0;
    }
    if (onStation) camp.scouts[unit.area] = must(camp.scouts[unit.area]) + SEARCH_BONUS;
    if (view.move?.side === side && view.move.token === token) {
      unit.points = view.move.pointsLeft ?? 1;
      unit.hasMet = view.move.met.length > 0;
      board.mover = unit;
    } else if (area !== null) camp.posts[unit.area] = unit;
    else if (!moved && !hasPassed && (!ships || isCommanded(ships))) camp.waiting.push(unit);
  }
}

/** The board as a side sees it. */
export function boardOf(scene: Scene): Board {
  const { view, components } = scene;
  const areas = components.pack.areas.list;
  const { numberOf } = chartsOf(components).open;
  const camps = bySide(
    (side): Camp => ({
      side,
      temper: temperOf(view, side),
      massedAbove: SEARCH_BONUS * Math.max(2, 0.6 * view.frigateAllowance[side]),
      known: intelligenceOf(scene, side),
      stakes: areas.map((area) => stakeOf(scene, side, area)),
      scouts: areas.map(() => 0),
      posts: areas.map(() => undefined),
      waiting: [],
    }),
  );
  const trade = areas.map((area) => tradeOf(scene, area));
  const north = allianceOf(scene);
  const alliance = north && { ...north, area: numberOf(north.area) };
  const theatre: number[] = [];
  const battles = areas.map(({ id }) => view.battles.includes(id));
  const board: Board = {
    camps,
    theatre,
    trade,
    battles,
    alliance,
    isConcentrated: outpostsOf(scene) <= 0,
    mover: null,
  };
  for (const side of SIDES) for (const area of view.frigates[side]) addFrigate(board, side, numberOf(area));
  placeMarkers(scene, board);
  const { england, europe } = camps;
  const weight = (area: number) => must(england.stakes[area]) + must(europe.stakes[area]);
  for (const area of areas.keys())
    if (weight(area) > 0 || trade[area] || area === alliance?.area || england.posts[area] || europe.posts[area])
      theatre.push(area);
  theatre.sort((a, b) => weight(b) - weight(a));
  return board;
}
