// Whether the agenda, the phase and what is at sea belong together.
import { type FrameOf, type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import { standing } from '../movement/ports.js';
import { enemyOf, SIDES } from '../nations.js';
import { isSetUp, squadronAt } from '../table.js';
import type { SovereignSeas, State } from '../types.js';

type Kind = FrameOf<SovereignSeas>['kind'];

const OPENING: readonly Kind[] = ['bidding', 'chooseSide', 'beginGame', 'beginWar', 'placeSquadron'];
const MOVING: readonly Kind[] = ['move', 'search', 'station', 'wear'];
const RETREATING: readonly Kind[] = ['retreats', 'retreat'];
const FIGHTING: readonly Kind[] = ['engage', 'gunfire', 'reform', ...RETREATING];
const STEPS: Record<State['phase'], readonly Kind[]> = {
  bidding: ['bidding', 'chooseSide', 'beginGame'],
  forces: ['beginGame', 'beginWar', 'beginYear', 'demobilize', 'draw', 'prize', 'reorganize', 'placeSquadron'],
  frigates: ['frigates'],
  movement: ['orders', 'endMovement', ...MOVING],
  combat: ['chooseBattle', ...FIGHTING],
  scoring: ['control', 'capture', 'score'],
  return: ['return', 'endYear'],
  repairs: ['repair', 'endYear'],
};
const AT_SEA: readonly Kind[] = [...STEPS.movement, ...STEPS.combat, ...STEPS.scoring, 'return'];

function checkPlaces(state: State, step: Kind, report: Report): void {
  const mustering = state.phase === 'forces' && step !== 'placeSquadron';
  for (const side of SIDES) {
    const { squadrons, reserve } = state.forces[side];
    const at = within(report, 'forces', side);
    if (mustering && isSetUp(state) && squadrons.length > 0) at(['squadrons'], 'must be empty before the set-up');
    for (const [index, { port, area, moved, token }] of squadrons.entries()) {
      const isOff = port === null && area === null;
      if ((isOff && step !== 'placeSquadron') || isOff !== (token === 0))
        at(['squadrons', index], 'must be on the map, with a token');
      if (moved && (state.phase === 'frigates' || step === 'placeSquadron'))
        at(['squadrons', index, 'moved'], 'cannot be true before movement');
      if (area !== null && !(moved && AT_SEA.includes(step))) at(['squadrons', index, 'area'], 'cannot be at sea now');
    }
    const stray = reserve.findIndex(({ port }) => port === null);
    if (stray >= 0 && !mustering && !RETREATING.includes(step)) at(['reserve', stray, 'port'], 'must be a port');
  }
}

function checkEncounters(state: State, step: Kind, report: Report): void {
  // A squadron that is still under way may share its area with anyone.
  const passing = state.move?.squadron;
  for (const side of SIDES) {
    const areas = state.forces[side].squadrons.flatMap(({ id, area }) => (area === null || id === passing ? [] : area));
    reportRepeats(areas, (_path, message) => report(['forces', side, 'squadrons'], message), 'area');
    for (const area of areas.filter(
      (it) => !state.battles.includes(it) && squadronAt(state, enemyOf(side), it, passing),
    )) {
      report(['battles'], `lacks ${area}, where both sides are at sea`);
    }
  }
  reportRepeats(state.battles, within(report, 'battles'), 'area');
  const except = step === 'move' || step === 'search' ? passing : undefined;
  for (const [index, area] of state.battles.entries()) {
    const isEnding = state.battle?.area === area && RETREATING.includes(step);
    if (!isEnding && !SIDES.every((side) => squadronAt(state, side, area, except)))
      report(['battles', index], 'lacks a squadron of each side');
    if (state.phase !== 'movement' && state.phase !== 'combat') report(['battles', index], 'was never fought');
  }
}

function checkMove(state: State, step: Kind, report: Report): void {
  const { move } = state;
  if (MOVING.includes(step) !== (move !== null)) report(['move'], 'does not agree with the agenda');
  if (!move) return;
  const squadron = state.forces[move.side].squadrons.find(({ id }) => id === move.squadron);
  const area = move.route.at(-1) ?? '';
  const hasEnded = step === 'wear' || step === 'station';
  if (squadron?.area !== area && !(squadron?.port && step === 'wear'))
    report(['move', 'route'], 'does not end where the squadron is');
  const hasMet = squadron?.area && squadronAt(state, enemyOf(move.side), area);
  if (
    step === 'search' &&
    (!hasMet || state.battles.includes(area) || squadronAt(state, move.side, area, move.squadron))
  )
    report(['agenda'], 'has a search without two squadrons');
  if (step === 'move' && hasMet && !state.battles.includes(area) && !move.met.includes(area))
    report(['agenda'], 'skips a search that is due');
  if (step === 'station' && (move.side !== 'england' || !state.options.onStation))
    report(['agenda'], 'has a squadron that cannot go on station');
  if (move.bound && !['friendly', 'neutral'].includes(standing(state, move.bound, move.side)))
    report(['move', 'bound'], 'is not a port that it may enter');
  if (hasEnded && hasMet && !state.battles.includes(area))
    report(['move'], 'has ended beside an enemy without a battle');
}

function checkBattle(state: State, step: Kind, report: Report): void {
  const { battle } = state;
  if (FIGHTING.includes(step) !== (battle !== null)) report(['battle'], 'does not agree with the agenda');
  if (!battle) return;
  if (!state.battles.includes(battle.area)) report(['battle', 'area'], 'has no Battle marker');
  if ((step === 'engage') !== (battle.round === 0)) report(['battle', 'round'], 'does not agree with the agenda');
  if (SIDES.some((side) => squadronAt(state, side, battle.area)?.ships.length === 0))
    report(['battle'], 'has a line with no ships');
}

/** What one step clears up must be gone in the steps after it. */
function checkLeftovers(state: State, step: Kind, report: Report): void {
  const { phase, peaceYear, year } = state;
  const isAtWar = AT_SEA.includes(step) && step !== 'return';
  if (OPENING.includes(step) && !isSetUp(state)) report(['year'], `is not a war's first, and so has no step ${step}`);
  if (peaceYear !== null && (peaceYear > year || (peaceYear === year && (isAtWar || phase === 'frigates'))))
    report(['peaceYear'], 'does not agree with the year and the phase');
  if (!isAtWar && state.losses.length > 0) report(['losses'], 'were never scored');
  if (!isAtWar && state.abandoned.length > 0) report(['abandoned'], 'must be empty until a battle is fought');
  if (!isAtWar && phase !== 'frigates' && SIDES.some((side) => state.frigates[side].length > 0))
    report(['frigates'], 'cannot be at sea now');
  const isPastPrizes =
    step === 'reorganize' || step === 'placeSquadron' || phase === 'frigates' || phase === 'movement';
  if (isPastPrizes && state.prizes.length > 0) report(['prizes'], 'were never commissioned');
  if (OPENING.includes(step) && step !== 'placeSquadron' && state.veterans.length > 0)
    report(['veterans'], 'must be empty before they are drawn');
  for (const side of phase === 'combat' || phase === 'scoring' ? SIDES : []) {
    const { squadrons, reserve } = state.forces[side];
    if ([...squadrons, ...reserve].some(({ port }) => port !== null && standing(state, port, side) === 'hostile'))
      report(['forces', side], 'lie in an enemy port after movement');
  }
}

function checkFrames({ agenda }: State, report: Report): void {
  for (const [index, frame] of agenda.entries()) {
    if (frame.kind === 'capture') reportRepeats(frame.tried, within(report, 'agenda', index, 'tried'), 'area');
    if (frame.kind === 'orders' && frame.side === 'england' && frame.moves > 1)
      report(['agenda', index, 'moves'], 'must be 1 for England');
  }
}

/** Reports an agenda that could not carry the game on. */
export function checkSequence(state: State, report: Report): void {
  const { agenda, phase } = state;
  const step = agenda.at(-1)?.kind;
  if (step === undefined) return;
  const expected = MOVING.includes(step) ? 2 : 1;
  if (agenda.length !== expected || (expected === 2 && agenda[0]?.kind !== 'orders'))
    report(['agenda'], 'is not a possible sequence of steps');
  if (!STEPS[phase].includes(step)) report(['phase'], `has no step ${step}`);
  checkFrames(state, report);
  checkLeftovers(state, step, report);
  checkPlaces(state, step, report);
  checkEncounters(state, step, report);
  checkMove(state, step, report);
  checkBattle(state, step, report);
}
