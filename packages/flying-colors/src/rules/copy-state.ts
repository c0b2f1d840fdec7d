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
