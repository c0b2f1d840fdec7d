// Compiled against the installed package, as both an ES module and CommonJS. Each expected error must occur.
import { createMatch, type Engine } from 'age-of-sail/core';
import { type Action, applyAction, createGame, engine, legalActions, type State } from 'age-of-sail/flying-colors';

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
