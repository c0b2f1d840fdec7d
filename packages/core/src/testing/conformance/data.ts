// Promises 1 to 3: pure, plain JSON, validated.
import { isRecord, jsonCopy } from '../../data/json.js';
import { parseShape, pathText } from '../../data/validate.js';
import type { BaseAction, BaseState } from '../../engine.js';
import { InvalidDataError } from '../../errors.js';
import { playOn } from './damage.js';
import { allOffers, insist, insistSame, onlookers, type Probe, shown, thrownBy } from './probe.js';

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

/** The same set-up and actions give the same game. */
export function checkReplay({ engine, setup, state, history }: Probe): void {
  const again = history.reduce((now, action) => engine.applyAction(now, action), engine.createGame(setup));
  insistSame(again, state, 'The same seed and actions gave two games');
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

/** A twin that was saved and loaded plays on the same. */
export function checkTwin({ engine, state }: Probe, action: BaseAction, next: BaseState): void {
  const twin = engine.loadGame(engine.saveGame(state));
  insistSame(twin, state, 'A loaded save differs from the state');
  insistSame(engine.pendingDecisions(twin), engine.pendingDecisions(state), 'A loaded twin has other decisions');
  insistSame(allOffers(engine, twin), allOffers(engine, state), 'A loaded twin has other offers');
  insistSame(
    engine.viewFor(twin, action.player),
    engine.viewFor(state, action.player),
    'A loaded twin has another view',
  );
  insistSame(engine.applyAction(twin, jsonCopy(action)), next, 'A loaded twin plays on differently');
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
