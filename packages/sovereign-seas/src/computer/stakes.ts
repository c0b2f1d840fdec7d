// What each side stands to gain, in victory points, by holding each area this year.
import { sumBy } from '@age-of-sail/core/authoring';
import { enemyOf, type Side, sideOfNation } from '../model/nations.js';
import { openingOwner } from '../pack/scenarios/look-ups.js';
import type { Area, Port } from '../pack/schema.js';
import { targetFault } from '../rules/scoring/capture.js';
import { COMMERCE_POINTS, hasEnglishPort } from '../rules/scoring/commerce.js';
import { ALLIANCE } from '../rules/scoring/northern-alliance.js';
import { areaValue } from '../rules/scoring/points.js';
import { MINOR_LEAD } from '../rules/scoring/victory.js';
import { chanceOfBeating, DUEL_SPREAD } from './forecast.js';
import type { Scene } from './situation.js';

/** More than a whole fleet is worth. */
export const INVASION_STAKE = 400;
const USUAL_RATING = 2.5;
/** The ships that a marker which is still in port can be expected to leave there. */
const LEFT_IN_PORT = { moved: 3, waiting: 0.5 };
/** What a die of ships for the enemy costs in each year that is left (10.1.2). */
const FISHERY = 1.5;
/** What England gives to keep a base from being attacked, for each point of its rating. */
const GARRISON = 0.15;

/** Whether Europe would win the game by controlling an area this year (10.3.3). */
export const decidesWar = ({ view: { war, year } }: Scene, area: string): boolean =>
  war.invasion?.area === area && war.invasion.years.includes(year);

/** Whether Europe has a winning lead. England scores only by sinking ships (8.3), so Europe then keeps them in port. */
export const isSittingOnLead = ({ view: { vp }, side }: Scene): boolean =>
  side === 'europe' && vp.europe - vp.england >= MINOR_LEAD;

/** Whether the whole navy is wanted in one fleet within so many years, to win the war or to save it. */
export const isInvasionNear = (scene: Scene, years: number): boolean => {
  const { war, year } = scene.view;
  return !isSittingOnLead(scene) && (war.invasion?.years.some((it) => it >= year && it <= year + years) ?? false);
};

/** What a port is worth in itself. It scores nothing, and England's last in an area is trade for Europe to raid (8.4). */
function spoilsOf({ view, components }: Scene, side: Side, port: Port): number {
  if (view.war.fishery?.port === port.id) return FISHERY * (view.war.lastYear - view.year);
  if (side === 'england') return openingOwner(view.war, port) === 'england' ? port.rating : 0;
  return components.portsOn(port.area).some((it) => it !== port && view.ports[it.id] === 'england') ? 0.3 : -1;
}

/** What an attack on a port should bring: the ships caught in it, and the port itself. */
export function prospectOf(scene: Scene, side: Side, port: Port, rating = USUAL_RATING): number {
  const { view } = scene;
  if (targetFault(view, side, port)) return 0;
  const squadrons = view.forces[enemyOf(side)]?.squadrons;
  const inside =
    sumBy(view.reserves, (it) => (it.port === port.id && sideOfNation(it.nation) !== side ? it.ships : 0)) +
    (squadrons
      ? sumBy(squadrons, (it) => (it.port === port.id && (it.moved || view.phase !== 'movement') ? it.ships.length : 0))
      : sumBy(view.markers, (it) => (it.port === port.id ? LEFT_IN_PORT[it.moved ? 'moved' : 'waiting'] : 0)));
  return (
    chanceOfBeating(rating - port.rating - 0.5, DUEL_SPREAD) *
    (spoilsOf(scene, side, port) + inside * (side === 'england' ? 1.6 : 1))
  );
}

/** What a side gains by holding an area, apart from the war on commerce. */
export function stakeOf(scene: Scene, side: Side, area: Area): number {
  let ports = 0;
  for (const port of scene.components.portsOn(area.id)) ports = Math.max(ports, prospectOf(scene, side, port));
  const isExposed = ({ id, kind }: Port) => kind === 'changeable' && scene.view.ports[id] === 'england';
  if (side === 'england')
    return ports + sumBy(scene.components.portsOn(area.id), (port) => (isExposed(port) ? GARRISON * port.rating : 0));
  return ports + areaValue(scene.view.war, area) + (decidesWar(scene, area.id) ? INVASION_STAKE : 0);
}

/** What each European frigate earns in an area that England does not hold (8.4). */
export const tradeOf = ({ view, components }: Scene, { id }: Area): number =>
  hasEnglishPort(components, view, id) ? COMMERCE_POINTS : 0;

/** The area in which a fleet would prevent this year's northern alliance (11.I), and what that takes and brings. */
export const allianceOf = ({ view, components }: Scene) =>
  view.allianceYear === view.year ? { area: components.pack.named.baltic, ...ALLIANCE } : null;
