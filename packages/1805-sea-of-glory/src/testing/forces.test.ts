import { expect, test } from 'vitest';
import { faultIn } from './faults.js';
import { position } from './index.js';

test('ships and admirals that name no place form one fleet a side, in the same open sea', () => {
  const { blocks } = position({
    ships: [{ id: 'gb-victory' }, { id: 'fr-pluton', damage: 1 }, { id: 'es-rayo', damage: 2 }],
    admirals: [{ id: 'nelson' }],
  });
  expect(blocks).toMatchObject({
    british: [{ id: 'channel', ships: [{ id: 'gb-victory', condition: 'sound' }], admirals: ['nelson'] }],
    allied: [
      { id: 'brest', place: blocks.british[0].place, ships: [{ condition: 'damaged' }, { condition: 'wrecked' }] },
    ],
  });
});

test('a ship may be in port, In Ordinary, in tow, condemned or sunk', () => {
  const state = position({
    ships: [
      { id: 'gb-victory', block: 'irish' },
      { id: 'fr-pluton', block: 'irish', status: 'prize' },
      { id: 'gb-mars', port: 'plymouth' },
      { id: 'gb-ajax', port: 'plymouth', status: 'ordinary', damage: 1 },
      { id: 'es-rayo', status: 'condemned' },
      { id: 'gb-hero', status: 'sunk' },
    ],
  });
  expect(state.blocks.british).toMatchObject([{ id: 'irish', prizes: ['fr-pluton'] }]);
  expect(state.harbours.plymouth).toMatchObject({
    ships: [{ id: 'gb-mars' }],
    ordinary: [{ id: 'gb-ajax', condition: 'damaged' }],
  });
  expect(state.losses).toEqual({ sunk: ['gb-hero'], prizes: ['es-rayo'] });
});

test('§12.1 §12.3 a block on a track is in the box that its side enters, bound for a landfall', () => {
  const { blocks } = position({
    blocks: [
      { id: 'frigate-1', track: 'toEurope' },
      { id: 'fog-1', track: 'toWestIndies' },
    ],
  });
  expect([...blocks.british, ...blocks.allied]).toMatchObject([
    { place: { box: 2 }, bound: '1501' },
    { place: { box: 1 }, bound: 'havana' },
  ]);
});

test('§24.1.2 a reinforcement that is listed does not come again, and the rest of its force does', () => {
  const { scenario } = position({ scenario: 'trafalgar', ships: [{ id: 'gb-victory' }], admirals: [{ id: 'nelson' }] });
  expect(scenario.forces.find(({ id }) => id === 'nelson')).toMatchObject({ ships: { length: 4 }, admirals: [] });
});

test.each([
  [
    { ships: [{ id: 'gb-mars', port: 'brest' }] },
    'layout.ships[0]: is in "brest", which the british side does not hold',
  ],
  [{ ships: [{ id: 'gb-mars', block: 'toulon' }] }, 'layout.ships[0]: is in "toulon", which is not a block of'],
  [{ ships: [{ id: 'gb-mars', block: 'frigate-1' }] }, 'holds no ships'],
  [{ ships: [{ id: 'gb-mars', port: 'naples', status: 'ordinary' }] }, 'needs a major port'],
  [{ ships: [{ id: 'gb-mars', port: 'malta', damage: 2 }] }, 'goes into Ordinary'],
  [{ ships: [{ id: 'fr-pluton', port: 'malta', status: 'prize' }] }, 'would have been condemned'],
  [{ ships: [{ id: 'gb-mars', port: 'malta', status: 'sunk' }] }, 'has no place'],
  [{ ships: [{ id: 'gb-mars', status: 'captured' }] }, 'layout.ships[0].status'],
  [{ blocks: [{ id: 'frigate-1', port: 'brest' }] }, 'layout.blocks[0].port'],
  [{ blocks: [{ id: 'frigate-1', station: 'inshore' }] }, 'layout.blocks[0].station'],
  [{ scenario: 'trafalgar', ships: [{ id: 'gb-mars', block: 'atlantic' }] }, 'kept for the reinforcement'],
])('%j is refused: %s', (layout, fault) => {
  expect(faultIn(layout)).toContain(fault);
});
