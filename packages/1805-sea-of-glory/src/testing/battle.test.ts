import { applyScripted } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from '../index.js';
import { faultIn } from './faults.js';
import { position } from './index.js';

const ships = [{ id: 'gb-victory' }, { id: 'fr-bucentaure' }];

test('§17.8 §20.4 the rounds so far give the round, the shaken admirals and the toll', () => {
  expect(
    position({ at: 'signals', ships, battle: { rounds: ['breakTheLine', 'runningBattle'] } }).battle,
  ).toMatchObject({ round: 2, toll: -1, lines: { british: { shaken: false }, allied: { shaken: true } } });
});

test('§18.1 with manual dice the gunfire waits for its roll', () => {
  const state = position({ at: 'gunfire', dice: 'manual', ships, battle: { rounds: ['witheringFire'] } });
  const { events } = applyScripted(engine, state, [], { fire: [1, 2, 3, 4, 5], rest: 'ask' });
  expect(events.filter(({ type }) => type === 'fired').map(({ side, roll }) => [side, roll.dice])).toEqual([
    ['british', [1, 2]],
    ['allied', [3, 4, 5]],
  ]);
});

test('§14.0 a fleet that stands off, or is Off Station, has no part in it', () => {
  const blocks = [{ id: 'channel' }, { id: 'irish', standsOff: true }, { id: 'cape', station: 'offStation' }];
  const others = [
    { id: 'gb-mars', block: 'irish' },
    { id: 'gb-ajax', block: 'cape' },
  ];
  expect(position({ at: 'gauge', off: 'cadiz', blocks, ships: [...ships, ...others] }).battle).toMatchObject({
    port: 'cadiz',
    lines: { british: { blocks: ['channel'] } },
  });
});

test('§20.8 a mover that has been intercepted sails on afterwards', () => {
  const state = position({ at: 'offerBattle', block: 'channel', hex: '1403', ships });
  expect(
    applyScripted(engine, state, { type: 'deny', player: 'british' }, [], { until: 'move' }).blocks.british[0].move,
  ).toMatchObject({ status: 'moving', left: 9 });
});

test.each([
  [{ at: 'signals', ships: ships.slice(1) }, 'layout.ships: must put a fleet of each side in the same waters'],
  [{ at: 'signals', ships: [ships[0], { id: 'fr-pluton', damage: 2 }] }, 'no ship that can fight'],
  [{ at: 'signals', ships, battle: { rounds: ['hotAction'], mostRounds: 1 } }, 'layout.battle.mostRounds'],
  [{ at: 'signals', ships, battle: { british: { tactic: 'edge-away' } } }, 'layout.battle.british.tactic'],
  [{ at: 'signals', ships, battle: { british: { sail: 'anchor' } } }, 'layout.battle.british.sail'],
  [{ at: 'gauge', ships, battle: { rounds: ['hotAction'] } }, 'layout.battle.rounds'],
])('%j is refused: %s', (layout, fault) => {
  expect(faultIn(layout)).toContain(fault);
});
