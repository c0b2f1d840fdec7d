// From a layout to a state: the battle, the sides and their pieces. moments.ts adds what is left to do.

import {
  capitalised,
  checkSense,
  type Editable,
  idsOf,
  listOf,
  type Path,
  quoted,
  type Report,
  reportUnknownIds,
  within,
} from '@age-of-sail/core/authoring';
import type { Arranging } from '@age-of-sail/core/testing';
import type { FlyingColors } from '../game.js';
import { CARD_USES } from '../model/cards.js';
import { misnaming } from '../model/nations.js';
import type { OptionsOn } from '../model/options.js';
import type { Link, Ship, Side } from '../model/pieces.js';
import type { Position } from '../model/position.js';
import { findShip, isBattery, isInAction } from '../model/ships.js';
import { homeSideOf } from '../model/sides.js';
import { checkLink } from '../model/validate.js';
import { chartOf } from '../pack/scenarios/look-ups.js';
import type { Scenario, SideEntry } from '../pack/scenarios/schema.js';
import type { State } from '../rules/builders.js';
import { copyState } from '../rules/copy-state.js';
import { MOST_DUELLISTS } from '../rules/setup/duels.js';
import { linksFrom } from '../rules/setup/set-up.js';
import { isMissed } from '../rules/victory/break-checks.js';
import { formCommands, layCommanders } from './commanders.js';
import { setMoment } from './moments.js';
import { isFrom, type Layout, sideGiven } from './schema.js';
import { layShips } from './ships.js';

type Tools = Arranging<FlyingColors>;

const OPEN_SEA = { year: 1805, turns: 20, windTowards: 2, map: { columns: 60, rows: 60 } } as const;
const STAND_IN = { rate: '6', color: 'none', shape: 'circle', capacity: 1, marines: 1 } as const;

/** A scenario with two sides. Each needs a ship to be one, which the layout's own then replace. */
function openSeaFor(first: string, second: string): Scenario {
  const counter = { size: 'small', oars: false, points: 0, front: STAND_IN, back: STAND_IN } as const;
  const side = (id: string, q: number): SideEntry => ({
    id,
    name: capitalised(id),
    audacity: { none: 0 },
    ships: [{ id, counter, at: { q, r: 0 }, heading: 1 }],
  });
  return { id: 'open-sea', title: 'Open sea', ...OPEN_SEA, sides: [side(first, 0), side(second, 1)] };
}

const USUAL_SEA = openSeaFor('british', 'french');

function openSea({ sides = [] }: Layout): Scenario {
  const [one, other] = idsOf(sides);
  const [first = 'british', second = 'french'] = one === 'french' && !other ? [] : [one, other];
  return first === 'british' && second === 'french' ? USUAL_SEA : openSeaFor(first, second);
}

/** The options without which the layout would make no sense. */
function neededBy({ at, ships = [], sides = [], events = [], move, options = {} }: Layout): OptionsOn {
  const hasCards = sides.some(
    ({ hand, discarded, played, card }) => card || hand?.length || discarded?.length || played?.length,
  );
  return {
    ...((at === 'castOff' || ships.some(({ towedBy }) => towedBy)) && { towing: true }),
    ...(ships.some(({ battery }) => battery) && { batteries: true }),
    ...(ships.some(({ status }) => status === 'awash') && { awashShips: true }),
    ...((hasCards || events.length > 0 || at === 'discard' || at === 'chooseCard' || at === 'chooseOrder') && {
      initiativeCards: true,
    }),
    ...(move?.course && { maneuvers: true }),
    ...(at === 'bid' && !options.sealedBids && !options.pointBids && { openBids: true }),
    ...(at === 'deploy' && !options.meetingDuel && !options.chaseDuel && { designYourOwn: true }),
  };
}

/** A duel is for one or two ships a side, with no commanders and no batteries (5.0). */
function fitsDuel({ ships, commanders, sides }: Position): boolean {
  const isFew = ({ id }: Side): boolean =>
    ships.filter((ship) => (ship.side === id) !== ship.captured).length <= MOST_DUELLISTS;
  return commanders.length === 0 && !ships.some(isBattery) && sides.every(isFew);
}

