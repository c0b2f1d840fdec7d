// An action is legal exactly when it is offered. The reasons are worked out only for one that is not.
import { copyOf, freezeNew, isRecord, sameJson, sizeOf } from '../data/json.js';
import { pathText } from '../data/report.js';
import { issuesIn } from '../data/shape.js';
import type { BaseAction, BasePack, BaseState } from '../engine.js';
import { listOf, quoted } from '../english.js';
import { InvalidDataError, type Refusal } from '../errors.js';
import { hasReferee, isReferee } from '../referee/seat.js';
import type { CommonRefusalCode } from '../text/common.js';
import { type Cause, Wording } from '../text/wording.js';
import { chanceOffers } from './chance.js';
import { forbidding } from './house.js';
import { type AnyAsking, codeFor, type Position, picksOf, type Runtime, topFrame } from './loose.js';
import { buildView, decisionOf } from './views.js';

const NONE: readonly BaseAction[] = [];
const LONGEST_CAUSE = 200;
const LARGEST_ACTION = 10_000;

function printedOffers(rules: Runtime, position: Position, player: string): readonly BaseAction[] {
  if (position.chance) return chanceOffers(position.chance);
  const frame = topFrame(position.state);
  const code = codeFor(rules, frame);
  if ('run' in code) return NONE;
  if ('resolve' in code) return code.offers(position, frame, player, picksOf(position.state, player));
  const answers = code.offers(position, frame, player);
  const extras = rules.anyTime && !isReferee(position.state, player) ? rules.anyTime.offers(position, player) : NONE;
  return extras.length > 0 ? [...answers, ...extras] : answers;
}

/** A pending seat's offers, not yet frozen. */
export function workOutOffers(rules: Runtime, position: Position, player: string): readonly BaseAction[] {
  const offers = printedOffers(rules, position, player);
  if (position.chance || !rules.house?.some(({ forbid }) => forbid)) return offers;
  const view = buildView(rules, position, player);
  const allowed = offers.filter((offer) => !forbidding(rules, offer, view));
  // What may be done at any time leaves the question open, so it is no way on.
  return allowed.some(({ type }) => !rules.anyTime?.takes.includes(type)) ? allowed : offers;
}

// Freezing costs five times as much as making an offer. A run of picks can save it by offering the same objects again,
// in the same order: those that were in the last list are frozen already.
let lastFrozen = NONE;

function frozen(offers: readonly BaseAction[]): readonly BaseAction[] {
  let place = 0;
  for (const offer of offers) {
    while (place < lastFrozen.length && lastFrozen[place] !== offer) place++;
    if (place === lastFrozen.length) freezeNew(offer);
  }
  lastFrozen = offers;
  return offers;
}

/** A seat's offers, worked out once for each position. */
export function offersOf(rules: Runtime, position: Position, player: unknown): readonly BaseAction[] {
  const { pending, offers } = position;
  for (let index = 0; index < pending.length; index++) {
    if (pending[index]?.player !== player) continue;
    offers[index] ??= frozen(workOutOffers(rules, position, player as string));
    return offers[index] as readonly BaseAction[];
  }
  return NONE;
}

/** The offer that the caller's action equals. Rule code sees only this one, never the caller's object. */
export function matchingOffer(rules: Runtime, position: Position, action: unknown): BaseAction | undefined {
  if (!isRecord(action)) return undefined;
  const offers = offersOf(rules, position, action.player);
  return offers[(offers as readonly unknown[]).indexOf(action)] ?? offers.find((offer) => sameJson(offer, action));
}

/** How many of a seat's picks, from the first, were each among the choices. */
export function soundPicks(rules: Runtime, pack: BasePack, state: BaseState, player: string): number {
  const frame = topFrame(state);
  const code = codeFor(rules, frame);
  if (!('resolve' in code)) return 0;
  const context = { state, pack };
  const picks = picksOf(state, player);
  const bad = picks.findIndex((pick, index) => {
    const earlier = picks.slice(0, index);
    const offers = code.ask(context, frame, player, earlier) ? code.offers(context, frame, player, earlier) : [];
    return !offers.some((offer) => sameJson(offer, pick));
  });
  return bad < 0 ? picks.length : bad;
}

