import { InvalidDataError } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { expect, test } from 'vitest';
import {
  arcsOf,
  cardFace,
  conditionOf,
  defaultPack,
  engine,
  hexesOfShip,
  movementOf,
  previewShot,
  priceFleet,
  routesOf,
  terrainOf,
  victoryPoints,
} from './index.js';
import { active, ship, Table } from './test-support/table.js';

const beating = () => active({ red: [ship('a', 0, 0, 6), ship('b', 9, 0)], blue: [ship('x', 0, -3, 6)] });

test("movementOf gives the active ship's remaining points, and what another would get", () => {
  const view = beating().sail('backSails').view();
  expect([movementOf(view, 'a'), movementOf(view, 'b')]).toEqual([
    { attitude: 'beating', allowance: 2, left: 1, backingLeft: 0 },
    { attitude: 'reaching', allowance: 5, left: 5, backingLeft: 2 },
  ]);
});

test('every route is accepted, and ends where it says', () => {
  const t = beating();
  const routes = routesOf(t.view());
  for (const { actions, bow, heading, mayEnd } of routes) {
    const after = new Table(engine.applyActions(t.state, actions));
    expect([after.pose('a'), after.can('endActivation')]).toEqual([[bow.q, bow.r, heading], mayEnd]);
  }
  expect(routes.filter(({ mayEnd }) => mayEnd).map(({ bow, heading }) => `${bow.q},${bow.r},${heading}`)).toEqual(
    expect.arrayContaining(['-2,0,6', '-1,0,6', '-1,-1,1', '0,-1,1']),
  );
});

test('previewShot gives the firepower and modifiers that the shot then has', () => {
  const t = beating().sail('backSails');
  const { firepower, rollModifiers } = previewShot(t.view(), must(t.offers('fire')[0]));
  expect(t.shoot('x', {}, 0).saw('fired')).toMatchObject({ firepower, roll: { modifiers: rollModifiers.hull } });
  expect(firepower?.base).toBe(8);
});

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

test('actions and events are told in plain English', () => {
  const t = beating().sail('backSails');
  expect(engine.describeAction(t.view(), must(t.offers('fire')[0]))).toBe("Fire a's starboard broadside at x.");
  expect(engine.describeEvent(t.view(), t.shoot('x', {}, 6).saw('fired'))).toBe(
    "a fires her starboard broadside at x's hull, at 3 hexes: 2 hull and 1 rigging hits.",
  );
});

const view = beating().sail('backSails').view();
const shot = { ship: 'a', target: 'x', guns: 'starboard' };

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

test('changing what cardFace gave changes no card', () => {
  cardFace(1).effects.arrows.push('port');
  expect(cardFace(1).effects.arrows).toEqual(['ahead']);
});
