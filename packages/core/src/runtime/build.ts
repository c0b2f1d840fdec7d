import * as z from 'zod';
import { seedSchema } from '../arguments.js';
import { assemble } from '../authoring/assemble.js';
import type { AuthorTypes } from '../authoring/declared.js';
import { copyOf, deepFreeze, readJson } from '../data/json.js';
import { formatOneGenerator } from '../data/migration.js';
import { packReaders } from '../data/pack-readers.js';
import { migrationsFrom, readSave, saveOf } from '../data/save.js';
import { parseShape } from '../data/validate.js';
import type { ChanceSource } from '../dice/rolls.js';
import type { BaseAction, BaseEvent, BasePack, BaseState, Engine } from '../engine.js';
import { IllegalActionError, must } from '../errors.js';
import { readCatalogue } from '../text/check.js';
import { Wording } from '../text/wording.js';
import { admit, type Origin, vetted } from './admit.js';
import { withHouseRules } from './house.js';
import { KnownStates } from './known.js';
import { checkSeat, malformed, matchingOffer, offersOf, refusalOf, refuseSeat } from './legality.js';
import { type AnyRules, type AnyTypes, codeFor, type Position, type Runtime, topFrame } from './loose.js';
import { listOptions } from './options.js';
import { bindQueries } from './queries.js';
import { RECORDER, type Recorder } from './recorder.js';
import { resampled } from './resample.js';
import type { BareOutcome, Rules } from './rules.js';
import { advance, begin, resume, stop } from './sequence.js';
import { firstState, readPack } from './setup.js';
import { viewFunctions } from './view-functions.js';
import { buildView, decisionOf, inOwnWords } from './views.js';

function play(rules: Runtime, position: Position, action: unknown, recorded?: ChanceSource): Position {
  const offer = matchingOffer(rules, position, action);
  if (!offer) throw new IllegalActionError(refusalOf(rules, position, action));
  if (!position.chance) return advance(rules, position, offer, recorded);
  return resume(rules, position, [offersOf(rules, position, 'chance').indexOf(offer)]);
}

function playAll(rules: Runtime, start: Position, actions: readonly BaseAction[]): Position {
  if (!Array.isArray(actions)) {
    throw new IllegalActionError(new Wording(rules.vocabulary, start).refusal(malformed('notAList')));
  }
  const events: BaseEvent[] = [];
  let position = start;
  for (const action of actions) {
    position = play(rules, position, action);
    if (rules.house) vetted(rules, position);
    for (const event of position.state.events) events.push(event);
  }
  return actions.length > 1 ? { ...position, state: { ...position.state, events } } : position;
}

function concession(rules: Runtime, position: Position, player: string): BareOutcome<AnyTypes> {
  const { players } = position.state;
  const cause = refuseSeat(position.state, player);
  if (cause) throw new IllegalActionError(new Wording(rules.vocabulary, position).refusal(cause));
  return (
    rules.concede?.(position, player) ?? {
      winner: must(players.find((other) => other !== player)),
      id: 'conceded',
      params: { player },
      rule: rules.sections.concession,
      scores: rules.score(position).scores,
    }
  );
}

/** The answer that odds take for granted at an interruption, if the position rests on one. */
export function assumedAnswer(rules: Runtime, position: Position): BaseAction | null {
  const [decision] = position.pending;
  if (!decision || position.chance) return null;
  const frame = topFrame(position.state);
  const code = codeFor(rules, frame);
  const assumed = 'answer' in code ? code.assumed?.(position, frame, decision.player) : null;
  return matchingOffer(rules, position, assumed) ?? null;
}

/** What an engine shares with itself in other languages. */
interface Components {
  /** Frozen lists are slow to read, so rule code has a pack of its own. */
  readonly pack: BasePack;
  /** The frozen copy that callers see. */
  shown?: BasePack;
  readonly known: KnownStates;
}

