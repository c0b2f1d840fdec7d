// Is the agenda of a well-formed state one that play could have left, with no step of the turn missing?
import type { Report } from '@age-of-sail/core/authoring';
import { findShip } from './fleet/ships.js';
import { sequenceOfPlay } from './turn.js';
import type { Frame, Side, State } from './types.js';

type Kind = Frame['kind'];
type Kinds = ReadonlySet<Kind>;

const kinds = (...list: Kind[]): Kinds => new Set(list);

const SETTING_UP = kinds('setUp', 'sealedBids', 'auction', 'edge', 'deployment', 'openingSail');
const DECLARING = kinds('declaration', 'assembly', 'commandsDeclared', 'strays');
const IN_A_ROUND = kinds('cardChoice', 'cardInitiative', 'orderChoice', 'cardActivation');
const UNDER_ORDERS = kinds('commandActivation', 'activationStart', 'activation');
const BOARDING = kinds('meleePhase', 'boarding', 'allotment', 'fights');

/** The frames that belong inside a ship's activation, and so lie above its frame. */
const WITHIN_ACTIVATION = kinds(
  ...(['tackRoll', 'passage', 'evasion', 'evasionRoll', 'passageSettled', 'grappleFire', 'grappleRoll'] as const),
  ...([
    'defensiveFire',
    'opportunityFire',
    'asSheBears',
    'aim',
    'shot',
    'exchange',
    'transfer',
    'newFlagship',
  ] as const),
);

/** The frames of which only one can be on the agenda. */
const SINGLE = kinds(
  ...DECLARING,
  ...IN_A_ROUND,
  ...UNDER_ORDERS,
  ...(['activationChoice', 'ordersEnd', 'meleePhase', 'tackRoll', 'grappleFire', 'grappleRoll'] as const),
);

/** The frames that lead to the next ship's activation. */
const BEFORE_ACTIVATION = kinds(...IN_A_ROUND, 'activationChoice', 'ordersEnd', 'commandActivation', 'activationStart');

const nameOf = (frame: Frame): string =>
  frame.kind === 'status' ? frame.step : frame.kind === 'towing' ? `towing ${frame.side}` : frame.kind;

const STEPS_OF_A_TURN = kinds(
  ...(['turn', 'commandPhase', 'discards', 'cardRound', 'initiative', 'meleeStart'] as const),
  ...(['status', 'towing', 'breakChecks', 'turnEnd'] as const),
);

/** The step of the turn that must come next after a kind of frame; `null` if it could be any, or none. */
function stepAfter({ options }: State, kind: Kind): string | null {
  const cards = options.initiativeCards;
  if (SETTING_UP.has(kind)) return 'turn';
  if (DECLARING.has(kind)) return cards ? 'discards' : 'initiative';
  if (IN_A_ROUND.has(kind)) return 'cardRound';
  if (kind === 'activationChoice') return cards ? 'no step' : 'meleeStart';
  if (kind === 'ordersEnd' || UNDER_ORDERS.has(kind)) return cards ? 'cardRound' : 'meleeStart';
  return BOARDING.has(kind) ? 'fires' : null;
}

function placeFault(state: State, frame: Frame, below: ReadonlySet<Kind>): string | null {
  const { kind } = frame;

  const needsMover = WITHIN_ACTIVATION.has(kind) || (kind === 'cardWindow' && frame.moment === 'step');
  if (needsMover && !below.has('activation')) return 'is part of an activation, but none is under way';
  if (kind === 'activation' && !state.activation) return 'must be the one activation under way';
  if (BEFORE_ACTIVATION.has(kind) && below.has('activation')) return 'starts an activation inside another';
  if (SINGLE.has(kind) && below.has(kind)) return 'is on the agenda twice';
  if (UNDER_ORDERS.has(kind) && !(state.orders && below.has('ordersEnd'))) return 'is under no orders';
  if (kind === 'ordersEnd' && !state.options.initiativeCards && !below.has('activationChoice'))
    return 'skips the other activations';
  if ((kind === 'declaration' || kind === 'assembly') && !below.has('commandsDeclared'))
    return 'skips the end of its phase';
  if (BOARDING.has(kind) && kind !== 'meleePhase' && !below.has('meleePhase')) return 'skips the other melees';
  if ((kind === 'cardWindow' || kind === 'cardTarget') && !state.options.initiativeCards)
    return 'needs initiative cards';
  if (kind === 'cardChoice' && !below.has('cardInitiative')) return 'skips the initiative';
  if (kind === 'cardInitiative' && !below.has('orderChoice')) return 'skips the activations';
  if (kind === 'grappleFire' && !below.has('grappleRoll')) return 'skips the grappling roll';
  if ((kind === 'grappleFire' || ('together' in frame && frame.together)) && !below.has('exchange')) {
    return 'is half of an exchange that is not on the agenda';
  }
  return null;
}

