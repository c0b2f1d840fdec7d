// What is left to do at each moment of the sequence of play, and who is acting then.

import { type Editable, must, type Report } from '@age-of-sail/core/authoring';
import type { Arranging } from '@age-of-sail/core/testing';
import type { FlyingColors } from '../game.js';
import type { Activation } from '../model/activation.js';
import { ALL_CARDS } from '../model/cards.js';
import type { Ship, Side } from '../model/pieces.js';
import { findShip } from '../model/ships.js';
import { enemyOf, sideOf } from '../model/sides.js';
import type { Frame, State } from '../rules/builders.js';
import { effectsOf } from '../rules/cards/round.js';
import { awaitsActivation } from '../rules/command/activating.js';
import { isOutOfCommand } from '../rules/command/out-of-command.js';
import { freshActivation } from '../rules/movement/activation.js';
import { canMove, movementFor } from '../rules/movement/mover.js';
import { sequenceOfPlay } from '../rules/turn/sequence.js';
import { isBetween, isFrom, type Layout, type Moment, sideGiven } from './schema.js';

type Tools = Arranging<FlyingColors>;
type Arranged = Editable<State>;

/** The first of the cards that neither hurry a command nor hinder it, in the default pack. */
const QUIET_CARD = 10;

const SET_UP_STEPS: Partial<Record<Moment, readonly Frame<'setUp'>['step'][]>> = {
  setUp: ['rolls'],
  bid: ['bids', 'deployment', 'sail'],
  deploy: ['deployment', 'sail'],
  openingSail: ['sail'],
  turn: [],
};

/** The step of the turn that begins at each moment that is one. */
const STEPS: Partial<Record<Moment, string>> = {
  commands: 'commandPhase',
  initiative: 'initiative',
  discard: 'discards',
  chooseCard: 'cardRound',
  melee: 'meleeStart',
  fires: 'fires',
  drift: 'drift',
  strikes: 'strikes',
  sinking: 'sinking',
  castOff: 'towing',
  breakChecks: 'breakChecks',
  turnEnd: 'turnEnd',
};

/** The steps of the turn from one on; none if this game's turn has no such step. */
function stepsFrom(state: State, step: string): Frame[] {
  const steps = sequenceOfPlay(state);
  const first = steps.findIndex((frame) => (frame.kind === 'status' ? frame.step : frame.kind) === step);
  return first < 0 ? [] : steps.slice(first);
}

function dealHands(layout: Layout, state: Arranged): void {
  const handOf = ({ id }: Side): State['hands'][number] => {
    const { hand = [], discarded = [] } = sideGiven(layout, id);
    return { held: hand.toSorted((a, b) => a - b), discarded };
  };
  state.hands = [handOf(state.sides[0]), handOf(state.sides[1])];
}

/** Turns up the initiative cards of those sides that have yet to use theirs in this round. */
function showCards(layout: Layout, state: Arranged, sides: readonly string[]): void {
  for (const [index, side] of state.sides.entries()) {
    const { held = [], discarded = [] } = state.hands[index] ?? {};
    const taken = [...held, ...discarded, ...side.played];
    const free = ALL_CARDS.filter((card) => !taken.includes(card));
    const { card = free.find((it) => it >= QUIET_CARD) ?? free[0] ?? null } = sideGiven(layout, side.id);
    const edited: Editable<Side> = side;
    if (sides.includes(side.id)) edited.card = card;
    else if (sideGiven(layout, side.id).card) edited.played = [...side.played, must(card)];
  }
}

/** The ship that is acting, or whose command is. */
function actorIn(layout: Layout, state: State, report: Report): Ship | undefined {
  const { ship: id, side = layout.initiative } = layout;
  const canAct = (ship: Ship): boolean => awaitsActivation(state, { ...ship, activated: id ? false : ship.activated });
  const ship = id ? findShip(state, id) : state.ships.find((it) => (!side || it.side === side) && canAct(it));
  if (ship && canAct(ship)) return ship;
  report([id ? 'ship' : 'at'], id ? 'must name a ship of the battle that can act' : 'needs a ship that has yet to act');
  return undefined;
}

/** The activation of a ship that has got as far as the layout says. */
function activationOf(layout: Layout, state: Arranged, ship: Ship, { pack, report }: Tools): Activation {
  const { move = {} } = layout;
  const {
    failedCheck = state.orders?.outOfCommandOption === true && isOutOfCommand(state, ship, true),
    course = null,
    raked = [],
  } = move;
  if (failedCheck && !isOutOfCommand(state, ship, true))
    report(['move', 'failedCheck'], 'needs a ship that is out of command');
  const fresh = freshActivation(state, { ...ship, halfSpeed: move.halved ?? false }, failedCheck);
  const begun: Activation = {
    ...fresh,
    raked,
    doneSoFar: ship.marks.includes('rowed') ? [...fresh.doneSoFar, 'oars'] : fresh.doneSoFar,
  };

  const { allowance, helm, way } = movementFor({ state, pack, ship, activation: begun }).movement;
  const mustHaveMoved = isFrom(layout, 'grapple') && canMove(state, ship, begun);
  const {
    pointsLeft: left = mustHaveMoved ? Math.max(0, allowance - 1) : allowance,
    stopped = mustHaveMoved && allowance === 0,
  } = move;
  if (left > allowance) report(['move', 'pointsLeft'], `is more than her ${allowance} movement points`);
  if (stopped) return { ...begun, allowance, stage: 'stopped' };
  if (left < allowance)
    return { ...begun, allowance, stage: 'sailing', way: { ...way, left, sinceTurn: allowance - left, course } };
  return course
    ? { ...begun, allowance, way: { ...way, course }, doneSoFar: [...begun.doneSoFar, 'helm'] }
    : { ...begun, allowance, helm, way };
}

