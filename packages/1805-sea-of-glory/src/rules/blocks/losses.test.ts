import { expect, test } from 'vitest';
import { atSea, inPort } from '../../model/places.js';
import { defaultPack } from '../../pack/index.js';
import { table, wind } from '../../testing/shortcuts.js';
import { inshore } from '../../testing/sketch.js';

const sea = atSea('0410');

test('§7.2 an Expedition sails only with an escort, and goes back to Start if it loses it', () => {
  expect(
    wind('noreaster', 'british', { blocks: { craig: [inPort('plymouth')] } }).refusal('sortie', {
      port: 'plymouth',
      block: 'craig',
    }),
  ).toBe('NO_SHIPS');
  const at = table({ blocks: { craig: [sea, { wrecked: 1 }] } })
    .roll({ chit: ['weather-1'] })
    .roll({ weatherZone: [2], severity: [6] });
  expect([at.find('craig'), at.state.convoys.at(-1)]).toEqual([undefined, { id: 'craig', step: 0 }]);
});
const fleetIds = (side: string) =>
  defaultPack.blocks.list.filter((it) => it.side === side && it.kind === 'fleet').map(({ id }) => id);

test('§7.2 with no free block for it, the escort is removed and not scored', () => {
  const blocks = Object.fromEntries(fleetIds('british').map((id) => [id, [sea, { ships: 1 }] as const]));
  const at = table({
    blocks: { ...blocks, craig: [inshore('corfu'), { ships: 2 }] },
    orders: [{ id: 'russia', due: 12, shown: false, met: false }],
  });
  at.roll({ chit: ['british-2'] }).first('claim');
  expect(at.state.blocks.british).toHaveLength(12);
  expect([at.last('shipsLost').fate, at.scores.allied]).toEqual(['removed', 0]);
});