function fieldFault(state: State, frame: Frame, below: ReadonlySet<Kind>): string | null {
  switch (frame.kind) {
    case 'strays':
      return frame.next < frame.ships.length ? null : 'is past the end of its ships';
    case 'allotment':
      return below.has('boarding') && frame.ships.length > 0 && frame.strength >= frame.ships.length
        ? null
        : 'must split a strength between the enemies of a boarding ship';
    case 'melee':
    case 'meleeLoss':
      return frame.parties.length > 0 ? null : 'has no attacker';
    case 'aim':
    case 'shot': {
      const mover = state.activation?.ship;
      if (frame.ship === frame.target) return 'fires at the firer';
      if (frame.mode === 'attack') return frame.ship === mover ? null : 'is an attack by a ship that is not active';
      const isBroadside = frame.guns === 'port' || frame.guns === 'starboard';
      return isBroadside && (frame.target === mover || frame.ship === mover) ? null : 'is no answer to the active ship';
    }
    case 'grappleFire':
    case 'grappleRoll':
      return frame.target === state.activation?.grappling ? null : 'names a ship that is not being grappled';
    case 'tackRoll':
      return state.activation?.stage === 'tacking' ? null : 'ends a tack that has not begun';
    case 'sinkingRoll':
    case 'foundering':
    case 'strikeRoll':
    case 'strike':
      return findShip(state, frame.ship)?.status === 'afloat' ? null : 'names a ship that is not afloat';
    case 'breakRoll':
    case 'breaking':
      return state.ships.some(({ nation }) => nation === frame.nation) ? null : 'names a nation that has no ship';
    default:
      return null;
  }
}

/** Whether a frame leads to a side's use of the initiative card that it has shown. */
const usesCard = (frame: Frame, side: string): boolean =>
  frame.kind === 'orderChoice' || (frame.kind === 'cardActivation' && (frame.first || frame.side === side));

/** Whether a frame leads to the deployment of a side. */
function deploys({ battle, options }: State, frame: Frame, side: Side): boolean {
  if (frame.kind === 'deployment' || frame.kind === 'edge') return frame.side === side.id;
  if (frame.kind !== 'setUp' || !(battle.duel || options.designYourOwn)) return false;
  return frame.step === 'rolls' || frame.step === 'deployment' || (frame.step === 'defenderArea' && !side.attacker);
}

/** What the state holds only while a certain frame waits to use it. */
function checkWaiting(state: State, due: ReadonlySet<Kind>, report: Report): void {
  const { activation, agenda, orders, sides, ships } = state;
  if (activation && !due.has('activation')) report(['activation'], 'is not on the agenda');
  if (orders && !due.has('ordersEnd')) report(['orders'], 'are never ended');
  if (activation?.held.length && !due.has('exchange')) report(['activation', 'held'], 'are never marked');
  if (activation?.grappling && !due.has('grappleRoll')) report(['activation', 'grappling'], 'is never rolled for');
  const shown = sides.findIndex(({ id, card }) => card !== null && !agenda.some((frame) => usesCard(frame, id)));
  if (shown >= 0) report(['sides', shown, 'card'], 'is never used');
  for (const side of sides) {
    const index = ships.findIndex((ship) => ship.side === side.id && ship.status === 'undeployed');
    if (index >= 0 && !(due.has('setUp') && agenda.some((frame) => deploys(state, frame, side)))) {
      report(['ships', index, 'status'], 'is never deployed');
    }
  }
}

/** Reports a frame that is out of place, and a step of the turn that is missing. */
export function checkAgenda(state: State, report: Report): void {
  const { agenda } = state;
  if (state.outcome) return;
  const steps = agenda[0]?.kind === 'turn' ? ['turn'] : sequenceOfPlay(state).map(nameOf).reverse();
  const below = new Set<Kind>();
  let count = 0;
  agenda.forEach((frame, index) => {
    let fault: string | null;
    if (STEPS_OF_A_TURN.has(frame.kind) || index === 0) {
      const isInOrder = index === count && nameOf(frame) === steps[count];
      count++;
      fault = isInOrder ? null : 'is not the step of the turn that belongs there';
    } else {
      const next = stepAfter(state, frame.kind);
      fault = next && next !== steps[count - 1] ? 'does not belong to this part of the turn' : null;
    }
    fault = placeFault(state, frame, below) ?? fault ?? fieldFault(state, frame, below);
    if (fault) report(['agenda', index], fault);
    below.add(frame.kind);
  });
  checkWaiting(state, below, report);
}
