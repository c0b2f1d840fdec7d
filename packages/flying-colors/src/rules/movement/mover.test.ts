import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { ship } from '../../testing/battles.js';
import { active, Table } from '../../testing/shortcuts.js';

const { state } = active({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -1)], move: { pointsLeft: 4 } });
const reloaded = (changed) => engine.loadGame(engine.saveGame(changed));
const acting = (changes) => ({ ...state, activation: { ...state.activation, ...changes } });

test.each([
  ['way', { way: { ...state.activation.way, left: 30 } }],
  ['doneSoFar', { doneSoFar: ['guns', 'guns'] }],
  ['stage', { stage: 'swinging' }],
  ['lastClear', { entered: 'x', crossings: [{ ship: 'x', along: false, broadside: 'port', end: 'bow' }] }],
  ['grappling', { grappling: 'x' }],
  ['entered', { entered: 'x' }],
])('an activation with an impossible %s is refused', (field, changes) => {
  expect(() => reloaded(acting(changes))).toThrow(`activation.${field}`);
});

test('counters stop where a save can still hold them', () => {
  const t = active({ red: [ship('a', 0, 0, 1, { anchored: 'bow' })], special: { anchoring: true } });
  const swung = new Table(t.state).withShip('a', { swung: 9999 }).do('declareSwing').do('swing', { hexsides: 1 });
  const anchored = t
    .withShip('a', { anchored: undefined, anchorsUsed: 9999 })
    .do('dropAnchor', {}, { sternway: [0] })
    .do('letGo');
  expect([reloaded(swung.state).ships[0].anchor.swung, reloaded(anchored.state).ships[0].anchorsUsed]).toEqual([
    9999, 9999,
  ]);
});
