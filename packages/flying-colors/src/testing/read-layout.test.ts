import { reachableStates } from '@age-of-sail/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { position, positions } from './index.js';
import { readMoment, readPieces } from './read-layout.js';

test('a layout can say all that lies on the table, wherever play has led', () => {
  const where = ({ state }) => state.phase === 'activations' && engine.pendingDecisions(state)[0]?.kind === 'activate';
  const piecesOf = ({ ships, commanders, links, hands, effects, sides, windTowards }) => ({
    ships,
    commanders,
    links,
    hands,
    effects,
    sides,
    windTowards,
  });
  const property = fc.property(reachableStates(engine, { from: positions(), maxSteps: 60, where }), ({ state }) => {
    const again = position({ ...readPieces(state, engine), ...readMoment(state, engine) });
    expect(piecesOf(again)).toEqual(piecesOf(state));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
