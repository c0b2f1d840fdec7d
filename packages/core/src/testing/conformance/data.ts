// Promises 1 to 3: pure, plain JSON, validated.
import { isRecord, jsonCopy } from '../../data/json.js';
import { pathText } from '../../data/report.js';
import { parseShape } from '../../data/validate.js';
import type { BaseAction, BaseState, Engine } from '../../engine.js';
import { InvalidDataError } from '../../errors.js';
import { playOn } from './damage.js';
import { allOffers, insist, insistSame, onlookers, type Probe, reordered, shown, thrownBy } from './probe.js';

/** The same call gives the same answer. */
export function checkRepeatable({ engine, state }: Probe, action: BaseAction, next: BaseState): void {
  insistSame(engine.applyAction(state, action), next, 'The same action gave two states');
  insistSame(allOffers(engine, state), allOffers(engine, state), 'The same state gave two sets of offers');
  insistSame(
    engine.viewFor(state, action.player),
    engine.viewFor(state, action.player),
    'The same state gave two views',
  );
}

const mirrors = new WeakMap<Engine, Engine>();

/** The same set-up and actions give the same game, whatever the order of the keys in the pack and the set-up. */
export function checkReplay({ engine, setup, start, state, history }: Probe): void {
  const replay = (on: Engine, order: <Data>(data: Data) => Data): BaseState =>
    history.reduce((now, action) => on.applyAction(now, action), setup ? on.createGame(order(setup)) : order(start));
  insistSame(
    replay(engine, (data) => data),
    state,
    'The same seed and actions gave two games',
  );
  const mirror = mirrors.get(engine) ?? engine.createEngine(reordered(engine.pack));
  mirrors.set(engine, mirror);
  insistSame(replay(mirror, reordered), state, "The order of the pack's or the set-up's keys changes the game");
}

function vandalise(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    vandalise(Reflect.get(value, key));
    Reflect.set(value, key, null);
  }
}

/** Changing a view, an offer or an event throws, or touches nothing else. */
export function checkIsolation({ engine, state }: Probe, action: BaseAction): void {
  // The suite freezes its own states, which would hide the fault.
  const next = engine.applyAction(jsonCopy(state), action);
  const handedOut = (): unknown[] => [
    next.events.slice(),
    engine.outcome(next),
    engine.pendingDecisions(next),
    allOffers(engine, next),
    onlookers(next).map((player) => engine.viewFor(next, player)),
  ];
  const before = JSON.stringify([next, handedOut()]);
  vandalise(handedOut());
  insist(before === JSON.stringify([next, handedOut()]), 'Changing a view, an offer or an event changed the game');
}

function checkPlain(data: unknown, root: string): void {
  const path: PropertyKey[] = [];
  const visit = (value: unknown): void => {
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return;
    if (Number.isFinite(value) && !Object.is(value, -0)) return;
    if (!Array.isArray(value) && !(isRecord(value) && Object.getPrototypeOf(value) === Object.prototype)) {
      throw new Error(`${pathText(root, path)} is ${Object.is(value, -0) ? '-0' : String(value)}, which JSON loses`);
    }
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      path.push(key);
      visit(Reflect.get(value, key));
      path.pop();
    }
  };
  visit(data);
}

/** States, offers and views are plain JSON, and pass their schemas. */
export function checkJson({ engine, state }: Probe): void {
  checkPlain(state, 'state');
  parseShape(engine.stateSchema, state, 'state');
  for (const offer of allOffers(engine, state)) {
    checkPlain(offer, 'action');
    insist(engine.actionSchema.safeParse(offer).success, `The offer ${shown(offer)} fails actionSchema`);
  }
  for (const player of onlookers(state)) {
    const view = engine.viewFor(state, player);
    checkPlain(view, 'view');
    parseShape(engine.viewSchema, view, 'view');
  }
}

/** A twin that was saved, had its keys put in another order and was loaded plays on the same. */
export function checkTwin({ engine, state }: Probe, action: BaseAction, next: BaseState): void {
  const twin = engine.loadGame(JSON.stringify(reordered(JSON.parse(engine.saveGame(state)))));
  insistSame(twin, state, 'A loaded save differs from the state');
  insistSame(engine.pendingDecisions(twin), engine.pendingDecisions(state), 'A loaded twin has other decisions');
  insistSame(allOffers(engine, twin), allOffers(engine, state), 'A loaded twin has other offers');
  insistSame(
    engine.viewFor(twin, action.player),
    engine.viewFor(state, action.player),
    'A loaded twin has another view',
  );
  insistSame(engine.applyAction(twin, reordered(action)), next, 'A loaded twin plays on differently');
}

/** A broken state is refused, and so is a step that names what does not exist, unless the name is never looked up. */
export function checkValidation({ engine, state, random }: Probe): void {
  const dropped = random.pick(['agenda', 'dice', 'turn', 'pack']);
  const broken: Record<string, unknown> = {
    'null for a state': null,
    [`a state without ${dropped}`]: { ...state, [dropped]: undefined },
    'a state of another pack': { ...state, pack: { ...state.pack, id: `not-${state.pack.id}` } },
    'a frame of no known kind': { ...state, agenda: [{ kind: 'no-such-frame' }, ...state.agenda] },
  };
  for (const [what, bad] of Object.entries(broken)) {
    const error = thrownBy(() => engine.pendingDecisions(bad as BaseState));
    insist(error instanceof InvalidDataError, `${what} gave ${error ?? 'no error'}, not an InvalidDataError`);
  }
  const names = state.agenda.flatMap((frame, index) =>
    Object.entries(frame).flatMap(([key, value]) =>
      key !== 'kind' && typeof value === 'string' ? { index, key } : [],
    ),
  );
  if (names.length === 0) return;
  const { index, key } = random.pick(names);
  const agenda = state.agenda.map((frame, at) => (at === index ? { ...frame, [key]: 'no-such-thing' } : frame));
  const error = thrownBy(() => playOn(engine, { ...state, agenda }, random));
  insist(!error || error instanceof InvalidDataError, `agenda[${index}].${key} naming nothing was let in: ${error}`);
}
