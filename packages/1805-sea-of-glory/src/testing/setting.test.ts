import { expect, test } from 'vitest';
import { engine } from '../index.js';
import { faultIn } from './faults.js';
import { position } from './index.js';

test('a layout that says nothing is the British move on the first wind of the campaign', () => {
  const state = position({});
  expect(engine.pendingDecisions(state)).toMatchObject([{ player: 'british', kind: 'windMove' }]);
  expect([state.scenario.id, state.turn, state.drawn]).toEqual(['campaign', 1, ['noreaster']]);
});

test('the turn may be given as a date', () => {
  expect([{ date: 23 }, { turn: 4 }].map((when) => position({ scenario: 'trafalgar', ...when }).turn)).toEqual([4, 4]);
});

test('the side and the chit follow from the block, the port or the place', () => {
  expect(position({ at: 'move', block: 'fog-1', off: 'toulon' })).toMatchObject({
    activation: { side: 'allied', area: 'mediterranean' },
    drawn: ['mistral'],
  });
  expect(position({ chit: 'allied-4' }).activation).toMatchObject({ side: 'allied', kind: 'bonus', allowance: 4 });
  expect(
    position({ at: 'muster', ships: [{ id: 'fr-pluton', port: 'alexandria' }], holders: { alexandria: 'allied' } })
      .drawn,
  ).toEqual(['scirocco']);
});

test.each([
  [{ date: 3, scenario: 'trafalgar' }, 'layout.date: must be from 20 to 30'],
  [{ date: 3, turn: 4 }, 'layout.date: must be 4'],
  [{ turn: 37 }, 'layout.turn'],
  [{ chit: 'weather-1' }, 'layout.chit: must be a wind or bonus chit'],
  [{ chit: 'mistral', scenario: 'trafalgar' }, 'layout.chit'],
  [{ chit: 'mistral', at: 'outfit' }, 'layout.chit: means nothing at outfit'],
  [{ chit: 'allied-3', side: 'british' }, 'layout.side: must be allied'],
  [{ side: 'british', block: 'fog-1' }, 'layout.block'],
  [{ at: 'muster' }, 'layout.port: must be given'],
])('%j is refused: %s', (layout, fault) => {
  expect(faultIn(layout)).toContain(fault);
});
