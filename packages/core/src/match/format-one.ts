// A format-1 record has only actions. Its history is found by playing them again with that format's generator.
import { bytesToHex } from '@noble/hashes/utils';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { sha256Of } from '../data/digest.js';
import { deepFreeze, isRecord, sameJson } from '../data/json.js';
import { formatOneGenerator, migrateEntry, migrateSetup, type Stored } from '../data/migration.js';
import { checkSense, inPart } from '../data/report.js';
import type { Save } from '../data/save.js';
import { wordsFromSeed } from '../dice/random.js';
import { type ChanceSource, resultsOf } from '../dice/rolls.js';
import type { BaseAction, BaseEvent, BaseState, Engine, Setup } from '../engine.js';
import { InvalidDataError } from '../errors.js';
import { recorderOf } from '../runtime/recorder.js';
import type { Params } from '../text/message.js';
import { hasReason, rewritten, withoutReasons } from '../text/reasons.js';
import { Wording } from '../text/wording.js';
import { applyMove, arrivedAt, happeningOf, type Link, linkAfter, type Place, startAt } from './history.js';
import { EDITED, isAction } from './outline.js';
import { pastBlanks, samePosition } from './replay.js';
import type { Recorded } from './undo.js';

const EVERY_BLANK = Number.POSITIVE_INFINITY;
/** Fewer states are kept than in play, since the record may be long and its own text is small. */
const CHECKPOINT_EVERY = 256;

interface Body {
  readonly setup: Stored | null;
  readonly start?: unknown;
  readonly actions: readonly BaseAction[];
  readonly digests?: readonly string[];
}

/** How far the actions went again. */
interface Replayed {
  /** The last step that could be played. */
  readonly end: Place | null;
  /** The last step up to which every digest matched. */
  readonly vouched: Link | null;
}

/** A step's events as format 1 had them: with reasons in English, and without ids or the fields that came later. */
function asFormatOne(engine: Engine, { link, state }: Place): readonly BaseEvent[] {
  const { vocabulary, migrations } = recorderOf(engine).rules;
  const english = new Wording({ ...vocabulary, language: vocabulary.language.english }, { state, pack: engine.pack });
  const older = (entry: Stored): object | undefined => {
    const { id, params, atLeast: _atLeast, atMost: _atMost, ...rest } = entry;
    if (!hasReason(entry)) return 'dice' in entry && id ? rewritten(rest, older) : undefined;
    const reason = english.say(id as string, params as Params | undefined);
    return 'value' in rest ? { reason, value: rest.value } : { ...rest, reason };
  };
  return (link.happening.events ?? []).map((event) => {
    const added = migrations.flatMap(({ addedFields }) => addedFields?.[event.type] ?? []);
    const kept = Object.entries(event).filter(([field]) => !added.includes(field));
    return rewritten(Object.fromEntries(kept) as BaseEvent, older);
  });
}

const digestOf = (engine: Engine, action: BaseAction, after: Place): string =>
  bytesToHex(sha256Of(JSON.stringify([action, asFormatOne(engine, after)])).subarray(0, 4));

const rollsOf =
  (generator: RandomGenerator): ChanceSource =>
  (chance) =>
    uniformInt(generator, 0, resultsOf(chance).length - 1);

function checkOutline(data: Stored): Body {
  const { setup, actions, digests = [] } = data;
  checkSense('record', (report) => {
    if (setup && !(isRecord(setup) && typeof setup.seed === 'string')) report(['setup', 'seed'], 'must be a string');
    if (!Array.isArray(actions)) return report(['actions'], 'must be a list');
    const bad = actions.findIndex((action) => !isAction(action));
    if (bad >= 0) report(['actions', bad], 'is not an action');
    if (!Array.isArray(digests) || !digests.every((digest) => typeof digest === 'string')) {
      report(['digests'], 'must be a list of fingerprints');
    } else if (digests.length > 0 && digests.length !== actions.length) {
      report(
        ['actions'],
        `has ${actions.length} entries for ${digests.length} digests, so the record has been edited or damaged`,
      );
    }
  });
  return data as unknown as Body;
}

function stepOn(engine: Engine, { link, state: before }: Place, action: BaseAction, generator: RandomGenerator): Place {
  const played =
    action.type === 'concede'
      ? applyMove(engine, before, action)
      : recorderOf(engine).apply(before, action, rollsOf(generator));
  const { state, events, blanks } = pastBlanks(engine, played, EVERY_BLANK);
  const happening = happeningOf(engine, before, action, played);
  const next = linkAfter(
    link,
    action,
    blanks > 0 ? { turn: state.turn, events: withoutReasons([...events]), blanks } : happening,
  );
  if (next.step % CHECKPOINT_EVERY === 0) next.state = state;
  return { link: next, state };
}

