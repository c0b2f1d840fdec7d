import { copyOf } from '../data/json.js';
import type { BaseEvent, BaseState, BaseView, Decision } from '../engine.js';
import { isReferee } from '../referee/seat.js';
import { type Message, NO_PARAMS, type Params } from '../text/message.js';
import { withReasons, withTold } from '../text/reasons.js';
import { Wording } from '../text/wording.js';
import { type AnyAsking, codeFor, type Position, picksOf, type Runtime, topFrame } from './loose.js';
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

/** A question in words. Its parameters may be parts of the state. */
export function decisionOf({ vocabulary }: Runtime, position: Position, asking: AnyAsking): Decision {
  const { player, kind, secret = false } = asking;
  const [id, params] = [`prompt.${kind}`, (asking.params ?? NO_PARAMS) as Params];
  const wording = new Wording(vocabulary, position);
  const rule = asking.rule ?? (vocabulary.sections.get(id) as string);
  const decision = { player, kind, rule, prompt: wording.say(id, params), secret, id, params };
  if (!position.chance) return decision;
  const label = params.label as Message;
  return { ...decision, roll: position.chance.label.id, label: wording.say(label.id, label.params) };
}

/** The state with its events and outcome in this engine's language. */
export function inOwnWords({ vocabulary }: Runtime, position: Position): BaseState {
  if (position.language === vocabulary.language) return position.state;
  return withTold(position.state, (told) => withReasons(told, new Wording(vocabulary, position)));
}

function shownByReferee(rules: Runtime, position: Position, words: Wording): Partial<BaseView> | undefined {
  const frame = topFrame(position.state);
  const code = codeFor(rules, frame);
  return 'answer' in code ? code.shows?.(position, frame, (kind, id) => words.name(kind, id)) : undefined;
}

function viewOf(
  rules: Runtime,
  position: Position,
  state: BaseState,
  player: string | null,
  decide: (rules: Runtime, position: Position, asking: AnyAsking) => Decision,
): BaseView {
  const words = new Wording(rules.vocabulary, position);
  const isHosts = player === 'chance' || isReferee(state, player);
  const view = rules.view(position, isHosts ? null : player, words) as Editable<BaseView>;
  if (isReferee(state, position.pending[0]?.player)) Object.assign(view, shownByReferee(rules, position, words));
  view.game = state.game;
  view.pack = state.pack;
  if (state.houseRules) view.houseRules = state.houseRules;
  view.players = state.players;
  view.options = state.options;
  view.player = player;
  view.turn = state.turn;
  view.turnLimit = state.turnLimit;
  view.pending = position.pending.map((asking) =>
    asking.player === player ? decide(rules, position, asking) : { player: asking.player },
  );
  view.picks = player === null ? [] : picksOf(state, player);
  view.events = eventsFor(state.events, player);
  view.outcome = state.outcome;
  return view;
}

/** A seat's view, which shares the state's parts. A seat of the host's sees what a spectator does, and its own question. */
export const sharedView = (rules: Runtime, position: Position, player: string | null): BaseView =>
  viewOf(rules, position, inOwnWords(rules, position), player, decisionOf);

/** A seat's view, to be given out. */
export const buildView = (rules: Runtime, position: Position, player: string | null): BaseView =>
  copyOf(sharedView(rules, position, player));

function bareDecision(_rules: Runtime, _position: Position, asking: AnyAsking): Decision {
  const { player, kind, rule = '', secret = false, params = NO_PARAMS } = asking;
  return { player, kind, rule, prompt: '', secret, id: '', params: params as Params };
}

/** A seat's view for the computer alone. It shares the state's parts, and its question has no words. */
export const bareView = (rules: Runtime, position: Position, player: string | null): BaseView =>
  viewOf(rules, position, position.state, player, bareDecision);
