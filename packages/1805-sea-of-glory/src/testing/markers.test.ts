import { expect, test } from 'vitest';
import { engine } from '../index.js';
import { position } from './index.js';

test('§15.1 the dated events before the moment have happened, unless the layout says which have', () => {
  expect(position({ date: 28 })).toMatchObject({
    happened: ['barham'],
    manpower: { level: { british: 6, spanish: 6 } },
    barges: 'withdrawn',
  });
  expect(position({ date: 28, happened: [] }).manpower.level.british).toBe(4);
  expect(position({ date: 12, at: 'newTurn' }).manpower.level.british).toBe(6);
});

test('§5.6 each area has the wind of its last chit', () => {
  expect(position({ drawn: ['scirocco', 'levanter'], chit: 'sowester' }).winds).toEqual({
    atlantic: 'sowester',
    mediterranean: 'levanter',
    westIndies: 'trades',
  });
});

test('§22.3 §23.1 an invaded site has fallen, and its objectives are the Allies’', () => {
  const state = position({
    sites: [{ id: 'malta', invaded: true }],
    objectives: [{ id: 'malta', napoleon: 8, pitt: 12 }],
  });
  // The Pitt chits are worth 48 in all.
  expect([state.holders.malta, engine.concede(state, 'british').outcome.scores]).toEqual([
    'allied',
    { british: 36, allied: 20 },
  ]);
});

test('§10.2 §21.4 §8.1 the Conseil, the directives and the reserve fit the pieces', () => {
  const state = position({
    blocks: [{ id: 'toulon', bound: 'naples' }],
    ships: [{ id: 'fr-pluton' }],
    admirals: [{ id: 'rosily' }, { id: 'gardner', lost: true }],
    directives: { scored: ['bantry-bay'] },
  });
  expect(state).toMatchObject({
    conseil: ['naples', 'brest', 'rochefort', 'ferrol'],
    directives: { held: 'alexandria', cup: ['naples', 'malta', 'west-indies'] },
    flag: { reserve: ['allemand'] },
  });
});

test('§5.10 an Admiralty event is face up once it is due', () => {
  expect(
    position({ date: 9, orders: [{ id: 'russia' }, { id: 'canada', due: 10 }] }).orders.map(({ shown }) => shown),
  ).toEqual([true, false]);
});
