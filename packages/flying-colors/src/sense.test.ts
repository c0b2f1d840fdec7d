import { InvalidDataError } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from './index.js';
import { active, scenarioFor, ship, Table, table } from './test-support/table.js';

const { state } = active({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -1)] }).do('ahead');
const reloaded = (changed) => engine.loadGame(engine.saveGame(changed));
const acting = (changes) => ({ ...state, activation: { ...state.activation, ...changes } });

test('a save that lacks any one step of the turn is refused', () => {
  expect(reloaded(state)).toEqual(state);
  for (const index of state.agenda.keys()) {
    expect(() => reloaded({ ...state, agenda: state.agenda.toSpliced(index, 1) }), `${index}`).toThrow(
      InvalidDataError,
    );
  }
});

test.each([
  ['way', { way: { ...state.activation.way, left: 30 } }],
  ['deeds', { deeds: ['guns', 'guns'] }],
  ['stage', { stage: 'swinging' }],
  ['lastClear', { entered: 'x', crossings: [{ ship: 'x', along: false, broadside: 'port', end: 'bow' }] }],
  ['grappling', { grappling: 'x' }],
  ['entered', { entered: 'x' }],
])('an activation with an impossible %s is refused', (field, changes) => {
  expect(() => reloaded(acting(changes))).toThrow(`activation.${field}`);
});

test('a save is refused if a grapple would join ships that are apart, or a card or a deployment would be skipped', () => {
  const grappling = active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0)] })
    .do('backSails')
    .do('grapple');
  expect(() => reloaded(grappling.patchShip('x', { bow: { q: 5, r: 5 } }).state)).toThrow('must name an adjacent ship');
  const topped = ({ state }, changes) => ({
    ...state,
    agenda: state.agenda.with(-1, { ...state.agenda.at(-1), ...changes }),
  });
  const cards = table({ red: [ship('a', 0, 0)], options: { initiativeCards: true } }).deal([]);
  expect(() => reloaded(topped(cards, { first: false }))).toThrow('card: is never used');
  const entering = table({ red: [ship('a', 0, 0)], options: { designYourOwn: true } }).idleUntil('chooseEdge');
  expect(() => reloaded(topped(entering, { side: entering.asked.player === 'red' ? 'blue' : 'red' }))).toThrow(
    'is never deployed',
  );
});

test('counters stop where a save can still hold them', () => {
  const t = active({ red: [ship('a', 0, 0, 1, { anchored: 'bow' })], special: { anchoring: true } });
  const swung = new Table(t.state)
    .patchShip('a', { anchor: { end: 'bow', swung: 9999 } })
    .do('declareSwing')
    .do('swing', { hexsides: 1 });
  const anchored = t.patchShip('a', { anchor: null, anchorsUsed: 9999 }).do('dropAnchor', {}, 0).do('letGo');
  expect([reloaded(swung.state).ships[0].anchor.swung, reloaded(anchored.state).ships[0].anchorsUsed]).toEqual([
    9999, 9999,
  ]);
});

test('a scenario with far too many ships is refused with a message', () => {
  const lines = (entry) =>
    Array(300).fill({ head: { q: 0, r: 0 }, heading: 1, spacing: 3, ships: Array(450).fill(entry) });
  const create = (entry) => () =>
    engine.createGame({ scenario: scenarioFor({ red: [], redSide: { lines: lines(entry) } }), seed: '' });
  expect(create(0)).toThrow(InvalidDataError);
  expect(create('hero')).toThrow('has 135000 ships in its lines');
});
