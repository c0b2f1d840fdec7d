// A state that one seat cannot tell from the true one.
import type { Random } from '@age-of-sail/core';
import { idsOf, must, sameJson } from '@age-of-sail/core/authoring';
import { isPeace } from '../../model/look-ups.js';
import { NATIONS, type Player, SIDES, sideOfNation } from '../../model/nations.js';
import { inPlay } from '../../model/pieces.js';
import { seniorRating } from '../../rules/basics/command.js';
import { isAtStep } from '../../rules/basics/steps.js';
import type { Context, State } from '../../rules/builders.js';
import { havens } from '../../rules/combat/retreat.js';
import { servesIn } from '../../rules/forces/pools.js';
import { runFor } from '../../rules/movement/overrun.js';
import { homeward } from '../../rules/port/return-to-port.js';
import { besiegedAreas } from '../../rules/scoring/capture.js';
import { drawLeaders } from './counters.js';
import { drawForces } from './forces.js';
import { type Knowledge, knowledgeOf } from './knowledge.js';
import { pointsSpent } from './squadrons.js';

/** A sample that does not fit is drawn again. Only a state that play cannot reach should use up the tries. */
const MOST_TRIES = 400;

/** Europe knows that England held an area last year only by the marker that it saw there (6.233). */
function siegesOf(context: Context, random: Random): string[] {
  const { state, pack } = context;
  if (isPeace(state)) return [];
  if (state.phase === 'return') return besiegedAreas(context);
  if (state.year === state.war.firstYear && state.phase !== 'repairs') return [];
  return pack.ports.list.filter((port) => port.twoYearSiege && random.below(2)).map(({ area }) => area);
}

function withEnemyDrawn({ state, pack }: Context, known: Knowledge, leaders: string[], random: Random): State {
  const { enemy, view, components } = known;
  const forces = drawForces(known, leaders, state.options.delayedRepair === true, random);
  const sample = { ...state, forces: { ...state.forces, [enemy]: forces } };
  if (enemy === 'england') sample.besieged = siegesOf({ state: sample, pack }, random);
  if (view.move?.side === enemy) {
    const { side, token, route, met, bound } = view.move;
    const { id, ships } = must(forces.squadrons.find((it) => it.token === token));
    const pointsLeft = Math.max(0, seniorRating(components, ships) - pointsSpent(known));
    sample.move = { side, squadron: id, pointsLeft, route, met, keep: null, ...(bound && { bound }) };
  }
  return sample;
}

function draw(context: Context, known: Knowledge, random: Random): State {
  const { components, counts } = known;
  const { state, pack } = context;
  const leaders = NATIONS.flatMap((nation) => drawLeaders(known, nation, random));
  const sample = state.options.openPlay ? state : withEnemyDrawn(context, known, leaders, random);
  const purged = NATIONS.flatMap((nation) => {
    const left = leaders.filter((id) => components.leader(id).nation === nation);
    return Array.from({ length: counts[nation].purged }, () => left.splice(random.below(left.length), 1)).flat();
  });
  const playing = SIDES.flatMap((side) => [...inPlay(sample.forces[side]).leaders]);
  const living = new Set([...leaders, ...playing, ...state.absent.map(({ leader }) => leader)]);
  const isDrawn = !isAtStep(state, 'bidding', 'chooseSide', 'beginGame', 'beginWar');
  const veterans = pack.leaders.list.filter((it) => isDrawn && living.has(it.id) && !servesIn(state.war.number, it));
  return { ...sample, purged, veterans: idsOf(veterans) };
}

/** What the question that is now being asked gives away: who has to answer it, and the seat's own choices. */
function cluesIn(context: Context, { enemy, components }: Knowledge): unknown {
  const { state } = context;
  const frame = state.agenda.at(-1);
  if (frame?.kind === 'return') return homeward(state, enemy).length > 0;
  if (frame?.kind === 'move' && state.move?.bound) return runFor(context, state.move.bound).next.length > 1;
  if (frame?.kind === 'placeSquadron')
    return frame.side === enemy && state.forces[enemy].squadrons.some(({ token }) => token === 0);
  if (frame?.kind !== 'retreat') return null;
  const side = sideOfNation(components.ship(frame.ship).nation);
  const ports = havens(context, side)(must(state.forces[side].reserve.find(({ id }) => id === frame.ship)));
  return side === enemy ? ports.length > 1 : idsOf(ports);
}

/** How many of the things that were announced a sample gets wrong. */
function misfits({ forces }: State, { components, enemy, contacts }: Knowledge): number {
  return contacts.filter(({ marker, seen }) => {
    const { ships } = must(forces[enemy].squadrons.find(({ token }) => token === marker.token));
    const rating = seniorRating(components, ships);
    const surplus = rating + ships.length - seen.strength;
    if (seen.isExact && seen.ships.length > 0) return ships.length !== seen.ships.length;
    return (
      ships.length < seen.fewest || rating !== (seen.rating ?? rating) || (seen.isExact ? surplus !== 0 : surplus < 0)
    );
  }).length;
}

/** The state with the enemy's forces and both sides' pools drawn afresh. */
export function resample(context: Context, player: Player, random: Random): State {
  const known = knowledgeOf(context, player);
  const { state, pack } = context;
  if (state.options.openPlay) return draw(context, known, random);
  const clues = cluesIn(context, known);
  const { ships } = inPlay(state.forces[known.enemy]);
  let best = { sample: state, faults: Number.POSITIVE_INFINITY };
  for (let tries = 0; tries < MOST_TRIES && best.faults > 0; tries++) {
    const sample = draw(context, known, random);
    const isWhole = inPlay(sample.forces[known.enemy]).ships.size === ships.size;
    const faults =
      misfits(sample, known) + (isWhole && sameJson(clues, cluesIn({ state: sample, pack }, known)) ? 0 : 1000);
    if (faults < best.faults) best = { sample, faults };
  }
  return best.sample;
}
