// Is the agenda one that play could have made, and does it hold every step that the position calls for?
import { quoted, type Report, within } from '@age-of-sail/core';
import { handLimit, MOST_CARDS } from './cards/hand.js';
import { assigned } from './crew/tasks.js';
import { hasEmptySection } from './gunnery/reloading.js';
import { needsPlot } from './maneuver/plot.js';
import { checkFrame } from './sense-of-frames.js';
import { phaseAfter } from './sequence.js';
import { inAction, isGrappled } from './ship.js';
import { IMPULSES, type RollKind, SIDES } from './terms.js';
import type { Frame, State } from './types.js';

type Kind = Frame['kind'];
/** The phases that have a step, and the steps of which one must wait behind it. */
type Place = readonly [phases: readonly State['phase'][], ...followedBy: Kind[]];

const AFTER_DAMAGE: Place = [['impulses', 'melee', 'housekeeping']];
const MOVING: Place = [['impulses', 'bonusMove'], 'impulse', 'bonusMove'];
const FIRING: Place = [['impulses'], 'ceaseFire'];
const BEFORE_STRIKE: Place = [['housekeeping'], 'strikeCheck'];
const AFTER_STRIKE: Place = [['housekeeping'], 'updateSmoke'];

/** §4.0 The place of each step. A change of sail rests on nothing and leads to nothing. */
const FRAME_PLACES: Readonly<Record<Exclude<Kind, 'phase' | 'roll'>, Place | null>> = {
  sealedBids: [['bidding']],
  openBid: [['bidding']],
  clearForAction: [['setup']],
  assignCrew: [['crew']],
  handLimit: AFTER_DAMAGE,
  moraleCheck: AFTER_DAMAGE,
  hullHits: FIRING,
  crewHits: AFTER_DAMAGE,
  casualties: AFTER_DAMAGE,
  leaveIrons: [['impulses'], 'plot'],
  chooseTack: [['impulses'], 'plot'],
  plot: [['impulses'], 'impulse'],
  impulse: [['impulses']],
  moveOrder: MOVING,
  move: MOVING,
  freeTurn: [['impulses'], 'engage'],
  passingSide: MOVING,
  reload: [['impulses'], 'engage'],
  chooseLoads: [['impulses'], 'impulse'],
  engage: [['impulses'], 'impulse'],
  declareFire: [['impulses'], 'openFire'],
  openFire: [['impulses'], 'impulse'],
  oddDie: FIRING,
  attack: FIRING,
  doubleShot: FIRING,
  ceaseFire: [['impulses'], 'chooseLoads'],
  grapple: [['impulses'], 'impulse'],
  board: [['melee']],
  splitCrew: [['melee'], 'meleeRoll'],
  meleeRoll: [['melee'], 'meleeHits'],
  support: [['melee'], 'meleeHits'],
  meleeHits: [['melee'], 'pressAttack'],
  pressAttack: [['melee']],
  volunteer: [['bonusMove'], 'bonusMove'],
  bonusMove: [['bonusMove']],
  rally: BEFORE_STRIKE,
  fightFire: BEFORE_STRIKE,
  repair: BEFORE_STRIKE,
  ruinedSections: BEFORE_STRIKE,
  strikeCheck: AFTER_STRIKE,
  reprieve: AFTER_STRIKE,
  workSail: AFTER_STRIKE,
  changeSail: null,
  disengage: AFTER_STRIKE,
  updateSmoke: [['housekeeping'], 'drawCard'],
  drawCard: [['housekeeping']],
  reshuffle: [['housekeeping']],
};

const ROLL_PLACES: Readonly<Record<RollKind, Place>> = {
  initiative: [['initiative']],
  hullBonus: [['speed']],
  tack: [['impulses'], 'plot'],
  attack: FIRING,
  defense: FIRING,
  damage: FIRING,
  doubleShot: FIRING,
  morale: AFTER_DAMAGE,
  fireAboard: FIRING,
  grapple: [['impulses'], 'impulse'],
  melee: [['melee'], 'meleeHits'],
  strain: [['bonusMove']],
  fireFighting: BEFORE_STRIKE,
  repair: BEFORE_STRIKE,
  ruinedSections: BEFORE_STRIKE,
  strike: AFTER_STRIKE,
  sailChange: AFTER_STRIKE,
  disengage: AFTER_STRIKE,
};

/** Steps that nothing interrupts, so that they are only ever next. */
const ALWAYS_NEXT: readonly Kind[] = ['roll', 'freeTurn', 'chooseTack', 'openBid', 'declareFire', 'passingSide'];
/** Of those, the ones that may wait behind another of their kind. */
const IN_RUNS: readonly Kind[] = ['declareFire', 'passingSide'];
/** Steps that one cause can call for twice. */
const MAY_REPEAT: readonly Kind[] = ['handLimit', 'moraleCheck'];
/** More than the longest agenda: a broadside from every section of six ships. */
const MOST_FRAMES = 200;

const IDENTITY = ['kind', 'ship', 'enemy', 'side', 'role', 'step', 'attack', 'track', 'section'];

