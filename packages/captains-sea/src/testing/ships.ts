// One ship of a layout: her display and her markers.

import { must, type Report } from '@age-of-sail/core/authoring';
import { inAction, isGrappled, isUnderWay, type Load, type Ship } from '../model/ship.js';
import { BATTERIES, GUNS_OF, SECTIONS, SECTIONS_OF, type Section, type Task } from '../model/terms.js';
import { windPosition } from '../model/wind.js';
import { cardOf, isOnMap } from '../pack/look-ups.js';
import type { Pack, Panel } from '../pack/schema.js';
import { assigned, NO_TASKS, taskLimits } from '../rules/crew/tasks.js';
import { gunsBearing } from '../rules/gunnery/arcs.js';
import { costOf } from '../rules/maneuver/panel.js';
import { impulsesPlayed, isInImpulse } from './moments.js';
import type { Moment, ShipLayout, WholeLayout } from './schema.js';

const isBeforeSetUp = ({ at }: WholeLayout): boolean => at === 'bidding' || at === 'setup';

function loadOf(given: NonNullable<ShipLayout['loads']>[Section] = 'round'): Load {
  if (typeof given === 'string') return { stage: 'loaded', shot: given, due: null, faceUp: false };
  return { stage: given.due ? 'loading' : 'loaded', shot: given.shot, due: given.due ?? null, faceUp: given.faceUp };
}

function plotOf({ plot }: ShipLayout, panel: Panel, heading: number, wind: number, report: Report): Ship['plot'] {
  if (!plot) return null;
  const listed = costOf(panel, heading, wind, plot.maneuver);
  const cost = plot.cost ?? listed;
  if (listed === null)
    report(['plot', 'maneuver'], `is not on her panel in wind position ${windPosition(heading, wind)}`);
  else if (plot.paid >= must(cost))
    report(['plot', 'paid'], `must be below its cost, ${cost}, or she would have made it`);
  return { maneuver: plot.maneuver, cost, paid: plot.paid };
}

/** A ship as her layout has her, from how she would start a game. Her company is settled afterwards. */
export function fitOut(
  fresh: Ship,
  given: ShipLayout,
  layout: WholeLayout,
  { wind, pack }: { wind: number; pack: Pack },
  report: Report,
): Ship {
  const card = cardOf(pack, fresh);
  const { x = fresh.x, y = fresh.y, heading = fresh.heading, damage, loads, fate = null } = given;
  const left = (track: keyof typeof damage, boxes: number): number => {
    const hits = damage[track] ?? 0;
    if (hits > boxes) report(['damage', track], `is more than the ${boxes} boxes on her card`);
    return Math.max(0, boxes - hits);
  };
  const rigging = left('rigging', card.rigging);
  const speed = given.speed ?? given.activations?.length ?? 0;
  const played = impulsesPlayed(layout);
  const isHeadToWind = windPosition(heading, wind) === 'H';
  if (given.irons && !isHeadToWind) report(['irons'], 'is for a ship that lies head to wind');
  if (loads && isBeforeSetUp(layout)) report(['loads'], 'are not chosen until the set-up');
  if (fate && (given.plot || given.strain || given.grappled || speed > 0))
    report(['fate'], 'leaves her no speed, maneuver, Strain block or grapple');
  if (given.activations?.some((it, place, all) => it <= (all[place - 1] ?? played)))
    report(['activations'], 'must be impulses that are yet to come, in order');
  for (const [task, points] of Object.entries(given.tasks ?? {})) {
    // Hits since the assignment may have left more gunners than guns, but never more than a sound ship takes.
    const limit = taskLimits(fresh, card)[task as Task];
    if (points > limit) report(['tasks', task], `is more than the ${limit} that the task can take`);
  }
  const bySection = <Value>(make: (section: Section) => Value): Record<Section, Value> =>
    Object.fromEntries(SECTIONS.map((section) => [section, make(section)])) as Record<Section, Value>;
  return {
    ...fresh,
    fate,
    x,
    y,
    heading,
    quality: given.quality ?? fresh.quality,
    morale: given.morale,
    sail: given.sail ?? (rigging > card.fightingSailOnly && !isBeforeSetUp(layout) ? 'medium' : 'fighting'),
    rigging,
    crew: left('crew', card.crew),
    hull: bySection((section) => left(section, fresh.hull[section])),
    tasks: { ...NO_TASKS, ...given.tasks },
    loads: isBeforeSetUp(layout) ? fresh.loads : bySection((section) => loadOf(loads?.[section])),
    chasersDue: { ...fresh.chasersDue, ...given.chasersDue },
    onFire: given.onFire,
    speed,
    activations:
      given.activations ?? (isHeadToWind ? [] : must(pack.impulseTrack.speeds[speed]).filter((it) => it > played)),
    plot: plotOf(given, pack.panel, heading, wind, report),
    strain: given.strain ? { block: given.strain, faceUp: false } : null,
    noWear: given.noWear,
    noBackSail: given.noBackSail,
    irons: isHeadToWind ? { turning: given.irons?.turning ?? null, repeats: given.irons?.repeats ?? 0 } : null,
    grapple: given.disengaged ? 'disengaged' : null,
    firedThisTurn: given.firedThisTurn,
    hitThisTurn: given.hitThisTurn,
  };
}

/** A ship with as many gunners as she can spare at the side that bears on an enemy. */
export function manned(ship: Ship, enemies: readonly Ship[], pack: Pack): Ship {
  const battery = BATTERIES.find((side) => enemies.some((enemy) => gunsBearing(pack, ship, enemy) === side));
  if (!battery) return ship;
  const [fore, aft] = SECTIONS_OF[battery];
  const forward = Math.min(ship.hull[fore], ship.crew);
  return {
    ...ship,
    tasks: { ...NO_TASKS, [GUNS_OF[fore]]: forward, [GUNS_OF[aft]]: Math.min(ship.hull[aft], ship.crew - forward) },
  };
}

/** Reports what play could not have left a ship with at a moment. */
export function checkShip(ship: Ship, at: Moment, pack: Pack, report: Report): void {
  if (!inAction(ship)) return;
  if (!isOnMap(pack.map, ship))
    report(
      [isOnMap(pack.map, { x: ship.x, y: 0 }) ? 'y' : 'x'],
      `is off the map, which is ${pack.map.width} by ${pack.map.height} about (0, 0)`,
    );
  if (assigned(ship.tasks) > ship.crew) report(['tasks'], `take more than her ${ship.crew} crew points`);
  if (isGrappled(ship) && ship.plot) report(['plot'], 'is not for a grappled ship');
  const hasWay = ship.activations.length > 0 && isUnderWay(ship) && !ship.irons;
  if (hasWay && !ship.plot && isInImpulse(at) && at !== 'plot')
    report(['plot'], 'is needed, since she has activations left');
}
