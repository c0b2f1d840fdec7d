import { InvalidDataError } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { ship } from '../testing/battles.js';
import { active, table } from '../testing/shortcuts.js';

const sailing = () => active({ red: [ship('a', 0, 0), ship('b', -5, 0)], blue: [ship('x', 3, -1)] }).sail('backSails');
const reloaded = (changed) => engine.loadGame(engine.saveGame(changed));

test.each([
  [
    'two ships in one hex',
    ({ ships }) => ({ ships: ships.with(1, { ...ships[1], bow: { q: 0, r: 1 } }) }),
    'save.state.ships[1]: puts b in hex (0, 1), where a is',
  ],
  [
    'a missing active ship',
    ({ activation }) => ({ activation: { ...activation, ship: 'ghost' } }),
    'save.state.activation.ship',
  ],
  ['no activation', () => ({ activation: null }), 'must be the one activation under way'],
  [
    'cardActivation inside an activation',
    ({ agenda }) => ({ agenda: [...agenda, { kind: 'cardActivation', side: 'red', first: false, maySitOut: false }] }),
    'must be followed by cardRound',
  ],
  [
    'activationChoice inside an activation',
    ({ agenda }) => ({ agenda: [...agenda, { kind: 'activationChoice', side: 'red', mayPass: false }] }),
    'cannot come before activation',
  ],
  [
    'a card in two places',
    ({ hands }) => ({ hands: [{ held: [3], discarded: [3] }, hands[1]] }),
    'save.state.hands[0]',
  ],
])('a save with %s is refused, naming the place', (_, harm, message) => {
  const save = JSON.parse(engine.saveGame(sailing().state));
  const text = JSON.stringify({ ...save, state: { ...save.state, ...harm(save.state) } });
  expect(() => engine.loadGame(text)).toThrow(InvalidDataError);
  expect(() => engine.loadGame(text)).toThrow(message);
});

test('a save is refused if a grapple would join ships that are apart, or a card or a deployment would be skipped', () => {
  const grappling = active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, 0)] })
    .do('backSails')
    .do('grapple');
  const ships = grappling.state.ships.with(1, { ...grappling.ship('x'), bow: { q: 5, r: 5 } });
  expect(() => reloaded({ ...grappling.state, ships })).toThrow('must name an adjacent ship');
  const topped = ({ state }, changes) => ({
    ...state,
    agenda: state.agenda.with(-1, { ...state.agenda.at(-1), ...changes }),
  });
  const cards = table({ red: [ship('a', 0, 0)], options: { initiativeCards: true } }).deal([]);
  expect(() => reloaded(topped(cards, { first: false }))).toThrow('card: is never used');
  const entering = table({
    red: [ship('a', 0, 0, 1, { at: undefined })],
    options: { designYourOwn: true },
    at: 'deploy',
  }).idleUntil('chooseEdge');
  expect(() => reloaded(topped(entering, { side: entering.asked.player === 'red' ? 'blue' : 'red' }))).toThrow(
    'is never deployed',
  );
});
