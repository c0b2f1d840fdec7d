// An action is legal exactly when it is offered. The reasons are worked out only for one that is not.
import { freezeNew, isRecord, sameJson, sizeOf } from '../data/json.js';
import { pathText } from '../data/report.js';
import type { BaseAction, BasePack, BaseState, Decision } from '../engine.js';
import { listOf, quoted } from '../english.js';
import { InvalidDataError, type Refusal } from '../errors.js';
import { chanceOffers } from './chance.js';
import { type AnyRules, codeFor, type Position, picksOf, topFrame } from './loose.js';

/** The refusal codes of every game. */
export const COMMON_REFUSALS = {
  MALFORMED_ACTION: 'It is not an action: a field is missing, unknown or of the wrong type.',
  UNKNOWN_ACTION: 'The game has no action of that type.',
  UNKNOWN_PLAYER: 'The game has no such seat.',
  GAME_OVER: 'The game has ended.',
  WRONG_PLAYER: 'That seat has nothing to decide now.',
  WRONG_MOMENT: 'That type of action does not answer the present question.',
  NOT_OFFERED: 'It is the right type of action, but not one of the choices.',
} as const;

const NONE: readonly BaseAction[] = [];
const LONGEST_CAUSE = 200;
const LARGEST_ACTION = 10_000;

function workOutOffers(rules: AnyRules, position: Position, player: string): readonly BaseAction[] {
  if (position.chance) return chanceOffers(position.chance);
  const frame = topFrame(position.state);
  const code = codeFor(rules, frame);
  if ('run' in code) return NONE;
  if ('resolve' in code) return code.offers(position, frame, player, picksOf(position.state, player));
  const answers = code.offers(position, frame, player);
  const extras = rules.anyTime?.offers(position, player) ?? NONE;
  return extras.length > 0 ? [...answers, ...extras] : answers;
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
export function offersOf(rules: AnyRules, position: Position, player: unknown): readonly BaseAction[] {
  const { pending, offers } = position;
  for (let index = 0; index < pending.length; index++) {
    if (pending[index]?.player !== player) continue;
    offers[index] ??= frozen(workOutOffers(rules, position, player as string));
    return offers[index] as readonly BaseAction[];
  }
  return NONE;
}

/** The offer that the caller's action equals. Rule code sees only this one, never the caller's object. */
export function matchingOffer(rules: AnyRules, position: Position, action: unknown): BaseAction | undefined {
  if (!isRecord(action)) return undefined;
  const offers = offersOf(rules, position, action.player);
  return offers[(offers as readonly unknown[]).indexOf(action)] ?? offers.find((offer) => sameJson(offer, action));
}

/** How many of a seat's picks, from the first, were each among the choices. */
export function soundPicks(rules: AnyRules, pack: BasePack, state: BaseState, player: string): number {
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

/** A refusal for a cause that every game shares. It cites the sequence of play, which gives nothing away. */
export const commonRefusal = (rules: AnyRules, code: keyof typeof COMMON_REFUSALS, message: string): Refusal => ({
  code,
  rule: rules.sections.sequenceOfPlay,
  message,
});

/** Refuses to answer a question about a seat that the game does not have. */
export function checkSeat({ players }: BaseState, player: string): void {
  if (player === 'chance' || players.includes(player)) return;
  throw new InvalidDataError({
    path: 'player',
    message: `${quoted(player)} is not a seat; they are ${listOf(players)}`,
  });
}

/** Why nothing can be done in that seat's name, if so. */
export function refuseSeat(
  rules: AnyRules,
  position: Position,
  player: unknown,
  seats: readonly string[],
): Refusal | null {
  if (position.state.outcome) return commonRefusal(rules, 'GAME_OVER', 'The game is over.');
  if (seats.includes(player as string)) return null;
  const message = `There is no seat ${quoted(player)}; the seats are ${listOf(position.state.players)}.`;
  return commonRefusal(rules, 'UNKNOWN_PLAYER', message);
}

function refuseShape(rules: AnyRules, action: Record<string, unknown>): Refusal | null {
  if (sizeOf(action, LARGEST_ACTION) > LARGEST_ACTION) {
    return commonRefusal(rules, 'MALFORMED_ACTION', 'That is far too large to be an action.');
  }
  const issues = rules.schemas.action.safeParse(action).error?.issues ?? [];
  // The seat has been checked apart, so that acting for the wrong one has its own code.
  const issue = issues.find(({ path }) => path[0] !== 'player');
  if (!issue) return null;
  if (issue.path[0] === 'type') {
    return commonRefusal(rules, 'UNKNOWN_ACTION', `${rules.title} has no action ${quoted(action.type)}.`);
  }
  const cause = `${pathText('action', issue.path)}: ${issue.message}`.slice(0, LONGEST_CAUSE);
  return commonRefusal(rules, 'MALFORMED_ACTION', `That is not a well-formed action (${cause}).`);
}

function refuseAnswer(rules: AnyRules, position: Position, decision: Decision, action: BaseAction): Refusal {
  const { rule, prompt } = decision;
  const frame = topFrame(position.state);
  const code = codeFor(rules, frame);
  let own: Refusal | null | undefined;
  if (position.chance) own = null;
  else if ('answer' in code && rules.anyTime?.takes.includes(action.type))
    own = rules.anyTime.refuse?.(position, action);
  else if ('run' in code || !code.takes.includes(action.type)) {
    return { code: 'WRONG_MOMENT', rule, message: `This is not the moment for ${quoted(action.type)}. ${prompt}` };
  } else if ('answer' in code) own = code.refuse?.(position, frame, action);
  else own = code.refuse?.(position, frame, action, picksOf(position.state, action.player));
  return own ?? { code: 'NOT_OFFERED', rule, message: `That is not one of the choices. ${prompt}` };
}

/** Why an action that was not offered is refused. */
export function refusalOf(rules: AnyRules, position: Position, action: unknown): Refusal {
  if (!isRecord(action) || typeof action.type !== 'string' || typeof action.player !== 'string') {
    return commonRefusal(rules, 'MALFORMED_ACTION', 'An action is an object with a "type" and a "player".');
  }
  const { state, pending } = position;
  const early = refuseSeat(rules, position, action.player, [...state.players, 'chance']) ?? refuseShape(rules, action);
  if (early) return early;
  const decision = pending.find(({ player }) => player === action.player);
  if (decision) return refuseAnswer(rules, position, decision, action as unknown as BaseAction);
  const awaited = listOf(pending.map(({ player }) => player));
  return commonRefusal(rules, 'WRONG_PLAYER', `The game is waiting for ${awaited}, not for ${action.player}.`);
}
