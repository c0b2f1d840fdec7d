import { copyOf, deepFreeze, parseJson } from '../data/json.js';
import { formatOneGenerator } from '../data/migration.js';
import { packReaders } from '../data/pack-readers.js';
import { migrationsFrom, readSave, saveOf } from '../data/save.js';
import type { ChanceSource } from '../dice/rolls.js';
import type { BaseAction, BaseEvent, BasePack, BaseState, Engine, GameTypes, Outcome } from '../engine.js';
import { capitalised } from '../english.js';
import { IllegalActionError, must } from '../errors.js';
import { admit, type Origin } from './admit.js';
import { KnownStates } from './known.js';
import {
  COMMON_REFUSALS,
  checkSeat,
  commonRefusal,
  matchingOffer,
  offersOf,
  refusalOf,
  refuseSeat,
} from './legality.js';
import { type AnyRules, codeFor, type Position, topFrame } from './loose.js';
import { listOptions } from './options.js';
import { RECORDER, type Recorder } from './recorder.js';
import type { Rules } from './rules.js';
import { advance, begin, resume, stop } from './sequence.js';
import { firstState, readPack } from './setup.js';
import { viewFunctions } from './view-functions.js';
import { buildView } from './views.js';

function play(rules: AnyRules, position: Position, action: unknown, recorded?: ChanceSource): Position {
  const offer = matchingOffer(rules, position, action);
  if (!offer) throw new IllegalActionError(refusalOf(rules, position, action));
  if (!position.chance) return advance(rules, position, offer, recorded);
  return resume(rules, position, [offersOf(rules, position, 'chance').indexOf(offer)]);
}

function playAll(rules: AnyRules, start: Position, actions: readonly BaseAction[]): Position {
  if (!Array.isArray(actions)) {
    throw new IllegalActionError(commonRefusal(rules, 'MALFORMED_ACTION', 'applyActions takes a list of actions.'));
  }
  const events: BaseEvent[] = [];
  let position = start;
  for (const action of actions) {
    position = play(rules, position, action);
    for (const event of position.state.events) events.push(event);
  }
  return actions.length > 1 ? { ...position, state: { ...position.state, events } } : position;
}

function concession(rules: AnyRules, position: Position, player: string): Outcome {
  const { players } = position.state;
  const refusal = refuseSeat(rules, position, player, players);
  if (refusal) throw new IllegalActionError(refusal);
  return (
    rules.concede?.(position, player) ?? {
      winner: must(players.find((other) => other !== player)),
      reason: `The ${capitalised(player)} player conceded.`,
      rule: rules.sections.concession,
      scores: rules.score(position).scores,
    }
  );
}

function assumedAnswer(rules: AnyRules, position: Position): BaseAction | null {
  const [decision] = position.pending;
  if (!decision || position.chance) return null;
  const frame = topFrame(position.state);
  const code = codeFor(rules, frame);
  const assumed = 'answer' in code ? code.assumed?.(position, frame, decision.player) : null;
  return matchingOffer(rules, position, assumed) ?? null;
}

/** Frozen lists are slow to read, so rule code has a pack of its own, and callers see a frozen one. */
function engineFor(rules: AnyRules, pack: BasePack, frozenPack?: BasePack): Engine {
  let shown = frozenPack;
  const known = new KnownStates();
  const keep = (position: Position): BaseState => known.made(position);
  const load = (save: unknown, origin: Origin): Position => {
    const { state, isMigrated } = readSave(rules, save);
    return known.admit(state as object, admit(rules, pack, state, 'save.state', isMigrated ? 'earlierFormat' : origin));
  };
  const at = (state: unknown): Position =>
    known.get(state) ??
    known.admit(
      state as object,
      // A state that was stored bare has no format number, but its dice show its age.
      formatOneGenerator(state)
        ? load({ format: 1, game: rules.game, state }, 'earlierFormat')
        : admit(rules, pack, state, 'state', 'today'),
    );
  const recorder: Recorder = {
    traceOf: (state) => known.get(state)?.trace ?? null,
    begin: (setup, rolls) => keep(begin(rules, pack, firstState(rules, pack, setup), rolls)),
    apply: (state, action, rolls) => keep(play(rules, at(state), action, rolls)),
    save: (state) => saveOf(rules, at(state).state),
    reopen: (save) => load(save, 'earlier').state,
    migrationsFrom: (format) => migrationsFrom(rules, format),
  };
  const engine: Engine = {
    game: rules.game,
    title: rules.title,
    get pack() {
      shown ??= deepFreeze(copyOf(pack));
      return shown;
    },
    defaultPack: rules.defaultPack,
    scenarios: rules.scenarios(pack).map((it) => ({ id: it.id, title: it.title, players: [...rules.players(it)] })),
    optionalRules: copyOf(listOptions(rules.options)),
    refusalCodes: { ...COMMON_REFUSALS, ...rules.refusalCodes },
    stateSchema: rules.schemas.state,
    actionSchema: rules.schemas.action,
    eventSchema: rules.schemas.event,
    viewSchema: rules.schemas.view,
    scenarioSchema: rules.schemas.scenario,
    packSchema: rules.schemas.pack,
    createEngine: (other) => engineFor(rules, readPack(rules, other)),
    createGame: (setup) => keep(begin(rules, pack, firstState(rules, pack, setup))),
    applyAction: (state, action) => keep(play(rules, at(state), action)),
    applyActions(state, actions) {
      const start = at(state);
      const end = playAll(rules, start, actions);
      return end === start ? start.state : keep(end);
    },
    concede: (state, player) => keep(stop(rules, at(state), concession(rules, at(state), player))),
    checkAction: (state, action) =>
      matchingOffer(rules, at(state), action) ? null : refusalOf(rules, at(state), action),
    // What goes out is frozen or a copy, so that a caller who changes it changes nothing here.
    pendingDecisions: (state) => at(state).pending.map((decision) => ({ ...decision })),
    legalActions(state, player) {
      const position = at(state);
      checkSeat(position.state, player);
      return offersOf(rules, position, player).slice();
    },
    viewFor(state, player) {
      const position = at(state);
      if (player !== null) checkSeat(position.state, player);
      return buildView(rules, position, player);
    },
    outcome: (state) => copyOf(at(state).state.outcome),
    saveGame: (state) => JSON.stringify(recorder.save(state)),
    loadGame: (text) => load(parseJson(text, 'save'), 'today').state,
    ...viewFunctions(rules, pack),
    assumedAnswer: (state) => assumedAnswer(rules, at(state)),
  };
  return Object.assign(engine, { [RECORDER]: recorder });
}

/**
 * Builds the whole contract from a game's rules, over its default pack. That pack is taken on trust, to keep
 * importing cheap; the conformance suite validates it.
 */
export function buildEngine<T extends GameTypes>(rules: Rules<T>): Engine<T> {
  const { defaultPack } = rules;
  packReaders.set(defaultPack, (data) => readPack(rules as unknown as AnyRules, data));
  return engineFor(rules as unknown as AnyRules, copyOf(defaultPack), deepFreeze(defaultPack)) as unknown as Engine<T>;
}