/** If the digest is that of another legal action, the record's action is not the one that was played. */
function refuseIfEdited(
  engine: Engine,
  place: Place,
  generator: RandomGenerator,
  given: BaseAction,
  digest: string,
): void {
  const offers = engine.pendingDecisions(place.state).flatMap(({ player }) => engine.legalActions(place.state, player));
  const wasPlayed = (offer: BaseAction): boolean =>
    digestOf(engine, offer, stepOn(engine, place, offer, generator.clone())) === digest;
  if (!offers.some((offer) => !sameJson(offer, given) && wasPlayed(offer))) return;
  throw new InvalidDataError({ path: `record.actions[${place.link.step}]`, message: EDITED });
}

function firstPlace(engine: Engine, setup: Stored | null, start: unknown, generator: RandomGenerator): Place | null {
  const recorder = recorderOf(engine);
  if (!setup)
    return startAt(
      engine,
      inPart('record.start', () => recorder.reopen(start)),
    );
  try {
    const begun = recorder.begin(setup, rollsOf(generator));
    const { state, events, blanks } = pastBlanks(engine, begun, EVERY_BLANK);
    if (blanks === 0) return startAt(engine, begun);
    return {
      link: { ...linkAfter(null, null, { turn: state.turn, events: withoutReasons([...events]), blanks }), state },
      state,
    };
  } catch (error) {
    // Today's rules may refuse a set-up that was once allowed. The game itself goes on from its latest state.
    if (error instanceof InvalidDataError) return null;
    throw error;
  }
}

function replay(engine: Engine, { setup, start, actions, digests = [] }: Body): Replayed {
  const words = setup ? wordsFromSeed(setup.seed as string) : formatOneGenerator(isRecord(start) && start.state);
  // With manual dice there is no generator, and any will do.
  const generator = xoroshiro128plusFromState(words ?? wordsFromSeed(''));
  let end = firstPlace(engine, setup, start, generator);
  let vouched = end?.link ?? null;
  for (const [index, action] of actions.entries()) {
    if (!end) break;
    const { state } = end;
    const digest = digests[index];
    const dice = generator.clone();
    const seats = [...state.players, 'chance'];
    // The digest follows the order of the action's keys, which storage may have changed but its offer still has.
    const offer =
      seats.includes(action.player) && engine.legalActions(state, action.player).find((it) => sameJson(it, action));
    const isConcession = action.type === 'concede' && !state.outcome && state.players.includes(action.player);
    const known = offer || (isConcession && { type: 'concede', player: action.player });
    const next: Place | null = known ? stepOn(engine, end, action, generator) : null;
    if (vouched === end.link) {
      const isSame = known && next && (!digest || [known, action].some((it) => digestOf(engine, it, next) === digest));
      if (isSame) vouched = next.link;
      else if (digest) refuseIfEdited(engine, end, dice, action, digest);
    }
    if (!next) break;
    end = next;
  }
  return { end, vouched };
}

/** A format-1 record with its rolls and events, as far as it still replays, and a gap from there to its latest state. */
export function readFormatOne(engine: Engine, data: Stored, latest: BaseState): Recorded {
  const steps = recorderOf(engine).migrationsFrom(1);
  const body = checkOutline(data);
  const setup = body.setup ? deepFreeze(migrateSetup(steps, body.setup)) : null;
  const actions = body.actions.map((action) => migrateEntry(steps, 'actions', action));
  const { end, vouched } = replay(engine, { ...body, setup, actions });
  // Events may have been reworded, so a digest that differs counts only if the game has really gone another way.
  const isWhole = end?.link.step === actions.length && samePosition(engine, end.state, latest);
  let link = isWhole ? end.link : (vouched ?? linkAfter(null, null, { turn: 1, events: null }));
  const gap = { turn: link.happening.turn, events: null };
  for (let index = link.step; index < actions.length; index++)
    link = linkAfter(link, actions[index] as BaseAction, gap);
  if (!isWhole) {
    const { undo: _undo, ...happening } = link.happening;
    link = linkAfter(link.before, link.action, happening);
  }
  link = arrivedAt(link, latest, data.latest as Save);
  return { setup: setup as Setup | null, place: { link, state: latest }, undone: [] };
}
