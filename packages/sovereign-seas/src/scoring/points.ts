import type * as z from 'zod';
import type { scoreReasonSchema } from '../events.js';
import { enemyOf, SIDES, type Side, sideOfNation } from '../nations.js';
import { type Components, componentsOf } from '../pack/components.js';
import type { Area, ShipCounter } from '../pack/schema.js';
import type { War } from '../scenarios/schema.js';
import { MOST_POINTS } from '../state.js';
import { consult, holds, rollDice, squadronAt } from '../table.js';
import { type Play, procedure, type State } from '../types.js';
import { controls } from './control.js';

/** What each raiding frigate earns (8.4). */
export const COMMERCE_POINTS = 3;
/** What the northern alliance earns, and the English fleet that prevents it (11.I). */
export const ALLIANCE = { points: 4, ships: 12 } as const;
const HEAVY_SHIP = 74;

/** What an area is worth in a war (8.2, 10.2.2). */
export const areaValue = (war: War, { id, vp }: Area): number => (war.doubled?.includes(id) ? 2 * vp : vp);

/** What England earns for sinking a ship (8.3). */
export const shipValue = ({ guns }: ShipCounter): number => (guns >= HEAVY_SHIP ? 2 : 1);

/** Whether an area has English trade to raid (8.4). */
export const hasEnglishPort = (box: Components, { ports }: Pick<State, 'ports'>, area: string): boolean =>
  box.portsOn(area).some(({ id }) => ports[id] === 'england');

/** Adds victory points to a side's total. */
export function award(
  game: Play,
  side: Side,
  points: number,
  reason: z.infer<typeof scoreReasonSchema>,
  rule: string,
  { area, ship }: { area?: string; ship?: string } = {},
): void {
  if (points === 0) return;
  game.edit('vp')[side] = Math.max(-MOST_POINTS, Math.min(MOST_POINTS, game.state.vp[side] + points));
  game.emit({ type: 'scored', rule, side, points, reason, area: area ?? null, ship: ship ?? null, reveals: true });
}

/** Europe gets a marker in each area that it controls (8.1). */
export const control = procedure('control', (game) => {
  consult(game, 'europe');
  const areas = game.pack.areas.list.map(({ id }) => id).filter((area) => controls(game, 'europe', area));
  game.edit().control = areas;
  game.emit({ type: 'controlJudged', rule: '8.1', areas, reveals: true });
  game.next({ kind: 'capture', side: 'england', tried: [] });
});

function scoreSinking(game: Play, ship: string, rule: string): void {
  const counter = componentsOf(game.pack).ship(ship);
  if (sideOfNation(counter.nation) === 'england') award(game, 'england', -1, 'loss', rule, { ship });
  else award(game, 'england', shipValue(counter), 'sinking', rule, { ship });
}

/** 8.3, 11.L and 11.M. The ships then go back to their pools. */
function scoreLosses(game: Play): void {
  const box = componentsOf(game.pack);
  const { losses, options } = game.state;
  for (const { ship, captured } of losses) {
    const counter = box.ship(ship);
    if (captured) award(game, enemyOf(sideOfNation(counter.nation)), 2 * shipValue(counter), 'prize', '11.L', { ship });
    else scoreSinking(game, ship, '8.3');
  }
  for (const { ship } of losses.filter(({ captured }) => options.permanentSinking && !captured)) {
    const roll = rollDice(game, 1, '11.M', `the wreck of ${box.ship(ship).name}`);
    const permanent = roll.total === 6;
    game.emit({ type: 'sinkingRolled', rule: '11.M', ship, roll, permanent });
    if (!permanent) continue;
    game.edit('lost').push(ship);
    scoreSinking(game, ship, '11.M');
  }
  game.edit().losses = [];
}

/** The year's victory points: areas, losses, commerce and the northern alliance (4.D). */
export const score = procedure('score', (game) => {
  const box = componentsOf(game.pack);
  const { state } = game;
  // Commerce turns on the size of England's guards, and who must return on where each side's ships began.
  for (const side of SIDES) consult(game, side);
  for (const area of state.control)
    award(game, 'europe', areaValue(state.war, box.area(area)), 'area', '8.2', { area });
  scoreLosses(game);
  for (const area of state.frigates.europe) {
    if (hasEnglishPort(box, state, area) && !holds(state, 'england', area))
      award(game, 'europe', COMMERCE_POINTS, 'commerce', '8.4', { area });
  }
  const { baltic } = game.pack.named;
  if (state.allianceYear === state.year && (squadronAt(state, 'england', baltic)?.ships.length ?? 0) < ALLIANCE.ships) {
    award(game, 'europe', ALLIANCE.points, 'alliance', '11.I', { area: baltic });
  }
  const besieged = game.pack.ports.list
    .filter((port) => port.twoYearSiege && holds(state, 'england', port.area) && !state.abandoned.includes(port.area))
    .map(({ area }) => area);
  Object.assign(game.edit(), { besieged, abandoned: [], frigates: { england: [], europe: [] }, phase: 'return' });
  game.next({ kind: 'return' });
});
