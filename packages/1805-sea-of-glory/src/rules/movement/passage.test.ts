import { expect, test } from 'vitest';
import type { Place } from '../../model/pieces.js';
import { atSea } from '../../model/places.js';
import { type Table, type table, wind } from '../../testing/shortcuts.js';
import { inshore, loose, maySortie, offStation } from '../../testing/sketch.js';

const one = { ships: 1 };
const british = (chit: string, place = atSea('0410')) =>
  wind(chit, 'british', { blocks: { channel: [place, one] } }).move('channel');

test.each(['inshore', 'loose'] as const)(
  '§11.4 §13.0 §13.1 a block takes station %s, which the enemy sees, and never Off Station',
  (station) => {
    const at = british('westerlies', atSea('0807'));
    expect(at.offers('declare').map(({ to }) => to)).toEqual(['inshore', 'loose']);
    expect(at.go(station).view('allied').contacts).toMatchObject([{ place: { kind: 'zone', port: 'brest', station } }]);
  },
);
const plymouth = { ships: 2, damaged: 1, admirals: ['calder', 'strachan'] };
const muster = () => wind('westerlies', 'british', { ports: { plymouth } }).act('sortie', { port: 'plymouth' });

test('§14.2 §11.1 §13.4 each way through a patrol zone is declared and made under its own rule', () => {
  const rules = (at: ReturnType<typeof table>) => [at.last('declared').rule, at.last('moved').rule];
  const from = (place = loose('lisbon')) =>
    wind('westerlies', 'british', { blocks: { channel: [place, one] } }).move('channel');
  expect(
    [
      muster().first('pickShip').first('putToSea').go('sea'),
      from().go('sea'),
      from().go('inshore'),
      from(atSea('0620')).go('loose'),
    ].map(rules),
  ).toEqual([
    ['14.2.2', '11.1'],
    ['14.3', '13.4'],
    ['14.3', '11.4'],
    ['14.2.1', '11.4'],
  ]);
});
const pickets = {
  'frigate-1': [inshore('cadiz')],
  'frigate-2': [loose('cadiz')],
  'frigate-3': [offStation('cadiz')],
} as const;

/** Fails every search, and gives each searcher's station and modifier in the order of rolling. */
function watches(at: Table) {
  while (at.asked === 'chance') at.roll({ search: [1, 1] });
  return at
    .all('searched')
    .map(({ place }, index) => `${place.kind === 'zone' ? place.station : ''} ${at.searchBonuses[index]}`);
}

test.each([
  ['loose', ['offStation -1', 'loose 1', 'inshore 1']],
  ['inshore', ['offStation -1', 'loose 1', 'inshore 3']],
  ['port', ['offStation -1', 'loose 1', 'inshore 3']],
])('§14.2.1 a block from the sea that makes for %s is searched by %j', (to, expected) => {
  expect(
    watches(wind('westerlies', 'allied', { blocks: { ...pickets, 'fog-1': [atSea('1022')] } }).move('fog-1', to)),
  ).toEqual(expected);
});

test.each([
  ['inshore', ['inshore 3', 'loose 3']],
  ['loose', ['inshore 3', 'loose 1']],
  ['sea', ['inshore 3', 'loose 1', 'offStation -1']],
])('§14.2.2 a sortie that makes for %s is searched by %j', (to, expected) => {
  const at = wind('noreaster', 'allied', { blocks: pickets, ports: { cadiz: one }, provisions: maySortie('cadiz') });
  expect(watches(at.sortie('cadiz', to === 'sea' ? 'naples' : 'cadiz').go(to))).toEqual(expected);
});

test.each<[Place, string, string[]]>([
  [loose('cadiz'), 'inshore', ['inshore 3']],
  [inshore('cadiz'), 'loose', ['loose 1']],
  [inshore('cadiz'), 'port', []],
  [loose('cadiz'), 'sea', ['offStation -1']],
  [inshore('cadiz'), 'sea', ['loose 1', 'offStation -1']],
  [offStation('cadiz'), 'inshore', ['loose 1', 'inshore 3']],
])('§14.3 a block in the zone at %j that makes for %s is searched by %j', (from, to, expected) => {
  expect(watches(wind('westerlies', 'allied', { blocks: { ...pickets, 'fog-1': [from] } }).move('fog-1', to))).toEqual(
    expected,
  );
});