/** Gives a ship's side its orders, and returns the frames of her activation or of her command's. */
function framesOfOrders(layout: Layout, state: Arranged, ship: Editable<Ship>, tools: Tools): Frame[] {
  const { pack, report } = tools;
  const side: Editable<Side> = sideOf(state, ship.side);
  const { card } = side;
  const isOption = state.options.initiativeCards === true && card === null;
  const effects = isOption ? pack.outOfCommandCard.effects : card && effectsOf({ state, pack }, side.id, card);
  state.orders = { side: side.id, card: effects || null, outOfCommandOption: isOption, eventsOn: [] };
  if (card) Object.assign(side, { card: null, played: [...side.played, card] });
  const command = isOption ? null : ship.command;
  const fellows = command ? state.ships.filter((it) => it.command === command) : [];
  if (layout.at === 'nextShip') {
    if (!command) report(['ship'], 'must be in a command, and her side must have a card if cards are in use');
    return [{ kind: 'commandActivation', command: command ?? ship.id, begun: fellows.some((it) => it.activated) }];
  }
  ship.activated = true;
  const rest: Frame[] =
    command && fellows.some((it) => awaitsActivation(state, it))
      ? [{ kind: 'commandActivation', command, begun: true }]
      : [];
  if (!layout.move && !isFrom(layout, 'tack')) return [{ kind: 'activationStart', ship: ship.id }, ...rest];
  state.activation = activationOf(layout, state, ship, tools);
  return [{ kind: 'activation' }, ...rest];
}

/** The frames of the activation phase, at a moment within it. */
function framesOfActivations(layout: Layout, state: Arranged, tools: Tools): Frame[] {
  const { at, second = false } = layout;
  const hasCards = state.options.initiativeCards;
  const later = stepsFrom(state, hasCards ? 'cardRound' : 'meleeStart');
  const ship = isFrom(layout, 'nextShip') ? actorIn(layout, state, tools.report) : undefined;
  const side = ship?.side ?? layout.side ?? layout.initiative ?? state.sides[0].id;
  const enemy = enemyOf(state, side);
  state.initiative = layout.initiative ?? side;
  if (hasCards) showCards(layout, state, second && at !== 'chooseOrder' ? [side] : [side, enemy]);
  if (at === 'chooseOrder') return [{ kind: 'cardInitiative' }, { kind: 'orderChoice' }, ...later];
  if (!ship) {
    const isOpening = !hasCards && side === state.initiative && !state.ships.some(({ activated }) => activated);
    const { mayPass = isOpening } = layout;
    return [
      hasCards
        ? { kind: 'cardActivation', side, first: !second, maySitOut: mayPass }
        : { kind: 'activationChoice', side, mayPass },
      ...later,
    ];
  }
  const own = framesOfOrders(layout, state, ship, tools);
  const maySitOut = state.orders?.outOfCommandOption === true && !state.battle.duel;
  const answer: Frame[] = !hasCards
    ? [{ kind: 'activationChoice', side: enemy, mayPass: ship.command === null }]
    : second
      ? []
      : [{ kind: 'cardActivation', side: enemy, first: false, maySitOut }];
  return [...own, { kind: 'ordersEnd' }, ...answer, ...later];
}

const MEANT_FOR: readonly (readonly [keyof Layout, Moment, Moment])[] = [
  ['side', 'activate', 'aim'],
  ['ship', 'nextShip', 'aim'],
  ['move', 'activation', 'aim'],
  ['target', 'grapple', 'aim'],
  ['guns', 'defensiveFire', 'aim'],
  ['mayPass', 'activate', 'activate'],
  ['second', 'activate', 'aim'],
];

function framesAt(layout: Layout, state: Arranged, tools: Tools): Frame[] {
  const { at = 'activation' } = layout;
  const setUp = SET_UP_STEPS[at];
  if (setUp) return [...setUp.map((step) => ({ kind: 'setUp', step }) as const), { kind: 'turn' }];
  const step = STEPS[at];
  return step ? stepsFrom(state, step) : framesOfActivations(layout, state, tools);
}

/** Sets the phase, the cards, the orders and the agenda of a layout's moment. */
export function setMoment(layout: Layout, state: Arranged, tools: Tools): void {
  const { report } = tools;
  for (const [field, first, last] of MEANT_FOR) {
    if (layout[field] !== undefined && !isBetween(layout, first, last))
      report([field], `belongs only to ${first === last ? first : `the moments from ${first} to ${last}`}`);
  }
  for (const [index, { card }] of (layout.sides ?? []).entries()) {
    if (card && !isBetween(layout, 'chooseOrder', 'aim'))
      report(['sides', index, 'card'], 'belongs only to the moments from chooseOrder to aim');
  }
  const phases = [
    ['fires', 'status'],
    ['melee', 'melee'],
    ['chooseCard', 'activations'],
    ['commands', 'commands'],
  ] as const;
  state.phase = phases.find(([first]) => isFrom(layout, first))?.[1] ?? (state.turn > 1 ? 'status' : 'setUp');
  state.initiative = layout.initiative ?? (state.turn > 1 || isFrom(layout, 'melee') ? state.sides[0].id : null);
  dealHands(layout, state);
  state.agenda = framesAt(layout, state, tools).reverse();
  if (state.agenda.length === 0) report(['at'], 'does not come in a game with initiative cards (4.8.1)');
}
