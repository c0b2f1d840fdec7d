// Design your own: pricing fleets, and making a scenario of them (6.1).

import { type DeepReadonly, InvalidDataError, type Problem } from '@age-of-sail/core';
import {
  checkSense,
  idSchema,
  parseShape,
  quoted,
  type Report,
  sumBy,
  textSchema,
  wholeSchema,
  within,
} from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { Pack } from '../schema.js';
import { MOST_DEPLOYED, sheetsFor } from './look-ups.js';
import { counterFor, nationFor, valuesFor } from './muster.js';
import { at } from './notation.js';
import {
  commanderEntrySchema,
  type Line,
  type Scenario,
  type ShipDetails,
  type SideEntry,
  scenarioSchema,
  shipEntrySchema,
} from './schema.js';
import { checkScenario } from './validate.js';

const fleetSchema = z.strictObject({
  /** The id of its side and seat. */
  id: idSchema,
  /** Its side's name. */
  name: textSchema,
  /** Its ships, each by id or with her values. */
  ships: z.array(shipEntrySchema).min(1).max(MOST_DEPLOYED),
  /** Its commanders: at least one in a fleet action, and none in a duel. */
  commanders: z.array(commanderEntrySchema).max(MOST_DEPLOYED).optional(),
  /** For a duel; in a fleet action audacity is rolled for. */
  audacity: wholeSchema(0, 9).optional(),
});

const { id, title, year, turns, weather, hemisphere, options, special, map } = scenarioSchema.shape;

const designSchema = z.strictObject({
  /** The scenario's id; `own-design` if left out. */
  id: id.optional(),
  /** The scenario's title; by default it names the two sides. */
  title: title.optional(),
  /** A fleet action, or one of the two duels (5.2). A duel needs one or two ships a side, of equal points. */
  kind: z.enum(['fleet', 'meeting', 'chase']),
  /** The victory points that each side may spend. */
  budget: wholeSchema(1, 99_999),
  /** What each side has bought. */
  fleets: z.tuple([fleetSchema, fleetSchema]),
  /** The year, which decides what carronades there are (3.7.10). */
  year,
  /** Needed for a fleet action; a duel has no limit without it. */
  turns: turns.optional(),
  /** Map sheets for a fleet action; by default one for every 20 ships, up to three. */
  sheets: wholeSchema(1, 4).optional(),
  /** Any land and shoal water. */
  areas: map.shape.areas,
  /** `normal` if left out. */
  weather,
  /** `north` if left out. */
  hemisphere,
  /** The battle's own rules. */
  special,
  /** Optional rules that are always on in this battle. */
  options,
});

/** One side's purchase. */
export interface Fleet extends DeepReadonly<z.infer<typeof fleetSchema>> {}
/** What two players agree before a battle of their own design. */
export interface ScenarioDesign extends DeepReadonly<z.infer<typeof designSchema>> {}

interface WithPack {
  readonly pack: Pack;
}

const SHIPS_TO_A_LINE = 10;

function vesselsOf({ ships }: Fleet): ShipDetails[] {
  return ships.flatMap((entry) =>
    typeof entry === 'string' ? [{ id: entry }] : entry.tows ? [entry, entry.tows] : [entry],
  );
}

function price(fleet: Fleet, pack: Pack, report: Report): number {
  const pointsOf = (found: { readonly points: number } | undefined, list: string, what: unknown): number => {
    if (!found) report([list], `names ${quoted(what)}, which is not in the pack`);
    return found?.points ?? 0;
  };
  const ships = vesselsOf(fleet).map((ship) => pointsOf(counterFor(pack, ship), 'ships', ship.counter ?? ship.id));
  const commanders = (fleet.commanders ?? []).map((it) => pointsOf(valuesFor(pack, it), 'commanders', it.grade));
  return sumBy([...ships, ...commanders], (points) => points);
}

/** The victory points of a fleet's ships and commanders (6.1.1). Throws `InvalidDataError` for a bad fleet. */
export function priceFleet({ pack }: WithPack, fleet: Fleet): number {
  const parsed = parseShape(fleetSchema, fleet, 'fleet');
  return checkSense('fleet', (report) => price(parsed, pack, report));
}

