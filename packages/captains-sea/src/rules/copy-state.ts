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
  scenario: state.scenario,
  phase: state.phase,
  impulse: state.impulse,
  wind: state.wind,
  initiative: state.initiative,
  smoke: state.smoke,
  discards: state.discards,
  orders: state.orders,
  attacks: state.attacks,
  melee: state.melee,
  sides: state.sides,
  ships: state.ships,
  agenda: state.agenda,
});
