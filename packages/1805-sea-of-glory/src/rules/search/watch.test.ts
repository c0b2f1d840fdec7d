import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { trafalgar } from '../../pack/scenarios/trafalgar.js';
import { newTurn, wind } from '../../testing/shortcuts.js';
import { inshore, loose, maySortie, onTrack } from '../../testing/sketch.js';

const one = { ships: 1 };

test('§14.2.1 §20.6.1 a block that stops on Loose Blockade is still sought from Inshore after a battle there', () => {
  const at = wind('westerlies', 'allied', {
    scenario: trafalgar,
    date: 20,
    blocks: { brest: [atSea('1022'), one], channel: [loose('cadiz'), one], 'frigate-1': [inshore('cadiz')] },
  });
  at.move('brest', 'loose')
    .roll({ search: [6, 6], weatherGauge: [1, 6] })
    .first('takeGauge')
    .act('deny')
    .act('done')
    .roll({ search: [1, 1] });
  expect(at.all('searched').map(({ block }) => block)).toEqual(['channel', 'frigate-1']);
});

test('§12.5 §14.5 British blocks in the strait must search a fleet that lands at Cartagena', () => {
  const blocks = {
    brest: [onTrack('toEurope', 5), { ships: 1, bound: 'cartagena' }],
    'frigate-1': [atSea('1123')],
  } as const;
  const at = newTurn({ blocks })
    .passTo('allied:landing')
    .first('land')
    .roll({ search: [3, 4] });
  expect([at.searchBonuses, at.last('sighted').place]).toEqual([[1], atSea('1123')]);
  expect(at.go('port').harbour('cartagena').ships).toHaveLength(1);
});
const sea = atSea('0410');

test('§14.1 a block in open sea does not search for one that comes into its hex', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'frigate-1': [sea], 'fog-1': [atSea('0409')] } })
    .move('fog-1', '0410', '0411', 'halt')
    .passTo();
  expect(at.all('searched')).toEqual([]);
});

test('§14.0 an inactive block searches once for each mover', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'frigate-1': [atSea('1403')], 'fog-1': [atSea('1402')] } })
    .move('fog-1', '1403')
    .roll({ search: [1, 1] })
    .go('1402', '1403');
  expect([at.asked, at.searchBonuses]).toEqual(['allied:move', [1]]);
});

test('§14.5 a block in the narrows searches at +1 as the enemy enters, who then goes on', () => {
  const at = wind('mistral', 'allied', {
    blocks: { levant: [atSea('3117'), one], toulon: [atSea('3118'), { ships: 1, bound: 'naples' }] },
  })
    .move('toulon', '3117')
    .roll({ search: [3, 4] });
  at.roll({ weatherGauge: [1, 6] })
    .first('takeGauge')
    .act('deny')
    .act('steer', { block: 'toulon', destination: null });
  expect([at.searchBonuses, at.asked, at.refusal('sail', { hex: '3116' })]).toEqual([[1], 'allied:move', null]);
});

test('§14.2.2 a sortie is searched for even if its block has just come into port', () => {
  const blocks = { 'frigate-1': [inshore('brest')], brest: [loose('brest'), one] } as const;
  const at = wind('noreaster', 'allied', { blocks, ports: { brest: one }, provisions: maySortie('brest') });
  at.move('brest', 'port')
    .roll({ search: [1, 1] })
    .sortie('brest', 'cadiz')
    .go('sea')
    .roll({ search: [1, 1] });
  expect([at.searchBonuses, at.block('brest').ships.length]).toEqual([[3, 3], 1]);
});