function checkPurchase(fleet: Fleet, budget: number, isDuel: boolean, pack: Pack, report: Report): number {
  const cost = price(fleet, pack, report);
  const commanders = fleet.commanders?.length ?? 0;
  if (cost > budget) report([], `costs ${cost} points, which is ${cost - budget} over the budget of ${budget} (6.1)`);
  if (!isDuel && commanders === 0) report(['commanders'], 'must have at least one commander (6.1.1)');
  if (!isDuel && fleet.audacity !== undefined) report(['audacity'], 'is rolled for in a fleet action (6.1.1)');
  if (isDuel && (commanders > 0 || vesselsOf(fleet).length > 2))
    report([], 'must be one or two ships and no commander in a duel (5.0)');
  return cost;
}

/** What is wrong with a fleet bought for a fleet action or a duel, its price included; empty if nothing is. */
export function checkFleet(
  { pack }: WithPack,
  fleet: Fleet,
  terms: Pick<ScenarioDesign, 'kind' | 'budget'>,
): readonly Problem[] {
  const { kind, budget } = parseShape(z.object(designSchema.pick({ kind: true, budget: true }).shape), terms, 'terms');
  try {
    const parsed = parseShape(fleetSchema, fleet, 'fleet');
    checkSense('fleet', (report) => checkPurchase(parsed, budget, kind !== 'fleet', pack, report));
    return [];
  } catch (error) {
    if (error instanceof InvalidDataError) return error.problems;
    throw error;
  }
}

/** Ranks near the middle of the map. The players place the ships afresh when the game starts. */
function ranksOf({ ships }: Fleet, towards: 1 | -1): Line[] {
  return Array.from({ length: Math.ceil(ships.length / SHIPS_TO_A_LINE) }, (_, rank) => ({
    head: at(towards * (rank + 2), -SHIPS_TO_A_LINE),
    heading: 1,
    spacing: 2,
    ships: ships.slice(rank * SHIPS_TO_A_LINE, (rank + 1) * SHIPS_TO_A_LINE),
  }));
}

function sideFor(fleet: Fleet, towards: 1 | -1, unspent: number, pack: Pack): SideEntry {
  const nations = vesselsOf(fleet).map((ship) => nationFor(pack, ship) ?? fleet.id);
  const audacity = Object.fromEntries(nations.map((nation) => [nation, fleet.audacity ?? 0]));
  return {
    id: fleet.id,
    name: fleet.name,
    audacity,
    lines: ranksOf(fleet, towards),
    commanders: fleet.commanders ?? [],
    unspent,
  };
}

/**
 * A scenario for `createGame`, in which audacity or the attack, the wind and the deployment are settled in play.
 * Throws `InvalidDataError` for a fleet over budget, a duel between unequal points, or any other fault.
 */
export function designScenario({ pack }: WithPack, design: ScenarioDesign): Scenario {
  const {
    kind,
    budget,
    fleets,
    sheets,
    areas,
    turns,
    options = [],
    ...rest
  } = parseShape(designSchema, design, 'design');
  const isDuel = kind !== 'fleet';
  const [first = 0, second = 0] = checkSense('design', (report) => {
    const costs = fleets.map((fleet, index) =>
      checkPurchase(fleet, budget, isDuel, pack, within(report, 'fleets', index)),
    );
    if (isDuel && costs[0] !== costs[1])
      report(['fleets'], `must cost the same in a duel, not ${costs.join(' and ')} (6.1.2)`);
    if (!isDuel && turns === undefined) report(['turns'], 'must be agreed for a fleet action (6.1.1)');
    return costs;
  });
  const scenario: Scenario = {
    id: 'own-design',
    title: `${fleets[0].name} against ${fleets[1].name}`.slice(0, 1000),
    ...rest,
    turns: turns ?? 999,
    windTowards: 1,
    map: { ...sheetsFor(pack, fleets.flatMap(vesselsOf).length, sheets), areas: areas ?? [] },
    sides: [sideFor(fleets[0], -1, budget - first, pack), sideFor(fleets[1], 1, budget - second, pack)],
    options: [...new Set([...options, 'designYourOwn' as const, ...(isDuel ? [`${kind}Duel` as const] : [])])],
    ...(isDuel && turns !== undefined && { duel: { turns } }),
  };
  checkSense('scenario', (report) => checkScenario(scenario, pack, report));
  return scenario;
}
