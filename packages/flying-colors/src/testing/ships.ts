// A layout's ships: who they are, what state they are in, and where they lie.

import type { Hex } from '@age-of-sail/core';
import { type Editable, idsOf, quoted, type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import type { Arranging } from '@age-of-sail/core/testing';
import type { FlyingColors } from '../game.js';
import { seaRoom, terrainAt } from '../model/chart.js';
import type { Broadside } from '../model/compass.js';
import { hexesOf, isLarge, sternOf } from '../model/hull.js';
import type { Ship, Side } from '../model/pieces.js';
import type { Position } from '../model/position.js';
import { isBattery, isClearOf, isOnMap } from '../model/ships.js';
import type { Listed } from '../model/validate.js';
import { batteryFrom, nationFor, ownNationOf, shipFrom } from '../pack/scenarios/muster.js';
import type { Pack } from '../pack/schema.js';
import { isFrom, type Layout, type ShipLayout } from './schema.js';

type Tools = Arranging<FlyingColors>;

/** A ship, with what the layout says of her and where it says it. */
export interface LaidShip extends Listed {
  readonly given: Partial<ShipLayout>;
}

const SHIPS_TO_A_LINE = 8;
const both = (list: readonly Broadside[]): Ship['fired'] => ({
  port: list.includes('port'),
  starboard: list.includes('starboard'),
});

/** The side that a ship began on. One of a nation that neither side has is the second side's ally. */
function homeOf(given: ShipLayout, [first, second]: Position['sides'], pack: Pack): Side {
  if (given.side) return (given.side === first.id) !== (given.captured === true) ? first : second;
  const nation = nationFor(pack, given);
  return nation === undefined || nation === first.id || nation in first.audacity ? first : second;
}

function newShip(given: ShipLayout, { ships = [] }: Layout, sides: Position['sides'], pack: Pack): Ship | null {
  const home = homeOf(given, sides, pack);
  const owner = { id: home.id, nation: nationFor(pack, given) ?? ownNationOf(home, ships, pack) };
  const { id, name, nation, counter, swivels, battery } = given;
  const at = { q: 0, r: 0 };
  const ship = battery
    ? batteryFrom(pack, owner, { ...battery, id, name: name ?? id, at })
    : shipFrom(pack, owner, { id, name, nation, counter, swivels }, at, 1);
  if (ship) (ship as Editable<Ship>).status = 'undeployed';
  return ship;
}

/** A ship as the layout changes her. She stays undeployed until she has a place. */
function changed(ship: Ship, given: Partial<ShipLayout>, [first, second]: Position['sides']): Editable<Ship> {
  const { anchored = ship.anchor?.end, captured = false, fired = [], opened = fired } = given;
  const status = given.status ?? (given.at ? 'afloat' : ship.status);
  const isGone = status === 'sunk' || status === 'left' || status === 'awash';
  const end = isLarge(ship) ? anchored : anchored && 'bow';
  return {
    id: ship.id,
    name: given.name ?? ship.name,
    nation: given.nation ?? ship.nation,
    side: captured ? (ship.side === first.id ? second : first).id : ship.side,
    counter: ship.counter,
    status,
    bow: given.at ?? ship.bow,
    heading: given.heading ?? ship.heading,
    damaged: given.damaged ?? ship.damaged,
    hullHits: given.hullHits ?? ship.hullHits,
    riggingHits: given.riggingHits ?? ship.riggingHits,
    marineHits: given.marineHits ?? ship.marineHits,
    fullSail: !isGone && (given.fullSail ?? ship.fullSail),
    onFire: !isGone && (given.onFire ?? ship.onFire),
    struck: given.struck ?? (ship.struck && !captured),
    captured,
    retaken: given.retaken ?? false,
    aground: given.aground ?? ship.aground,
    // A scenario's ship that is put somewhere else has left her anchorage.
    anchor: end && !isGone && (given.anchored || !given.at) ? { end, swung: given.swung ?? 0 } : null,
    anchorsUsed: given.anchorsUsed ?? (anchored ? 1 : 0),
    halfSpeed: given.halfSpeed ?? false,
    tows: null,
    towedBy: given.towedBy === undefined ? ship.towedBy : given.towedBy,
    fired: both(fired),
    opened: both(opened),
    provokedBy: given.provokedBy ?? [],
    command: null,
    activated: given.activated ?? false,
    marks: given.rowed ? ['rowed'] : [],
  };
}

function checkShip({ ship, given, path }: LaidShip, isNew: boolean, report: Report): void {
  const refuse = (field: keyof ShipLayout, why: string): void => report([...path, field], why);
  if (ship.struck && ship.captured)
    refuse('struck', "cannot go with captured: a prize is under her captor's colours (3.8.3)");
  if (ship.retaken && ship.captured) refuse('retaken', 'cannot go with captured');
  if (ship.struck && given.fullSail) refuse('fullSail', 'is not possible in a ship that has struck (3.7.11)');
  if (given.swung && !ship.anchor) refuse('swung', 'needs an anchor');
  if (given.rowed && !ship.counter.oars) refuse('rowed', 'needs oars');
  if (given.side && given.side !== ship.side) refuse('side', `must be ${quoted(ship.side)}, unless she is captured`);
  for (const field of isNew ? [] : (['counter', 'battery', 'swivels'] as const)) {
    if (given[field] !== undefined) refuse(field, "cannot be changed in a scenario's ship");
  }
  for (const field of isBattery(ship)
    ? (['damaged', 'riggingHits', 'fullSail', 'onFire', 'struck', 'captured', 'anchored', 'towedBy'] as const)
    : []) {
    if (given[field]) refuse(field, 'is not possible in a battery (4.6.1)');
  }
}

/** The nth place in a side's line: the first side's run down column 0, and the second's down column 3. */
function berthIn(side: number, nth: number): Hex {
  const rank = Math.floor(nth / SHIPS_TO_A_LINE);
  const column = side === 0 ? 0 - 2 * rank : 3 + 2 * rank;
  return { q: column, r: 3 * (nth % SHIPS_TO_A_LINE) - (column >> 1) };
}

/** Puts each ship that has no place in the first one of her side's line that is free. */
function formLines(laid: readonly LaidShip[], { sides, battle }: Position): void {
  const needsPlace = ({ ship, given }: LaidShip): boolean =>
    !ship.towedBy &&
    (ship.status === 'undeployed' || (ship.status === 'awash' && !given.at && ship.bow.q === 0 && ship.bow.r === 0));
  const placed = laid.filter((it) => !needsPlace(it) && isOnMap(it.ship) && !it.ship.towedBy).map(({ ship }) => ship);
  const next = [0, 0];
  for (const { ship } of laid.filter(needsPlace)) {
    const side = ship.side === sides[0].id ? 0 : 1;
    const edited: Editable<Ship> = ship;
    const isFree = (): boolean =>
      isClearOf(placed, ship) &&
      hexesOf(ship).every((hex) => terrainAt(battle.chart, hex) !== 'land' || seaRoom(battle.chart, hex) < 0);
    do {
      edited.bow = berthIn(side, next[side] ?? 0);
      next[side] = (next[side] ?? 0) + 1;
    } while (!isFree());
    if (ship.status === 'undeployed') edited.status = 'afloat';
    placed.push(ship);
  }
}

function takeInTow(laid: readonly LaidShip[], report: Report): void {
  for (const { ship, path, given } of laid) {
    if (!ship.towedBy) continue;
    const tug: Editable<Ship> | undefined = laid.find((it) => it.ship.id === ship.towedBy)?.ship;
    if (!tug || tug.tows) {
      report(
        [...path, 'towedBy'],
        `names ${quoted(ship.towedBy)}, which ${tug ? 'has a tow already' : 'is not in the battle'}`,
      );
    } else {
      tug.tows = ship.id;
      Object.assign(ship, { bow: given.at ?? sternOf(tug), heading: tug.heading, status: given.status ?? tug.status });
    }
  }
}

/** The scenario's ships as the layout changes them, then its own, then one for a side that has none. */
export function layShips(layout: Layout, base: Position, { pack, report }: Tools): LaidShip[] {
  const { ships: entries = [] } = layout;
  const { sides } = base;
  const laid: LaidShip[] = base.ships.map((ship) => ({
    ship: changed(ship, {}, sides),
    given: {},
    path: ['scenario'],
  }));
  reportRepeats(idsOf(entries), within(report, 'ships'));
  for (const [index, given] of entries.entries()) {
    const path = ['ships', index];
    const place = base.ships.findIndex(({ id }) => id === given.id);
    const ship = base.ships[place] ?? newShip(given, layout, sides, pack);
    if (!ship) {
      report(
        [...path, given.counter ? 'counter' : 'id'],
        given.counter
          ? 'is not a counter of the pack'
          : `names ${quoted(given.id)}, which is no ship of the pack: give her a counter`,
      );
      continue;
    }
    const entry = { ship: changed(ship, given, sides), given, path };
    checkShip(entry, place < 0, report);
    laid[place < 0 ? laid.length : place] = entry;
  }
  for (const { id: side, name } of sides) {
    if (laid.some(({ ship }) => (ship.side === side) !== ship.captured)) continue;
    const counter = (pack.counters.find(({ id }) => id === 'british-74') ?? pack.counters[0])?.id;
    const ship = newShip({ id: `${side.slice(0, 90)}-ship`, name: `${name} ship`, side, counter }, layout, sides, pack);
    if (ship) laid.push({ ship: changed(ship, {}, sides), given: {}, path: ['ships'] });
  }
  const isToBeDeployed = !isFrom(layout, 'openingSail') && (base.battle.duel || base.options.designYourOwn);
  formLines(isToBeDeployed ? laid.filter(({ ship }) => ship.status !== 'undeployed' || isBattery(ship)) : laid, base);
  takeInTow(laid, report);
  return laid;
}
