import { expect, test } from 'vitest';
import { bestOf, byId, idsOf, ofType, sumBy, wholeSchema } from './authoring/index.js';

const ships = [
  { id: 'naiad', type: 'frigate', guns: 38 },
  { id: 'mars', type: 'liner', guns: 74 },
  { id: 'ajax', type: 'liner', guns: 74 },
  { id: 'pickle', type: 'schooner', guns: 10 },
];
const guns = (ship) => ship.guns;

test('the best is the first of equals, and must beat the floor', () => {
  expect([bestOf(ships, guns), bestOf(ships, guns, 73), bestOf(ships, guns, 74), bestOf([], guns)]).toEqual([
    ships[1],
    ships[1],
    undefined,
    undefined,
  ]);
});

test('pieces are picked by type, found by id and added up', () => {
  expect(idsOf(ofType(ships, 'schooner', 'frigate'))).toEqual(['naiad', 'pickle']);
  expect([byId(ships).get('ajax'), sumBy(ships, guns)]).toEqual([ships[2], 196]);
});

test('a whole number lies within both of its bounds', () => {
  expect([0, 1, 1.5, 3, 4].filter((value) => wholeSchema(1, 3).safeParse(value).success)).toEqual([1, 3]);
});
