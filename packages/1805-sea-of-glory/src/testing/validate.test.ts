import { expect, test } from 'vitest';
import { faultIn } from './faults.js';

test.each([
  [{ ships: [{ id: 'Victory' }] }, 'layout.ships[0].id: names "Victory", which is not a ship'],
  [{ ships: [{ id: 'gb-mars' }, { id: 'gb-mars' }] }, 'layout.ships[1]'],
  [{ ships: [{ id: 'gb-mars', block: 'channel', port: 'malta' }] }, 'layout.ships[0]: names more than one place'],
  [{ admirals: [{ id: 'nelson', block: 'home' }] }, 'layout.admirals[0].block'],
  [{ blocks: [{ id: 'fog-1', hex: '1308' }] }, 'layout.blocks[0].hex'],
  [{ blocks: [{ id: 'fog-1', hex: '0124' }] }, 'layout.blocks[0].hex'],
  [{ scenario: 'trafalgar', off: 'toulon' }, 'layout.off'],
  [{ scenario: 'trafalgar', sites: [{ id: 'malta' }] }, 'layout.sites[0].id'],
  [{ scenario: 'nile' }, 'layout.scenario'],
  [{ holders: { paris: 'british' } }, 'layout.holders.paris'],
  [{ drawn: ['mistral', 'mistral'] }, 'layout.drawn'],
  [{ conseil: ['paris', null, null, null] }, 'layout.conseil'],
  [{ at: 'setUp', fever: true }, 'layout.fever: cannot be given at setUp'],
  [{ battle: {} }, 'layout.battle: means nothing at windMove'],
])('%j is refused: %s', (layout, fault) => {
  expect(faultIn(layout)).toContain(fault);
});
