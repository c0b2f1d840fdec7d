// Compiled against the installed package, as both an ES module and CommonJS. Each expected error must occur.
import { createMatch, type Engine } from 'age-of-sail/core';
import {
  type Action,
  applyAction,
  checkAction,
  createGame,
  engine,
  legalActions,
  pendingDecisions,
  type State,
  viewFor,
} from 'age-of-sail/flying-colors';

const state: State = createGame({ scenario: 'cape-ortugal', seed: 'types' });

export const anyEngine: Engine = engine;
export const sameState: State = createMatch(engine, { scenario: 'cape-ortugal', seed: 'types' }).state;
export const targets = legalActions(state, 'british').flatMap((action) =>
  action.type === 'fire' ? [action.target] : [],
);

export function mistakes(fire: Extract<Action, { type: 'fire' }>, other: Action): void {
  applyAction(state, { ...fire, target: 'formidable' });
  // @ts-expect-error A field has the wrong type.
  applyAction(state, { ...fire, target: 7 });
  // @ts-expect-error A field is misspelt.
  applyAction(state, { ...fire, taget: 'formidable' });
  // @ts-expect-error A field is missing.
  applyAction(state, { type: 'fire', player: 'british' });
  // @ts-expect-error There is no such action.
  applyAction(state, { type: 'abandonShip', player: 'british' });
  // @ts-expect-error Only `type` narrows an action to its fields.
  other.target;
  // @ts-expect-error There is no such option.
  createGame({ scenario: 'trafalgar', seed: 'types', options: { rum: true } });
  // @ts-expect-error A state is read-only, all the way down.
  state.pack.version = 2;
}

export function typos(action: Action): readonly boolean[] {
  const [decision] = pendingDecisions(state);
  const [pending] = viewFor(state, 'british').pending;
  const code = checkAction(state, action)?.code;
  const [roll] = state.events.flatMap((event) => (event.type === 'checked' ? event.roll : []));
  // @ts-expect-error There is no such scenario.
  createGame({ scenario: 'trafalger', seed: 'types' });
  return [
    decision?.kind === 'sail' && code === 'ALREADY_FIRED',
    decision?.roll === 'initiative' && pending?.roll === 'initiative' && roll?.id === 'initiative',
    // @ts-expect-error There is no such kind of decision.
    decision?.kind === 'sale',
    // @ts-expect-error There is no such refusal.
    code === 'ALREADY_FRIED',
    // @ts-expect-error There is no such roll to be asked for.
    decision?.roll === 'initative',
    // @ts-expect-error Nor in a view.
    pending?.roll === 'initative',
    // @ts-expect-error Nor in an event.
    roll?.id === 'initative',
  ];
}