/** A cause that every game shares. It cites the sequence of play, which gives nothing away. */
const common = (code: CommonRefusalCode, params: object = {}): Cause => ({ code, params });

/** The cause for what is no action, or no list of them. */
export const malformed = (fault: 'notAnAction' | 'notAList' | 'tooLarge' | 'field', cause = ''): Cause =>
  common('MALFORMED_ACTION', { fault, cause });

/** Refuses to answer a question about a seat that the game does not have. */
export function checkSeat(state: BaseState, player: string): void {
  const { players } = state;
  if (player === 'chance' || players.includes(player) || isReferee(state, player)) return;
  throw new InvalidDataError({
    path: 'player',
    message: `${quoted(player)} is not a seat; they are ${listOf(players)}`,
  });
}

/** Why nothing can be done in that seat's name, if so. */
export function refuseSeat({ outcome, players }: BaseState, player: unknown, seats = players): Cause | null {
  if (outcome) return common('GAME_OVER');
  return seats.includes(player as string)
    ? null
    : common('UNKNOWN_PLAYER', { given: quoted(player), seats: [...players] });
}

function refuseShape(rules: Runtime, action: Record<string, unknown>): Cause | null {
  if (sizeOf(action, LARGEST_ACTION) > LARGEST_ACTION) return malformed('tooLarge');
  const issues = issuesIn(rules.schemas.action, action);
  // The seat has been checked apart, so that acting for the wrong one has its own code.
  const issue = issues.find(({ path }) => path[0] !== 'player');
  if (!issue) return null;
  if (issue.path[0] === 'type') return common('UNKNOWN_ACTION', { title: rules.title, given: quoted(action.type) });
  return malformed('field', `${pathText('action', issue.path)}: ${issue.message}`.slice(0, LONGEST_CAUSE));
}

function refuseAnswer(rules: Runtime, position: Position, asking: AnyAsking, action: BaseAction): Cause {
  const { rule, id, params } = decisionOf(rules, position, asking);
  const question = { id, params };
  const frame = topFrame(position.state);
  const code = codeFor(rules, frame);
  const printed = rules.house && printedOffers(rules, position, action.player).find((it) => sameJson(it, action));
  let own: Cause | null | undefined;
  if (position.chance) own = null;
  else if (printed) own = forbidding(rules, printed, buildView(rules, position, action.player));
  else if ('answer' in code && rules.anyTime?.takes.includes(action.type) && !isReferee(position.state, action.player))
    own = rules.anyTime.refuse?.(position, action);
  else if ('run' in code || !code.takes.includes(action.type)) {
    return { code: 'WRONG_MOMENT', rule, params: { given: quoted(action.type), question } };
  } else if ('answer' in code) own = code.refuse?.(position, frame, action);
  else own = code.refuse?.(position, frame, action, picksOf(position.state, action.player));
  return own ?? { code: 'NOT_OFFERED', rule, params: { question } };
}

function causeOf(rules: Runtime, position: Position, action: unknown): Cause {
  if (!isRecord(action) || typeof action.type !== 'string' || typeof action.player !== 'string') {
    return malformed('notAnAction');
  }
  const { state, pending } = position;
  const seats = [...state.players, 'chance', ...(hasReferee(state) ? ['referee'] : [])];
  const early = refuseSeat(state, action.player, seats) ?? refuseShape(rules, action);
  if (early) return early;
  const asking = pending.find(({ player }) => player === action.player);
  if (asking) return refuseAnswer(rules, position, asking, action as unknown as BaseAction);
  return common('WRONG_PLAYER', { given: action.player, awaited: pending.map(({ player }) => player) });
}

/** Why an action that was not offered is refused. It shares nothing with the state. */
export const refusalOf = (rules: Runtime, position: Position, action: unknown): Refusal =>
  copyOf(
    new Wording(rules.vocabulary, position).refusal(causeOf(rules, position, action), isRecord(action) ? action : {}),
  );