function checkOrder(state: State, report: Report): void {
  const { agenda, phase } = state;
  const behind = new Set<Kind>();
  const seen = new Set<string>();
  for (const [index, frame] of agenda.entries()) {
    if (frame.kind === 'phase') {
      if (index > 0) report([index], 'begins a phase inside another');
      continue;
    }
    const { kind } = frame;
    const [phases, ...followedBy] = (frame.kind === 'roll' ? ROLL_PLACES[frame.roll] : FRAME_PLACES[frame.kind]) ?? [];
    const ahead = agenda[index + 1];
    const identity = JSON.stringify(frame, IDENTITY);
    if (phases && !phases.includes(phase)) report([index], `is not a step of the ${phase} phase`);
    if (followedBy.length > 0 && !followedBy.some((next) => behind.has(next))) {
      report([index], `must be followed by a step ${followedBy.map((next) => quoted(next)).join(' or ')}`);
    }
    if (ahead && ALWAYS_NEXT.includes(kind) && !(ahead.kind === kind && IN_RUNS.includes(kind))) {
      report([index], 'cannot be interrupted');
    }
    if (seen.has(identity) && !MAY_REPEAT.includes(kind)) report([index], 'repeats a step');
    if (kind === 'impulse' && index > 1) report([index], 'must be the last step of its phase');
    seen.add(identity);
    behind.add(kind);
  }
}

function checkPhase({ agenda, phase, impulse, ships }: State, report: Report): void {
  const [last, cycle] = agenda;
  // §15.0 No bonus move follows a melee.
  const next = [phaseAfter(phase), ...(phase === 'melee' ? ['housekeeping'] : [])];
  // Alone, the frame is about to begin its phase; under others, it waits for the present phase to end.
  if (last?.kind !== 'phase' || !(cycle ? next : [phase]).includes(last.phase)) {
    report(['agenda', 0], 'must carry the game on to the next phase');
  }
  if (cycle?.kind !== 'impulse') {
    if (impulse !== null) report(['impulse'], 'must be null outside the activation cycle');
  } else if (cycle.after !== (impulse ?? 0) && !(cycle.after === IMPULSES && ships.some(isGrappled))) {
    report(['agenda', 1, 'after'], 'is not the present impulse');
  }
}

/** Reports what the position calls for and no frame would do. */
function checkDueSteps(state: State, report: Report): void {
  const { agenda } = state;
  const has = (...kinds: Kind[]): boolean => agenda.some(({ kind }) => kinds.includes(kind));
  const names = (id: string, ...kinds: Kind[]): boolean =>
    agenda.some(
      (frame) =>
        kinds.includes(frame.kind) &&
        ('ships' in frame ? frame.ships.includes(id) : 'ship' in frame && frame.ship === id),
    );
  const isSettingUp = state.phase === 'bidding' || has('clearForAction');
  if (state.orders.length > 0 && !has('openFire')) report(['orders'], 'would never be fired');
  if (state.attacks.length > 0 && !has('ceaseFire')) report(['attacks'], 'would never be finished');
  if ((state.melee !== null) !== has('pressAttack')) report(['melee'], 'does not fit the steps that are left');
  for (const side of SIDES) {
    const isCut = agenda.some((frame) => frame.kind === 'handLimit' && frame.side === side);
    const most = isSettingUp ? 0 : isCut ? MOST_CARDS : handLimit(state, side);
    if (state.sides[side].hand.length > most) report(['sides', side, 'hand'], `has more than ${most} cards`);
  }
  for (const [index, ship] of state.ships.entries()) {
    if (!inAction(ship)) continue;
    const { id, plot } = ship;
    const inShip = within(report, 'ships', index);
    if (hasEmptySection(ship) && !isSettingUp && !has('chooseLoads'))
      inShip(['loads'], 'has a section that would never be loaded');
    if (assigned(ship.tasks) > ship.crew && !names(id, 'casualties'))
      inShip(['tasks'], `take more than her ${ship.crew} crew points`);
    if (!has('impulse')) continue;
    if (needsPlot(ship) && !has('plot')) inShip(['plot'], 'is missing, and would not be selected');
    if ((plot !== null && plot.paid === plot.cost) !== names(id, 'move', 'moveOrder')) {
      inShip(['plot'], 'must be paid for just when she is about to carry it out');
    }
    if (ship.activations.some((it) => it <= (state.impulse ?? 0)))
      inShip(['activations'], 'has an impulse that has been played');
  }
}

/** Reports what is impossible in the agenda of a game that goes on. */
export function checkAgenda(state: State, report: Report): void {
  if (state.agenda.length > MOST_FRAMES) {
    report(['agenda'], `has more than ${MOST_FRAMES} steps`);
    return;
  }
  checkPhase(state, report);
  checkOrder(state, within(report, 'agenda'));
  checkDueSteps(state, report);
  let attacksAreCleared = false;
  for (const [index, frame] of [...state.agenda.entries()].reverse()) {
    checkFrame(attacksAreCleared ? { ...state, attacks: [] } : state, frame, within(report, 'agenda', index));
    attacksAreCleared ||= frame.kind === 'ceaseFire' || frame.kind === 'openFire';
  }
}
