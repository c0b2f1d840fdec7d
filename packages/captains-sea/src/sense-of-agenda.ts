// Is the agenda one that play could have made, and does it hold every step that the position calls for?
import { quoted, type Report, within } from '@age-of-sail/core/authoring';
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
/** The phases that have a step, and the steps that can come straight after it. If none is listed, any can. */
type Place = readonly [phases: readonly State['phase'][], ...followedBy: Kind[]];

const inCycle = (...followedBy: Kind[]): Place => [['impulses'], ...followedBy];
const inMelee = (...followedBy: Kind[]): Place => [['melee'], ...followedBy];
const inHousekeeping = (...followedBy: Kind[]): Place => [['housekeeping'], ...followedBy];

const AFTER_DAMAGE: Place = [['impulses', 'melee', 'housekeeping']];
const MOVES: readonly Kind[] = ['move', 'moveOrder', 'plot'];
const TACKING = inCycle('leaveIrons', ...MOVES);
const FIRING = inCycle('attack', 'doubleShot', 'ceaseFire');
const ENDS_IMPULSE = inCycle('grapple', 'impulse');
const BEFORE_STRIKE = inHousekeeping('rally', 'fightFire', 'repair', 'ruinedSections', 'strikeCheck');
const AFTER_STRIKE = inHousekeeping('workSail', 'disengage', 'updateSmoke');

/** §4.0 The place of each step. A change of sail rests on nothing and leads to nothing. */
const FRAME_PLACES: Readonly<Record<Exclude<Kind, 'phase' | 'roll'>, Place | null>> = {
  sealedBids: [['bidding'], 'phase'],
  openBid: [['bidding'], 'phase'],
  clearForAction: [['setup'], 'phase'],
  assignCrew: [['crew'], 'phase'],
  handLimit: AFTER_DAMAGE,
  moraleCheck: AFTER_DAMAGE,
  hullHits: inCycle('crewHits', 'moraleCheck', 'attack', 'doubleShot', 'ceaseFire'),
  crewHits: AFTER_DAMAGE,
  casualties: AFTER_DAMAGE,
  leaveIrons: inCycle('leaveIrons', 'plot'),
  chooseTack: TACKING,
  plot: inCycle('reload', 'engage', 'impulse'),
  impulse: inCycle('phase'),
  moveOrder: [['impulses', 'bonusMove'], 'plot', 'bonusMove'],
  move: [['impulses', 'bonusMove'], ...MOVES, 'bonusMove'],
  freeTurn: inCycle(...MOVES),
  passingSide: [['impulses', 'bonusMove'], ...MOVES, 'passingSide', 'leaveIrons', 'grapple', 'impulse', 'bonusMove'],
  reload: inCycle('engage'),
  chooseLoads: inCycle('engage', 'grapple', 'impulse'),
  engage: inCycle('impulse'),
  declareFire: inCycle('declareFire', 'openFire'),
  openFire: ENDS_IMPULSE,
  oddDie: inCycle('oddDie', 'attack'),
  attack: FIRING,
  doubleShot: FIRING,
  ceaseFire: inCycle('chooseLoads'),
  grapple: ENDS_IMPULSE,
  board: inMelee('board', 'phase'),
  splitCrew: inMelee('splitCrew', 'meleeRoll'),
  meleeRoll: inMelee('support'),
  support: inMelee('support', 'meleeHits'),
  meleeHits: inMelee('pressAttack'),
  pressAttack: inMelee('board', 'phase'),
  volunteer: [['bonusMove'], 'volunteer', 'bonusMove'],
  bonusMove: [['bonusMove'], 'phase'],
  rally: BEFORE_STRIKE,
  fightFire: BEFORE_STRIKE,
  repair: BEFORE_STRIKE,
  ruinedSections: BEFORE_STRIKE,
  strikeCheck: inHousekeeping('workSail'),
  reprieve: inHousekeeping('workSail'),
  workSail: AFTER_STRIKE,
  changeSail: null,
  disengage: inHousekeeping('disengage', 'updateSmoke'),
  updateSmoke: inHousekeeping('drawCard'),
  drawCard: inHousekeeping('phase'),
  reshuffle: inHousekeeping('phase'),
};

const ROLL_PLACES: Readonly<Record<RollKind, Place>> = {
  initiative: [['initiative'], 'phase'],
  hullBonus: [['speed'], 'phase'],
  tack: TACKING,
  attack: FIRING,
  defense: FIRING,
  damage: FIRING,
  doubleShot: FIRING,
  morale: AFTER_DAMAGE,
  fireAboard: FIRING,
  grapple: ENDS_IMPULSE,
  melee: inMelee('support'),
  strain: [['bonusMove'], 'phase'],
  fireFighting: BEFORE_STRIKE,
  repair: BEFORE_STRIKE,
  ruinedSections: BEFORE_STRIKE,
  strike: inHousekeeping('workSail'),
  sailChange: AFTER_STRIKE,
  disengage: inHousekeeping('disengage', 'updateSmoke'),
};

/** Steps that one cause can call for twice. */
const MAY_REPEAT: readonly Kind[] = ['handLimit', 'moraleCheck'];
/** More than the longest agenda: a broadside from every section of six ships. */
const MOST_FRAMES = 200;

const IDENTITY = ['kind', 'ship', 'enemy', 'side', 'role', 'step', 'attack', 'track', 'section'];

function checkOrder(state: State, report: Report): void {
  const { agenda, phase } = state;
  const seen = new Set<string>();
  for (const [index, frame] of agenda.entries()) {
    if (frame.kind === 'phase') {
      if (index > 0) report([index], 'begins a phase inside another');
      continue;
    }
    const { kind } = frame;
    const [phases, ...followedBy] = (frame.kind === 'roll' ? ROLL_PLACES[frame.roll] : FRAME_PLACES[frame.kind]) ?? [];
    const identity = JSON.stringify(frame, IDENTITY);
    if (phases && !phases.includes(phase)) report([index], `is not a step of the ${phase} phase`);
    if (followedBy.length > 0 && !followedBy.some((next) => next === agenda[index - 1]?.kind)) {
      report([index], `must be followed by a step ${followedBy.map((next) => quoted(next)).join(' or ')}`);
    }
    if (seen.has(identity) && !MAY_REPEAT.includes(kind)) report([index], 'repeats a step');
    seen.add(identity);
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
