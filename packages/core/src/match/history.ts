// A match's past, as a linked list that every later match shares.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { sameJson } from '../data/json.js';
import type { BaseAction, BaseState, Engine } from '../engine.js';
import type { LogEntry } from './types.js';

/** One state in this many is kept; the rest are replayed from the one before. */
const CHECKPOINT_EVERY = 32;

/** One step of a match. */
export interface Link {
  readonly step: number;
  /** The step before and the action that led here; `null` at the start. */
  readonly from: { readonly link: Link; readonly action: BaseAction } | null;
  /** Whether that action rolled or revealed, and so cannot be taken back. */
  readonly isFinal: boolean;
  readonly checkpoint: BaseState | null;
  /** Each onlooker's log lines for this step, once they have been asked for. */
  lines?: Map<string | null, readonly LogEntry[]>;
}

/** A step with its state. */
export interface Place {
  readonly link: Link;
  readonly state: BaseState;
}

/** The place before any action. */
export const startAt = (state: BaseState): Place => ({
  link: { step: 0, from: null, isFinal: true, checkpoint: state },
  state,
});

/** Applies an action, or the concession that a record holds in the place of one. */
export const applyMove = (engine: Engine, state: BaseState, action: BaseAction): BaseState =>
  action?.type === 'concede' ? engine.concede(state, action.player) : engine.applyAction(state, action);

function isFinal(before: BaseState, action: BaseAction, after: BaseState): boolean {
  const othersHadPicked = Object.entries(before.picks ?? {}).some(
    ([seat, picks]) => seat !== action.player && picks.length > 0,
  );
  return (
    action.player === 'chance' ||
    after.outcome !== null ||
    (after.dice.mode === 'seeded' && !sameJson(before.dice, after.dice)) ||
    (othersHadPicked && after.picks === null) ||
    after.events.some(({ reveals }) => reveals)
  );
}

/** The place after one more action. */
export function extend(engine: Engine, { link, state: before }: Place, given: BaseAction): Place {
  const state = applyMove(engine, before, given);
  const action: BaseAction =
    given.type === 'concede' ? { type: 'concede', player: given.player } : JSON.parse(JSON.stringify(given));
  const step = link.step + 1;
  const checkpoint = step % CHECKPOINT_EVERY === 0 ? state : null;
  return { link: { step, from: { link, action }, isFinal: isFinal(before, action, state), checkpoint }, state };
}

/** The state at a step, replayed from the nearest checkpoint. */
export function stateOf(engine: Engine, link: Link): BaseState {
  if (link.checkpoint || !link.from) return link.checkpoint as BaseState;
  return applyMove(engine, stateOf(engine, link.from.link), link.from.action);
}

/** Every step up to this one, the start first. */
export function linksTo(last: Link): readonly Link[] {
  const links: Link[] = [];
  for (let link: Link | undefined = last; link; link = link.from?.link) links.push(link);
  return links.reverse();
}

/** A short fingerprint of an action and what it caused, by which a replay can tell where it first went another way. */
export const digestOf = (action: BaseAction, after: BaseState): string =>
  bytesToHex(sha256(JSON.stringify([action, after.events])).subarray(0, 4));