/** The lists that an engine gives for menus, in its language. */
function menusOf(
  rules: Runtime,
  pack: BasePack,
): Pick<Engine, 'scenarios' | 'optionalRules' | 'refusalCodes' | 'standingOrders'> {
  const { language } = rules.vocabulary;
  const words = new Wording(rules.vocabulary, { pack });
  const meaningOf = (code: string): string =>
    language.has(`meaning.${code}`) ? words.say(`meaning.${code}`) : words.refusal(code).message;
  const { recommended = [], alarms = [], conditions = {} } = rules.standingOrders ?? {};
  return {
    scenarios: rules
      .scenarios(pack)
      .map((it) => ({ id: it.id, title: words.name('scenario', it.id), players: [...rules.players(it)] })),
    optionalRules: copyOf(listOptions(rules.options)).map((it) => ({ ...it, title: words.say(`option.${it.id}`) })),
    refusalCodes: Object.fromEntries(rules.refusalCodes.map((code) => [code, meaningOf(code)])),
    standingOrders: {
      ...copyOf({ recommended, alarms }),
      titles: Object.fromEntries(recommended.map(({ id }) => [id, words.say(`order.${id}`)])),
      conditions: Object.keys(conditions),
    },
  };
}

function engineFor(rules: Runtime, components: Components): Engine {
  const { pack, known } = components;
  const keep = (position: Position): BaseState => known.made(rules.house ? vetted(rules, position) : position);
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
    rules,
    pack,
    positionOf: at,
    settle: (state) => keep(begin(rules, pack, state)),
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
      components.shown ??= deepFreeze(copyOf(pack));
      return components.shown;
    },
    defaultPack: rules.defaultPack,
    ...menusOf(rules, pack),
    decisionKinds: [...rules.decisionKinds],
    rollIds: [...rules.rollIds],
    queries: bindQueries(rules, pack),
    stateSchema: rules.schemas.state,
    actionSchema: rules.schemas.action,
    eventSchema: rules.schemas.event,
    viewSchema: rules.schemas.view,
    scenarioSchema: rules.schemas.scenario,
    packSchema: rules.schemas.pack,
    createEngine: (other) => engineFor(rules, { pack: readPack(rules, other), known: new KnownStates() }),
    withText(catalogue, options) {
      const language = readCatalogue(rules.vocabulary.language.messages, catalogue, options);
      return engineFor({ ...rules, vocabulary: { ...rules.vocabulary, language } }, components);
    },
    withRules: (own) => engineFor(withHouseRules(rules, own), { ...components, known: new KnownStates() }),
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
    pendingDecisions(state) {
      const position = at(state);
      return position.pending.map((asking) => copyOf(decisionOf(rules, position, asking)));
    },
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
    outcome(state) {
      const position = at(state);
      return position.state.outcome && copyOf(inOwnWords(rules, position).outcome);
    },
    saveGame: (state) => JSON.stringify(recorder.save(state)),
    loadGame: (text) => load(readJson(text, 'save'), 'today').state,
    ...viewFunctions(rules, pack),
    resample(state, seat, seed) {
      const position = at(state);
      const { players, dice } = position.state;
      parseShape(z.enum(players), seat, 'seat');
      return keep(resampled(rules, position, seat, `${parseShape(seedSchema, seed, 'seed')}`, dice.mode === 'seeded'));
    },
    assumedAnswer: (state) => assumedAnswer(rules, at(state)),
  };
  return Object.assign(engine, { [RECORDER]: recorder });
}

/**
 * Builds the whole contract from a game's rules, over its default pack. That pack is taken on trust, to keep
 * importing cheap; the conformance suite validates it.
 */
export function buildEngine<T extends AuthorTypes>(rules: Rules<T>): Engine<T> {
  const { defaultPack } = rules;
  const components = { pack: copyOf(defaultPack), shown: deepFreeze(defaultPack), known: new KnownStates() };
  const runtime = assemble(rules as unknown as AnyRules);
  packReaders.set(defaultPack, (data) => readPack(runtime, data));
  return engineFor(runtime, components) as unknown as Engine<T>;
}
