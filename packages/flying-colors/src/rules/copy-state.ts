import type { Activation } from '../model/activation.js';
import type { State } from './builders.js';

/** A shallow copy, written out because V8 is slow to spread so wide an object. */
export const copyState = (state: State): State => ({
  game: state.game,
  pack: state.pack,
  players: state.players,
  options: state.options,
  turn: state.turn,
  turnLimit: state.turnLimit,
  dice: state.dice,
  picks: state.picks,
  events: state.events,
  outcome: state.outcome,
  battle: state.battle,
  phase: state.phase,
  windTowards: state.windTowards,
  sides: state.sides,
  initiative: state.initiative,
  ships: state.ships,
  commanders: state.commanders,
  links: state.links,
  orders: state.orders,
  activation: state.activation,
  effects: state.effects,
  hands: state.hands,
  agenda: state.agenda,
});

/** The same for an activation, which nearly every step changes. */
export const copyActivation = (activation: Activation): Activation => ({
  ship: activation.ship,
  stage: activation.stage,
  failedCheck: activation.failedCheck,
  startedAdjacent: activation.startedAdjacent,
  startedLinked: activation.startedLinked,
  riggingPenalty: activation.riggingPenalty,
  allowance: activation.allowance,
  way: activation.way,
  speedChange: activation.speedChange,
  helm: activation.helm,
  doneSoFar: activation.doneSoFar,
  transfers: activation.transfers,
  lastClear: activation.lastClear,
  entered: activation.entered,
  crossings: activation.crossings,
  raked: activation.raked,
  balked: activation.balked,
  calledOff: activation.calledOff,
  grappling: activation.grappling,
  held: activation.held,
});