function battleOf(layout: Layout, { battle }: Position): Position['battle'] {
  const { duel } = battle;
  const { scenario, turn = 1, commanders = [] } = layout;
  const map = layout.map ?? (scenario || duel ? undefined : OPEN_SEA.map);
  return {
    ...battle,
    year: layout.year ?? battle.year,
    turns: layout.turns ?? (scenario || duel ? battle.turns : Math.max(turn, OPEN_SEA.turns)),
    weather: layout.weather ?? battle.weather,
    hemisphere: layout.hemisphere ?? battle.hemisphere,
    chart: map ? chartOf({ map }) : battle.chart,
    special: {
      ...(scenario ? battle.special : commanders.length === 0 && { alwaysInCommand: true }),
      ...layout.special,
    },
  };
}

/** A side, as far as it can be told before its ships are known. */
function laySide(layout: Layout, side: Side, other: Side): Side {
  const given = sideGiven(layout, side.id);
  const isTaken = sideGiven(layout, other.id).seat === side.seat;
  return {
    ...side,
    name: given.name ?? side.name,
    seat: given.seat ?? (isTaken ? other.seat : side.seat),
    audacity: { ...(layout.scenario && side.audacity), ...(typeof given.audacity === 'object' && given.audacity) },
    batteryAudacity: given.batteryAudacity ?? side.batteryAudacity,
    unspent: given.unspent ?? side.unspent,
    broken: given.broken ?? [],
    breakBonus: given.breakBonus ?? 0,
    bonusPoints: layout.score?.[side.id] ?? 0,
    played: given.played ?? [],
    shuffleDue: given.shuffleDue ?? false,
    boldTurns: given.boldTurns ?? [],
  };
}

/** A side with what follows from its fleet: its nations, its admiral's among them, and its losses. */
function withFleet(layout: Layout, position: Position, side: Side, report: Report): Side {
  const given = sideGiven(layout, side.id);
  const own = position.ships.filter((ship) => homeSideOf(position, ship) === side.id);
  const flagship = position.commanders.find((it) => it.side === side.id && it.admiral)?.ship;
  const audacity = { ...side.audacity };
  for (const { nation } of own)
    audacity[nation] = typeof given.audacity === 'number' ? given.audacity : (audacity[nation] ?? 0);
  for (const nation in audacity) {
    const fault = misnaming(nation);
    if (fault) report(['ships'], fault);
  }
  if (given.nation && !(given.nation in audacity))
    report(['sides'], `names the nation ${quoted(given.nation)}, which has no audacity`);
  const isLost = (ship: Ship): boolean =>
    ship.captured || ship.retaken || (!isInAction(ship) && ship.status !== 'undeployed');
  const missed = own.filter((ship) => isLost(ship) && isMissed(position, { ...ship, side: side.id, captured: false }));
  return {
    ...side,
    nation: given.nation ?? (layout.scenario ? side : (own.find(({ id }) => id === flagship) ?? own[0] ?? side)).nation,
    audacity,
    attacker: position.battle.duel !== null && (layout.attacker ? layout.attacker === side.id : side.attacker),
    shaken: given.shaken ?? [...new Set(missed.map(({ nation }) => nation))],
  };
}

function layLinks(layout: Layout, position: Position, report: Report): readonly Link[] {
  const find = (id: string): Ship | undefined => findShip(position, id);
  if (!layout.links) return position.links.filter(({ ships }) => ships.every((id) => find(id)?.status === 'afloat'));
  for (const [index, { ships, kind }] of layout.links.entries()) {
    checkLink(ships, find, within(report, 'links', index));
    const cannotJoin = (ship?: Ship): boolean =>
      ship !== undefined && isBattery(ship) && (kind === 'grappled' || ship.counter.kind === 'shoreBattery');
    if (ships.map(find).some(cannotJoin))
      report(['links', index], 'can join a battery only if it is floating, and fouled (4.6.2)');
  }
  return linksFrom(layout);
}

