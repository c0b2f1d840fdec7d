import { expect, test } from 'vitest';
import { groupOffers, missingChoices, whyNot } from '../index.js';
import { engine } from '../sample/engine.js';
import { position } from '../sample/layouts.js';

const ships = [
  { id: 'wasp', loaded: true },
  { id: 'hornet', loaded: true },
  { id: 'gnat' },
  { id: 'lark', side: 'blue' },
  { id: 'swift', side: 'blue' },
];
const state = position({ ships, hands: { red: ['carpenter'] } });
const sizes = (groups) => groups.map(({ type, actions }) => `${actions.length} ${type}`).join(', ');

test('offers are grouped by type, and by the piece that they name', () => {
  const { byType, byPiece } = groupOffers(engine, engine.viewFor(state, 'red'), engine.legalActions(state, 'red'));
  expect(sizes(byType)).toBe('4 fire, 1 pass, 3 repair');
  expect(byPiece.map(({ piece, types }) => `${piece?.name}: ${sizes(types)}`)).toEqual([
    'wasp: 2 fire, 1 repair',
    'hornet: 2 fire, 1 repair',
    'undefined: 1 pass',
    'gnat: 1 repair',
  ]);
  expect(() => groupOffers(engine, state, [])).toThrow('view: must be a view');
});

test('part of an action is enough to learn why it is not on offer', () => {
  const codes = (wish) => whyNot(engine, state, { player: 'red', ...wish }).map(({ code }) => code);
  expect(codes({ type: 'fire', ship: 'wasp' })).toEqual([]);
  expect(codes({ type: 'fire', ship: 'gnat' })).toEqual(['NOT_LOADED']);
  expect([codes({ type: 'fire', ship: 'lark' }), codes({ type: 'load' })]).toEqual([
    ['UNKNOWN_SHIP'],
    ['WRONG_MOMENT'],
  ]);
});

test("the missing choices are the seat's own, each with its reason and rule", () => {
  expect(missingChoices(engine, state, 'red')).toMatchObject([
    { type: 'fire', piece: { kind: 'ship', id: 'gnat' }, reasons: [{ message: 'gnat is not loaded.', rule: '3.1' }] },
  ]);
  const unloaded = position({ ships: ships.slice(2) });
  expect(missingChoices(engine, unloaded, 'red')).toMatchObject([
    { type: 'fire', piece: null, reasons: [{ code: 'NOT_LOADED' }] },
  ]);
  expect(missingChoices(engine, state, 'blue')).toEqual([]);
});
