import { expect, test } from 'vitest';
import { inPort } from '../../model/places.js';
import { defaultPack } from '../../pack/index.js';
import { wind } from '../../testing/shortcuts.js';
import { loose } from '../../testing/sketch.js';

const fleetIds = (side: string) =>
  defaultPack.blocks.list.filter((it) => it.side === side && it.kind === 'fleet').map(({ id }) => id);

test('§7.1 a fleet needs a ship and a free block, and frees its block on entering port', () => {
  const blocks = Object.fromEntries(fleetIds('british').map((id) => [id, [loose('plymouth'), { ships: 1 }] as const]));
  const at = wind('noreaster', 'british', { blocks, ports: { portsmouth: { ships: 1 } } });
  expect(at.refusal('sortie', { port: 'portsmouth' })).toBe('NO_FREE_BLOCK');
  expect(
    at.move('irish', 'port').act('sortie', { port: 'portsmouth' }).refusal('putToSea', { destination: null }),
  ).toBe('NO_SHIPS');
  expect(at.first('pickShip').first('putToSea').block('irish').place).toEqual(inPort('portsmouth'));
});
