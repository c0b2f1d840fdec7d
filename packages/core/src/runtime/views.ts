import { copyOf } from '../data/json.js';
import type { BaseEvent, BaseView } from '../engine.js';
import { type AnyRules, type Position, picksOf } from './loose.js';
import type { Editable } from './rules.js';

/** The events that a seat sees, without the marks that would show that another form exists. */
export function eventsFor(events: readonly BaseEvent[], player: string | null): readonly BaseEvent[] {
  const seen: BaseEvent[] = [];
  for (const event of events) {
    if (event.seenBy === undefined && event.hiddenFrom === undefined) seen.push(event);
    else if (event.seenBy === undefined ? event.hiddenFrom !== player : event.seenBy === player) {
      const { seenBy: _seenBy, hiddenFrom: _hiddenFrom, ...shown } = event;
      seen.push(shown);
    }
  }
  return seen;
}

/** A seat's view, which shares nothing with the state. The `'chance'` seat sees what a spectator does, and its own question. */
export function buildView(rules: AnyRules, position: Position, player: string | null): BaseView {
  const { state } = position;
  const view = rules.view(position, player === 'chance' ? null : player) as Editable<BaseView>;
  view.game = state.game;
  view.pack = state.pack;
  view.players = state.players;
  view.options = state.options;
  view.player = player;
  view.turn = state.turn;
  view.turnLimit = state.turnLimit;
  view.pending = position.pending.map((decision) =>
    decision.player === player ? decision : { player: decision.player },
  );
  view.picks = player === null ? [] : picksOf(state, player);
  view.events = eventsFor(state.events, player);
  view.outcome = state.outcome;
  return copyOf(view);
}
