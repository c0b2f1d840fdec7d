import { InvalidDataError } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import {
  arcsOf,
  cardFace,
  conditionOf,
  hexesOfShip,
  movementOf,
  previewShot,
  priceFleet,
  routesOf,
  terrainOf,
  victoryPoints,
} from '../../index.js';
import { defaultPack } from '../../pack/index.js';
import { ship } from '../../testing/battles.js';
import { active } from '../../testing/shortcuts.js';

const beating = () => active({ red: [ship('a', 0, 0, 6), ship('b', 9, 0)], blue: [ship('x', 0, -3, 6)] });
const view = beating().sail('backSails').view();
const shot = { ship: 'a', target: 'x', guns: 'starboard' };

test('terrainOf and cardFace read the map and the deck', () => {
  const view = engine.viewFor(engine.createGame({ scenario: 'nile', seed: '' }), null);
  expect([0, -5, -8, -20, 99].map((q) => terrainOf(view, { q, r: 0 }))).toEqual([
    'sea',
    'shallows',
    'shoal',
    'land',
    'off',
  ]);
  expect(cardFace(27)).toMatchObject({
    title: 'Blind Eye to Danger',
    uses: ['blindEye', 'seizeInitiative', 'chainShot'],
  });
});

test('a helper refuses a ship or card that does not exist', () => {
  expect(() => hexesOfShip(beating().view(), 'ghost')).toThrow('"ghost" is not a ship of this battle');
  expect(() => cardFace(28)).toThrow('28 is not a card');
});

test('a helper uses only the pack that the view was played with', () => {
  const pack = { ...defaultPack, id: 'brisk', movement: { ...defaultPack.movement, beating: { plain: 4, full: 5 } } };
  const brisk = active({ red: [ship('b', 9, 0), ship('a', 0, 0, 6)], blue: [ship('x', 0, -3, 6)] }, pack).view();
  expect([movementOf(brisk, 'a', pack).allowance, previewShot(brisk, shot, pack).range]).toEqual([4, 3]);
  for (const [seen, given] of [
    [brisk, undefined],
    [view, pack],
    [view, null],
  ]) {
    expect(() => movementOf(seen, 'a', given)).toThrow(InvalidDataError);
    expect(() => previewShot(seen, shot, given)).toThrow(InvalidDataError);
  }
});

test.each([
  [hexesOfShip, view, 'a'],
  [arcsOf, view, 'a'],
  [conditionOf, view, 'a'],
  [movementOf, view, 'a', defaultPack],
  [previewShot, view, shot, defaultPack],
  [terrainOf, view, { q: 0, r: 0 }],
  [routesOf, view],
  [victoryPoints, view],
  [cardFace, 1, defaultPack],
  [priceFleet, { id: 'red', name: 'Red', ships: ['hero'] }, defaultPack],
])('helper %# refuses any wrong argument with InvalidDataError', (helper, ...good) => {
  expect(helper(...good)).toBeDefined();
  const junk = [
    null,
    Number.NaN,
    'A',
    {},
    [],
    beating().state,
    { ...view, ships: null, battle: null },
    { ...shot, guns: 'Port' },
    { q: 0.5, r: 0 },
  ];
  for (const index of good.keys()) {
    for (const bad of junk) expect(() => helper(...good.with(index, bad))).toThrow(InvalidDataError);
  }
});