function layEvents({ events = [] }: Layout, position: Position, report: Report): Position['effects'] {
  return events.map(({ use, ship = null, side = ship && findShip(position, ship)?.side }, index) => {
    if (!CARD_USES[use].lasts) report(['events', index, 'use'], 'is over as soon as it is played');
    if (ship && !findShip(position, ship)) report(['events', index, 'ship'], 'is not in the battle');
    else if (!side) report(['events', index], 'needs a side or a ship');
    return { use, side: side ?? '', ship };
  });
}

function checkHeadings(layout: Layout, state: State, needed: OptionsOn, report: Report): void {
  const ids = idsOf(state.sides);
  const known = new Set(ids);
  const { side, initiative, attacker, ships, events, turn = 1 } = layout;
  reportUnknownIds(
    { side, initiative, attacker, ships, events },
    { side: known, initiative: known, attacker: known },
    report,
  );
  const check = (id: string, ...path: Path): void => {
    if (!known.has(id)) report(path, `names ${quoted(id)}, but the sides are ${listOf(ids)}`);
  };
  for (const [index, { id }] of (layout.sides ?? []).entries()) check(id, 'sides', index, 'id');
  for (const id in layout.score) check(id, 'score', id);
  for (const id in needed) if (!(id in state.options)) report(['options', id], 'cannot be off: this layout needs it');
  if (turn > 1 && !isFrom(layout, 'turn')) report(['turn'], 'must be 1 during the set-up');
}

const pathsOfShips = new WeakMap<Layout, readonly Path[]>();

/** The state between two steps that a layout describes. */
export function arrange(layout: Layout, tools: Tools): State {
  const { report } = tools;
  const needed = neededBy(layout);
  const started = tools.start((layout.scenario ?? openSea(layout)) as Scenario, needed) as State;
  const state: Editable<State> = copyState(started);
  if (started.houseRules) state.houseRules = started.houseRules;
  const [first, second] = started.sides;
  checkSense('layout', (heading) => checkHeadings(layout, state, needed, heading));
  state.turn = layout.turn ?? 1;
  state.windTowards = layout.windTowards ?? state.windTowards;
  state.sides = [laySide(layout, first, second), laySide(layout, second, first)];
  state.battle = battleOf(layout, started);
  if (!layout.scenario) state.ships = [];

  const laid = checkSense('layout', (own) => layShips(layout, state, { ...tools, report: own }));
  pathsOfShips.set(
    layout,
    laid.map(({ path }) => path),
  );
  state.ships = laid.map(({ ship }) => ship);
  const roster = idsOf(state.ships);
  state.battle = { ...state.battle, roster };
  state.commanders = layCommanders(layout, state, tools);
  if (state.battle.duel && !fitsDuel(state)) {
    report(['ships'], 'must be one or two a side in a duel, with no commanders and no batteries (5.0)');
  }
  if (state.turn > (state.battle.turns ?? state.turn)) report(['turn'], `is after the last, ${state.battle.turns}`);
  state.sides = [withFleet(layout, state, state.sides[0], report), withFleet(layout, state, state.sides[1], report)];
  state.links = layLinks(layout, state, report);
  state.effects = layEvents(layout, state, report);
  formCommands(layout, state, laid, report);
  setMoment(layout, state, tools);
  return state;
}

/** Where in the layout a fault of the state lies. */
export function locate(path: string, layout: Layout): string | undefined {
  const [, list, index, rest = ''] = /^state\.(ships|hands|sides)\[(\d+)\](.*)/.exec(path) ?? [];
  if (list && list !== 'ships') return 'layout.sides';
  const ship = pathsOfShips.get(layout)?.[Number(index)];
  if (ship?.[1] !== undefined) return `layout.ships[${Number(ship[1])}]${rest.replace(/^\.tows$/, '')}`;
  if (ship) return `layout.${String(ship[0])}`;
  if (path.startsWith('state.activation')) return 'layout.move';
  return !layout.scenario && path.includes('scenario') ? 'layout.sides' : undefined;
}
